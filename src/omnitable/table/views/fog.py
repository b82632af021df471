"""What leaves the table of a map under fog: its explored walls, doors and picture."""

from functools import lru_cache
from hashlib import sha256

from omnitable.engine.combat.secrecy import under_fog
from omnitable.engine.state.fight import AnyFight
from omnitable.files.maps.map_table import Plan, plan_of
from omnitable.files.pictures.fog_parts import Part, explored_parts
from omnitable.grid import Board, Tile
from omnitable.table.view_models.scene import MapView, PicturePart


def picture_parts(fight: AnyFight) -> dict[tuple[int, int], Part]:
    """None at all unless the fog lies on a map with a picture."""
    board, chart = under_fog(fight), fight.known.chart
    return _parts(chart, board.picture) if board and board.picture and chart else {}


_parts = lru_cache(maxsize=8)(explored_parts)


def explored_only(view: MapView, fight: AnyFight) -> MapView:
    """A view of the party's chart, without what the chart holds only for the rules' sake."""
    board, chart = under_fog(fight), fight.known.chart
    assert board
    assert chart
    # The picture's own id depends on all of it. A fight must end before the next brings another.
    parts = [
        PicturePart(
            column=column,
            row=row,
            left=part.left,
            top=part.top,
            width=part.right - part.left,
            height=part.bottom - part.top,
            version=sha256(repr((fight.id, part)).encode()).hexdigest()[:12],
        )
        for (column, row), part in picture_parts(fight).items()
    ]
    plan, doors = _drawn(board, chart)
    explored = {"door_squares": doors, "locked": [each for each in view.locked if each in doors]}
    return view.model_copy(update={"plan": plan, "picture_parts": parts, **explored})


@lru_cache(maxsize=32)
def _drawn(board: Board, chart: Board) -> tuple[Plan, list[str]]:
    drawn = board.explored_part(chart)
    names = [
        str(square)
        for square in sorted(chart.doors)
        if chart[square] is not Tile.UNSEEN or square in drawn.doors
    ]
    return plan_of(drawn), names
