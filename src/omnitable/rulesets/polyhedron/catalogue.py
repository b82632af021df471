"""The weapons and powers, homebrew included, for the parts of the game outside a fight."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, cast

from omnitable.engine.content.active_packs import active_catalogue
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.weapons import Weapon

GAME = "polyhedron"


def weapons() -> dict[str, Weapon]:
    active = active_catalogue(GAME)
    return cast(dict[str, Weapon], active.weapons) if active else bundled_weapons()


def powers() -> dict[str, Power]:
    active = active_catalogue(GAME)
    return cast(dict[str, Power], active.powers) if active else _bundled_powers()


@cache
def bundled_weapons() -> dict[str, Weapon]:
    return {id: Weapon.model_validate(table) for id, table in _tables("weapons").items()}


@cache
def _bundled_powers() -> dict[str, Power]:
    return {id: Power.model_validate(table) for id, table in _tables("powers").items()}


def _tables(section: str) -> dict[str, Any]:
    folder = files("omnitable.rulesets.polyhedron") / "content"
    return {
        id: table | {"id": id}
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.startswith(section)
        for id, table in tomllib.loads(file.read_text("utf-8"))[section].items()
    }
