"""What a hit leaves behind, and what that costs as the next turn starts."""

from collections.abc import Iterable

from omnitable import dice
from omnitable.engine.effects import for_rounds
from omnitable.engine.modifiers import Modifier, add_up
from omnitable.engine.state import Effect
from omnitable.rulesets.action_points.health import conscious, suffer
from omnitable.rulesets.action_points.power_cards import SideEffect
from omnitable.rulesets.action_points.sheets import Creature, Play

MELEE_STAGGER = 3
CHILL = 2
BURN = dice.parse("1d10")


def afflict(play: Play, me: Creature, target: Creature, statuses: Iterable[SideEffect]) -> None:
    for status in statuses:
        if conscious(target) and status not in target.effects:
            timed = status in ("lifted", "burning")
            until = for_rounds(play.fight, target, 1) if timed else None
            target.effects[status] = Effect(until, by=me.id)
            play.note("{who} is {status}.", "status", who=target, status=status)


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


def burn(play: Play, me: Creature) -> None:
    if burning := me.effects.get("burning"):
        damage = add_up("Damage", (), play.roll(me, "Burning", BURN))
        suffer(play, me, "burning", damage, "fire", burning.by)


def ap_losses(me: Creature) -> list[Modifier]:
    """What comes off this turn's AP. Each is paid once, unless the GM gave it a duration."""
    losses = []
    for status in ("staggered", "chilled"):
        if effect := me.effects.get(status):
            losses.append(Modifier(status.capitalize(), -(effect.amount or CHILL)))
            if not effect.until:
                del me.effects[status]
    return losses
