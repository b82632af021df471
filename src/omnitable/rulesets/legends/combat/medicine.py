"""Medi-Gel, First Aid and Medicine."""

from typing import Literal

from omnitable.engine.commands.verbs import FREE, Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import require_reach
from omnitable.engine.state.modifiers import Modifier
from omnitable.rulesets.legends.combat.actions import ACTION
from omnitable.rulesets.legends.combat.health import restore, within_cap
from omnitable.rulesets.legends.combat.rolls import SkillRoll, attempt, check_roll, planned
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.statuses import UNTREATED

MEDIGEL = Modifier("Medi-Gel", 6)

# The least total for each amount of hit points, best first.
_TABLES = {
    "first-aid": ((30, 16), (25, 12), (20, 10), (15, 8), (10, 5)),
    "medicine": ((25, 16), (20, 12), (15, 10), (10, 8)),
}
_UNROLLED = {"first-aid": 0, "medicine": 5}
_CURES = {
    "first-aid": {"disease": 15, "poison": 20},
    "medicine": {"disease": 10, "poison": 15},
}
_CURED = {"disease": "diseased", "poison": "poisoned"}

Cure = Literal["disease", "poison"]


def healed_by(skill: str, total: int) -> int:
    """
    >>> healed_by("first-aid", 9), healed_by("first-aid", 15), healed_by("medicine", -2)
    (0, 8, 5)
    """
    return next((hp for least, hp in _TABLES[skill] if total >= least), _UNROLLED[skill])


@special_verb(exploring=True)
def heal(
    fight: Fight,
    me: Creature,
    target: Creature | None = None,
    *,
    medigel: bool = False,
    first_aid: bool = False,
    medicine: bool = False,
    cure: Cure | None = None,
    stated: Described = UNSTATED,
) -> Doing:
    """Treat yourself or a neighbour. Medi-Gel heals 6, and First Aid or Medicine adds to that."""
    patient = target or me
    skill = "first-aid" if first_aid else "medicine" if medicine else None
    if first_aid and medicine:
        raise Refused("Use First Aid or Medicine, not both at once.")
    if not skill and (cure or not medigel):
        ways = "first-aid or medicine" if cure else "medigel, first-aid or medicine"
        raise Refused(f"Say how: {ways}.")
    if medigel and not me.values["medigel"]:
        raise Refused(f"{me.name} has no Medi-Gel.")
    if "dead" in patient.effects:
        raise Refused(f"{patient.name} is dead.")
    if not fight.exploring:
        require_reach(fight, me, patient, stated)
    roll = check_roll(fight, me, skill) if skill else None
    forecast = planned(roll, _needed(skill, cure)) if roll else None
    play = yield Plan(FREE if fight.exploring else ACTION, patient, forecast=forecast)
    terms = [MEDIGEL] if medigel else []
    me.values["medigel"] -= medigel
    whom = "its own wounds" if patient is me else "{target}"
    play.note("{who} treats " + whom + ".", who=me, target=patient)
    if roll and skill:
        terms += _treat(play, me, patient, skill, roll, cure)
    if terms:
        cause = " and ".join(each.source for each in terms)
        restore(play, patient, cause, within_cap(patient, terms))


def _needed(skill: str | None, cure: Cure | None) -> int | None:
    if skill and cure:
        return _CURES[skill][cure]
    return _TABLES["first-aid"][-1][0] if skill == "first-aid" else None


def _treat(
    play: Play, me: Creature, patient: Creature, skill: str, roll: SkillRoll, cure: Cure | None
) -> list[Modifier]:
    result = attempt(play, me, roll, _needed(skill, cure))
    if result is None:
        return []
    for status in ("bleeding", *([_CURED[cure]] if cure else [])):
        if patient.effects.pop(status, None):
            play.note("{who} is no longer {status}.", "status", who=patient, status=status)
    if skill == "medicine":
        patient.effects.pop(UNTREATED, None)
    if skill == "medicine" and "slow-healing" in patient.effects:
        del patient.effects["slow-healing"]
        play.note("{who} will now heal at the usual rate.", "status", who=patient)
    return [] if cure else [Modifier(roll.label, healed_by(skill, result.total))]
