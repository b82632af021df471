"""Medi-Gel and Omni-Gel, and the three choices for the fallen: Revive, Stabilise and Abandon."""

from omnitable import dice
from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import require_reach
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.rulesets.ute.combat import health
from omnitable.rulesets.ute.combat.budget import BONUS
from omnitable.rulesets.ute.combat.rolls import attempt, attribute_check
from omnitable.rulesets.ute.downtime import pass_time, require_ended
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import DOWNED

GELS = {"medigel": "Medi-Gel", "omnigel": "Omni-Gel"}

_STABILISE = Sum("Difficulty", 10)
_MINUTES_TO_RETRY = {"no-time": 0, "one-minute": 1, "five-minutes": 5}


@special_verb(exploring=True)
def medigel(
    fight: Fight, me: Creature, target: Creature | None = None, *, stated: Described = UNSTATED
) -> Doing:
    """Heal yourself or someone within 1 m by 1d2 for each of your levels."""
    patient = target or me
    if DOWNED in patient.effects or (_can_revive(fight) and not health.conscious(patient)):
        yield from revive.rule(fight, me, patient, stated=stated)
    else:
        yield from _apply(fight, me, patient, "medigel", "health", stated)


@special_verb(exploring=True)
def repair(
    fight: Fight, me: Creature, target: Creature | None = None, *, stated: Described = UNSTATED
) -> Doing:
    """Mend your armour, or that of someone within 1 m, by 1d2 for each of your levels."""
    return _apply(fight, me, target or me, "omnigel", "armour", stated)


@special_verb(exploring=True)
def revive(fight: Fight, me: Creature, target: Creature, *, stated: Described = UNSTATED) -> Doing:
    """Wake the unconscious with a Medi-Gel, and the health that it rolls. Injured stays."""
    _require_patient(fight, me, target, stated)
    if health.conscious(target):
        raise Refused(f"{target.name} is not unconscious.")
    if not _can_revive(fight):
        raise Refused("At this table, the fallen cannot be revived until the GM ends the fight.")
    if not target.maxima["health"]:
        raise Refused(f"{target.name} has no health to restore.")
    owner = _medigel_owner(fight, me)
    play = yield Plan(BONUS)
    _dose(play, me, owner, target, "medigel", "health")
    if not health.conscious(target):
        health.wake(play, target)
    _leave_the_abandoned(play)


@special_verb(exploring=True)
def stabilise(fight: Fight, me: Creature, target: Creature) -> Doing:
    """Stop someone dying with a Mind check of 10 or more. They stay unconscious."""
    _require_dying(fight, me, target)
    check = attribute_check(fight, me, "mind", "Stabilise")
    play = yield Plan(target=target, forecast=lambda: [check.forecast(), _STABILISE])
    if attempt(play, me, check, _STABILISE):
        health.stop_dying(target)
        play.note("{who} is out of danger, but still unconscious.", "status", who=target)
        _leave_the_abandoned(play)
    elif minutes := _MINUTES_TO_RETRY[fight.options.failed_stabilise]:
        pass_time(play, minutes)


@special_verb(exploring=True)
def abandon(fight: Fight, me: Creature, target: Creature) -> Doing:
    """Leave someone untreated. Once all of the dying have been left, their ten minutes run out."""
    _require_dying(fight, me, target)
    if "abandoned" in target.effects:
        raise Refused(f"{target.name} has already been abandoned.")
    play = yield Plan()
    target.effects["abandoned"] = Effect()
    play.note("{who} leaves {target} untreated.", who=me, target=target)
    _leave_the_abandoned(play)


stabilize = special_verb("stabilize", exploring=True)(stabilise.rule)


def _leave_the_abandoned(play: Play) -> None:
    """Their time runs out once nobody else is waiting for treatment."""
    known = (each for each in play.fight.creatures.values() if not is_secret(play.fight, each))
    dying = [each.effects for each in known if "dying" in each.effects]
    if dying and all("abandoned" in effects for effects in dying):
        pass_time(play, max(effects["dying"].amount for effects in dying))


def can_treat(fight: Fight, patient: Creature) -> bool:
    return DOWNED not in patient.effects or _can_revive(fight)


def _can_revive(fight: Fight) -> bool:
    return fight.exploring or fight.options.revival == "in-combat"


def _apply(
    fight: Fight, me: Creature, patient: Creature, gel: str, bar: str, stated: Described
) -> Doing:
    if not me.values[gel]:
        raise Refused(f"{me.name} has no {GELS[gel]}.")
    _require_patient(fight, me, patient, stated)
    if not patient.maxima[bar]:
        raise Refused(f"{patient.name} has no {bar} to restore.")
    play = yield Plan(BONUS)
    _dose(play, me, me, patient, gel, bar)


def _dose(play: Play, me: Creature, owner: Creature, patient: Creature, gel: str, bar: str) -> None:
    owner.values[gel] -= 1
    left = owner.values[gel]
    text = "{who} uses {gel} ({left} left)." if owner is me else "{who} uses {owner}’s {gel}."
    vaguely = "{who} uses {gel}."
    play.note(text, who=me, target=patient, owner=owner, gel=GELS[gel], left=left, vaguely=vaguely)
    roll = play.roll(me, GELS[gel], dice.parse(f"{me.sheet.level}d2"))
    health.restore(play, patient, GELS[gel], bar, add_up(GELS[gel], (), roll))


def _medigel_owner(fight: Fight, me: Creature) -> Creature:
    """After the fight, the packs of allies who cannot use them are there for the taking."""
    if me.values["medigel"]:
        return me
    for ally in fight.team(me.team) if fight.exploring else ():
        if ally.values["medigel"] and (
            "incapacitated" in ally.effects or not health.conscious(ally)
        ):
            return ally
    raise Refused(f"{me.name} has no Medi-Gel.")


def _require_patient(fight: Fight, me: Creature, patient: Creature, stated: Described) -> None:
    if "dead" in patient.effects:
        raise Refused(f"{patient.name} is dead.")
    if ("fled" in me.effects) != ("fled" in patient.effects):
        runner, other = (me, patient) if "fled" in me.effects else (patient, me)
        raise Refused(f"{runner.name} has fled, and {other.name} is still in the area.")
    if not fight.exploring:
        require_reach(fight, me, patient, stated)


def _require_dying(fight: Fight, me: Creature, patient: Creature) -> None:
    require_ended(fight)
    _require_patient(fight, me, patient, UNSTATED)
    if "dying" not in patient.effects:
        raise Refused(f"{patient.name} is not dying.")
