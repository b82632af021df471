"""An encounter's `[map]` table: squares, the barriers that run freely among them, a picture."""

from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from omnitable.engine.content.models import Loose, Model
from omnitable.engine.text.names import loosely
from omnitable.files.documents import at_place
from omnitable.grid import Backdrop, Barriers, Board, MapLook, Shape
from omnitable.grid.barriers import MOST_SEGMENTS, in_squares, run_from, segments
from omnitable.grid.drawing import MAX_SIDE
from omnitable.grid.overlaps import without_overlaps

PictureId = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
_Coordinate = Annotated[float, Field(ge=-MAX_SIDE, le=2 * MAX_SIDE)]
_Length = Annotated[float, Field(gt=0, le=2 * MAX_SIDE)]


def _a_line(numbers: list[float]) -> list[float]:
    if len(numbers) < 4 or len(numbers) % 2:
        raise ValueError("Give x and y for each of two or more points, such as [0, 2, 3.5, 2].")
    if not any(segments(run_from(numbers))):
        raise ValueError("It has no length: all its points are the same.")
    return numbers


def _as_text(grid: object) -> object:
    """JSON has no strings of several lines, so people list the rows."""
    if isinstance(grid, list) and all(isinstance(row, str) for row in grid):
        return "\n".join(grid)
    return grid


def _flat(run: object) -> object:
    """Its points may each have brackets of their own."""
    if isinstance(run, list) and all(isinstance(each, list) and len(each) == 2 for each in run):
        return [number for point in run for number in point]
    return run


Run = Annotated[list[_Coordinate], BeforeValidator(_flat), AfterValidator(_a_line)]
Runs = Annotated[list[Run], Field(max_length=MOST_SEGMENTS)]


class PictureTable(Model):
    """Where a picture lies, in squares from the top left corner of A1."""

    id: PictureId
    left: _Coordinate = 0
    top: _Coordinate = 0
    width: _Length
    height: _Length
    data: str | None = None  # the picture itself in base64, in a file that goes to another table


class Plan(Model):
    """What a map has besides its squares. Points are in squares from the top left corner of A1."""

    walls: Runs = []
    windows: Runs = []
    doors: Runs = []
    open_doors: Runs = []
    picture: PictureTable | None = None


class MapTable(Plan):
    grid: Annotated[str, BeforeValidator(_as_text)]
    shape: Annotated[Shape, Loose] = "square"
    look: Annotated[MapLook | None, Loose] = None

    @model_validator(mode="before")
    @classmethod
    def _open_no_file(cls, table: object) -> object:
        if isinstance(table, dict) and "file" in map(loosely, table):
            raise ValueError(
                '"file" is read only on the command line. In the browser, leave it out and import'
                " the map in the encounter editor."
            )
        return table


def board_of(table: MapTable) -> Board:
    with at_place("map"):
        kinds = (getattr(table, kind) for kind in Barriers._fields)
        barriers = checked(Barriers(*(tuple(map(run_from, runs)) for runs in kinds)))
    with at_place("map.grid"):
        rows = Board.parse(table.grid).rows
    picture = Backdrop(**table.picture.model_dump(exclude={"data"})) if table.picture else None
    return Board(rows, barriers, picture, table.shape, table.look)


@lru_cache(maxsize=4)  # the editor sends the same lines with every change
def checked(drawn: Barriers) -> Barriers:
    """As they are played. Both forms must be within the limits, since either may be saved."""
    drawn.check()
    (barriers := without_overlaps(drawn)).check()
    return barriers


def table_of(board: Board) -> MapTable:
    grid = "\n".join(board.rows)
    return MapTable(grid=grid, shape=board.shape, look=board.look, **dict(plan_of(board)))


@lru_cache(maxsize=32)
def plan_of(board: Board) -> Plan:
    runs = {kind: in_squares(runs) for kind, runs in board.barriers._asdict().items()}
    picture = board.picture and PictureTable(**board.picture._asdict())
    return Plan.model_construct(None, picture=picture, **runs)
