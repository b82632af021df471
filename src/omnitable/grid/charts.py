"""A map as someone knows it, who has seen only parts of it, and those perhaps a while ago."""

from omnitable.grid import masks
from omnitable.grid.barriers import Barriers, Segment, joined
from omnitable.grid.blocking import MapBlockers
from omnitable.grid.clipping import clipped
from omnitable.grid.layouts import WALL, WINDOW, Layout
from omnitable.grid.tiles import Rows, Tile

_SEEN = "".join(tile for tile in Tile if tile is not Tile.UNSEEN)


def rows_after(chart: Rows, truth: Rows, mask: int) -> Rows:
    """With the squares of a mask brought up to date."""
    width, rows = len(truth[0]), []
    for y, (old, true) in enumerate(zip(chart, truth, strict=True)):
        seen = mask >> y * width & (1 << width) - 1
        if seen and old != true:
            bits = f"{seen:0{width}b}"[::-1]
            signs = zip(old, true, bits, strict=True)
            old = "".join([now if bit == "1" else then for then, now, bit in signs])
        rows.append(old)
    return tuple(rows)


def barriers_after(chart: Barriers, truth: MapBlockers, rows: Rows, mask: int) -> Barriers:
    """Walls and windows as far as `rows` are explored, and the mask's doors as they now stand.

    A door is kept whole, so that the same squares name it on the chart as on the map.
    """
    layout = truth.layout
    lit = _stretches(layout, rows, mask) if layout.doors else {}
    in_sight = lit.keys() - {WALL, WINDOW}
    now_open = {layout.doors[number] for number in in_sight & truth.open}
    shut = {layout.doors[number] for number in in_sight - truth.open}
    return explored_part(chart, layout, rows)._replace(
        doors=tuple(sorted({*chart.doors} - now_open | shut)),
        open_doors=tuple(sorted({*chart.open_doors} - shut | now_open)),
    )


def explored_part(chart: Barriers, truth: Layout, rows: Rows) -> Barriers:
    """All that may be drawn of a chart's barriers: even a door ends where the explored does."""
    known = _stretches(truth, rows, masks.from_rows(masks.of_signs(rows, _SEEN), len(rows[0])))
    numbers = {door: number for number, door in enumerate(truth.doors)}
    shut, now_open = (
        tuple(sorted(part for door in doors for part in joined(known.get(numbers[door], []))))
        for doors in (chart.doors, chart.open_doors)
    )
    walls, windows = (tuple(sorted(set(known.get(owner, ())))) for owner in (WALL, WINDOW))
    return Barriers(walls, windows, shut, now_open)


def _stretches(layout: Layout, rows: Rows, mask: int) -> dict[int, list[Segment]]:
    found: dict[int, list[Segment]] = {}
    for owner, each in clipped(layout, len(rows[0]), len(rows), mask):
        found.setdefault(owner, []).append(each)
    return found
