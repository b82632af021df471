"""Damage through the three defences, healing, and falling at 0 health."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from omnitable.dice import Dice
from omnitable.engine.combat.arrivals import dismiss
from omnitable.engine.content.display import Bar
from omnitable.engine.state.events import Change, Damaged, Harm, Healed, shift
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier, Part, Sum, Times, add_up
from omnitable.mechanics.damage_types import by_type
from omnitable.mechanics.effects.moments import after_harm
from omnitable.rulesets.ute.combat.budget import count_movement
from omnitable.rulesets.ute.sheets import DEFENCE_ORDERS, Creature, Options, Play
from omnitable.rulesets.ute.statuses import DOWNED, is_device

BARS = (
    Bar("shields", "Shields", "shield"),
    Bar("barrier", "Barrier", "barrier"),
    Bar("armour", "Armour", "armour"),
    Bar("health", "Health", "health"),
)
MINUTES_TO_LIVE = 10
SENSELESS = frozenset({"unconscious", "dead"})

_DOUBLES_AGAINST = {"combat": "armour", "tech": "shields", "biotic": "barrier"}
_IMMUNITY, _WEAKNESS = Times("Immunity", 0), Times("Weakness", 2)
_RESISTANCE = Times("Resistance", 0.5)
_NEED_A_WAKING_MIND = ("in-cover", "dodging", "aiming", "sprinting", "adrenaline", "truce")


def conscious(creature: Creature) -> bool:
    return SENSELESS.isdisjoint(creature.effects)


def harm(options: Options, target: Creature, parts: Sequence[Part], pierces: bool = False) -> Harm:
    """Take damage off the bars, outermost first. Call `settle` once it has been reported."""
    working, changes = list[Sum](), list[Change]()
    for part in parts:
        type = part.type
        working.append(_as_received(target, part.amount, type))
        amount = working[-1].total
        for bar, left, factor, lost in _through(options, target, amount, type, pierces):
            if factor > 1:
                terms = (Modifier("Damage", left), Times("Doubled", factor))
                working.append(Sum(f"Against {bar}", left * factor, terms))
            changes.append(shift(target, bar, target.values[bar] - lost))
        if amount and not changes and DOWNED in target.effects:
            changes.append(shift(target, "health", 0))  # so that the log says why nothing was lost
    return Harm(working, changes)


def would_lose(options: Options, target: Creature, amount: int, type: str) -> int:
    received, points = _received(max(amount, 0), _factors(target, type)), 0
    for _, _, _, lost in _through(options, target, received, type):
        points += lost
    return points


def _through(
    options: Options, target: Creature, left: int, type: str, pierces: bool = False
) -> list[tuple[str, int, int, int]]:
    """Each bar that is hit, the damage that reaches it, its multiplier, and the points it loses."""
    found = []
    for bar in (*DEFENCE_ORDERS[options.defences], "health"):
        if not left:
            break
        if (points := target.values[bar]) and not (pierces and bar == "shields"):
            factor = 2 if type and _DOUBLES_AGAINST[type] == bar else 1
            lost = min(points, left * factor)
            found.append((bar, left, factor, lost))
            doubled = options.overflow == "doubled"
            left = left * factor - lost if doubled else left - ceil(lost / factor)
    return found


def roll_damage(
    play: Play, me: Creature, dice: Dice, bonus: Sequence[Modifier], usual: str
) -> list[Part]:
    """Dice whose labels name types land one type after another, the bonus with the first."""
    return [
        Part(add_up("Damage", () if place else bonus, play.roll(me, "Damage", part)), type)
        for place, (part, type) in enumerate(by_type(dice, usual, play.fight.rules.damage_types))
    ]


def _as_received(target: Creature, damage: Sum, type: str) -> Sum:
    if not type:
        return replace(damage, total=max(damage.total, 0))
    factors = _factors(target, type)
    total = _received(max(damage.total, 0), factors)
    return Sum(f"{type.title()} damage", total, [*damage.terms, *factors], damage.roll)


def _factors(target: Creature, type: str) -> list[Times]:
    sheet = target.sheet
    if type in sheet.immune:
        return [_IMMUNITY]
    return [_WEAKNESS] * (type in sheet.weak) + [_RESISTANCE] * sheet.resists(type)


def _received(amount: int, factors: Sequence[Times]) -> int:
    for each in factors:
        amount = ceil(amount * each.factor)
    return amount


def suffer(
    play: Play,
    target: Creature,
    cause: str,
    parts: Sequence[Part],
    by: Creature | None = None,
    pierces: bool = False,
) -> int:
    done = harm(play.fight.options, target, parts, pierces)
    play.emit(Damaged(target, cause, done, play.fight.rules.owner(by) if by else ""))
    after_harm(play, target, done, by)
    settle(play, target)
    return done.points


def restore(play: Play, target: Creature, cause: str, bar: str, amount: Sum) -> None:
    now = target.values[bar]
    change = shift(target, bar, max(now, min(now + amount.total, target.maxima[bar])))
    play.emit(Healed(target, cause, Harm([amount], [change])))
    settle(play, target)


def settle(play: Play, creature: Creature) -> None:
    """Bring its statuses into line with its bars."""
    effects = creature.effects
    if is_device(creature):
        if not any(creature.values[bar.key] for bar in BARS):
            destroy(play, creature)
    elif creature.values["health"]:
        if DOWNED in effects:
            wake(play, creature)
    elif DOWNED not in effects:
        _fall(play, creature)


def knock_out(creature: Creature, effect: Effect) -> None:
    creature.effects["unconscious"] = effect
    for status in _NEED_A_WAKING_MIND:
        creature.effects.pop(status, None)


def wake(play: Play, creature: Creature) -> None:
    for status in (DOWNED, "unconscious", "dying", "abandoned", "dead"):
        creature.effects.pop(status, None)
    count_movement(play.fight, creature)
    play.note("{who} comes round.", "status", who=creature)


def stop_dying(creature: Creature) -> None:
    creature.effects.pop("dying", None)
    creature.effects.pop("abandoned", None)


def die(play: Play, creature: Creature) -> None:
    creature.values["health"] = 0
    away = {name: effect for name, effect in creature.effects.items() if name == "fled"}
    creature.effects = away | dict.fromkeys((DOWNED, "dead", "injured"), Effect())
    play.note("{who} dies.", "status", who=creature)


def destroy(play: Play, device: Creature) -> None:
    if device.id in play.fight.creatures:
        play.note("{who} is destroyed.", "status", who=device)
        dismiss(play, device)


def _fall(play: Play, creature: Creature) -> None:
    effects, immune = creature.effects, creature.sheet.immune
    knock_out(creature, Effect())
    effects[DOWNED] = Effect()
    effects.pop("burning", None)
    if "injured" not in immune:
        effects["injured"] = Effect()
    if "dying" in immune:
        play.note("{who} is out of the fight.", "status", who=creature)
    else:
        effects["dying"] = Effect(amount=MINUTES_TO_LIVE)
        play.note("{who} falls, unconscious and dying.", "status", who=creature)
