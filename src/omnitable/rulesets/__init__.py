"""The games. Each is a package that holds its `RULES` and a `content` folder.

Five are bundled. Any other is a plug-in, whose entry point leads from its id to its package.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable

from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset, Ruleset
from omnitable.engine.text.names import as_id, hint, listed

GAMES = ("action-points", "legends", "ute", "polyhedron", "supplement")
ENTRY_POINTS = "omnitable.games"


class GameMissing(Unusable):
    """It is not installed, or its plug-in cannot be loaded."""


def ruleset(name: str) -> AnyRuleset:
    id = as_id(name)
    if id in GAMES:
        rules: AnyRuleset = import_module(package_of(id)).RULES
        return rules
    if id and id in plug_ins():
        if isinstance(loaded := _load(id), str):
            raise GameMissing(plug_in_fault(id, loaded))
        return loaded
    known = game_ids() if id else GAMES
    raise GameMissing(f'There is no game "{name[:80]}" installed.{hint(name, known)}')


def can_load(name: str) -> bool:
    id = as_id(name)
    return id in GAMES or (id in plug_ins() and not isinstance(_load(id), str))


def game_ids() -> list[str]:
    return list(dict.fromkeys([*GAMES, *plug_ins()]))


def package_of(id: str) -> str:
    return f"{__name__}.{id.replace('-', '_')}" if id in GAMES else plug_ins()[id][0]


def content_of(rules: AnyRuleset) -> Traversable:
    return files(package_of(rules.id)) / "content"


@cache
def plug_ins() -> Mapping[str, list[str]]:
    """The packages that claim each id. The search is slow, so no bundled game waits for it."""
    from importlib.metadata import entry_points

    found: dict[str, list[str]] = {}
    for each in sorted(entry_points(group=ENTRY_POINTS), key=lambda each: each.name):
        found.setdefault(as_id(each.name), []).append(each.value.partition(":")[0].strip())
    return found


def plug_in_fault(id: str, why: str) -> str:
    packages = listed(plug_ins()[id])
    return f'The plug-in game "{id}" (package {packages}) cannot be loaded. {why}'


@cache
def _load(id: str) -> AnyRuleset | str:
    """Its rules, or what is wrong with it."""
    package, *rivals = plug_ins()[id]
    if rivals:
        return "More than one package has that id. Uninstall all but one."
    try:
        rules = import_module(package).RULES
    except (Exception, SystemExit) as error:  # what another author's code can raise has no end
        return f"{type(error).__name__}: {error}"
    if not isinstance(rules, Ruleset):
        return "Its RULES is not a Ruleset."
    if getattr(rules, "id", None) != id:
        return "The id of its RULES is not the name of its entry point."
    return rules
