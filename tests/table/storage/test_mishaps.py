"""Each mishap gets a plain message, and nothing is overwritten."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import uvicorn
from support.saves import every_byte, every_row, played, table_in, vitals
from support.sockets import next_on

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX permissions and limits.")


@pytest.fixture(autouse=True)
def no_table_may_start(monkeypatch):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: pytest.fail("The table started."))


@pytest.fixture
def refusal(omnitable):
    """Why a table will not start on a folder, which must be left byte for byte as it was."""

    def serve(folder):
        before = every_byte(folder)
        run = omnitable("serve", "--port", 0, "--data", folder, "--no-browser")
        assert (run.status, run.out) == (2, "")
        assert every_byte(folder) == before
        return run.err

    return serve


@contextmanager
def no_file_past(size):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def without_privileges():
    """Permissions do not bind root, as which containers run the tests."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_full_disk_refuses_the_command_and_play_goes_on_once_there_is_room(saved):
    with table_in(saved.folder) as gm:
        store, command = gm.app.state.host.store, {"text": "gm: damage b 1"}
        store.read("PRAGMA max_page_count = 1")  # which SQLite raises to the size that it has now
        for taken in range(50):
            answer = gm.post(f"{saved.url}/commands", json=command | {"id": taken})
            if answer.status_code != 200:
                break
        assert answer.status_code == 507
        assert "it has not happened. The disk is full." in answer.json()["reason"]
        assert vitals(gm, saved.url) == 53 - taken

        store.read("PRAGMA max_page_count = 1000000")
        gm.post(f"{saved.url}/commands", json=command | {"id": taken})
    with table_in(saved.folder) as gm:
        assert vitals(gm, saved.url) == 53 - taken - 1


def test_a_bot_that_fills_the_disk_pauses_says_why_and_can_resume(saved):
    with table_in(saved.folder) as gm, gm.websocket_connect(f"{saved.url}/live") as socket:
        store = gm.app.state.host.store
        played(gm, saved.url, "gm: set a vitals.max 9999", "gm: set b vitals.max 9999")
        played(gm, saved.url, "gm: heal a 9999", "gm: heal b 9999")
        gm.patch(saved.url, json={"bots": ["a", "b"], "bot_pace": 0})
        store.read("PRAGMA max_page_count = 1")
        while gm.post(f"{saved.url}/commands", json={"text": "gm: modifier a 0"}).is_success:
            pass  # a step is small, so the last pages have room for many
        socket.send_text(gm.app.state.host.gm_key)
        while (message := socket.receive_json())["topic"] != "bot" or not message["data"]["reason"]:
            assert message["topic"] != "beat", "The bot has stopped, and says nothing."
        assert "The disk is full." in message["data"]["reason"]
        paused = gm.get(saved.url).json()
        assert paused["gm"]["bots_paused"]

        store.read("PRAGMA max_page_count = 1000000")
        gm.patch(saved.url, json={"bots_paused": False})
        assert next_on(socket, "bot") == {"reason": ""}
        while next_on(socket)["log"][-1] == paused["log"][-1]:
            pass


KILLED_WHILE_IMPORTING = """
import os, sys
from omnitable.cli import main
from omnitable.table.archives import imports
from support.saves import table_in
from pathlib import Path

way, file, folder = sys.argv[1:]
imports.inspect_campaign = lambda store: os._exit(9)
if way == "terminal":
    sys.argv[1:] = ["import", file, "--data", folder]
    main()
with table_in(Path(folder)) as gm:
    gm.post("/api/archives", content=Path(file).read_bytes())
"""


@pytest.mark.parametrize("way", ["terminal", "browser"])
def test_what_a_killed_import_left_is_cleared_at_the_next_start(saved, omnitable, tmp_path, way):
    omnitable("export", "--data", saved.folder, saved.url.split("/")[-1], file := tmp_path / "a")
    (temporary := tmp_path / "temporary").mkdir()
    environment = {"TMPDIR": str(temporary), "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", KILLED_WHILE_IMPORTING, way, file, saved.folder]
    assert subprocess.run(command, env=os.environ | environment).returncode == 9
    [left] = tmp_path.rglob("import.sqlite")
    with table_in(saved.folder):
        assert not left.parent.exists()


@posix_only
def test_a_write_that_the_system_refuses_changes_nothing(saved):
    with table_in(saved.folder) as gm:
        before = gm.get(saved.url).json()
        with no_file_past(1000):
            answer = gm.post(f"{saved.url}/commands", json={"text": "gm: damage b 10"})
        assert answer.status_code == 507
        assert "may be full" in answer.json()["reason"]
        assert gm.get(saved.url).json() == before
        played(gm, saved.url, "gm: damage b 3")
    with table_in(saved.folder) as gm:
        assert vitals(gm, saved.url) == 50


@posix_only
@pytest.mark.parametrize("command", [["backup"], ["export", "Encounter", "ours.omnitable"]])
def test_a_copy_that_does_not_fit_leaves_no_half_of_one(saved, omnitable, monkeypatch, command):
    with table_in(saved.folder) as gm:
        gm.patch(saved.url, json={"name": "Encounter"})
    monkeypatch.chdir(saved.folder)
    before = every_byte(saved.folder)
    with no_file_past(1000):
        run = omnitable(*command, "--data", saved.folder)
    assert run.status == 2
    assert "cannot be written" in run.err
    assert every_byte(saved.folder) == before


@posix_only
@pytest.mark.parametrize("locked", ["the folder", "the database", "everything"])
def test_a_read_only_save_is_refused_at_the_start(saved, refusal, locked):
    import omnitable.cli.serving  # noqa: F401 (while the source can still be read)

    with TemporaryDirectory() as name:  # pytest's own is closed to other users
        folder = Path(shutil.copytree(saved.folder, name, dirs_exist_ok=True))
        for path in (folder, *folder.rglob("*")):
            what = {folder: "the folder", folder / "campaigns.sqlite": "the database"}.get(path)
            path.chmod(0o555 if locked in (what, "everything") else 0o777)
        with without_privileges():
            assert "Check its permissions" in refusal(folder)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"Dear diary" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + bytes(8192) + data[12288:],
        lambda data: b"",
    ],
    ids=["overwritten", "cut short", "pages lost", "emptied"],
)
def test_a_damaged_database_is_kept_and_the_message_leads_back(saved, refusal, omnitable, spoil):
    saved.database.write_bytes(damaged := spoil(saved.database.read_bytes()))
    message = refusal(saved.folder)
    assert ("is damaged" if damaged else "missing or empty") in message

    backup = message.partition("run: omnitable restore ")[2].split()[0]
    assert omnitable("restore", backup, "--data", saved.folder).status == 0
    assert damaged in every_byte(saved.folder / "backups").values()
    with table_in(saved.folder) as gm:
        assert vitals(gm, saved.url) == 53


def test_a_lost_database_is_not_replaced_by_a_blank_one(saved, refusal):
    saved.database.unlink()
    assert "omnitable restore" in refusal(saved.folder)


def test_a_save_from_a_newer_version_is_left_alone(saved, refusal):
    with closing(sqlite3.connect(saved.database)) as db:
        db.execute("PRAGMA user_version = 3")
    assert "saved by a newer Omnitable (format 3" in refusal(saved.folder)


def test_another_programs_database_is_left_alone(saved, refusal):
    saved.database.unlink()
    with closing(sqlite3.connect(saved.database)) as db:
        db.execute("CREATE TABLE recipes (name)")
    assert "is not Omnitable’s database" in refusal(saved.folder)


def test_a_file_in_place_of_the_folder_is_named(saved, refusal):
    assert f"The data folder {saved.database} cannot be used" in refusal(saved.database)


def test_nothing_else_may_change_a_folder_while_a_table_runs(saved, omnitable, tmp_path):
    omnitable("export", saved.url.split("/")[-1], tmp_path / "a.omnitable", "--data", saved.folder)
    [backup] = (saved.folder / "backups").iterdir()
    with table_in(saved.folder) as gm:
        before = every_row(saved.database)
        for command in (
            ["serve", "--port", 0, "--no-browser"],
            ["restore", backup],
            ["import", tmp_path / "a.omnitable"],
        ):
            run = omnitable(*command, "--data", saved.folder)
            assert run.status == 2
            assert f"already running on {saved.folder}" in run.err
        assert every_row(saved.database) == before
        played(gm, saved.url, "a: end")
