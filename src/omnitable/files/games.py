"""The games that a table can offer, and why any other plug-in is left out."""

from collections.abc import Mapping
from functools import cache

from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.encounters.finding import as_items, bundled_encounters, bundled_missions
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.files.packs.rulings import bundled_rulings
from omnitable.rulesets import GAMES, GameMissing, game_ids, plug_in_fault, plug_ins, ruleset


def playable_games() -> list[AnyRuleset]:
    return [ruleset(id) for id in game_ids() if id in GAMES or id not in broken_plug_ins()]


@cache
def broken_plug_ins() -> Mapping[str, str]:
    """What is wrong with each, by its id."""
    return {id: fault for id in plug_ins() if (fault := _fault(id))}


def _fault(id: str) -> str | None:
    if id in GAMES:
        return plug_in_fault(id, "A bundled game has that id.")
    try:
        rules = ruleset(id)
        if not (rules.name and rules.about):
            return plug_in_fault(id, "It needs a name, and a sentence about it.")
        bundled_catalogue(rules)
        as_items(bundled_encounters(rules) | bundled_missions(rules))
        bundled_rulings(rules)
        if rules.creator:
            rules.creator.blank()
    except GameMissing as error:
        return str(error)
    except Exception as error:  # what another author's code can raise has no end
        return plug_in_fault(id, f"{type(error).__name__}: {error}")
    return None
