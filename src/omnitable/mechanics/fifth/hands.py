"""The weapon in hand: drawing another, and picking it up again after a fall."""

from omnitable.engine.commands.verbs import Cost, Doing, Plan, special_verb
from omnitable.engine.content.models import Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.mechanics.fifth.budget import FREE_ACTION, can_pay, paid_with, spend
from omnitable.mechanics.fifth.hooks import rules_of

DROPPED = "dropped"  # the weapon that `holding` names lies at its feet


def holds(me: AnyCreature, weapon: Weapon) -> bool:
    return weapon.id == me.holding and DROPPED not in me.effects


def require_time_to_draw(fight: AnyFight, me: AnyCreature, weapon: Weapon, cost: Cost) -> None:
    """Drawing it on the way cannot take the part of the turn that will use it."""
    if fight.exploring or not can_pay(fight, me, cost):
        return
    spoken_for = cost.amount and paid_with(fight, me, cost)
    parts = rules_of(fight).pays_for(FREE_ACTION.unit)
    if not any(me.values[part] for part in parts if part != spoken_for):
        raise Refused(f"{me.name} has no free action left to draw {weapon.name}.")


def draw_on_the_way(play: AnyPlay, me: AnyCreature, weapon: Weapon) -> None:
    spend(play.fight, me, FREE_ACTION)
    _draw(play, me, weapon)


@special_verb(exploring=True)
def swap(fight: AnyFight, me: AnyCreature, weapon: Weapon) -> Doing:
    """Take another weapon in hand, or pick up the one that you dropped."""
    if holds(me, weapon) or weapon not in me.sheet.weapons:
        raise Refused(f"{weapon.name} is already at hand.")
    play = yield Plan(FREE_ACTION)
    _draw(play, me, weapon)


def _draw(play: AnyPlay, me: AnyCreature, weapon: Weapon) -> None:
    fallen = me.effects.pop(DROPPED, None) and weapon.id == me.holding
    me.holding = weapon.id
    play.note(
        "{who} {takes} {weapon}.", who=me, takes="picks up" if fallen else "draws", weapon=weapon
    )
