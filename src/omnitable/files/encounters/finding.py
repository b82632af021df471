"""Finding an encounter: bundled with a game, or in a file."""

from pathlib import Path

from omnitable.engine.content.models import Item
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import as_id, hint
from omnitable.files.characters import with_character_files
from omnitable.files.documents import Document, at_place, parse_document, read_text
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.maps.uvtt import with_map_file
from omnitable.rulesets import GAMES, content_of, game_ids, ruleset


def bundled_encounters(rules: AnyRuleset) -> dict[str, Document]:
    """By name, the demo first."""
    folder = content_of(rules) / "encounters"
    files = (
        [each for each in folder.iterdir() if each.name.endswith(".toml")]
        if folder.is_dir()
        else []
    )
    return {
        file.name.removesuffix(".toml"): parse_document(file.name, file.read_text("utf-8"))
        for file in sorted(files, key=lambda file: (file.name != "demo.toml", file.name))
    }


def encounter_items(rules: AnyRuleset) -> list[Item]:
    """The bundled encounters, as a catalogue lists them."""
    return [
        Item(
            id=id,
            name=each["name"],
            origin=each.get("origin", "house"),
            about=each.get("briefing", ""),
        )
        for id, each in bundled_encounters(rules).items()
    ]


def bundled_encounter(game: str, name: str) -> Document:
    rules = ruleset(game)
    known = bundled_encounters(rules)
    if as_id(name) not in known:
        raise Unusable(f'{rules.name} has no encounter "{name[:80]}".{hint(name, known)}')
    return known[as_id(name)]


def open_encounter(where: str) -> Setup:
    """A file's path, or a bundled name such as `ute/demo`. For the command line alone."""
    path = Path(where)
    game, slash, name = where.partition("/")
    if path.exists() or path.suffix:
        document = parse_document(where, read_text(path))
    elif slash and (as_id(game) in GAMES or as_id(game) in game_ids()):
        document = bundled_encounter(game, name)
    else:
        known = [f"{game}/{name}" for game in game_ids() for name in _encounter_names(game)]
        raise Unusable(f'There is no file or bundled encounter "{where}".{hint(where, known)}')
    with at_place(where):
        return set_up(with_map_file(with_character_files(document, path.parent), path.parent))


def _encounter_names(game: str) -> list[str]:
    try:
        return list(bundled_encounters(ruleset(game)))
    except Unusable:  # a broken plug-in is named when it is asked for
        return []
