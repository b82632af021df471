"""What a hit leaves behind, and what that costs as the next turn starts."""

from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.state.statuses import bonuses, used_up
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play

MELEE_STAGGER = 3


def stagger(play: Play, target: Creature, loss: int) -> None:
    """Losses do not stack: the largest stands."""
    if "dead" not in target.effects and loss > target.effects.get("staggered", Effect()).amount:
        target.effects["staggered"] = Effect(amount=loss)
        play.note(
            "{who} will lose {loss} AP next turn.",
            "status",
            who=target,
            loss=loss,
            vaguely="{who} will lose AP next turn.",
        )


def ap_changes(fight: Fight, me: Creature) -> list[Modifier]:
    """To this turn's AP. What is paid once stays if the GM gave it a duration."""
    changes = bonuses(fight, me, "ap")
    for id in used_up(fight, me, "ap") if changes else ():
        if not me.effects[id].until:
            del me.effects[id]
    return changes
