"""A ready-made member of the party, as a character that the roster can keep and a player change."""

from random import Random

from omnitable.engine.content.forms import Choices
from omnitable.engine.content.models import Item, Sheet
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyCreature
from omnitable.files.characters import Character
from omnitable.files.packs.catalogue import build_sheet, bundled_tables, catalogue_of
from omnitable.files.sheets.editor import creator_of

_NOT_FIGURES = {*Item.model_fields, "icon"}


def as_character(rules: AnyRuleset, creature: AnyCreature) -> Character | None:
    """None if no choices lead to just this sheet, as with a stat block or a one-off weapon."""
    if (choices := _choices(rules, creature.sheet)) is None:
        return None
    try:
        choices = creator_of(rules).edit(choices, "name", creature.name, Random(0)).choices
        rebuilt = build_sheet(rules, catalogue_of(rules), "character", {"character": choices}, "")
    except (Refused, Unusable):
        return None
    return Character(rules, choices) if same_figures(rebuilt, creature.sheet) else None


def same_figures(one: Sheet, other: Sheet) -> bool:
    return one.model_dump(exclude=_NOT_FIGURES) == other.model_dump(exclude=_NOT_FIGURES)


def _choices(rules: AnyRuleset, sheet: Sheet) -> Choices | None:
    if rules.creator is None:
        return {key: value for key, value in sheet if key in sheet.model_fields_set}
    return bundled_tables(rules).get("squad", {}).get(sheet.id, {}).get("character")
