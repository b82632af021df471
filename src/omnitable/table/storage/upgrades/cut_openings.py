"""Format 1 kept the wall under a door or a window that was drawn on it, so it was solid."""

import sqlite3
from typing import Any

from omnitable.grid import Barriers
from omnitable.grid.overlaps import without_overlaps
from omnitable.table.storage.upgrades.rewriting import rewrite_parts


def step(db: sqlite3.Connection) -> None:
    rewrite_parts(db, _map)


def _map(part: dict[str, Any]) -> None:
    """The party's chart of a map is a map too."""
    if "barriers" in part:
        drawn = Barriers(
            **{kind: tuple(map(tuple, runs)) for kind, runs in part["barriers"].items()}
        )
        if drawn.doors or drawn.open_doors or drawn.windows:
            cut = without_overlaps(drawn)._asdict()
            part["barriers"] = {kind: [list(run) for run in runs] for kind, runs in cut.items()}
