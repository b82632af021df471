import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from support.saves import every_byte, every_row, played, table_in, vitals

from omnitable.engine.errors import Unusable
from omnitable.table import database
from omnitable.table.backups import back_up_if_changed, backups_of


def made(saved, reason):
    return [each.path for each in backups_of(saved.database) if each.reason == reason]


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return database.format_of(db)


def add_a_format(monkeypatch, *statements):
    steps = [lambda db, sql=sql: db.execute(sql) for sql in statements]
    monkeypatch.setattr(database, "UPGRADES", [*database.UPGRADES, steps])


def test_a_table_that_stops_has_backed_up_its_last_command(saved):
    assert every_row(made(saved, "automatic")[0]) == every_row(saved.database)


def test_a_blank_table_makes_no_backup(tmp_path):
    with table_in(tmp_path):
        pass
    assert not (tmp_path / "backups").exists()


def test_a_save_that_has_not_changed_is_not_backed_up_again(saved):
    os.utime(saved.database, (0, 0))
    assert back_up_if_changed(saved.database) is None


def test_the_latest_five_and_the_last_of_ten_days_are_kept(saved, omnitable):
    made(saved, "automatic")[0].unlink()
    omnitable("backup", "--data", saved.folder)
    for day in range(1, 13):
        for hour in (18, 20, 22):
            back_up_if_changed(saved.database, datetime(2001, 3, day, hour, tzinfo=UTC))
    assert [path.name[8:13] for path in made(saved, "automatic")] == [
        *("12T22", "12T20", "12T18", "11T22", "11T20"),
        *(f"{day:02}T22" for day in range(10, 2, -1)),
    ]
    assert len(made(saved, "by-hand")) == 1


def test_a_damaged_database_pushes_out_no_good_backup(saved):
    data, before = saved.database.read_bytes(), every_byte(saved.folder / "backups")
    saved.database.write_bytes(data[:4096] + bytes(8192) + data[12288:])
    os.utime(saved.database, (later := (datetime.now() + timedelta(1)).timestamp(), later))
    with pytest.raises(Unusable, match="is damaged"):
        back_up_if_changed(saved.database)
    assert every_byte(saved.folder / "backups") == before


def test_a_backup_is_made_before_the_format_is_upgraded(saved, monkeypatch):
    before = every_row(saved.database)
    add_a_format(monkeypatch, "CREATE TABLE ships (name)")
    with table_in(saved.folder) as gm:
        assert vitals(gm, saved.url) == 53
    [backup] = made(saved, "before-upgrade")
    assert (format_of(backup), every_row(backup), format_of(saved.database)) == (2, before, 3)


def test_an_upgrade_that_fails_half_way_changes_nothing(saved, monkeypatch):
    before = every_row(saved.database)
    add_a_format(monkeypatch, "DELETE FROM entries", "DROP TABLE ships")
    with pytest.raises(Unusable, match="cannot be opened"), table_in(saved.folder):
        pass
    assert (format_of(saved.database), every_row(saved.database)) == (2, before)


def test_a_backup_of_a_running_table_restores_exactly_and_can_be_taken_back(saved, omnitable):
    data = "--data", saved.folder
    with table_in(saved.folder) as gm:
        played(gm, saved.url, "gm: damage b 3")
        assert omnitable("backup", *data).status == 0
        rows, view = every_row(saved.database), gm.get(saved.url).json()
        played(gm, saved.url, "gm: damage b 10")
    [backup] = made(saved, "by-hand")
    assert backup.name in omnitable("restore", *data).out

    assert omnitable("restore", backup.name, *data).status == 0
    assert every_row(saved.database) == rows
    with table_in(saved.folder) as gm:
        assert gm.get(saved.url).json() == view

    assert omnitable("restore", *made(saved, "before-restore"), *data).status == 0
    with table_in(saved.folder) as gm:
        assert vitals(gm, saved.url) == 40


def test_a_backup_moves_a_table_to_a_new_folder(saved, omnitable, tmp_path):
    omnitable("backup", file := tmp_path / "größe #1?.sqlite", "--data", saved.folder)
    assert omnitable("restore", file, "--data", tmp_path / "new").status == 0
    assert every_row(tmp_path / "new/campaigns.sqlite") == every_row(saved.database)


def test_a_backup_overwrites_nothing(saved, omnitable, tmp_path):
    (file := tmp_path / "notes.txt").write_text("Mine")
    run = omnitable("backup", file, "--data", saved.folder)
    assert (run.status, file.read_text()) == (2, "Mine")
    assert "is there already" in run.err


@pytest.mark.parametrize(
    ("contents", "message"), [(None, "no backup called"), (b"", "empty"), (b"?" * 999, "damaged")]
)
def test_a_bad_backup_replaces_nothing(saved, omnitable, tmp_path, contents, message):
    file, before = tmp_path / "old.sqlite", every_byte(saved.folder)
    if contents is not None:
        file.write_bytes(contents)
    run = omnitable("restore", file, "--data", saved.folder)
    assert run.status == 2
    assert message in run.err
    assert every_byte(saved.folder) == before
