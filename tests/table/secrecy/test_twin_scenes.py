"""Two campaigns that differ only in scenes where a seat is not send that seat the same."""

import re
from contextlib import ExitStack
from random import Random

import pytest
from fastapi.testclient import TestClient
from support.saves import played, started
from support.seats import seat

from omnitable.engine.commands.random_play import random_command
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import GAMES, ruleset
from omnitable.server.app import create_app
from omnitable.server.live.subscriptions import FEEDS, Viewer
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

QUERY = {"before": 99, "start": "A1", "end": "H8", "text": ""}


@pytest.fixture(scope="module")
def gm():
    with ExitStack() as stack:
        app = create_app(Host(Store(), "gm-key", seed="1"))
        yield stack.enter_context(TestClient(app, headers={"Authorization": "Bearer gm-key"}))


@pytest.fixture(scope="module")
def readable(gm):
    """Every route of a campaign that can be read, so that a new one is held to this too."""
    paths = gm.get("/api/openapi.json").json()["paths"]
    ours = [path for path, ways in paths.items() if "get" in ways and "/campaigns/{id}" in path]
    return [re.sub(r"{\w+}", "0", path.partition("{id}")[2]) for path in ours]


class Twin:
    """The party starts on a ship, where `me` is one of them. The game's demo is another scene."""

    def __init__(self, gm, game, name):
        self.gm, self.demo = gm, bundled_encounters(ruleset(game))["demo"]
        fight = set_up(self.demo).fight
        self.me, *self.others = (each.id for each in fight.team(fight.scene.party))
        party = {
            id: self.demo["combatants"][id] | {"at": f"A{row}"}
            for row, id in enumerate([self.me, *self.others], 1)
        }
        ship = {"name": "Ship", "start": "exploring", "order": [], "goal": {}, "combatants": party}
        self.url = started(gm, encounter=self.demo | ship | {"map": {"grid": "....\n" * 8}})
        self.campaign = gm.app.state.host.campaign(self.url.rpartition("/")[2])
        self.scene, self.seats = self.add(name), {}

    def add(self, name):
        return self.gm.post(f"{self.url}/scenes", json=self.demo | {"name": name}).json()["id"]

    def play(self, *lines):
        played(self.gm, self.url, *lines)

    def prepare(self, scene, *lines):
        for text in lines:
            answer = self.gm.post(f"{self.url}/commands?scene={scene}", json={"text": text})
            assert answer.status_code == 200, answer.text

    def seat(self, name, *combatants, **more):
        self.seats[name] = seat(self.gm, self.url, name, *combatants, **more)

    def fight_on(self, rng, commands):
        """Up to a question, if one comes after the first few."""
        campaign = self.campaign
        for number in range(commands):
            if campaign.pause and number < 4:
                campaign.play(campaign.pause.question.answers[0].value)
            elif not (campaign.pause or campaign.fight.outcome):
                campaign.play(str(random_command(campaign.fight, rng)))

    def pushed(self, name):
        """Each topic of the live socket."""
        state = self.gm.app.state
        mine = state.host.seat_for(self.seats[name].key)
        viewer = Viewer(state.host, state.screens, self.campaign, mine)
        return {topic: self._plain(repr(build(viewer))) for topic, build in FEEDS.items()}

    def asked(self, name, readable):
        """The answer of each route, to what it may ask and to what it may not."""
        player, url = self.seats[name], self.url
        answers = [player.get(url + path, params=QUERY) for path in readable]
        answers += [player.get(f"/api/{path}") for path in ("me", "memberships")]
        answers += [player.get(url, params={"scene": id}) for id in ("lab", "morgue", "nowhere")]
        for text in (f"{self.me}: move Z9", f"{self.others[0]}: pass", "gm: cut lab"):
            answers += [player.send(text), player.post(f"{url}/previews", json={"text": text})]
            answers.append(player.post(f"{url}/odds", json={"lines": [text]}))
        for things in ({"credits": 1}, {"credits": 999}):
            answers.append(
                player.post(f"{url}/transfers", json={"taker": self.me, "things": things})
            )
        answers.append(player.post(f"{url}/looting", json={"bodies": ["guard"]}))
        return [(each.status_code, self._plain(each.text)) for each in answers]

    def _plain(self, text):
        """Without the ids that are drawn at random."""
        ids = [self.campaign.record.id, *(e.place.rpartition("/")[2] for e in self.seats.values())]
        return re.sub("|".join(ids), "ID", text)


def assert_alike(twins, name, readable=None):
    plain, secretive = twins
    assert secretive.pushed(name) == plain.pushed(name)
    if readable:
        assert secretive.asked(name, readable) == plain.asked(name, readable)


def a_foe(twin):
    fight = twin.campaign.state.scene(twin.scene)
    return next(id for id, each in fight.creatures.items() if each.team != fight.scene.party)


@pytest.mark.parametrize("game", GAMES)
def test_scenes_that_the_gm_prepares_change_nothing_that_a_player_is_sent(gm, readable, game):
    twins = plain, secretive = Twin(gm, game, "Lab"), Twin(gm, game, "Morgue")
    for each in twins:
        each.seat("Sam", each.me)
        each.seat("Television", watcher=True)
    assert_alike(twins, "Sam")
    foe = a_foe(secretive)
    secretive.add("Vault")
    for line in (f"damage {foe} 1", "fog on", "paint A1 smoke", f"hide {foe}", "undo", "redo"):
        secretive.prepare("morgue", f"gm: {line}")
        assert_alike(twins, "Sam")
    for each in twins:  # the players go on meanwhile
        assert each.seats["Sam"].send(f"{each.me}: move C3").status_code == 200
    secretive.prepare("vault", "roll 1d6", f"gm: remove {foe}")
    assert_alike(twins, "Sam")

    plain.play("gm: cut lab")
    secretive.play("gm: cut morgue", f"gm: damage {secretive.me} 1", "roll 1d6", "gm: cut vault")
    assert_alike(twins, "Sam", readable)
    for each in twins:
        each.play("gm: cut ship")
    # The party is sent in by mistake, while nobody is looking.
    secretive.play("gm: go vault", "gm: undo")
    for each in twins:
        each.seat("Late")
    for name in plain.seats:
        assert_alike(twins, name)


@pytest.mark.parametrize("game", GAMES)
def test_what_the_other_group_does_changes_nothing_that_a_player_is_sent(gm, readable, game):
    twins = _, secretive = Twin(gm, game, "Lab"), Twin(gm, game, "Morgue")
    for each in twins:
        each.seat("Sam", each.me)
        each.seat("Offline", each.me)
        each.seat("Kim", *each.others)
        assert each.pushed("Sam")
        each.play(f"gm: go {each.scene} who={','.join(each.others)}")
    assert_alike(twins, "Sam")
    secretive.fight_on(Random(1), 12)
    assert_alike(twins, "Sam", readable)

    while pause := secretive.campaign.pause:
        secretive.play(f"{pause.question.who}: pass")
    secretive.play("roll 2d6", "gm: fog on", "gm: undo")
    assert_alike(twins, "Sam")
    for each in twins:
        each.play("gm: end-combat", "gm: cut ship")
        assert each.seats["Sam"].send(f"{each.me}: move C3").status_code == 200
        each.seat("Late", each.me)
    for name in ("Sam", "Offline", "Late"):
        assert_alike(twins, name)

    for each in twins:  # their wounds differ now, and the log still does not
        each.play("gm: go ship")
    for name in ("Sam", "Offline", "Late"):
        logs = [each.seats[name].get(each.url).json()["log"] for each in twins]
        assert logs[0] == logs[1]
        assert [each["number"] for each in logs[0]] == list(range(1, len(logs[0]) + 1))
