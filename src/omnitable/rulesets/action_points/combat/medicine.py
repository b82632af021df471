"""Medi-Gel and first aid."""

from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import require_reach
from omnitable.engine.state.events import Checked
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.state.statuses import bonuses
from omnitable.rulesets.action_points.combat.hands import ap
from omnitable.rulesets.action_points.combat.health import D20, restore, stabilise
from omnitable.rulesets.action_points.sheets import Creature, Fight

MEDIGEL_AP = 6
FIRST_AID_AP = 10
FIRST_AID_DC = Sum("DC", 15)


@special_verb(exploring=True)
def medigel(
    fight: Fight, me: Creature, target: Creature | None = None, *, stated: Described = UNSTATED
) -> Doing:
    """Fill the vitals of yourself or a neighbour, or wake the dying with 1."""
    patient = target or me
    if not me.values["medigel"]:
        raise Refused(f"{me.name} has no Medi-Gel.")
    _require_patient(fight, me, patient, stated)
    play = yield Plan(ap(MEDIGEL_AP))
    me.values["medigel"] -= 1
    play.note("{who} applies Medi-Gel.", who=me, target=patient)
    if "dead" not in patient.effects:
        full = patient.maxima["vitals"] if patient.values["vitals"] > 0 else 1
        restore(play, patient, "Medi-Gel", "vitals", Sum("Dose", full - patient.values["vitals"]))


@special_verb(exploring=True)
def first_aid(
    fight: Fight, me: Creature, target: Creature, *, stated: Described = UNSTATED
) -> Doing:
    """Stabilise a dying neighbour with a DC 15 Medical check, and heal its total, up to 1."""
    _require_patient(fight, me, target, stated)
    if target.values["vitals"] > 0 and "dying" not in target.effects:
        raise Refused(f"{target.name} is not dying.")
    skill = [Modifier("Medical", me.sheet.medical), *bonuses(fight, me, "check")]
    play = yield Plan(ap(FIRST_AID_AP), forecast=lambda: [add_up("First aid", skill), FIRST_AID_DC])
    play.note("{who} tends to {target}.", who=me, target=target)
    check = play.check(me, "First aid", D20, skill)
    passed = check.total >= FIRST_AID_DC.total
    play.emit(Checked(me, check, FIRST_AID_DC, passed))
    if passed:
        stabilise(target)
        play.note("{who} is stable.", "status", who=target)
        restore(play, target, "first aid", "vitals", Sum("Medical check", check.total), cap=1)


def _require_patient(fight: Fight, me: Creature, patient: Creature, stated: Described) -> None:
    if "dead" in patient.effects:
        raise Refused(f"{patient.name} is dead.")
    if not patient.maxima["vitals"]:
        raise Refused(f"{patient.name} has no vitals to heal.")
    if not fight.exploring:
        require_reach(fight, me, patient, stated)
