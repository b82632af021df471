"""Grappling and shoving, which take the place of an attack."""

from omnitable.engine.commands.verbs import Cost, Doing, Plan, attack_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import require_creature
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.mechanics.fifth.aiming import line_to
from omnitable.mechanics.fifth.attacks import attacking
from omnitable.mechanics.fifth.budget import ATTACK
from omnitable.mechanics.fifth.checks import best_check, check_roll, contest
from omnitable.mechanics.fifth.movement import arms_length, push
from omnitable.mechanics.fifth.rolls import D20
from omnitable.mechanics.fifth.senses import incapacitated

WRIGGLING = ("athletics", "acrobatics")


@attack_verb
def grapple(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, *, stated: Described = UNSTATED
) -> Doing:
    """In place of one attack, win a contest of Athletics to hold a creature still."""
    _require_match(fight, me, target, stated)
    if "grappled" in target.sheet.immune:
        raise Refused(f"{target.name} cannot be grappled.")
    play = yield Plan(ATTACK, target)
    play.note("{who} grabs at {target}.", who=me, target=target)
    with attacking(play, me, [target]):
        won = _overpower(play, check_roll(fight, me, "athletics"), target)
        grip = fight.scene.statuses["grappled"], Effect(about=me.id)
        if won and fight.rules.inflict(play, target, *grip):
            play.note("{who} is grappled.", "status", who=target)


@attack_verb
def shove(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    *,
    prone: bool = False,
    stated: Described = UNSTATED,
) -> Doing:
    """In place of one attack, win a contest of Athletics to push a creature back or floor it."""
    return shoving(
        fight, check_roll(fight, me, "athletics"), target, stated, ATTACK, int(not prone)
    )


def shoving(
    fight: AnyFight, roll: D20, target: AnyCreature, stated: Described, cost: Cost, squares: int
) -> Doing:
    """A shove of no squares knocks the target prone."""
    me = roll.who
    _require_match(fight, me, target, stated)
    if not squares and "prone" in target.sheet.immune:
        raise Refused(f"{target.name} cannot be knocked prone.")
    play = yield Plan(cost, target)
    play.note("{who} shoves {target}.", who=me, target=target)
    with attacking(play, me, [target]):
        won = _overpower(play, roll, target)
        if won and squares:
            push(play, me, target, squares)
        elif won:
            target.effects["prone"] = Effect()
            play.note("{who} is knocked prone.", "status", who=target)


def _require_match(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, stated: Described
) -> None:
    require_creature(target)
    line_to(fight, me, target, stated, arms_length(fight, me), melee=True)
    if target.sheet.size.rank > me.sheet.size.rank + 1:
        raise Refused(f"{target.name} is more than one size larger than {me.name}.")


def _overpower(play: AnyPlay, roll: D20, target: AnyCreature) -> bool:
    """One who cannot act cannot resist."""
    if incapacitated(play.fight, target):
        play.cut_short()
        return True
    return contest(play, roll, best_check(play.fight, target, WRIGGLING))
