"""Getting somewhere in any game, by the moves that it offers."""

from collections.abc import Callable, Collection, Iterator
from operator import itemgetter
from typing import cast

from omnitable.engine.commands import walking
from omnitable.engine.commands.command import Command
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import legal
from omnitable.mechanics.bots.routes import ways_of

Score = Callable[[list[Square]], list[int]]  # for each square; the lower the better

_TRIED = 12  # of the best squares that one kind of move offers


def is_door(idea: Command) -> bool:
    return idea.verb.name == walking.door.name


def is_travel(idea: Command) -> bool:
    return bool(idea.verb.destination) or is_door(idea)


def destination_of(idea: Command) -> Square | None:
    to = idea.arguments.get(idea.verb.destination or "")
    return to if isinstance(to, Square) else None


def heading_for(fight: AnyFight, me: AnyCreature, goals: Collection[Square]) -> Iterator[Command]:
    """Open a door that lies on the way, and get as near to one of these squares as it can."""
    board, at, size = fight.board, me.at, me.sheet.size
    assert board
    assert at
    steps = ways_of(fight, me.team).steps_from(goals, size)
    if shut := board.behind_doors(at, size):
        ahead = [door for square, door in shut.items() if steps[square] < steps[at]]
        for verb in fight.rules.verbs if ahead else ():
            if verb.name == walking.door.name:
                yield Command(me, verb, {next(iter(verb.parameters)): ahead[0]})
    yield from best_move(fight, me, lambda squares: [*map(steps.__getitem__, squares)])


def getting_free(fight: AnyFight, me: AnyCreature) -> Iterator[Command]:
    """Getting up, and out of a grip."""
    held = fight.rules.roles.prone in me.effects or not fight.rules.has_speed(fight, me)
    return _plain_moves(fight, me, "stand", "bound") if held else iter(())


def hurrying(fight: AnyFight, me: AnyCreature) -> Iterator[Command]:
    """Whatever buys more movement, such as a dash."""
    return _plain_moves(fight, me, "run")


def _plain_moves(fight: AnyFight, me: AnyCreature, *icons: str) -> Iterator[Command]:
    for offer in fight.rules.moves(fight, me):
        if offer.icon in icons and not (offer.targets or offer.verb.destination or offer.pointless):
            yield offer.command(me)


def best_move(fight: AnyFight, me: AnyCreature, score: Score) -> Iterator[Command]:
    """The cheapest move to the best square, if any is better than its own. It gets up first."""
    assert me.at
    (here,), found = score([me.at]), []
    if not here or fight.rules.roles.prone in me.effects:
        return
    for offer in fight.rules.moves(fight, me):
        if not (offer.verb.destination and offer.targets):
            continue
        squares = cast("list[Square]", offer.targets.find())
        ranked = sorted(zip(score(squares), squares, strict=True), key=itemgetter(0))
        for worth, square in ranked[:_TRIED]:
            if worth >= here:
                break
            if plan := legal(fight, command := offer.command(me, square)):
                found.append(((worth, plan.cost.amount), command))
                here = worth + 1  # another kind of move must do as well
                break
    if found:
        yield min(found, key=itemgetter(0))[1]
