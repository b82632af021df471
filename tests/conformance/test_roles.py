"""Outside the games and their mechanics, a verb or a status is known only by its role."""

import importlib
import pkgutil
import re
from pathlib import Path

import pytest

from omnitable.conformance.literals import literal_keys

LAYERS = ["engine", "files", "table", "analysis", "server", "cli"]


@pytest.mark.parametrize("layer", LAYERS)
def test_no_status_is_named(layer):
    package = importlib.import_module(f"omnitable.{layer}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    keys = [each for each in literal_keys(package.__name__) if each.table != "values"]
    ours = [each for each in keys if each.place.startswith(package.__path__[0])]
    own_marks = "one-off", "paces", "left-mid-fight"
    assert [each for each in ours if each.key not in own_marks and "*" not in each.key] == []


@pytest.mark.parametrize("layer", LAYERS)
def test_no_verb_is_named(layer):
    [folder] = importlib.import_module(f"omnitable.{layer}").__path__
    source = "".join(path.read_text("utf-8") for path in Path(folder).rglob("*.py"))
    assert re.findall(r'verb\.name (?:==|!=|in|not in) \(?".*', source) == []
