"""A tree of steps in words, so that a card cannot disagree with what its power does."""

from collections.abc import Sequence

from omnitable.engine.names import counted, listed
from omnitable.rulesets.polyhedron.powers import steps
from omnitable.rulesets.polyhedron.powers.steps import Step

_ONE = {"enemies": "enemy", "allies": "ally", "creatures": "creature"}
_MOMENTS = {
    "hit": "an attacker whose hit does not drop the bearer takes",
    "hit-in-melee": "an attacker whose melee hit does not drop the bearer takes",
    "bloodied": "on becoming bloodied,",
    "drops": "when it drops,",
}
_DRAINS = {"hit-points": "regain as hit points", "barrier": "gain as temporary hit points"}
_MODIFIER = "your modifier"


def sentences(tree: Sequence[Step], ability: str = _MODIFIER) -> list[str]:
    """
    >>> sentences([steps.Attack(attack="kc", dice="1d6", hit=[{"push": 2}])], "Cha")
    ['Attack against KC for 1d6 + Cha damage.', 'Hit: pushed 2 spaces.']
    """
    parts = []
    for step in tree:
        if isinstance(step, steps.Attack | steps.Shoot):
            parts += [_attack(step), *[f"hit: {clauses(step.hit)}"] * bool(step.hit)]
        else:
            parts.append(_clause(step))
    return [f"{part[0].upper()}{part[1:]}.".replace(_MODIFIER, ability) for part in parts]


def clauses(tree: Sequence[Step]) -> str:
    return "; ".join(map(_clause, tree))


def _together(tree: Sequence[Step]) -> str:
    return ", and ".join(map(_clause, tree))


def _clause(step: Step) -> str:
    match step:
        case steps.Attack() | steps.Shoot():
            return _attack(step) + (f" (hit: {_together(step.hit)})" if step.hit else "")
        case steps.Save():
            text = f"{step.save.capitalize()} save or {listed(map(_clause, step.fail))}"
            return text + (f" (on a success, {_together(step.success)})" if step.success else "")
        case steps.Around():
            whom = _whom(step.affects, step.most, "other ")
            return f"{whom} within {counted(step.around, 'space')}: {_together(step.do)}"
        case steps.User():
            text = _together(step.you)
            return f"you {text}" if text.startswith(("gain", "regain")) else f"you are {text}"
        case steps.Only():
            return f"if {step.only}, {_together(step.do)}"
        case steps.Trigger():
            limit = f" ({counted(step.times, 'time')})" if step.times else ""
            return f"{_lasting(step.rounds)}{limit}, {_MOMENTS[step.when]} {_together(step.do)}"
        case steps.Zone():
            text = f"a zone of radius {step.zone}{' moves with you' if step.follows else ' stays'}"
            text += f" {_lasting(step.rounds)}. Each {_ONE[step.affects]} in it, at once and as"
            return f"{text} its turn starts: {clauses(step.do)}"
        case steps.Summon():
            return _summon(step)
    return _result(step)


def _result(step: Step) -> str:
    match step:
        case steps.Damage():
            return _harm(step, step.damage)
        case steps.Heal():
            return f"regain {step.heal} hit point{'' if str(step.heal) == '1' else 's'}"
        case steps.Barrier():
            return f"gain {step.barrier} temporary hit points"
        case steps.Afflict():
            text = step.status.replace("-", " ") + (f" {step.amount}" if step.amount else "")
            text += "" if step.rounds is None else f" {_lasting(step.rounds)}"
            return text + (f" ({step.ends.capitalize()} save ends)" if step.ends else "")
        case steps.Cleanse():
            return f"no longer {listed(step.cleanse, 'or')}"
        case steps.Push():
            return f"pushed {counted(step.push, 'space')}"
        case steps.Pull():
            return f"pulled {counted(step.pull, 'space')}"
        case steps.Gain(gain="recharge"):
            return f"recharge {counted(step.amount, 'other power')}"
        case steps.Gain():
            return f"unjam, and load {counted(step.amount, 'shot')} into each heavy weapon"
    return "you land next to it, provoking no attack"


def _attack(step: steps.Attack | steps.Shoot) -> str:
    if isinstance(step, steps.Shoot):
        text = f"attack with the {'weapon' if step.shoot == 'any' else 'firearm'} in hand"
        text += f", adding {step.extra}" if step.extra else ""
        changed = step.type != "physical" or step.piercing or step.drain
        return f"{text}, for {_harm(step, '').strip()}" if changed else text
    text = f"{'melee ' * step.melee}attack against {step.attack.upper()}"
    text += f" for {_harm(step, f'{step.dice} + {_MODIFIER}')}" if step.dice else ""
    return text + (f" ({step.synthetic} + {_MODIFIER} to a synthetic)" if step.synthetic else "")


def _harm(step: steps.Harmful, dice: object) -> str:
    text = f"{dice} {'' if step.type == 'physical' else f'{step.type} '}damage"
    text += " that ignores shields" * step.piercing
    return text + (f", half of which you {_DRAINS[step.drain]}" if step.drain else "")


def _summon(step: steps.Summon) -> str:
    whom, moves = _whom(step.affects, step.most), f", speed {step.speed}" * bool(step.speed)
    text = f"a {step.summon.lower()} ({step.hp} hit points, AC {step.ac}{moves})"
    text += f" stays {_lasting(step.rounds)}. As your turn ends it acts on {whom} within"
    text += f" {counted(step.reach, 'space')}: {clauses(step.do)}"
    return text + (f". If it is destroyed, {clauses(step.destroyed)}" if step.destroyed else "")


def _whom(side: str, most: int | None, other: str = "") -> str:
    if most and most > 1:
        return f"the nearest {most} {other}{side}"
    return f"{'the nearest' if most else 'each'} {other}{_ONE[side]}"


def _lasting(rounds: int) -> str:
    if rounds < 2:
        return "until your next turn ends" if rounds else "this turn"
    return f"for {rounds} rounds"
