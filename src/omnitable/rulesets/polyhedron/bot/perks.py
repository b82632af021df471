"""The perks that a bot finds worth using."""

from collections.abc import Iterator, Sequence

from omnitable.dice.odds import mean
from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import steps_between
from omnitable.mechanics.bots.basics import do
from omnitable.mechanics.fifth import actions
from omnitable.mechanics.fifth.bot import Option
from omnitable.rulesets.polyhedron.book.elements import Action, Perk
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.perks import turn, uses
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.verb import use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight

_HITS = 0.55  # about how often a follow-up attack does


def follow_ups(fight: Fight, me: Creature, seen: Sequence[Creature]) -> Iterator[Option]:
    """The attacks that perks add to what it has done this turn."""
    for perk, action in me.sheet.held.actions() if seen and not me.values["action"] else ():
        if action.when and action.holds(turn.follow_up_tags(fight, me)):
            dice = action.damage or arms.in_hand(me).damage
            worth = _HITS * action.times * (mean(dice) if dice else 1)
            yield from (Option(worth, each) for each in _commands(fight, me, perk, action, seen))


def _commands(
    fight: Fight, me: Creature, perk: Perk, action: Action, seen: Sequence[Creature]
) -> Iterator[Command]:
    last = turn.last_attack(fight, me)
    first = last.target if last else None
    standing = sorted(
        filter(fight.rules.conscious, seen), key=lambda c: steps_between(fight, me, c)
    )
    if action.does in ("attack", "off-hand"):
        standing.sort(key=lambda each: each is not first)
        yield from (do(me, use, power=perk, target=each) for each in standing[:2])
    elif action.does == "burst" and first in standing:
        yield do(me, use, power=perk, target=first)
    elif action.does == "spread" and first:
        near = [
            c
            for c in standing
            if c is not first and steps_between(fight, first, c) <= action.spaces
        ]
        if len(near) > 1:
            yield do(me, use, power=perk, target=near[0], also=near[1].id)
        yield from (do(me, use, power=perk, target=each) for each in near[:2])
    elif action.does == "splash" and first and fight.board:
        friends = (each for each in fight.team(me.team) if each is not me)
        if all(steps_between(fight, first, each) > 1 for each in friends):
            yield do(me, use, power=perk)


def leftovers(fight: Fight, me: Creature) -> Iterator[Command]:
    """What costs nothing that is still wanted, as its turn ends."""
    for perk, action in me.sheet.held.actions():
        wanted = action.does == "mark" or (action.does == "recharge" and recharge.spent(me))
        if wanted and uses.has_one(me, perk):
            yield do(me, use, power=perk)
        elif action.does in ("dodge", "hide") and me.values["bonus"]:
            if not action.holds(turn.turn_tags(fight, me)):
                continue
            if action.does == "dodge":
                yield do(me, actions.dodge)
            elif "hiding" not in me.effects:
                yield do(me, actions.hide)
