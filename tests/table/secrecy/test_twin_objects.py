"""Two campaigns that differ only in the secrets of their objects send a player the same."""

from random import Random

import pytest
from support.games import GAMES, encounter_in, in_words_of
from support.stage import merged

from omnitable.engine.errors import Refused
from omnitable.files.encounters.missions import set_up
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Claim, Seat
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view
from omnitable.table.views.completions import completions
from omnitable.table.views.previews import preview

pytestmark = pytest.mark.parametrize("rules", GAMES)

ROOMS = {
    "start": "exploring",
    "fog": True,
    "map": {"grid": "....#....\n....+....\n....#...."},
    "combatants": {
        "a": {"team": "squad", "at": "A2", "life": 50, "weapons": ["gun"]},
        "b": {"team": "mercs", "at": "I1", "life": 50, "weapons": ["gun"]},
        "c": {"team": "mercs", "at": "I3", "life": 50, "weapons": ["gun"]},
    },
    "objects": {"console": {"at": "B1", "check": "{check}"}},
}


class Table:
    def __init__(self, rules, **changes):
        self.rules = rules
        document = encounter_in(rules, merged(ROOMS, changes))
        self.campaign = Campaign.start(Store(), set_up(document), Random(1))
        fight = self.campaign.fight
        claims = (Claim.on(fight.creatures["a"], fight),)
        self.seat = Seat("", "Sam", (), "seat", claims=claims).at(fight)

    def play(self, line):
        """All that the player learns by asking about a line, and then by its being played."""
        line, fight = in_words_of(self.rules, line), self.campaign.fight
        seat = None if line.startswith("gm:") else self.seat
        learnt = [preview(fight, line, seat)] if seat else []
        learnt += completions(self.campaign, "a: interact ", self.seat)
        try:
            self.campaign.play(line, None, seat)
        except Refused as refusal:
            assert seat, refusal
            learnt.append(str(refusal))
        return learnt, self.view.model_dump(exclude={"id"})

    @property
    def view(self):
        return campaign_view(self.campaign, self.seat)


def require_alike(one, other, *lines):
    for line in lines:
        assert one.play(line) == other.play(line), line


@pytest.mark.parametrize("fog", [True, False])
def test_notes_difficulty_loot_locks_and_hidden_objects(rules, fog):
    easier = in_words_of(rules, "{check}").replace("12", "11").replace("8", "7")
    secrets = {
        "note": "They are all spies.",
        "pins": [{"at": "B2", "text": "A loose tile."}],
        "combatants": {"a": {"note": "Is followed."}},
        "objects": {
            "console": {"check": easier, "note": "It is a trap.", "loot": {"credits": 9}},
            "mine": {"at": "C2", "health": 3, "hidden": True},
            "vault": {"door": "E2", "hidden": True},
        },
    }
    plain, secret = Table(rules, fog=fog), Table(rules, fog=fog, **secrets)
    lines = "a: interact console dice={fail}", "a: interact mine", "a: move C2", "a: move D2"
    require_alike(plain, secret, *lines, "a: approach vault", "gm: pin A1 Later", "gm: blast C1 3")
    require_alike(plain, secret, "gm: start-combat", "a: attack mine", "a: move C2")
    assert secret.campaign.fight.objects["mine"].destroyed
    assert secret.view.objects["console"].skill


def test_objects_on_unexplored_ground(rules):
    far = {"tank": {"at": "G1", "health": 3}, "switch": {"at": "G3", "door": "E2"}}
    plain, secret = Table(rules), Table(rules, objects=far)
    require_alike(plain, secret, "a: move D2", "a: interact tank", "gm: blast G1 3 radius=0")
    secret.play("gm: unlock E2")
    secret.play("gm: reset tank")
    assert plain.view.model_dump(exclude={"id"}) == secret.view.model_dump(exclude={"id"})
    secret.play("a: door E2")
    secret.play("a: move F2")
    assert list(secret.view.objects) == ["console", "switch", "tank"]


def test_an_object_out_of_sight_is_remembered_as_it_was(rules):
    plain, secret = (Table(rules, objects={"tank": {"at": "A1", "health": 3}}) for _ in "12")
    require_alike(plain, secret, "a: move D2", "a: door E2", "gm: move a F1", "gm: door E2")
    for line in ("gm: damage tank 3", "gm: remove console", "gm: object Crate D2"):
        secret.play(line)
    require_alike(plain, secret, "a: move F2")
    assert {id: each.state for id, each in secret.view.objects.items()} == {
        "console": "unused",
        "tank": "unused",
    }
    secret.play("a: door E2")
    assert {id: each.state for id, each in secret.view.objects.items()} == {
        "crate": "unused",
        "tank": "destroyed",
    }


@pytest.mark.parametrize("change", ["gm: remove console", "gm: move console A1"])
def test_the_party_sets_out_for_where_it_last_saw_an_object(rules, change):
    plain, secret = Table(rules), Table(rules)
    require_alike(plain, secret, "a: move D2", "a: door E2", "gm: move a F1")
    secret.play("gm: door E2")
    for line in (change, "gm: door E2"):
        secret.play(line)
    (asked, _), (also_asked, _) = (each.play("a: approach console") for each in (plain, secret))
    assert asked == also_asked
    assert plain.view.combatants["a"].at == secret.view.combatants["a"].at != "F1"


def test_a_lock_is_known_once_it_is_tried_or_its_object_is_seen(rules):
    table = Table(rules, combatants={"a": {"at": "D2"}})
    table.play("gm: lock E2")
    assert table.view.map.locked == []
    table.play("a: door E2")
    assert table.view.map.locked == ["E2"]
    assert Table(rules, objects={"vault": {"door": "E2"}}).view.map.locked == ["E2"]


@pytest.mark.parametrize("fog", [True, False])
def test_triggers_and_handouts_that_have_not_gone_off_or_tell_nothing(rules, fog):
    quiet = ["gm: pin A1 Seen", "gm: lock E2", "gm: trigger trigger-1 disarm"]
    triggers = [
        {"when": {"enters": "D1:D3"}, "do": ["gm: damage $who 6", "gm: show memo"]},
        {"when": {"enters": "B2"}, "do": quiet[:2]},
        {"when": {"failed": "console"}, "do": ["gm: end-combat"]},
        {"when": {"round": 1}, "do": quiet[2:]},
    ]
    plain = Table(rules, fog=fog)
    secret = Table(rules, fog=fog, triggers=triggers, handouts={"memo": {"text": "Run."}})
    fights = (each.campaign.fight for each in (plain, secret))
    assert len({str(preview(each, "a: move D2", plain.seat)) for each in fights}) == 1
    lines = "a: move D2 dice=3", "a: interact console dice={fail}", "a: move B2"
    require_alike(plain, secret, *lines, "gm: start-combat", "a: move D2")
    assert not any(each.armed for each in secret.campaign.fight.triggers.values())
