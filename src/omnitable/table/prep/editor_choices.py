"""What the editor offers for an encounter: creatures, kinds of square, statuses and rulings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from omnitable.engine.content.models import Options, Origin
from omnitable.engine.content.options import rulings
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import MOST_CREATURES
from omnitable.engine.text.log_entries import Choice, Shown
from omnitable.engine.text.names import as_id
from omnitable.files.documents import Document
from omnitable.files.encounters.draft_review import TokenLook, catalogue_for, likeness, options_for
from omnitable.files.encounters.drafts import Draft
from omnitable.files.encounters.setup import as_bystander
from omnitable.files.packs.catalogue import AnyCatalogue, build_sheet, catalogue_of
from omnitable.grid import Tile
from omnitable.grid.drawing import MAX_SIDE
from omnitable.rulesets import ruleset
from omnitable.table.characters.store import Saved
from omnitable.table.prep.library import character_table
from omnitable.table.view_models import OptionView, StatusView
from omnitable.table.views.creatures import status_view
from omnitable.table.views.legend import legend


class Recruit(Shown):
    """A creature that can be added. A new piece starts with its `id` and its `sheet`."""

    id: str
    kind: Literal["character", "squad", "enemy", "bystander"]
    likeness: TokenLook
    about: str = ""
    origin: Origin | None = None
    pack: str = ""
    sheet: Document


class Paint(Shown):
    sign: str
    name: str
    walkable: bool


class EditorChoices(Shown):
    rules: str
    game: str
    recruits: list[Recruit]
    paints: list[Paint]
    statuses: list[StatusView]
    options: list[OptionView]  # each at its default
    team_turns: bool
    longest_side: int = MAX_SIDE
    most_creatures: int = MOST_CREATURES


def palette(draft: Draft, roster: Sequence[Saved]) -> EditorChoices:
    rules = ruleset(draft.rules)
    try:
        catalogue = catalogue_for(draft)
    except Unusable:  # the review says why
        catalogue = catalogue_of(rules)
    options = options_for(draft)
    return EditorChoices(
        rules=rules.id,
        game=rules.name,
        recruits=[
            *_characters(rules, catalogue, roster, options),
            *_templates(rules, catalogue, options),
            *_bystander(rules, catalogue, options),
        ],
        paints=[_paint(Tile(sign), name) for sign, name in legend(rules).items()],
        statuses=[status_view(each) for each in catalogue.statuses.values() if each.by_gm],
        options=[
            OptionView(
                key=key,
                label=label,
                value=value,
                choices=[Choice(value=word, label=text) for word, text in choices.items()],
            )
            for key, label, value, choices in rulings(rules.options_model())
        ],
        team_turns=rules.team_turns,
    )


def _paint(tile: Tile, name: str) -> Paint:
    """Cover is numbered, since a game may have one name for two of its levels."""
    name = f"Cover {tile.cover}: {name}" if tile.cover else name
    return Paint(sign=tile.value, name=name, walkable=tile.walkable)


def _characters(
    rules: AnyRuleset, catalogue: AnyCatalogue, roster: Sequence[Saved], options: Options
) -> Iterator[Recruit]:
    for saved in roster:
        if saved.character.rules is rules and not saved.deleted:
            name, table = saved.character.name, character_table(saved)
            look = TokenLook(name=name, problem="It breaks a rule. Mend it under Characters.")
            with suppress(Unusable):
                look = likeness(rules, build_sheet(rules, catalogue, name, table, ""), options)
            id = as_id(name)[:70] or "character"
            yield Recruit(id=id, kind="character", likeness=look, sheet=table)


def _bystander(rules: AnyRuleset, catalogue: AnyCatalogue, options: Options) -> Iterator[Recruit]:
    table = as_bystander(rules, {"name": "Bystander"})
    with suppress(Unusable):  # a plug-in's sheet may need more keys
        look = likeness(rules, build_sheet(rules, catalogue, "bystander", table, ""), options)
        about = "It is on no side, and takes no turns."
        yield Recruit(id="bystander", kind="bystander", likeness=look, about=about, sheet=table)


def _templates(rules: AnyRuleset, catalogue: AnyCatalogue, options: Options) -> Iterator[Recruit]:
    for id, sheet in catalogue.templates.items():
        yield Recruit(
            id=id[:70],
            kind="squad" if id in catalogue.squad else "enemy",
            likeness=likeness(rules, sheet, options),
            about=sheet.about,
            origin=sheet.origin,
            pack=sheet.pack,
            sheet={"template": id},
        )
