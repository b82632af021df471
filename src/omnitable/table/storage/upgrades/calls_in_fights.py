"""A called check belongs to one fight. Format 1 showed each in whichever was being played."""

import sqlite3


def step(db: sqlite3.Connection) -> None:
    db.execute(
        """UPDATE shelves SET document = json_set(document, '$.opening', (
               SELECT opening FROM campaigns JOIN steps ON steps.campaign = campaigns.id
               WHERE campaigns.id = shelves.campaign AND number =
                   CASE WHEN json_valid(record) THEN json_extract(record, '$.step') END))
           WHERE kind = 'calls' AND json_valid(document)"""
    )
