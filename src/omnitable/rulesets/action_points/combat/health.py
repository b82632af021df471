"""The four bars, and dying."""

from collections.abc import Sequence

from omnitable import dice
from omnitable.engine.combat.durations import is_timed
from omnitable.engine.content.display import Bar
from omnitable.engine.play import ONE_OFF
from omnitable.engine.state.events import Damaged, Harm, Healed, shift
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Sum, Times, add_up, multiply
from omnitable.mechanics.effects.kinds.summons import SUMMONED
from omnitable.mechanics.effects.moments import after_harm
from omnitable.rulesets.action_points.sheets import Creature, Play
from omnitable.rulesets.action_points.statuses import ACTED, AIMS, HOLDING_STILL, RECENTLY_HIT
from omnitable.rulesets.action_points.weapons import VERSUS, Versus

D20 = dice.parse("1d20")
_LOST_ON_FALLING = (
    *("peeking", "dashing", "rolling", "readied", "two-guns", "lifted", "dying", "stable"),
    *(*AIMS, ACTED, HOLDING_STILL, ONE_OFF),
)
BARS = (
    Bar("shields", "Shields", "shield"),
    Bar("barrier", "Barrier", "barrier"),
    Bar("armour", "Armour", "armour"),
    Bar("vitals", "Vitals", "health", below_zero=True),
)


def conscious(creature: Creature) -> bool:
    return "unconscious" not in creature.effects and "dead" not in creature.effects


def wounded(creature: Creature) -> bool:
    return 0 < 2 * creature.values["vitals"] < creature.maxima["vitals"]


def layers(creature: Creature) -> list[str]:
    """The bars that damage will meet, in order. A barrier keeps a shield switched off."""
    values = creature.values
    outer = "barrier" if values["barrier"] else "shields"
    bars = [outer] if values[outer] else []
    if values["armour"]:
        bars.append("armour")
    if creature.maxima["vitals"]:
        bars.append("vitals")
    return bars


def harm(
    target: Creature, damage: Sum, factors: Sequence[Times], versus: Versus, pierces: bool = False
) -> Harm:
    """Take damage off the bars. The first bar's multiplier holds for whatever overflows."""
    bars = layers(target)
    if pierces and bars[1:] and bars[0] in ("shields", "barrier"):
        del bars[0]
    if bars:
        factors = [*factors, Times(f"Against {bars[0]}", getattr(versus, bars[0]))]
    damage = multiply(damage, factors)
    left, changes = damage.total, []
    for bar in bars:
        if taken := left if bar == "vitals" else min(left, target.values[bar]):
            changes.append(shift(target, bar, target.values[bar] - taken))
            left -= taken
            if bar == "vitals":
                target.effects.pop("stable", None)
    if changes:
        target.effects[RECENTLY_HIT] = Effect()
    return Harm([damage], changes)


def suffer(
    play: Play,
    target: Creature,
    cause: str,
    damage: Sum,
    type: str,
    by: str = "",
    pierces: bool = False,
) -> Harm:
    """Damage that comes from no attack."""
    done = harm(target, damage, (), VERSUS[type], pierces)
    play.emit(Damaged(target, cause, done, by))
    after_harm(play, target, done, play.fight.creatures.get(by))
    settle(play, target, by)
    return done


def restore(
    play: Play, target: Creature, cause: str, bar: str, amount: Sum, cap: int | None = None
) -> None:
    most = target.maxima[bar] if cap is None else cap
    now = target.values[bar]
    change = shift(target, bar, max(now, min(most, now + amount.total)))
    play.emit(Healed(target, cause, Harm([amount], [change])))
    settle(play, target)


def death_threshold(creature: Creature) -> int:
    return -creature.maxima["vitals"] // 2


def settle(play: Play, creature: Creature, by: str = "") -> None:
    """Dying follows vitals alone, and one with none is destroyed with its last bar.

    `by` has just hurt it, and is credited with any bleeding that starts.
    """
    effects, vitals = creature.effects, creature.values["vitals"]
    organic = creature.maxima["vitals"] > 0
    if vitals <= death_threshold(creature) if organic else not layers(creature):
        if "dead" not in effects:
            creature.effects = {name: each for name, each in effects.items() if name == SUMMONED}
            creature.effects["dead"] = Effect()
            play.note("{who} dies." if organic else "{who} is destroyed.", "status", who=creature)
    elif organic and vitals <= 0:
        if "unconscious" not in effects or is_timed(creature, "unconscious"):
            knock_out(creature, Effect())
            creature.effects["dying"] = Effect(by=by)
            play.note("{who} falls unconscious and is dying.", "status", who=creature)
        elif "stable" not in effects and "dying" not in effects:
            effects["dying"] = Effect(by=by)
            play.note("{who} is bleeding again.", "status", who=creature)
    elif not conscious(creature) and not knocked_out(creature):
        for status in ("unconscious", "dying", "stable", "dead"):
            effects.pop(status, None)
        if play.fight.exploring:  # it has time to get up
            effects.pop("prone", None)
        play.note("{who} comes round.", "status", who=creature)


def knocked_out(creature: Creature) -> bool:
    """Whether it is unconscious on the GM's word, and not for want of vitals."""
    if "unconscious" not in creature.effects:
        return False
    return is_timed(creature, "unconscious") or creature.effects.keys().isdisjoint(
        ("dying", "stable")
    )


def stabilise(creature: Creature) -> None:
    if creature.effects.pop("dying", None):
        creature.effects["stable"] = Effect()


def recharge_shields(play: Play, me: Creature) -> None:
    hit = me.effects.pop(RECENTLY_HIT, None)
    if hit and hit.amount < me.sheet.shield_delay:
        me.effects[RECENTLY_HIT] = Effect(amount=hit.amount + 1)
        return
    rate = me.sheet.shield_rate
    if rate and me.values["shields"] < me.maxima["shields"] and not me.values["barrier"]:
        restore(play, me, "recharging", "shields", Sum("Shield rate", rate))


def bleed_or_mend(play: Play, me: Creature) -> None:
    if dying := me.effects.get("dying"):
        loss = add_up("Bleeding", (), play.roll(me, "Bleeding", D20))
        change = shift(me, "vitals", me.values["vitals"] - loss.total)
        play.emit(Damaged(me, "bleeding", Harm([loss], [change]), dying.by))
        settle(play, me, dying.by)
    elif "stable" in me.effects and not knocked_out(me):
        gain = add_up("Recovery", (), play.roll(me, "Recovery", D20))
        restore(play, me, "being stable", "vitals", gain, cap=1)


def knock_out(creature: Creature, effect: Effect) -> None:
    for name in _LOST_ON_FALLING:
        creature.effects.pop(name, None)
    creature.effects |= {"prone": Effect(), "unconscious": effect}
    creature.values["ap"] = 0
