"""The examples in the manual and in the docstrings run as written."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

PROJECT_ROOT = Path(__file__).parents[2]
DOCTEST_MODULES = [
    ".".join(file.relative_to(PROJECT_ROOT / "engine").with_suffix("").parts)
    for file in sorted((PROJECT_ROOT / "engine").rglob("*.py"))
    if ">>>" in file.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", DOCTEST_MODULES)
def test_doctests_pass(module):
    results = doctest.testmod(import_module(module))
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_manual_snippets_run(page):
    blocks = re.findall(r"```python\n(.*?)```", (PROJECT_ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    namespace = {}
    exec("\n".join(blocks), namespace)
    assert namespace["path"].reliable.all()
