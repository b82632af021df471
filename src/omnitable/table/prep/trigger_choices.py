"""The menus of a trigger's lines, with what this game lets each blank hold."""

from collections.abc import Mapping

from omnitable.engine.commands.triggers import SCENE_VERBS
from omnitable.engine.gm.painting import PAINTS
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.log_entries import as_choices
from omnitable.engine.text.names import as_title
from omnitable.files.encounters.line_menus import MENUS, LineBlank, LineMenu
from omnitable.files.packs.catalogue import AnyCatalogue
from omnitable.table.views.legend import legend


def weapon_names(catalogue: AnyCatalogue) -> dict[str, str]:
    return {id: each.name for id, each in sorted(catalogue.weapons.items())}


def line_menus(rules: AnyRuleset, catalogue: AnyCatalogue) -> list[LineMenu]:
    """A blank for which the game has nothing, such as a type of damage, is left out."""
    grounds = legend(rules)
    listed: dict[str, Mapping[str, str]] = {
        "weapon": weapon_names(catalogue),
        "supply": rules.stock,
        "type": {each: as_title(each) for each in rules.damage_types},
        "save": rules.saves,
        "status": {id: each.name for id, each in catalogue.statuses.items() if each.by_gm},
        "tile": {word: grounds.get(tile, as_title(word)) for word, tile in PAINTS.items()},
        "action": {"disarm": "Disarm it", "arm": "Arm it", "fire": "Set it off"},
    }

    def filled(blank: LineBlank) -> LineBlank:
        labels = listed.get(blank.key)
        return blank.model_copy(update={"choices": as_choices(labels)}) if labels else blank

    def is_of_use(blank: LineBlank) -> bool:
        key = "save" if blank.key == "difficulty" else blank.key
        return not blank.keyed or key not in listed or bool(listed[key])

    verbs = {*SCENE_VERBS, *(each.name for each in rules.gm_verbs)}
    return [
        menu.model_copy(update={"blanks": [filled(e) for e in menu.blanks if is_of_use(e)]})
        for menu in MENUS.values()
        if menu.verb in verbs
    ]
