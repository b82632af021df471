"""A map in a terminal. A barrier is a bar after a square, or a line under the one above it."""

from collections.abc import Mapping

from rich.text import Text

from omnitable.grid import Board, Square

_TILES = {".": "dim", "#": "bold", "g": "cyan", "s": "dim", "~": "green", "+": "yellow"}


def sketch(board: Board, marks: Mapping[Square, Text]) -> Text:
    """With each mark in place of its square's sign. Squares that are level share a line."""
    columns = [str(Square(x, 0))[:-1].rjust(2) for x in range(board.width)]
    lines = [Text("    " + " ".join(name[place] for name in columns), "dim") for place in (0, 1)]
    centre, period = board.geometry.centre, board.geometry.period
    levels: dict[int, list[Square]] = {}
    for square in (Square(x, y) for y in range(board.height) for x in range(board.width)):
        levels.setdefault(centre(square)[1], []).append(square)
    left, _ = centre(Square(0, 0))
    for _, squares in sorted(levels.items()):
        line = Text(f"{squares[0].y + 1:>3} " if squares[0].x == 0 else "    ")
        line.stylize("dim")
        for square in squares:
            place = 4 + 2 * (centre(square)[0] - left) * period.columns // period.width
            line.pad_right(place - line.cell_len)
            line += marks.get(square) or _sign(board, square)
            line += "|" * _is_walled(board, square, across=True)
        lines.append(line)
    return Text("\n").join(line for line in lines if line.plain.strip())


def _is_walled(board: Board, square: Square, across: bool) -> bool:
    """Whether a barrier parts it from a neighbour to its right, or else from one below."""
    if not board.partitions:
        return False
    geometry = board.geometry
    x, y = geometry.centre(square)
    for neighbour in (geometry.step(square, way) for way in geometry.sides):
        to_x, to_y = geometry.centre(neighbour)
        onward, aside = (to_x - x, to_y - y) if across else (to_y - y, to_x - x)
        if onward > abs(aside) and board.parted(square, neighbour):
            return True
    return False


def _sign(board: Board, square: Square) -> Text:
    if (is_open := board.doors.get(square)) is not None:
        return Text("/" if is_open else "+", _TILES["+"])
    sign = board.rows[square.y][square.x]
    if sign == "." and _is_walled(board, square, across=False):
        return Text("_")
    return Text(sign, _TILES.get(sign, "blue"))
