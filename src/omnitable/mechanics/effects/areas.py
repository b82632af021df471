"""Templates on the map. With no map, an area holds its target and whoever else is named."""

from collections.abc import Sequence

from msgspec import Struct

from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.commands.offers import Ask, Targets
from omnitable.engine.content.models import Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import line_between, on_map, squares_of, standing_on
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Line, Square, Tile
from omnitable.mechanics.effects.rules import powers_of

Aim = AnyCreature | Square
ALSO = Ask("also", "Also caught (names, with commas)")
_FURTHEST_OFFERED = 40  # squares; a further one can still be typed


class Area(Struct, frozen=True):
    line: Line  # from the user to where it is aimed
    centre: Square | None
    squares: Sequence[Square]
    caught: list[tuple[AnyCreature, Line]]  # each with the line that reaches it, and its cover


def burst(
    fight: AnyFight,
    me: AnyCreature,
    aim: Aim,
    radius: int,
    longest: int,
    stated: Described = UNSTATED,
    also: str = "",
) -> Area:
    """Every square within `radius` of a point in range. Cover counts from that point."""
    centre = aim if isinstance(aim, Square) else aim.at
    if centre is None:
        return _by_description(fight, me, aim, longest, stated, also)
    board = on_map(fight, centre)
    _require_unstated(stated, also)
    if board[centre] is Tile.WALL:
        raise Refused(f"{centre} is inside a wall.")
    assert me.at
    line = board.line(me.at, centre, me.sheet.size)
    powers_of(fight).require_clear(fight, me, centre, line, longest)
    return burst_at(fight, centre, radius, line)


def burst_at(fight: AnyFight, centre: Square, radius: int, line: Line, size: int = 1) -> Area:
    """A burst where it has landed, wherever it was aimed, or round a creature of that size."""
    board = on_map(fight, centre)
    squares = board.burst(centre, radius, size)
    caught = [
        (each, line.with_cover(board.line(centre, each.at, size, each.sheet.size).cover))
        for each in standing_on(fight, squares)
        if each.at
    ]
    return Area(line, centre, squares, _exposed(fight, caught))


def blast(
    fight: AnyFight,
    me: AnyCreature,
    aim: Aim,
    side: int,
    stated: Described = UNSTATED,
    also: str = "",
) -> Area:
    """An area that touches the user, and spreads `side` squares on the side that is aimed at."""
    toward = aim if isinstance(aim, Square) else aim.at
    if toward is None:
        return _by_description(fight, me, aim, side, stated, also)
    board, size = on_map(fight, toward), me.sheet.size
    _require_unstated(stated, also)
    assert me.at
    if toward in squares_of(fight, me):
        raise Refused(f"A blast must point away from {me.name}.")
    line = board.line(me.at, toward, size)
    powers_of(fight).require_clear(fight, me, aim, line, side)
    squares = [
        square
        for square in board.geometry.blast(me.at, size, toward, side)
        if square in board and board[square] is not Tile.WALL
        if board.line(me.at, square, size).effect
    ]
    others = (each for each in standing_on(fight, squares) if each is not me)
    caught = [(each, line_between(fight, me, each)) for each in others]
    return Area(line, toward, squares, _exposed(fight, caught))


def named(fight: AnyFight, also: str) -> list[AnyCreature]:
    names = filter(None, map(str.strip, also.split(",")))
    return [CREATURE.read(fight, None, name) for name in names]


def lone_target(fight: AnyFight, weapon: Weapon, aim: Aim, also: str) -> AnyCreature:
    """For a weapon that has no area, a square stands for whoever is on it."""
    if also:
        raise Refused(f"{weapon.name} is not explosive, so it has only one target.")
    if not isinstance(aim, Square):
        return aim
    on_map(fight, aim)
    there = [each for each in standing_on(fight, [aim]) if not each.hidden]
    if not there:
        raise Refused(f"Nobody is at {aim}, and {weapon.name} is not explosive.")
    return there[0]


def landing_places(fight: AnyFight, me: AnyCreature, longest: int, name: str = "target") -> Targets:
    """The squares that an offer lets an area be aimed at, those with an enemy first."""

    def find() -> list[Square]:
        board = on_map(fight)
        assert me.at
        near = board.exposed(me.at, me.sheet.size, min(longest, _FURTHEST_OFFERED))
        foes = {each.at for each in fight.creatures.values() if each.team != me.team}
        open_ground = (square for square in near if board[square] is not Tile.WALL)
        return sorted(open_ground, key=lambda square: square not in foes)

    return Targets(name, "square", find, "There is nowhere for it to land.")


def _exposed(
    fight: AnyFight, caught: list[tuple[AnyCreature, Line]]
) -> list[tuple[AnyCreature, Line]]:
    return [each for each in caught if not powers_of(fight).spared(fight, *each)]


def _require_unstated(stated: Described, also: str) -> None:
    if stated != UNSTATED or also:
        raise Refused("On a map, range, cover and who is caught come from where creatures stand.")


def _by_description(
    fight: AnyFight, me: AnyCreature, aim: Aim, longest: int, stated: Described, also: str
) -> Area:
    assert not isinstance(aim, Square)
    line = powers_of(fight).line_to_area(fight, me, aim, stated, longest)
    said = [aim, *named(fight, also)]
    # Each of them once, in the order of the encounter, which is the order of their dice.
    caught = (each for each in fight.creatures.values() if each in said)
    return Area(line, None, (), [(each, line) for each in caught if fight.rules.takes_room(each)])
