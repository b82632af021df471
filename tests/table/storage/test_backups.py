import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from support.saves import every_byte, every_row, played, table_in, vitals

from omnitable.engine.errors import Unusable
from omnitable.table.storage import database
from omnitable.table.storage.backups import back_up_if_changed, backups_of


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


def change(saved):
    with closing(sqlite3.connect(saved.database)) as db, db:
        db.execute("UPDATE campaigns SET record = record || ' '")


def test_a_save_that_has_not_changed_is_not_backed_up_again(saved):
    before = every_byte(saved.folder / "backups")
    with table_in(saved.folder):
        pass
    assert back_up_if_changed(saved.database) is None
    assert every_byte(saved.folder / "backups") == before


def test_backups_dated_in_the_future_neither_stop_nor_push_out_later_ones(saved, omnitable):
    [first] = made(saved, "automatic")
    for day in range(10, 25):
        shutil.copy(first, first.with_name(f"2099-01-{day}T120000Z-automatic.sqlite"))
    first.unlink()
    for _ in range(3):
        with table_in(saved.folder) as gm:
            played(gm, saved.url, "gm: damage b 1")
    backups = made(saved, "automatic")
    assert [path.name[:4] == "2099" for path in backups[:4]] == [False, False, False, True]
    assert every_row(backups[0]) == every_row(saved.database)

    saved.database.write_bytes(b"?" * 999)
    run = omnitable("serve", "--port", 0, "--no-browser", "--data", saved.folder)
    assert f"omnitable restore {backups[0].name}" in run.err


def test_a_change_is_backed_up_though_the_clock_has_been_put_back(saved):
    change(saved)
    os.utime(saved.database, (0, 0))
    path = back_up_if_changed(saved.database, datetime(1970, 1, 2, tzinfo=UTC))
    assert made(saved, "automatic")[0] == path
    assert every_row(path) == every_row(saved.database)


def test_the_latest_five_and_the_last_of_ten_days_are_kept(saved, omnitable):
    made(saved, "automatic")[0].unlink()
    omnitable("backup", "--data", saved.folder)
    for day in range(1, 13):
        for hour in (18, 20, 22):
            change(saved)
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
