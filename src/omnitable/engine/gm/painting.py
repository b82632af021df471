"""The GM changes the map in play."""

from dataclasses import dataclass
from itertools import product
from typing import Annotated

from omnitable.engine.combat.secrecy import ground_in_sight, sighted, under_fog
from omnitable.engine.commands.arguments import SQUARE, Named, Plain
from omnitable.engine.commands.verbs import Doing, Plan, override
from omnitable.engine.errors import Refused
from omnitable.engine.map.locks import unlock
from omnitable.engine.map.space import beside, on_map, raise_smoke, squares_of, swung
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Board, MapLook, Square, Tile
from omnitable.grid.breaches import breached
from omnitable.grid.tiles import OBSTACLES

MOST_PAINTED = 2500
PAINTS = {
    "floor": Tile.FLOOR,
    "wall": Tile.WALL,
    "door": Tile.DOOR,
    "glass": Tile.GLASS,
    "smoke": Tile.SMOKE,
    "difficult": Tile.DIFFICULT,
    "cover-1": Tile.LOW_COVER,
    "cover-2": Tile.MID_COVER,
    "cover-3": Tile.HIGH_COVER,
}


@dataclass(frozen=True, slots=True)
class Block:
    """A rectangle of squares, by its top left and its bottom right."""

    first: Square
    last: Square

    @classmethod
    def parse(cls, text: str) -> "Block":
        """
        >>> str(Block.parse("d2:C4"))
        'C2:D4'
        """
        xs, ys = zip(*(SQUARE.convert(each.strip()) for each in text.split(":", 1)), strict=True)
        return cls(Square(min(xs), min(ys)), Square(max(xs), max(ys)))

    def squares(self) -> list[Square]:
        (left, top), (right, bottom) = self.first, self.last
        return [Square(x, y) for y, x in product(range(top, bottom + 1), range(left, right + 1))]

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}:{self.last}"


@override
def door(fight: AnyFight, square: Square) -> Doing:
    """Open a door, even a locked one, or shut it."""
    board = swung(fight, square)
    play = yield Plan()
    fight.board = board
    unlock(fight, square)
    swing = "opens" if board.doors[square] else "shuts"
    play.note("The door at {square} {swing}.", square=square, swing=swing)


@override
def look(fight: AnyFight, place: MapLook) -> Doing:
    """Draw the map as another kind of place. It changes no rule."""
    board = on_map(fight)
    play = yield Plan()
    fight.board = board.drawn_as(place)
    play.note("The map is drawn as a {place}.", place=place)


@override
def paint(
    fight: AnyFight,
    squares: Annotated[Block, Plain("squares", Block.parse)],
    tile: Annotated[str, Named("tile", lambda fight, me: {word: word for word in PAINTS})],
    *,
    rounds: int | None = None,
    breach: bool = False,
) -> Doing:
    """Change a square, or a block such as C2:D4. `breach` also takes out its drawn walls."""
    before, sign, area = on_map(fight, squares.last), PAINTS[tile], squares.squares()
    if len(area) > MOST_PAINTED:
        raise Refused(f"One line paints {MOST_PAINTED:,} squares at most.")
    if rounds is not None and (sign is not Tile.SMOKE or rounds < 1):
        raise Refused("Only smoke clears by itself, after 1 round or more.")
    after = _breached(fight, before, squares) if breach else before
    if sign is Tile.DOOR:
        _require_no_drawn_door(after, area)
    if not rounds:
        after = after.changed(dict.fromkeys(area, sign))
        _require_nobody_walled_in(fight, sign, area)
    play = yield Plan(area=area)
    sheltered = [each for each in fight.creatures.values() if _by_an_obstacle(fight, each)]
    fight.board = after
    fight.locks = frozenset(each for each in fight.locks if each in after.doors)
    if rounds:
        raise_smoke(fight, area, rounds)
    else:
        _take_out_of_clouds(fight, set(area))
    text = "The GM paints {block}: {tile}" + ", for {rounds:round}" * bool(rounds)
    text += ", through the drawn walls." if breach else "."
    name = fight.rules.covers[sign.cover - 1].lower() if sign.cover else tile
    name = "difficult ground" if sign is Tile.DIFFICULT else name
    play.note(text, block=str(squares), tile=name, rounds=rounds, area=area)
    for each in sheltered:
        if not _by_an_obstacle(fight, each):
            fight.rules.displaced(play, each, 0)


def _require_nobody_walled_in(fight: AnyFight, sign: Tile, area: list[Square]) -> None:
    solid = set() if sign.walkable else set(area)
    for thing in fight.objects.values():
        if thing.at in solid and not (thing.destroyed or sign.cover):
            raise Refused(f"{thing.name} is at {thing.at}. Move it first, or paint round it.")
    for each in filter(fight.rules.takes_room, people(fight).values()):
        if taken := solid.intersection(squares_of(fight, each)):
            raise Refused(f"{each.name} is at {min(taken)}. Move it first, or paint round it.")


def _require_no_drawn_door(board: Board, area: list[Square]) -> None:
    for square in area:
        if square in board.doors and board[square] not in (Tile.DOOR, Tile.OPEN_DOOR):
            raise Refused(f"There is a drawn door at {square} already.")


def _take_out_of_clouds(fight: AnyFight, painted: set[Square]) -> None:
    """Or they would turn to floor when the smoke clears."""
    clouds = (
        cloud._replace(squares=tuple(each for each in cloud.squares if each not in painted))
        for cloud in fight.clouds
    )
    fight.clouds = tuple(cloud for cloud in clouds if cloud.squares)


def _by_an_obstacle(fight: AnyFight, who: AnyCreature) -> bool:
    if not (fight.board and who.at):
        return False
    drawn = fight.board.by_a_barrier(who.at, who.sheet.size, windows=True)
    return drawn or bool(beside(fight, who, [Tile(sign) for sign in OBSTACLES]))


def _breached(fight: AnyFight, board: Board, block: Block) -> Board:
    barriers = breached(board.geometry, board.barriers, block.squares())
    if barriers == board.barriers:
        raise Refused(f"No drawn wall runs inside {block}. Take in the squares on both its sides.")
    after, chart = board.redrawn(barriers=barriers), fight.known.chart
    if chart and under_fog(fight):
        # A chart keeps no walls of its own: it shows the map's, wherever the party has been.
        lit = board.squares_in(ground_in_sight(fight, board, sighted(fight)))
        seen = set(lit).intersection(block.squares())
        if not seen and after.explored_part(chart) != board.explored_part(chart):
            raise Refused(
                "The party has explored that wall and cannot see it now, so its map would give "
                "the gap away. Breach it once it is in sight."
            )
    return after
