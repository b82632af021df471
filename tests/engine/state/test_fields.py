"""For speed, `copy`, snapshots and moments each list the fields of state. None may miss one."""

import json
from dataclasses import fields, replace
from inspect import signature

import pytest
from support.firefight import FIREFIGHT

from omnitable.analysis.odds.state_numbering import Moments
from omnitable.engine.content.options import altered, rulings
from omnitable.engine.state import fight as state
from omnitable.engine.state.morale import BreakingPoint
from omnitable.engine.state.notes import GmNotes, Pin
from omnitable.engine.state.objects import Contents, SceneObject
from omnitable.engine.state.triggers import SceneHandout, Trigger
from omnitable.files.encounters.missions import set_up
from omnitable.files.snapshots import Snapshots
from omnitable.grid import Board, Square

AT, BOARD = Square(1, 1), Board.parse("...\n...")
OUTCOME = state.Outcome("held", "squad")
LOOT = Contents(5, {"medigel": 2}, (), ("A key",))
THING = SceneObject(
    "safe", "Safe", AT, AT, "Crack", "crate", "a dc=9", "a", 4, "N", LOOT, *[True] * 3
)
KNOWN = state.Known(BOARD, ("b",), ("c",), True, OUTCOME, ("d",), False, (THING,), frozenset([AT]))
KNOWN = KNOWN._replace(out=("b",))
TRIGGER = Trigger("pit", "Pit", "enters", ("gm: wait",), "B2", 2, frozenset([AT]), True, False)
SECRECY = state.Secrecy(True, "bars", True, True)
GOAL = state.Goal(frozenset([AT]), 4, "Hold on.", ("safe",), ("b",), ("c",))
ENDING = state.Ending("will", 12, True, "hot")
LASTING = state.Lasting("a", "warp", 1, 2, AT, ("b",))
EFFECT = state.Effect(
    state.Until("b", "end", 2), 3, "b", "c", ENDING, LASTING, "Soaked", ("gun",), AT, 2
)

# No command of a creature's changes these, and the odds do not look around between commands.
NOT_IN_A_MOMENT = {
    *("name", "portrait", "scene", "options", "secrecy", "known", "team_names", "id"),
    *("sightings", "layout_seen", "held", "notes", "settled", "unopposed"),
    *("triggers", "handouts", "breaking_points", "fleeing"),  # the odds know nothing of these
}
NOT_SAVED = {"layout_seen"}  # it only spares work


def fresh():
    return set_up(FIREFIGHT).fight


def changes(fight):
    """Another value for each field of a fight and of a creature, but for what identifies them."""
    ruling, _, _, readings = next(iter(rulings(fight.options)))
    statuses = {**fight.scene.statuses, "odd": fight.rules.status_model(id="odd", name="Odd")}
    scene = state.Scene("N", "B", "mercs", GOAL, {"b": fight.creatures["b"].sheet}, statuses)
    scene = replace(
        scene, entry=(AT,), squad=("a",), opens_fighting=False, order=("b",), options={"k": "v"}
    )
    gun = fight.creatures["b"].sheet.weapons[0]
    whole = {
        "scene": replace(
            scene,
            alias="hall",
            backdrop="f00d",
            sound="beef",
            sound_name="Rain",
            weapons={gun.id: gun},
        ),
        "options": altered(fight.options, ruling, list(readings)[-1]),
        "board": BOARD,
        "creatures": {"a": fight.creatures["a"]},
        "order": ("c", "a"),
        "turn": "c",
        "round": 7,
        "clouds": (state.Cloud((AT,), 9),),
        "outcome": OUTCOME,
        "exploring": True,
        "held": True,
        "triggers": {"pit": TRIGGER},
        "handouts": {"memo": SceneHandout("memo", "Memo", "Run.", "f00d")},
        "id": "lab",
        "values": {"tide": 2},
        "sightings": {"squad": {"b": state.Sighting(AT, True)}},
        "layout_seen": "anything",
        "secrecy": SECRECY,
        "known": KNOWN,
        "acted": ("c",),
        "stated": (state.Stated("a", "b", 7, None),),
        "objects": {"safe": THING},
        "locks": frozenset([AT]),
        "notes": GmNotes("Go slowly.", {"b": "Wants out."}, (Pin(AT, "A draught"),)),
        "late": (state.Latecomer(fight.creatures["b"], 3, ("odd",)),),
        "settled": ("use",),
        "unopposed": True,
        "recovering": True,
        "breaking_points": (BreakingPoint("mercs", True, 50, "surrender", "b"),),
        "fleeing": {"b": 2},
        "team_names": {"mercs": "MERCS"},
    }
    own = {
        "name": "Another",
        "team": "others",
        "sheet": fight.creatures["b"].sheet,
        "at": AT,
        "hidden": True,
        "holding": "blade",
        "portrait": "f00d",
        "values": {"vitals": 1},
        "maxima": {"vitals": 2},
        "effects": {"burning": EFFECT},
        "aside": state.Aside("neutral", "mercs", True, AT),
    }
    return {"fight": whole, "creature": own}


FIELDS = [
    (owner, each.name)
    for owner, kind in (("fight", state.Fight), ("creature", state.Creature))
    for each in fields(kind)
    if (owner, each.name) not in (("fight", "rules"), ("creature", "id"))
]
each_field = pytest.mark.parametrize(("owner", "field"), FIELDS)


def part(fight, owner):
    return fight if owner == "fight" else fight.creatures["a"]


def change(fight, owner, field):
    before = read(fight, owner, field)
    setattr(part(fight, owner), field, changes(fight)[owner][field])  # a new field needs a value
    assert read(fight, owner, field) != before
    return fight


def read(fight, owner, field):
    return plain(getattr(part(fight, owner), field))


def plain(value):
    """Creatures are equal only to themselves, and a sheet remembers which keys its file gave."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, tuple) and value and isinstance(value[0], state.Latecomer):
        return [plain(each._asdict()) for each in value]
    if isinstance(value, state.Creature | state.Scene):
        return {each.name: plain(getattr(value, each.name)) for each in fields(value)}
    return value.model_dump() if hasattr(value, "model_dump") else value


@pytest.mark.parametrize(
    "sample", [KNOWN, SECRECY, GOAL, EFFECT, ENDING, LASTING, THING], ids=lambda s: type(s).__name__
)
def test_the_samples_leave_no_field_at_its_default(sample):
    for key, parameter in signature(type(sample)).parameters.items():
        assert getattr(sample, key) != parameter.default


@each_field
def test_a_copy_has_it(owner, field):
    fight = change(fresh(), owner, field)
    assert read(fight.copy(), owner, field) == read(fight, owner, field)


@pytest.mark.parametrize(("owner", "field"), [f for f in FIELDS if f[1] not in NOT_SAVED])
def test_a_snapshot_has_it(owner, field):
    fight = change(fresh(), owner, field)
    saving = Snapshots(fight.rules, {}.__getitem__)
    saved = json.loads(json.dumps(saving.dump(fight)))
    loaded = Snapshots(fight.rules, saving.unsaved.__getitem__).load(saved)
    assert read(loaded, owner, field) == read(fight, owner, field)


@pytest.mark.parametrize(("owner", "field"), [f for f in FIELDS if f[1] not in NOT_IN_A_MOMENT])
def test_a_moment_tells_it_apart_and_puts_it_back(owner, field):
    fight = fresh()
    moments = Moments(fight)
    start, before = moments.now(), read(fight, owner, field)
    fight.creatures["a"].values["ap"] += 1  # so that it must be told from another changed one
    hurt = moments.now()
    after = read(change(fight, owner, field), owner, field)
    changed = moments.now()
    assert changed not in (start, hurt)
    for moment, expected in ((start, before), (changed, after)):
        moments.restore(moment)
        assert read(fight, owner, field) == expected
