"""The steps from each format of the database to the next. A released one is never edited.

The same steps upgrade a data folder, a restored backup and an imported campaign, which is first
unpacked into a database of its own format. A new database goes through them all while empty.

A step is a module with a function `step(db)`. It works on rows and JSON, as `rewriting` does, and
not through the classes that read them, which will change. `Texts` is the exception, since it is
the format itself. All steps share one transaction, so none calls `commit` or `executescript`.
"""

import sqlite3
from collections.abc import Callable

from omnitable.table.storage.upgrades import (
    cut_openings,
    discord_tables,
    entry_words,
    fights_as_scenes,
    format_1,
    log_facts,
    packed_texts,
    placed_posts,
    rewards_as_gifts,
    typed_effects,
)

Step = Callable[[sqlite3.Connection], None]

TO_FORMAT_2: list[Step] = [
    rewards_as_gifts.step,
    typed_effects.step,
    discord_tables.step,
    log_facts.step,  # after any step that reads the words of entries
    cut_openings.step,
    fights_as_scenes.step,  # after any step that reads a step as one fight
    placed_posts.step,  # after any step that renumbers entries
    packed_texts.step,  # after all that read plain text
    entry_words.step,
]

UPGRADES: list[list[Step]] = [[format_1.step], TO_FORMAT_2]
