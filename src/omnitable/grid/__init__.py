"""Squares, walls, paths, sight and cover. Nothing here knows which game is being played."""

from omnitable.grid.barriers import Barriers
from omnitable.grid.board import Backdrop, Board, MapLook
from omnitable.grid.geometry import GEOMETRIES, SQUARES, Geometry, Shape
from omnitable.grid.lines import Line
from omnitable.grid.paths import Reach
from omnitable.grid.squares import MapError, Square
from omnitable.grid.tiles import Tile

__all__ = [
    "GEOMETRIES",
    "SQUARES",
    "Backdrop",
    "Barriers",
    "Board",
    "Geometry",
    "Line",
    "MapError",
    "MapLook",
    "Reach",
    "Shape",
    "Square",
    "Tile",
]
