"""A bot's figures for one attack, whatever its wounds and however many actions it declares."""

from omnitable.engine.state.modifiers import net
from omnitable.engine.state.statuses import bonuses
from omnitable.grid import Line
from omnitable.mechanics.bots.duels import Duel, Heeded, as_it_stands, staged
from omnitable.mechanics.bots.positioning import PATIENCE
from omnitable.rulesets.legends.combat.actions import action_penalties
from omnitable.rulesets.legends.combat.health import wound_penalty
from omnitable.rulesets.legends.combat.rolls import haste_penalty
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.statuses import ACTED, has_any

_HEEDED = Heeded(mine={"aiming"}, its={"prone", "lifted", "surprised"})


def hindrance(fight: Fight, me: Creature) -> int:
    """What its attacks suffer that those of its stand-in do not."""
    terms = action_penalties(me) + wound_penalty(me)
    if has_any(fight, me):
        terms += haste_penalty(me) + bonuses(fight, me, "attack")
    return net(terms)


def duel_with(fight: Fight, me: Creature, target: Creature, line: Line) -> Duel:
    """Stand-ins have no wounds, and never run out of patience."""
    if fight.options.wounded_defense == "lowered" or fight.round > PATIENCE:
        return as_it_stands(fight, me, target)
    acted = "surprised" in target.effects and ACTED in me.effects  # only a first action is undodged
    return staged(fight, me, target, line, me.sheet.ranges, _HEEDED, ACTED * acted)
