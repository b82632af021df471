"""A table on a real data folder, and what it has saved."""

import sqlite3
from contextlib import closing, contextmanager

from fastapi.testclient import TestClient

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from support.firefight import FIREFIGHT


@contextmanager
def table_in(folder):
    """The API, with the GM's key."""
    host = Host.in_folder(folder)
    headers = {"Authorization": f"Bearer {host.gm_key}"}
    with closing(host.store), TestClient(create_app(host), headers=headers) as gm:
        yield gm


def started(gm, *lines, encounter=FIREFIGHT, **query):
    """The address of a new campaign, in which these lines have been played."""
    answer = gm.post("/api/campaigns", json=encounter, params=query)
    assert answer.status_code == 200, answer.text
    played(gm, url := f"/api/campaigns/{answer.json()['id']}", *lines)
    return url


def played(gm, url, *lines):
    for text in lines:
        answer = gm.post(f"{url}/commands", json={"text": text})
        assert answer.status_code == 200, answer.text


def vitals(gm, url, id="b"):
    return gm.get(url).json()["combatants"][id]["values"]["vitals"]


def every_row(database):
    with closing(sqlite3.connect(database)) as db:
        return sorted(db.iterdump())


def every_byte(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
