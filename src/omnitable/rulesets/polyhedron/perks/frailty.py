"""The cures for a quarian's Weakened Immunity."""

from typing import Literal

from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import require_reach
from omnitable.mechanics.fifth import checks
from omnitable.mechanics.fifth.budget import ACTION
from omnitable.rulesets.polyhedron.combat import afflictions, figures
from omnitable.rulesets.polyhedron.perks.triggers import FRAIL
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play

_DCS = {"endurance": 13, "medicine": 10}


def is_frail(who: Creature) -> bool:
    return FRAIL in who.effects and "weakened" in who.effects


@special_verb(exploring=True)
def treat(
    fight: Fight,
    me: Creature,
    target: Creature | None = None,
    *,
    skill: Literal["endurance", "medicine"] | None = None,
    stated: Described = UNSTATED,
) -> Doing:
    """End a quarian's weakness: its own DC 13 Endurance check, or anyone's DC 10 Medicine check."""
    patient = target or me
    if not is_frail(patient):
        raise Refused(f"{patient.name} is not suffering from Weakened Immunity.")
    if patient is not me:
        if not fight.exploring:
            require_reach(fight, me, patient, stated, figures.touch(me))
        if skill == "endurance":
            raise Refused(f"Only {patient.name} can endure it. Others use Medicine.")
    skills = [skill] if skill else list(_DCS) if patient is me else ["medicine"]
    rolls = [checks.check_roll(fight, me, each) for each in skills]
    roll = max(rolls, key=lambda each: each.forecast().total - _DCS[each.name])
    for each in fight.team(me.team):
        roll.modifiers += each.sheet.held.terms("shake-off") if "dead" not in each.effects else ()
    dc = checks.difficulty(_DCS[roll.name])
    play = yield Plan(ACTION, patient, forecast=lambda: [roll.forecast(), dc])
    if checks.check(play, roll, dc):
        _cure(play, patient)


def settle(play: Play, who: Creature) -> None:
    if FRAIL in who.effects and not (figures.bloodied(who) and "weakened" in who.effects):
        _cure(play, who)


def _cure(play: Play, who: Creature) -> None:
    del who.effects[FRAIL]
    afflictions.relieve(play, who, "weakened")
