from pathlib import Path
from typing import NamedTuple

import pytest
from support.saves import started, table_in

collect_ignore = ["format-1"]  # its script is for the version that wrote format 1


class Saved(NamedTuple):
    folder: Path
    database: Path
    url: str


@pytest.fixture
def saved(tmp_path):
    """A stopped table with one campaign, in which `b` has 53 vitals left."""
    folder = tmp_path / "data"
    with table_in(folder) as gm:
        url = started(gm, "a: attack b dice=9,3,4")
    return Saved(folder, folder / "campaigns.sqlite", url)
