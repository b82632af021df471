"""The table is killed at random moments while four keys play. OMNITABLE_KILLS=500 runs longer."""

import multiprocessing
import os
import re
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Semaphore

import httpx2
import pytest

from omnitable.cli.serving import serve_table
from omnitable.table.storage.data_folder import gm_key

KILLS = int(os.environ.get("OMNITABLE_KILLS", "20"))
SEED = int(os.environ.get("OMNITABLE_SEED", "1"))
FULL = 1_000_000
ENCOUNTER = {
    "rules": "action-points",
    "combatants": {id: {"team": id, "vitals": FULL} for id in "abc"},
}


class Table:
    """A real server in a process of its own, which is forked where it can be, to start sooner."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.folder, self.port = folder, free.getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self._processes = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
        multiprocessing.set_forkserver_preload(
            ["omnitable.cli.serving", "omnitable.rulesets.action_points"]
        )

    def start(self):
        arguments = self.port, self.folder, False, False
        self._process = self._processes.Process(target=serve_table, args=arguments)
        self._process.start()
        with httpx2.Client(trust_env=False, timeout=60) as http:
            while self._process.is_alive():
                with suppress(httpx2.TransportError):
                    return http.get(f"{self.origin}/api/health").raise_for_status()
                self._process.join(0.02)
        pytest.fail("The table did not start.")

    def kill(self):
        self._process.kill()
        self._process.join()


class Sender:
    """One key. Like a phone, it sends a command again until it has an answer."""

    def __init__(self, url, who, key):
        self.who, self.rng = who, Random(f"{SEED} {who}")
        headers = {"Authorization": f"Bearer {key}"}
        self.http = httpx2.Client(base_url=url, headers=headers, timeout=60, trust_env=False)
        self.sent, self.waiting, self.answered = 0, None, []

    def play_until_cut_off(self, answers):
        try:
            while True:
                self.sent += 1
                own = "gm: damage a 1" if self.who == "gm" else f"{self.who}: end"
                self.waiting = self.rng.choice([own, f"roll d6[{self.who}-{self.sent}]"])
                self.send()
                answers.release()
        except httpx2.TransportError:
            pass

    def send(self):
        answer = self.http.post("commands", json={"text": self.waiting, "id": self.sent})
        if answer.status_code == 200:
            self.answered.append(self.waiting)
        else:
            assert "turn" in answer.json()["reason"] and answer.status_code == 409
        self.waiting = None


def on_the_table(gm, url):
    """The lines that must have been played to leave the campaign as it is."""
    view, log = gm.get(url).json(), gm.get("log").text
    lines = Counter(
        f"roll d6[{label}]"
        for entry in log.splitlines()
        if not entry.startswith(" ")  # its working repeats the label
        for label in re.findall(r"\[(\w+-\d+)\]", entry)
    )
    lines["gm: damage a 1"] = FULL - view["combatants"]["a"]["values"]["vitals"]
    done = view["order"][: view["order"].index(view["active"][0])]
    lines.update({f"{who}: end": view["round"] - 1 + (who in done) for who in "abc"})
    return lines


@pytest.fixture
def table(tmp_path):
    table = Table(tmp_path)
    yield table
    table.kill()


def test_every_answered_command_is_there_once(table):
    rng = Random(SEED)
    table.start()
    gm = Sender(f"{table.origin}/api/campaigns", "gm", gm_key(table.folder))
    id = gm.http.post(f"{table.origin}/api/campaigns", json=ENCOUNTER).json()["id"]
    url = gm.http.base_url = f"{table.origin}/api/campaigns/{id}"
    senders = [gm]
    for who in "abc":
        seat = gm.http.post("seats", json={"name": who, "combatants": [who]}).json()
        senders.append(Sender(url, who, seat["key"]))

    def answered():
        return Counter(line for each in senders for line in each.answered)

    saved_unanswered = 0
    for _ in range(KILLS):
        answers = Semaphore(0)
        with ThreadPoolExecutor(len(senders)) as pool:
            playing = [pool.submit(each.play_until_cut_off, answers) for each in senders]
            under_load = all(answers.acquire(timeout=60) for _ in range(rng.randint(1, 20)))
            time.sleep(rng.uniform(0, 0.02))  # to land anywhere within a command
            table.kill()
        assert [each.result() for each in playing] and under_load
        table.start()

        found, in_flight = on_the_table(gm.http, url), Counter(each.waiting for each in senders)
        assert answered() <= found <= answered() + in_flight
        saved_unanswered += (found - answered()).total()
        for each in senders:
            each.send()
        assert on_the_table(gm.http, url) == answered()

    print(f"{answered().total()} commands; {saved_unanswered} were saved but not yet answered.")
