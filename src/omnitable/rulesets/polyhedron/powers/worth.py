"""A bot's guess at what a tree of steps would gain its team, in points of damage."""

from collections.abc import Sequence

from omnitable.dice.odds import chance_of, mean
from omnitable.mechanics.fifth import checks, health, summons
from omnitable.mechanics.fifth.rolls import Attack
from omnitable.mechanics.fifth.tactics import chance, expected, felt, worth_of
from omnitable.mechanics.tactics import foes, points_left
from omnitable.rulesets.polyhedron.figures import shields
from omnitable.rulesets.polyhedron.powers import reach, steps, strikes
from omnitable.rulesets.polyhedron.powers.steps import Step
from omnitable.rulesets.polyhedron.powers.uses import Use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.statuses import STATUSES

_WAKING = 15.0  # a fallen friend
_EACH_POINT = 1.7  # of a status's amount
_STATUSES = {
    **{"dominated": 12.0, "paralyzed": 12.0, "stunned": 8.0, "vulnerable": 7.0, "in-stasis": 4.5},
    **{"lifted": 3.0, "restrained": 4.0, "jammed": 3.5, "focused": 3.0, "hardened": 4.0},
    **{"weakened": 2.5, "cloaked": 3.0, "slowed": 0.5, "prone": 1.0, "dazed": 1.0},
}


def worth(fight: Fight, use: Use, tree: Sequence[Step], subjects: Sequence[Creature]) -> float:
    return sum([_step(fight, use, step, subjects) for step in tree])


def _step(fight: Fight, use: Use, step: Step, subjects: Sequence[Creature]) -> float:
    match step:
        case steps.Attack():
            made = strikes.own_attacks(fight, use, step, subjects)
            return sum([_attack(fight, use, each, step.hit) for each in made])
        case steps.Shoot():
            made = [strikes.shot(fight, use, step, each) for each in subjects]
            return sum([_attack(fight, use, each, step.hit) for each in made])
        case steps.Around() if subjects:
            return worth(fight, use, step.do, _known(reach.around(fight, use, step, subjects)))
        case steps.User():
            return worth(fight, use, step.you, [use.user])
        case steps.Only():
            return worth(fight, use, step.do, [c for c in subjects if reach.is_so(c, step.only)])
        case steps.Zone() if use.key_of(step) not in use.user.effects:
            inside = _known(reach.in_zone(fight, use, step, subjects))
            return (1.5 if step.affects == "enemies" else 0.7) * worth(fight, use, step.do, inside)
        case steps.Summon():
            return _summon(fight, use, step)
        case steps.Trigger():
            return 0 if use.key_of(step) in use.user.effects else 1.5
    return sum([_on_one(fight, use, step, each) for each in subjects])


def _summon(fight: Fight, use: Use, step: steps.Summon) -> float:
    """Two turns' work, from about where its owner stands, and the fire that it may draw."""
    me, key = use.user, use.key_of(step)
    if any(key in each.effects for each in summons.summoned_by(fight, me)):
        return 0
    side = _known(reach.on_side(me, step.affects, fight.creatures.values()))
    near = [each for each in side if reach.within(fight, me, each, step.reach + step.speed + 1)]
    return 2 * worth(fight, use, step.do, near[: step.most or None]) + step.hp / 5 if near else 0


def _known(creatures: Sequence[Creature]) -> list[Creature]:
    return [each for each in creatures if not each.hidden]


def _attack(fight: Fight, use: Use, attack: Attack, on_hit: Sequence[Step]) -> float:
    hits = chance(attack.roll, attack.to_beat().total)
    return expected(fight, attack) + hits * worth(fight, use, on_hit, [attack.target])


def _on_one(fight: Fight, use: Use, step: Step, who: Creature) -> float:
    me, side = use.user, 1 if who.team == use.user.team else -1
    match step:
        case steps.Save():
            roll = checks.save_roll(fight, who, step.save)
            passes = chance_of(roll.dice, use.dc(step.save) - roll.forecast().total)
            failed = worth(fight, use, step.fail, [who])
            return (1 - passes) * failed + passes * worth(fight, use, step.success, [who])
        case steps.Damage():
            return worth_of(fight, me, who, felt(fight, who, mean(step.damage), step.type))
        case steps.Heal():
            missing = health.most_hp(who) - who.values["hp"]
            return side * (min(missing, mean(step.heal)) + _WAKING * (not who.values["hp"]))
        case steps.Barrier():
            return side * 0.6 * max(0, mean(step.barrier) - who.values["temp_hp"])
        case steps.Cleanse():
            return -side * sum([_status(who, id, 2) for id in step.cleanse if id in who.effects])
        case steps.Afflict() if step.status == "in-stasis" and _next_to_fall(fight, me, who):
            return 0
        case steps.Afflict() if step.status not in who.effects:
            return side * _status(who, step.status, step.amount)
    return 0


def _next_to_fall(fight: Fight, me: Creature, who: Creature) -> bool:
    """Whether it is the weakest enemy, whom stasis would only shelter."""
    return who is min(foes(fight, me), key=lambda each: points_left(fight, each), default=None)


def _status(who: Creature, id: str, amount: int) -> float:
    """To the one who has it."""
    if id == "unshielded":
        amount = shields(who)
    points = _STATUSES.get(id, 0 if amount or id == "unshielded" else 2) + _EACH_POINT * amount
    return -points if STATUSES[id].harmful else points
