"""Barriers, armor and hit points, and the wounds that follow from them."""

from functools import lru_cache

from omnitable.engine.content.display import Bar
from omnitable.engine.content.models import LARGEST
from omnitable.engine.state.events import Change, Damaged, Harm, Healed, shift
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier, Sum, add_up, multiply
from omnitable.engine.state.statuses import factors, total
from omnitable.mechanics.bots.basics import focus
from omnitable.mechanics.effects.kinds.summons import SUMMONED
from omnitable.mechanics.effects.moments import after_harm
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.statuses import CAPPED, STATUSES, UNTREATED, WOUND, has_any

BARS = (Bar("barrier", "Barrier", "barrier"), Bar("hp", "Hit points", "health"))
WOUNDS = ("", "moderately-wounded", "severely-wounded", "gravely-wounded", "incapacitated")
GRAVE, INCAPACITATED = 3, 4
AILMENT_LOSS = 2  # house: hit points a round, to bleeding or poison from a weapon or a talent

_PENALTIES = [
    [Modifier(STATUSES[name].name, -3 * min(level, GRAVE))] if level else []
    for level, name in enumerate(WOUNDS)
]
_NEWS = (
    "{who} is only lightly wounded, with no penalty.",
    "{who} is moderately wounded: −3 to every roll.",
    "{who} is severely wounded: −6 to every roll.",
    "{who} is gravely wounded: −9 to every roll.",
    "{who} is incapacitated.",
)
_ENDED_BY_FALLING = (
    *("aiming", "lining-up", "quick-draw", "poised"),
    *("surprised", "lifted", "warped"),
)


def conscious(creature: Creature) -> bool:
    return creature.values["hp"] > 0 and "incapacitated" not in creature.effects


def wound_level(creature: Creature) -> int:
    """How many whole quarters of its hit points it is below, by the exact fraction."""
    hp = creature.values["hp"]
    if hp <= 0:
        return INCAPACITATED
    level = GRAVE - 4 * hp // creature.maxima["hp"]
    return level if level > 0 else 0


def wound_penalty(creature: Creature) -> list[Modifier]:
    return _PENALTIES[wound_level(creature)]


def armor(fight: Fight, creature: Creature) -> int:
    if not has_any(fight, creature):
        return creature.sheet.armor
    worn = creature.sheet.armor + total(fight, creature, "armor")
    changes = factors(fight, creature, "armor")
    return multiply(Sum("Armor", worn), changes).total if changes else max(0, worn)


def soak(
    fight: Fight,
    target: Creature,
    amount: int,
    ignores_armor: bool = False,
    barrier_only: bool = False,
    pierces: bool = False,
) -> tuple[Sum, int]:
    """What would reach its hit points, and what the barrier would lose."""
    left, barrier = max(0, amount), target.values["barrier"]
    if barrier_only:
        return Sum("Gets through", 0), min(left, barrier)
    if pierces:
        return Sum("Gets through", left), 0
    worn = 0 if ignores_armor else armor(fight, target)
    return _through_layers(left, barrier, worn, target.sheet.dr, fight.options.soak)


@lru_cache(maxsize=4096)
def _through_layers(left: int, barrier: int, worn: int, dr: int, order: str) -> tuple[Sum, int]:
    layers = [("Armor", worn), ("DR", dr)]
    layers.insert(0 if order == "barrier-first" else 2, ("Barrier", barrier))
    terms, absorbed = [Modifier("Damage", left)], 0
    for name, strength in layers:
        if stopped := min(left, strength):
            terms.append(Modifier(name, -stopped))
            left -= stopped
            absorbed += stopped * (name == "Barrier")
    return Sum("Gets through", left, tuple(terms)), absorbed


def worth_of_points(fight: Fight, target: Creature, points: float) -> float:
    """To a bot."""
    left = target.values["barrier"] + target.values["hp"]
    return focus(fight, target, points if points < left else left)


def points_of_hit(
    fight: Fight,
    target: Creature,
    amount: int,
    ignores_armor: bool = False,
    barrier_only: bool = False,
    pierces: bool = False,
) -> float:
    through, absorbed = soak(fight, target, amount, ignores_armor, barrier_only, pierces)
    least = 0 if barrier_only else 0.5  # the Wild Die can get through any armor
    return max(least, through.total + absorbed)


def short_of_overkill(fight: Fight, target: Creature, damage: Sum | None) -> int:
    """Past all its defences and hit points, more damage does nothing more."""
    return min(damage.total, points_to_drop(fight, target)) if damage else 0


def points_to_drop(fight: Fight, target: Creature) -> int:
    """In one hit."""
    return target.values["barrier"] + armor(fight, target) + target.sheet.dr + target.values["hp"]


def harm(
    fight: Fight,
    target: Creature,
    damage: Sum,
    ignores_armor: bool = False,
    barrier_only: bool = False,
    pierces: bool = False,
) -> Harm:
    through, absorbed = soak(fight, target, damage.total, ignores_armor, barrier_only, pierces)
    changes = [_lower_barrier(target, absorbed)] if absorbed else []
    if through.total:
        changes.append(_lose_hp(target, through.total))
    return Harm([damage, through] if through.terms[1:] else [damage], changes)


def wounded_by(done: Harm) -> bool:
    return any(each.bar == "hp" and each.after < each.before for each in done.changes)


def suffer(
    play: Play,
    target: Creature,
    cause: str,
    damage: Sum,
    ignores_armor: bool = False,
    barrier_only: bool = False,
    pierces: bool = False,
    by: str = "",
) -> int:
    """Damage that comes from no attack roll of its own. It gives the points that were lost."""
    done = harm(play.fight, target, damage, ignores_armor, barrier_only, pierces)
    play.emit(Damaged(target, cause, done, by))
    after_harm(play, target, done, play.fight.creatures.get(by))
    settle(play, target)
    return done.points


def restore(play: Play, target: Creature, cause: str, amount: Sum, bar: str = "hp") -> None:
    change = shift(target, bar, min(target.maxima[bar], target.values[bar] + max(0, amount.total)))
    play.emit(Healed(target, cause, Harm([amount], [change])))
    settle(play, target)


def most_treatable(patient: Creature) -> int:
    """Once gravely wounded, it cannot be treated beyond half: in that fight, or until Medicine."""
    if CAPPED in patient.effects or UNTREATED in patient.effects:
        return max(0, (patient.maxima["hp"] + 1) // 2 - patient.values["hp"])
    return LARGEST


def within_cap(patient: Creature, terms: list[Modifier]) -> Sum:
    healing, room = add_up("Healing", terms), most_treatable(patient)
    if healing.total > room:
        return add_up("Healing", [*terms, Modifier("Capped at half", room - healing.total)])
    return healing


def raise_barrier(play: Play, me: Creature, amount: int) -> None:
    """A biotic barrier sits on top of any other, in the same bar, and is lost first."""
    drop_barrier(me)
    if amount > 0:
        me.effects["biotic-barrier"] = Effect(amount=amount)
        me.values["barrier"] += amount
        me.maxima["barrier"] += amount
        vaguely = "{who} has a biotic barrier."
        play.note("{who} has a biotic barrier of {n}.", "status", who=me, n=amount, vaguely=vaguely)
    else:
        play.note("No barrier forms around {who}.", "status", who=me)


def drop_barrier(me: Creature) -> None:
    if field := me.effects.get("biotic-barrier"):
        _lower_barrier(me, min(field.amount, me.values["barrier"]))
        me.effects.pop("biotic-barrier", None)


def settle(play: Play, creature: Creature) -> None:
    """Tell of a change in its wounds, and end what the fallen cannot keep up."""
    effects, level = creature.effects, wound_level(creature)
    if level == INCAPACITATED and SUMMONED in effects:
        die(creature)
        return
    if level >= GRAVE and not play.fight.exploring:
        effects[CAPPED] = Effect()
    elif level >= GRAVE and level > effects.get(WOUND, Effect()).amount:
        effects[UNTREATED] = Effect()
    if creature.values["hp"] == creature.maxima["hp"]:
        effects.pop("slow-healing", None)
        effects.pop(UNTREATED, None)
    if not (conscious(creature) and creature.values["barrier"]):
        drop_barrier(creature)
    if not conscious(creature):
        for name in _ENDED_BY_FALLING:
            effects.pop(name, None)
    if level < INCAPACITATED:
        effects.pop("dead", None)
    if level != (effects[WOUND].amount if WOUND in effects else 0):
        effects[WOUND] = Effect(amount=level)
        play.note(_NEWS[level], "status", who=creature)


def die(creature: Creature) -> None:
    """A summoned creature stays marked as one, so that it is cleared away."""
    kept = {SUMMONED: creature.effects[SUMMONED]} if SUMMONED in creature.effects else {}
    creature.effects = {**kept, WOUND: Effect(amount=INCAPACITATED), "dead": Effect()}


def _lose_hp(target: Creature, amount: int) -> Change:
    return shift(target, "hp", max(0, target.values["hp"] - amount))


def _lower_barrier(target: Creature, amount: int) -> Change:
    if field := target.effects.pop("biotic-barrier", None):
        target.maxima["barrier"] -= min(amount, field.amount)
        if field.amount > amount:
            target.effects["biotic-barrier"] = Effect(amount=field.amount - amount)
    return shift(target, "barrier", target.values["barrier"] - amount)
