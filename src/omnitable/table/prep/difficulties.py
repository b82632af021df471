"""Whether an encounter's measured difficulty still describes it."""

import json
from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from msgspec import structs

from omnitable.engine.combat.waves import with_everyone
from omnitable.engine.content.active_packs import active_catalogue, using_packs
from omnitable.engine.content.models import Item, Name
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.notes import NO_NOTES
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import loosely
from omnitable.files.documents import Document
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Difficulty, Setup
from omnitable.files.snapshots import Snapshots

Named = TypeVar("Named", bound=Item)


class Measured(Difficulty):
    fingerprint: Name | None = None  # of the fight that was played

    def figures(self) -> Difficulty:
        return Difficulty(wins=self.wins, rounds=self.rounds, fights=self.fights)


def fingerprint(setup: Setup) -> str:
    """It changes with anything that is played: a sheet, a weapon, a square, a ruling."""
    fight, used = setup.fight.copy(), _statuses_used(setup)
    goal, templates = (
        structs.replace(fight.scene.goal, text=""),
        _in_triggers(fight, fight.scene.templates),
    )
    skills = _in_checks(fight, fight.scene.skills)
    fight.scene = replace(fight.scene, name="", briefing="", backdrop="", goal=goal, skills=skills)
    fight.scene = replace(fight.scene, templates=templates, statuses=used, weapons={})
    fight.scene = replace(fight.scene, sound="", sound_name="")
    fight.id, fight.handouts, fight.notes = "", {}, NO_NOTES
    fight.objects = {id: each._replace(note="", loot=None) for id, each in fight.objects.items()}
    fight.late = tuple(each._replace(creature=each.creature.copy()) for each in fight.late)
    for each in (*fight.creatures.values(), *(late.creature for late in fight.late)):
        each.portrait = ""
    played = Snapshots(fight.rules, dict[str, str]().__getitem__).dump(fight)
    statuses = [(id, status.id) for id, status in setup.statuses]
    text = json.dumps([fight.rules.id, played, setup.order, statuses])
    return sha256(text.encode()).hexdigest()[:24]


def _in_triggers(fight: AnyFight, items: Mapping[str, Named]) -> dict[str, Named]:
    """Those that a trigger's line may name, as in `gm: add husk`."""
    return _named(" ".join(line for each in fight.triggers.values() for line in each.lines), items)


def _in_checks(fight: AnyFight, items: Mapping[str, Named]) -> dict[str, Named]:
    return _named(" ".join(each.check for each in fight.objects.values()), items)


def _named(text: str, items: Mapping[str, Named]) -> dict[str, Named]:
    if not (text := loosely(text)):
        return {}
    names = {id: (loosely(id), loosely(each.name or id)) for id, each in items.items()}
    return {id: items[id] for id in sorted(items) if any(name in text for name in names[id])}


def _statuses_used(setup: Setup) -> dict[str, Status]:
    """The game's own, and any other whose id occurs in a sheet or in a status that is used."""
    fight = with_everyone(setup.fight)
    known = fight.scene.statuses
    used = {id: known[id] for id in fight.rules.statuses}
    used |= {status.id: status for _, status in setup.statuses}
    used |= {id: known[id] for each in setup.fight.late for id in each.statuses}
    used |= _in_triggers(fight, known)
    naming: list[Item] = [*(each.sheet for each in fight.creatures.values()), *used.values()]
    naming += _in_triggers(fight, fight.scene.templates).values()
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
