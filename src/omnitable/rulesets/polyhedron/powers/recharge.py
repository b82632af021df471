"""An Encounter power is spent when it is used, and comes back on a roll or a rest."""

from omnitable import dice
from omnitable.engine.state.events import Checked
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.rulesets.polyhedron.perks.weapon_rolls import rerolling_ones
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.sheets import Creature, Play

CHOSEN = "recharging"  # the effect that names the power to roll for
_DIE = dice.parse("1d6")
_NEEDED = Sum("Recharge", 4)


def fill_all(me: Creature) -> None:
    for power in me.sheet.powers:
        if "encounter" in power.keywords:
            me.fill(power.charge, 1)


def charged(me: Creature, power: Power) -> bool:
    return me.values.get(power.charge, 1) > 0


def spend(me: Creature, power: Power) -> None:
    if power.charge in me.values:
        me.values[power.charge] = 0


def spent(me: Creature) -> list[Power]:
    """The highest rank first."""
    powers = [each for each in me.sheet.powers if not charged(me, each)]
    return sorted(powers, key=lambda power: -power.tier) if powers[1:] else powers


def restore(play: Play, me: Creature, power: Power) -> None:
    me.values[power.charge] = 1
    play.note("{who} has {power} again.", "status", who=me, power=power)


def roll(play: Play, me: Creature) -> None:
    """At the end of a turn, one roll for one power."""
    chosen = me.effects.pop(CHOSEN, None)
    if not (me.sheet.powers and (powers := spent(me))):
        return
    power = next((each for each in powers if chosen and each.id == chosen.about), powers[0])
    label = f"recharging {power.name}"
    held = me.sheet.held
    die = rerolling_ones(held, _DIE, "recharge")
    result = add_up(label, held.terms("recharge"), play.roll(me, label.capitalize(), die))
    play.emit(Checked(me, result, _NEEDED, result.total >= _NEEDED.total))
    if result.total >= _NEEDED.total:
        me.values[power.charge] = 1
