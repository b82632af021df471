"""The encounters in which a game is tried: its own, and some that use all of its content."""

from collections.abc import Iterable, Iterator
from random import Random

from omnitable.engine.content.forms import Creator
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.documents import Document
from omnitable.files.encounters.finding import bundled_encounters, bundled_missions
from omnitable.files.encounters.missions import fights_in
from omnitable.files.packs.catalogue import bundled_catalogue


def every_encounter(rules: AnyRuleset) -> Iterator[tuple[str, Document]]:
    """Each with its map and without, one on hexagons, and then the last fight of each mission."""
    documents = bundled_encounters(rules) | {"free-for-all": free_for_all(rules)}
    if (creator := rules.creator) and creator.can_finish:
        documents["odd levels"] = _strangers(rules, creator, range(1, 21, 2))
        documents["even levels"] = _strangers(rules, creator, range(2, 21, 2))
    for name, document in documents.items():
        if "map" in document:
            yield name, document
        yield f"{name} by description", document | {"map": None}
    yield "on hexagons", _on_hexagons(free_for_all(rules))
    for name, mission in bundled_missions(rules).items():
        if fights := fights_in(mission):
            scenes, last = mission["scenes"], fights[-1]
            opening = {last: scenes[last] | {"start": "fighting"}}
            others = {id: each for id, each in scenes.items() if id != last}
            yield f"{name}/{last}", mission | {"scenes": opening | others}


def free_for_all(rules: AnyRuleset) -> Document:
    """Everyone in the catalogue, in three teams."""
    combatants = {
        f"c{n}": {"template": id, "team": f"team-{n % 3}", "at": _place(n)}
        for n, id in enumerate(bundled_catalogue(rules).templates)
    }
    rows = ["." * 16, "." * 16, "2..+..s..g..~.1."] * (len(combatants) // 5 + 1)
    return {"rules": rules.id, "map": {"grid": "\n".join(rows)}, "combatants": combatants}


def _on_hexagons(document: Document) -> Document:
    return document | {"map": document["map"] | {"shape": "hex"}}


def _strangers(rules: AnyRuleset, creator: Creator, levels: Iterable[int]) -> Document:
    """A random character of each level."""
    rng = Random(1)
    combatants = {
        f"c{level}": {
            "character": creator.finish(creator.blank() | {"level": level}, rng),
            "team": f"team-{n % 2}",
            "at": _place(n),
        }
        for n, level in enumerate(levels)
    }
    return free_for_all(rules) | {"combatants": combatants}


def _place(n: int) -> str:
    return f"{'BEHKN'[n % 5]}{n // 5 * 3 + 1}"
