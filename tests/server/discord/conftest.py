import time
from contextlib import ExitStack, closing

import pytest
from fastapi.testclient import TestClient
from support.discord import ADDRESS, Discord
from support.firefight import FIREFIGHT
from support.saves import played, started
from support.seats import seat

from omnitable.server.app import create_app
from omnitable.server.discord import relay
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store


class Table:
    """A table whose requests to Discord go to the stand-in, and one campaign there."""

    def __init__(self, discord):
        self.discord, self._running = discord, ExitStack()

    def start(self, folder=None):
        self.host = Host.in_folder(folder) if folder else Host(Store(), "gm-key")
        self._running.enter_context(closing(self.host.store))
        app = create_app(self.host, discord_transport=self.discord)
        headers = {"Authorization": f"Bearer {self.host.gm_key}"}
        self.gm = self._running.enter_context(TestClient(app, headers=headers))
        return self

    def stop(self):
        self._running.close()

    def begin(self, *topics, encounter=FIREFIGHT, address=ADDRESS):
        self.url = started(self.gm, encounter=encounter)
        self.choose(**{each: each in topics for each in ("posts", "rolls", "turns")})
        if address:
            self.connect(address)
        return self

    def connect(self, address=ADDRESS):
        self.gm.put(f"{self.url}/discord/webhook", json={"address": address}).raise_for_status()

    def choose(self, **topics):
        self.gm.patch(f"{self.url}/discord", json=topics).raise_for_status()

    def seat(self, name, *combatants, user=""):
        player = seat(self.gm, self.url, name, *combatants)
        place = player.place.replace("/seats/", "/discord/users/")
        player.put(place, json={"user": user}).raise_for_status()
        return player

    def play(self, *lines):
        played(self.gm, self.url, *lines)

    def say(self, *texts, by=None, **more):
        for text in texts:
            (by or self.gm).post(f"{self.url}/chat", json={"text": text, **more}).raise_for_status()

    def edit(self, text):
        """The GM's latest post."""
        post = self.gm.get(f"{self.url}/chat").json()["messages"][-1]
        change = {"text": text, "edits": post["edits"]}
        self.gm.patch(f"{self.url}/chat/{post['id']}", json=change).raise_for_status()

    @property
    def channel(self):
        return self.gm.get(f"{self.url}/discord").json()["channel"]

    def until(self, holds):
        deadline = time.monotonic() + 20
        while not holds():
            assert time.monotonic() < deadline, self.discord.contents
            time.sleep(0.005)

    def sent(self):
        """What the channel holds once nothing is waiting."""
        self.until(lambda: not self.channel["waiting"])
        return self.discord.contents


@pytest.fixture
def discord():
    return Discord()


@pytest.fixture
def table(discord, monkeypatch):
    monkeypatch.setattr(relay, "FIRST_BACK_OFF", 0.02)
    yield (table := Table(discord))
    table.stop()
