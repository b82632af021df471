"""What the table holds for games that it cannot load. All of it stays as it was saved."""

from collections import Counter, defaultdict

from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import counted, listed
from omnitable.files.games import broken_plug_ins
from omnitable.rulesets import can_load
from omnitable.table.storage.store import Store

_HELD = """
    SELECT rules, 'character' FROM characters WHERE NOT deleted
    UNION ALL
    SELECT json_extract(document, iif(kind = 'packs', '$.pack.rules', '$.draft.rules')),
           iif(kind = 'packs', 'pack', 'encounter')
    FROM shelves
    WHERE kind IN ('packs', 'encounters') AND json_valid(document)
      AND NOT json_extract(document, '$.deleted')"""


class MissingGame(Shown):
    id: str
    text: str


def missing_games(store: Store) -> list[MissingGame]:
    """Broken plug-ins are among them, whether or not anything has been saved for one."""
    held: defaultdict[str, Counter[str]] = defaultdict(Counter)
    campaigns = [(each.rules, "campaign") for each in store.records() if not each.deleted]
    for game, noun in (*campaigns, *store.read(_HELD)):
        if isinstance(game, str) and not can_load(game):
            held[game][noun] += 1
    broken = broken_plug_ins()
    return [
        MissingGame(
            id=id, text=broken.get(id, f'The game "{id}" is not installed.') + _kept(held[id])
        )
        for id in sorted({*held, *broken})
    ]


def _kept(held: Counter[str]) -> str:
    things = listed(counted(n, noun) for noun, n in held.items())
    return f" Nothing is lost: {things} will open once it is back." if held else ""
