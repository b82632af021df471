"""A bot's figures for one attack, whatever its wounds and however many actions it declares."""

from typing import NamedTuple

from omnitable.engine.state.modifiers import net
from omnitable.grid import Line
from omnitable.mechanics.bots.duels import Duel, as_it_stands, staged
from omnitable.rulesets.legends.combat.actions import action_penalties
from omnitable.rulesets.legends.combat.health import worth_of_hit, wound_penalty
from omnitable.rulesets.legends.combat.rolls import Trial, haste_penalty
from omnitable.rulesets.legends.combat.strikes import Strike
from omnitable.rulesets.legends.sheets import Creature, Fight


class Odds(NamedTuple):
    unhindered: Trial
    average: int | None  # of its damage
    ways: tuple[bool, bool, bool]  # past the target's defences

    @classmethod
    def of(cls, strike: Strike, me: Creature) -> "Odds":
        trial = strike.to_hit.needing(strike.defense.total + 1 + hindrance(me))
        ways = strike.ignores_armor, strike.barrier_only, strike.pierces
        return cls(trial, strike.average(), ways)

    def trial(self, me: Creature) -> Trial:
        return Trial(self.unhindered.dice, self.unhindered.needs - hindrance(me))

    def worth_of_hit(self, fight: Fight, target: Creature) -> float:
        return 0 if self.average is None else worth_of_hit(fight, target, self.average, *self.ways)


def hindrance(me: Creature) -> int:
    haste = haste_penalty(me) if "quick-draw" in me.effects else []
    return net(action_penalties(me) + wound_penalty(me) + haste)


def duel_with(fight: Fight, me: Creature, target: Creature, line: Line) -> Duel:
    """Stand-ins have no wounds, and have not yet acted."""
    if fight.options.wounded_defense == "lowered" or "surprised" in target.effects:
        return as_it_stands(fight, me, target)
    return staged(fight, me, target, line, me.sheet.ranges)
