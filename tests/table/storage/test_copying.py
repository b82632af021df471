"""An import is added a few rows at a time, and play goes on in between."""

import shutil

import pytest
from support.furnished import Furnished
from support.saves import every_row, played, started, table_in, vitals

from omnitable.table.archives import imports
from omnitable.table.storage import copying


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    with table_in(folder := tmp_path_factory.mktemp("home")) as gm:
        url = Furnished(gm).url
        (archive := folder / "file").write_bytes(gm.get(f"{url}/archive").content)
        return archive, url, gm.get(url).json()


@pytest.fixture
def gm(tmp_path):
    with table_in(tmp_path / "table") as gm:
        yield gm


@pytest.fixture
def rounds(gm, exported, tmp_path, monkeypatch):
    monkeypatch.setattr(imports, "_SECONDS_AT_A_TIME", -1)
    monkeypatch.setattr(copying, "_ROWS_AT_A_TIME", 10)
    staged = imports.prepare_import(exported[0], tmp_path, set())
    return imports.adding(staged, gm.app.state.host.store)


def test_nothing_of_it_shows_until_all_does(gm, exported, rounds):
    _, url, view = exported
    ours, hits = started(gm), 0
    for _ in rounds:
        assert gm.get(url).status_code == 404
        assert gm.get("/api/characters").json()["characters"] == []
        played(gm, ours, f"gm: set b vitals {(hits := hits + 1)}")
    assert hits > 5
    assert gm.get(url).json() == view
    played(gm, ours, "gm: undo")
    assert vitals(gm, ours) == hits - 1


def half_way(gm, rounds):
    while not gm.app.state.host.store.read("SELECT 1 FROM entries"):
        next(rounds)


def test_one_that_is_given_up_leaves_nothing(gm, rounds, tmp_path):
    before = every_row(tmp_path / "table/campaigns.sqlite")
    half_way(gm, rounds)
    rounds.close()
    assert every_row(tmp_path / "table/campaigns.sqlite") == before


def test_after_a_crash_the_next_start_takes_out_its_rows_and_no_others(gm, rounds, tmp_path):
    half_way(gm, rounds)
    ours = started(gm, "gm: set b vitals 7")
    shutil.copytree(tmp_path / "table", tmp_path / "crashed", ignore=lambda *_: ["backups"])
    rounds.close()
    with table_in(tmp_path / "crashed") as again:
        assert vitals(again, ours) == 7
    crashed, tidy = (tmp_path / each / "campaigns.sqlite" for each in ("crashed", "table"))
    assert every_row(crashed) == every_row(tidy)
