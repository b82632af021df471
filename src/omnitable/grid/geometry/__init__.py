"""The shapes that a map's cells can have. No other code knows one from another."""

from omnitable.grid.geometry.base import Direction, Geometry, Shape
from omnitable.grid.geometry.hexagons import HexColumns, HexRows
from omnitable.grid.geometry.squares import Squares

GEOMETRIES: dict[Shape, Geometry] = {
    each.shape: each for each in (Squares(), HexRows(), HexColumns())
}
SQUARES = GEOMETRIES["square"]

__all__ = ["GEOMETRIES", "SQUARES", "Direction", "Geometry", "Shape"]
