"""Finding an encounter or a mission: bundled with a game, or in a file."""

from collections.abc import Callable, Mapping
from importlib.resources.abc import Traversable
from pathlib import Path

from omnitable.engine.content.models import Item
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import as_id, hint
from omnitable.files.characters import key_in, with_character_files
from omnitable.files.documents import Document, at_place, parse_document
from omnitable.files.encounters.large_files import read_encounter
from omnitable.files.encounters.missions import is_mission, set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.maps.named_file import with_map_file
from omnitable.rulesets import GAMES, content_of, game_ids, ruleset


def bundled_encounters(rules: AnyRuleset) -> dict[str, Document]:
    """Those of one scene, by name, the demo first."""
    return {id: each for id, each in _bundled(rules).items() if not is_mission(each)}


def bundled_missions(rules: AnyRuleset) -> dict[str, Document]:
    return {id: each for id, each in _bundled(rules).items() if is_mission(each)}


def _bundled(rules: AnyRuleset) -> dict[str, Document]:
    return {name: _read(file) for name, file in _files(rules).items()}


def _read(file: Traversable) -> Document:
    return parse_document(file.name, file.read_text("utf-8"))


def _files(rules: AnyRuleset) -> dict[str, Traversable]:
    folder = content_of(rules) / "encounters"
    files = (
        [each for each in folder.iterdir() if each.name.endswith(".toml")]
        if folder.is_dir()
        else []
    )
    return {
        file.name.removesuffix(".toml"): file
        for file in sorted(files, key=lambda file: (file.name != "demo.toml", file.name))
    }


def as_items(bundled: Mapping[str, Document]) -> list[Item]:
    """Encounters or missions, as a catalogue lists them."""
    return [
        Item(
            id=id,
            name=each["name"],
            origin=each.get("origin", "house"),
            about=each.get("briefing", ""),
        )
        for id, each in bundled.items()
    ]


def bundled_encounter(game: str, name: str) -> Document:
    """Or a bundled mission."""
    rules = ruleset(game)
    known = _files(rules)
    if as_id(name) not in known:
        raise Unusable(f'{rules.name} has no encounter "{name[:80]}".{hint(name, known)}')
    return _read(known[as_id(name)])


def _found(where: str) -> Document:
    """A file's path, or a bundled name such as `ute/demo`. For the command line alone."""
    path = Path(where)
    game, slash, name = where.partition("/")
    if path.exists() or path.suffix:
        document = read_encounter(path)
    elif slash and (as_id(game) in GAMES or as_id(game) in game_ids()):
        document = bundled_encounter(game, name)
    else:
        known = [f"{game}/{name}" for game in game_ids() for name in _encounter_names(game)]
        raise Unusable(f'There is no file or bundled encounter "{where}".{hint(where, known)}')
    with at_place(where):
        return _with_files(document, path.parent)


def open_encounter(where: str, opening: Callable[[Document], Setup] = set_up) -> Setup:
    document = _found(where)
    with at_place(where):
        return opening(document)


def _with_files(document: Document, folder: Path) -> Document:
    """With the characters and the map that it names read in, and those of each of its scenes."""

    def read_in(table: Document) -> Document:
        return with_map_file(with_character_files(table, folder), folder)

    document, key = read_in(document), key_in(document, "scenes")
    if not (key and isinstance(document[key], dict)):
        return document
    scenes = {}
    for id, table in document[key].items():
        with at_place(f"{key}.{id}"):
            scenes[id] = read_in(table) if isinstance(table, dict) else table
    return document | {key: scenes}


def _encounter_names(game: str) -> list[str]:
    try:
        return list(_bundled(ruleset(game)))
    except Unusable:  # a broken plug-in is named when it is asked for
        return []
