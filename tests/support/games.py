"""One encounter, or one case, in the words of each of the five games."""

import tomllib
from pathlib import Path

from support.stage import Stage, merged

GAMES = tomllib.loads((Path(__file__).parents[1] / "cases/games/every.toml").read_text("utf-8"))


def in_words_of(rules, value):
    """With the game's own words in place of the key `life` and of each `{word}`."""
    words = GAMES[rules]["words"]
    if isinstance(value, dict):
        return {
            words["life"] if key == "life" else key: in_words_of(rules, each)
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [in_words_of(rules, each) for each in value]
    return value.format_map(words) if isinstance(value, str) else value


def encounter_in(rules, base):
    own = merged(base, {"rules": rules, **GAMES[rules]["with"]})
    if "scenes" in base:  # a mission keeps its order and its combatants in each scene
        own = {key: each for key, each in own.items() if key not in ("order", "combatants")}
    return in_words_of(rules, own)


def three_in(rules, **changes):
    """`a` of the squad acts first, and then the mercs `b` and `c`."""
    combatants = {
        "a": {"team": "squad", "life": "50/60", "weapons": ["gun"]},
        "b": {"team": "mercs", "life": 60, "weapons": ["gun"]},
        "c": {"team": "mercs", "life": 60, "weapons": ["gun"]},
    }
    return Stage(encounter_in(rules, {"combatants": combatants}), **in_words_of(rules, changes))
