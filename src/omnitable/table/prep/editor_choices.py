"""What the editor offers for a scene: creatures, pieces, kinds of square, menus and rulings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, get_args

from omnitable.engine.content.models import Options, Origin
from omnitable.engine.content.options import rulings
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import MOST_CREATURES, Fight, Goal, Scene
from omnitable.engine.state.notes import LONGEST_PIN, MOST_PINS
from omnitable.engine.state.objects import LONGEST_ACTION, MOST_OBJECTS, Icon
from omnitable.engine.state.triggers import MOST_LINES, MOST_TRIGGERS
from omnitable.engine.text.log_entries import Choice, Shown, as_choices
from omnitable.engine.text.names import as_id
from omnitable.files.documents import Document
from omnitable.files.encounters.check_menu import CheckMenu, check_menu
from omnitable.files.encounters.draft_review import TokenLook, catalogue_for, likeness, options_for
from omnitable.files.encounters.drafts import Draft
from omnitable.files.encounters.line_menus import LineMenu
from omnitable.files.encounters.set_pieces import SetPiece, set_pieces
from omnitable.files.encounters.setup import LATEST_ROUND, as_bystander
from omnitable.files.packs.catalogue import AnyCatalogue, build_sheet, catalogue_of
from omnitable.grid import Tile
from omnitable.grid.drawing import MAX_SIDE
from omnitable.rulesets import ruleset
from omnitable.table.characters.store import Saved
from omnitable.table.prep.library import character_table
from omnitable.table.prep.trigger_choices import line_menus, weapon_names
from omnitable.table.view_models.creatures import StatusView
from omnitable.table.view_models.gm import OptionView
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
    cover: bool


class EditorChoices(Shown):
    rules: str
    game: str
    recruits: list[Recruit]
    paints: list[Paint]
    statuses: list[StatusView]
    options: list[OptionView]  # each at its default
    team_turns: bool
    set_pieces: list[SetPiece]
    menus: list[LineMenu]
    check: CheckMenu | None
    weapons: list[Choice]
    supplies: list[Choice]
    icons: list[str] = list(get_args(Icon))
    most_objects: int = MOST_OBJECTS
    most_triggers: int = MOST_TRIGGERS
    most_lines: int = MOST_LINES
    most_pins: int = MOST_PINS
    longest_pin: int = LONGEST_PIN
    longest_action: int = LONGEST_ACTION
    latest_round: int = LATEST_ROUND
    longest_side: int = MAX_SIDE
    most_creatures: int = MOST_CREATURES


def palette(draft: Draft, roster: Sequence[Saved]) -> EditorChoices:
    rules = ruleset(draft.rules)
    try:
        catalogue = catalogue_for(draft)
    except Unusable:  # the review says why
        catalogue = catalogue_of(rules)
    options = options_for(draft)
    known = catalogue.templates, catalogue.statuses, catalogue.skills
    empty = Fight(rules, Scene(draft.title, "", "", Goal(), *known), options, None, {})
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
        set_pieces=set_pieces(empty, catalogue),
        menus=line_menus(rules, catalogue),
        check=check_menu(empty),
        weapons=as_choices(weapon_names(catalogue)),
        supplies=as_choices(rules.stock),
    )


def _paint(tile: Tile, name: str) -> Paint:
    """Cover is numbered, since a game may have one name for two of its levels."""
    name = f"Cover {tile.cover}: {name}" if tile.cover else name
    return Paint(sign=tile.value, name=name, walkable=tile.walkable, cover=bool(tile.cover))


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
