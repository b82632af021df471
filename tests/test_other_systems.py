"""What Windows, macOS and other systems do differently, simulated on whichever this is."""

import asyncio
import mimetypes
import platform
import sqlite3
import subprocess
import sys
import sysconfig
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
import uvicorn
import uvicorn.loops.asyncio
from support.saves import every_row, started, table_in

from omnitable.server import app
from scripts import bootstrap


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.js", "text/javascript"), ("a.css", "text/css"), ("index.html", "text/html")],
)
def test_the_client_is_served_as_what_it_is_whatever_windows_says(
    name, kind, tmp_path, monkeypatch
):
    (tmp_path / name).touch()
    monkeypatch.setattr(app, "CLIENT", tmp_path)
    mimetypes.add_type("text/plain", Path(name).suffix)  # as reading the registry does
    with table_in(tmp_path / "data") as gm:
        assert gm.get(f"/{name}").headers["Content-Type"].partition(";")[0] == kind


def test_no_import_of_the_client_names_two_files_on_a_disk_that_ignores_case():
    # There, an import of "./menu.svelte" finds Menu.svelte before menu.svelte.ts.
    files = list((Path(__file__).parent.parent / "web" / "src").rglob("*.*"))
    imported_as = [str(file).removesuffix(".ts").lower() for file in files]
    assert files
    assert [name for name in imported_as if imported_as.count(name) > 1] == []


def test_on_windows_the_table_does_not_run_on_the_proactor_loop(omnitable, tmp_path, monkeypatch):
    class Proactor(asyncio.SelectorEventLoop):
        pass

    async def serve(server, sockets):
        loops.append(type(asyncio.get_running_loop()))

    loops = []
    monkeypatch.setattr(uvicorn.loops.asyncio, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "ProactorEventLoop", Proactor, raising=False)
    monkeypatch.setattr(uvicorn.Server, "serve", serve)
    omnitable("serve", "--port", 0, "--data", tmp_path, "--no-browser")
    assert loops == [asyncio.SelectorEventLoop]


@pytest.mark.skipif(sys.platform == "win32", reason="It has a folder stand in for a share.")
def test_a_backup_goes_to_a_windows_share_and_comes_back(omnitable, tmp_path, monkeypatch):
    with table_in(tmp_path / "data") as gm:
        started(gm)
    # /tmp/a is then the share \\tmp\a, and its URI has the host "tmp".
    monkeypatch.setattr(Path, "as_uri", lambda path: PureWindowsPath(f"/{path}").as_uri())
    file = tmp_path / "game night #1.sqlite"
    assert omnitable("backup", file, "--data", tmp_path / "data").status == 0
    assert omnitable("restore", file, "--data", tmp_path / "new").status == 0
    assert every_row(tmp_path / "new/campaigns.sqlite") == every_row(file)


def test_the_save_and_its_backups_are_synced_past_a_macs_cache(tmp_path, monkeypatch):
    class Watched(sqlite3.Connection):
        def close(self):
            _, _, file = self.execute("PRAGMA database_list").fetchone()
            if self.execute("PRAGMA fullfsync").fetchone()[0]:
                synced.add(Path(file).parent.name)
            super().close()

    synced, connect = set(), sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    with table_in(tmp_path / "data") as gm:
        started(gm)
    assert synced == {"data", "backups"}


@pytest.fixture
def set_up_failing_at(tmp_path, monkeypatch):
    """What set-up says, on 64-bit Linux with glibc unless a test has changed that."""
    monkeypatch.setattr(bootstrap, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(bootstrap, "_client_sources", list)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "linux-x86_64")
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc", "2.36"))

    def set_up(module):
        def run(*command):
            if module in command:
                raise subprocess.CalledProcessError(1, command)

        monkeypatch.setattr(bootstrap, "run", run)
        with pytest.raises(SystemExit) as stopped:
            bootstrap.set_up()
        return stopped.value.code

    return set_up


@pytest.mark.parametrize("module", ["venv", "ensurepip"])  # the first try, and any later one
def test_set_up_names_the_package_that_debian_leaves_out(set_up_failing_at, module):
    said = set_up_failing_at(module)
    assert f"apt install python3.{sys.version_info.minor}-venv" in said
    assert "internet" not in said


@pytest.mark.parametrize(
    ("patch", "names"),
    [
        ((platform, "libc_ver", lambda: ("", "")), "Alpine"),
        ((sys, "maxsize", 2**31 - 1), "32-bit"),
        ((sysconfig, "get_platform", lambda: "win-arm64"), "Python for x64"),
    ],
)
def test_set_up_says_where_deno_is_missing(set_up_failing_at, monkeypatch, patch, names):
    monkeypatch.setattr(*patch)
    said = set_up_failing_at("pip")
    assert all(each in said for each in ("Deno", names, "pip wheel"))
    assert "internet" not in said


def test_elsewhere_set_up_suspects_the_network(set_up_failing_at):
    assert "needs the internet" in set_up_failing_at("pip")
