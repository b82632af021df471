"""The map file that an encounter names."""

from pathlib import Path

from omnitable.engine.errors import Unusable
from omnitable.files.characters import key_in
from omnitable.files.documents import Document, at_place, validated
from omnitable.files.maps.map_table import MapTable, board_of, table_of


def with_map_file(document: Document, folder: Path) -> Document:
    """An encounter, with the map file that it names read in. For the command line alone."""
    section = key_in(document, "map")
    if not (section and isinstance(table := document[section], dict)):
        return document
    if not (key := key_in(table, "file")):
        return document
    from omnitable.files.maps.uvtt import open_uvtt  # it loads the libraries for pictures

    named = key_in(table, "shape")
    shape = validated(
        MapTable, {"grid": ""} | ({named: table[named]} if named else {}), section
    ).shape
    with at_place(f"{section}.{key}"):
        if not isinstance(table[key], str) or not table[key].strip():
            raise Unusable('Give the name of a Universal VTT file, such as "bay.dd2vtt".')
        board = open_uvtt(folder / table[key].strip().replace("\\", "/"), shape).board
    own = {name: value for name, value in table.items() if name != key}
    drawn = table_of(board).model_dump(exclude_defaults=True)
    kept = {name: value for name, value in drawn.items() if not key_in(own, name)}
    painted = board_of(validated(MapTable, kept | own, section))
    if (painted.width, painted.height) != (board.width, board.height):
        raise Unusable(
            f"{section}.grid: It is {painted.width} x {painted.height} squares, but the file is"
            f" {board.width} x {board.height}."
        )
    return document | {section: kept | own}
