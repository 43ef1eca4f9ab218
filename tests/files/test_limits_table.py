import re
from pathlib import Path

from halfwave import limits


def test_manual_documents_every_limit():
    manual = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")
    documented_limits = {
        name: float(maximum.replace(",", ""))
        for maximum, name in re.findall(r"\| ([\d,]+) \| `(\w+)` \|", manual)
    }
    assert documented_limits == {
        name: limit.maximum for name, limit in vars(limits).items() if isinstance(limit, limits.Limit)
    }
