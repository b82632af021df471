"""`omnitable map show`: what a Universal VTT file holds."""

import json
from pathlib import Path

from rich.console import Console

from omnitable.cli.sketches import sketch
from omnitable.engine.text.names import counted
from omnitable.files.documents import at_place
from omnitable.files.maps.uvtt import open_uvtt
from omnitable.files.pictures.resizing import measured
from omnitable.grid import Square
from omnitable.grid.barriers import in_squares, segments


def print_map(path: Path, as_json: bool) -> None:
    board, picture, *_ = open_uvtt(path)
    with at_place(str(path)):
        pixels = measured(picture) if picture else None
    walls, windows, doors, _ = board.barriers
    if as_json:
        runs = {"walls": walls, "windows": windows, "doors": doors}
        drawn = {kind: in_squares(each) for kind, each in runs.items()}
        about = pixels and {"width": pixels[0], "height": pixels[1]}
        print(json.dumps({"width": board.width, "height": board.height, **drawn, "picture": about}))
        return
    last = Square(board.width - 1, board.height - 1)
    print(f"{board.width} x {board.height} squares, from A1 to {last}")
    print(f"A picture of {pixels[0]} x {pixels[1]} pixels" if pixels else "No picture")
    pieces = counted(sum(1 for run in walls for _ in segments(run)), "wall segment")
    print(f"{pieces}, {counted(len(windows), 'window')} and {counted(len(doors), 'door')}")
    Console(highlight=False).print(sketch(board, {}), soft_wrap=True)
