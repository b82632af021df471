"""Whether an encounter's measured difficulty still describes it."""

import json
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

from omnitable.engine.combat.waves import with_everyone
from omnitable.engine.content.active_packs import active_catalogue, using_packs
from omnitable.engine.content.models import Item, Name
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.state.statuses import Status
from omnitable.files.documents import Document
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Difficulty, Setup
from omnitable.files.snapshots import Snapshots


class Measured(Difficulty):
    fingerprint: Name | None = None  # of the fight that was played

    def figures(self) -> Difficulty:
        return Difficulty(wins=self.wins, rounds=self.rounds, fights=self.fights)


def fingerprint(setup: Setup) -> str:
    """It changes with anything that is played: a sheet, a weapon, a square, a ruling."""
    fight, used = setup.fight.copy(), _statuses_used(setup)
    fight.scene = replace(fight.scene, name="", briefing="", backdrop="")
    fight.scene = replace(fight.scene, templates={}, statuses=used, skills={}, weapons={})
    fight.id, fight.handouts = "", {}
    played = Snapshots(fight.rules, dict[str, str]().__getitem__).dump(fight)
    statuses = [(id, status.id) for id, status in setup.statuses]
    text = json.dumps([fight.rules.id, played, setup.order, statuses])
    return sha256(text.encode()).hexdigest()[:24]


def _statuses_used(setup: Setup) -> dict[str, Status]:
    """The game's own, and any other whose id occurs in a sheet or in a status that is used."""
    fight = with_everyone(setup.fight)
    known = fight.scene.statuses
    used = {id: known[id] for id in fight.rules.statuses}
    used |= {status.id: status for _, status in setup.statuses}
    used |= {id: known[id] for each in setup.fight.late for id in each.statuses}
    naming: list[Item] = [*(each.sheet for each in fight.creatures.values()), *used.values()]
    while naming and len(used) < len(known):
        text = naming.pop().model_dump_json()
        named = {id: each for id, each in known.items() if id not in used and f'"{id}"' in text}
        used |= named
        naming += named.values()
    return dict(sorted(used.items()))


def fingerprint_now(document: Document) -> str | None:
    """Under the homebrew that is switched on. None if it cannot be played."""
    return _fingerprint_under(active_catalogue(document["rules"]), json.dumps(document))


@lru_cache(maxsize=1024)  # the home page asks about the whole library each time
def _fingerprint_under(active: Hashable, document: str) -> str | None:
    try:
        return fingerprint(set_up(json.loads(document)))
    except (Unusable, Refused):
        return None


def changed_by_homebrew(document: Document) -> bool:
    if active_catalogue(document["rules"]) is None:
        return False
    with using_packs(lambda game: None):
        bundled = fingerprint_now(document)
    return fingerprint_now(document) != bundled
