"""The dependencies that pyproject.toml declares."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

PROJECT_ROOT = Path(__file__).parents[1]
PROJECT_METADATA = tomllib.loads((PROJECT_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def parse_package_name(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def test_every_imported_package_is_declared():
    sources = [*PROJECT_ROOT.glob("engine/**/*.py"), *PROJECT_ROOT.glob("viewer/halfwave_viewer/**/*.py")]
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    imported = set(re.findall(r"^ *(?:import|from(?= \S+ import )) (\w+)", text, re.MULTILINE))
    third_party = {
        module for module in imported - sys.stdlib_module_names if not module.startswith("halfwave")
    }
    extras, providers = PROJECT_METADATA["optional-dependencies"], packages_distributions()
    declared = set(map(parse_package_name, PROJECT_METADATA["dependencies"] + extras["dask"] + extras["e57"]))
    assert "numpy" in third_party
    for module in third_party:
        assert declared.intersection(map(parse_package_name, providers.get(module, [module]))), module
