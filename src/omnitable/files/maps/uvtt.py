"""Universal VTT files (.dd2vtt, .uvtt, .df2vtt), as map makers export them."""

import binascii
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from omnitable.engine.errors import Unusable
from omnitable.engine.text.problems import first_problem
from omnitable.files.documents import at_place
from omnitable.files.maps.furniture import Outline, squares_filled, with_cover
from omnitable.files.maps.ground import bare_ground
from omnitable.files.maps.map_table import checked
from omnitable.files.pictures.resizing import LARGEST_UPLOAD, drawn, is_picture
from omnitable.files.progress import report
from omnitable.grid import Barriers, Board, Shape
from omnitable.grid.barriers import Run, run_from
from omnitable.grid.drawing import MAX_SIDE

MOST_POINTS = 200_000  # in a file, which may hold far more than its cropped picture shows

_Number = Annotated[float, Field(gt=-1e6, lt=1e6)]
_OrNone = BeforeValidator(lambda value: [] if value is None else value)


class _Point(BaseModel):
    x: _Number
    y: _Number


class _Resolution(BaseModel):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(BaseModel):
    bounds: list[_Point]
    closed: bool = True


class _File(BaseModel):
    """Exporters differ in version and in which lists they leave out, so only the shape counts."""

    resolution: _Resolution
    line_of_sight: Annotated[list[list[_Point]], _OrNone] = []
    objects_line_of_sight: Annotated[list[list[_Point]], _OrNone] = []
    portals: Annotated[list[_Portal], _OrNone] = []
    image: str | None = None


class DrawnMap(NamedTuple):
    board: Board
    picture: bytes | None  # as it was exported, unless the map has been imported
    extent: tuple[float, float]  # of the picture in squares, which may end in part of one
    furniture: int = 0  # how many of its outlines could be cover


def read_uvtt(data: bytes, furniture_as_cover: bool = False, shape: Shape = "square") -> DrawnMap:
    file = _parsed(data)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = (ceil(round(side, 2)) for side in (size.x, size.y))
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise Unusable(
            f"The map is {size.x:g} x {size.y:g} squares. A map is at least 1 x 1 and at most"
            f" {MAX_SIDE} x {MAX_SIDE}."
        )

    def moved(line: list[_Point]) -> Outline:
        return [(each.x - origin.x, each.y - origin.y) for each in line]

    def runs(lines: list[list[_Point]]) -> tuple[Run, ...]:
        return tuple(run for line in lines for run in _clipped(moved(line), width, height))

    ground = bare_ground(width, height, shape)
    filled = [squares_filled(moved(each), ground) for each in file.objects_line_of_sight]
    outlines = zip(file.objects_line_of_sight, filled, strict=True)
    solid = [line for line, squares in outlines if not (squares and furniture_as_cover)]
    barriers = Barriers(
        walls=runs(file.line_of_sight + solid),
        windows=runs([each.bounds for each in file.portals if not each.closed]),
        doors=runs([each.bounds for each in file.portals if each.closed]),
    )
    with at_place(""):
        board = ground.redrawn(barriers=checked(barriers))
    if furniture_as_cover:
        board = with_cover(board, filled)
    return DrawnMap(board, _picture(file.image or ""), (size.x, size.y), sum(map(bool, filled)))


def open_uvtt(path: Path, shape: Shape = "square") -> DrawnMap:
    """For the command line alone."""
    with at_place(str(path)):
        try:
            with path.open("rb") as file:
                return read_uvtt(file.read(LARGEST_UPLOAD + 1), shape=shape)
        except OSError as error:
            raise Unusable(f"{error.strerror}.") from None


def import_uvtt(path: Path, furniture_as_cover: bool, shape: Shape) -> DrawnMap:
    """With its picture drawn as a table keeps it. The file is written over."""
    report("Reading its walls")
    read = read_uvtt(path.read_bytes(), furniture_as_cover, shape)
    if not read.picture:
        return read
    path.write_bytes(read.picture)
    read = read._replace(picture=None)  # so that it is not in memory while it is drawn
    return read._replace(picture=drawn(path).webp)


def _parsed(data: bytes) -> _File:
    if len(data) > LARGEST_UPLOAD:
        raise Unusable(f"A map file may have {LARGEST_UPLOAD:,} bytes at most.")
    if is_picture(data):
        raise Unusable(
            "It is a plain picture, with no squares or walls. To fit a grid to it, import it in"
            " the encounter editor."
        )
    # Counted before parsing, since a file of nothing but points would take gigabytes as objects.
    if data.count(b",") > 3 * MOST_POINTS or data.count(b"[") + data.count(b"{") > 2 * MOST_POINTS:
        raise Unusable(f"It holds too much: the limit is about {MOST_POINTS:,} points.")
    try:
        return _File.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        [problem, *_] = error.errors(include_input=False)
        if problem["type"] == "json_invalid":
            raise Unusable(
                f"It is not a Universal VTT file, or is cut short. {problem['msg']}."
            ) from None
        raise Unusable(f"It is not a usable Universal VTT file. {first_problem(error)}") from None


def _picture(text: str) -> bytes | None:
    """Some exporters give a file's path here. That is no picture, and is never opened."""
    with suppress(binascii.Error, ValueError):
        if is_picture(data := b64decode(text.rpartition(",")[2])):
            return data
    return None


def _clipped(line: list[tuple[float, float]], width: int, height: int) -> Iterator[Run]:
    """The parts of a line that lie on the map."""
    run: list[int] = []
    for start, end in pairwise(line):
        piece = run_from(_on_map(start, end, width, height))
        if piece[:2] == piece[2:]:
            continue
        if tuple(run[-2:]) == piece[:2]:
            run += piece[2:]
        else:
            if run:
                yield tuple(run)
            run = list(piece)
    if run:
        yield tuple(run)


def _on_map(
    start: tuple[float, float], end: tuple[float, float], width: int, height: int
) -> list[float]:
    """The ends of what is left of a segment, by the method of Liang and Barsky."""
    first, last = 0.0, 1.0
    for here, there, side in zip(start, end, (width, height), strict=True):
        if here != there:
            enters, leaves = sorted((edge - here) / (there - here) for edge in (0, side))
            first, last = max(first, enters), min(last, leaves)
        elif not 0 <= here <= side:
            return []
    shares = (first, last) if first < last else ()
    return [a + (b - a) * share for share in shares for a, b in zip(start, end, strict=True)]
