"""One combatant's sheet, edited for one encounter. Only what differs is written down."""

from random import Random

from omnitable.engine.content.forms import Field
from omnitable.engine.content.models import Item, Options, Pool, Sheet
from omnitable.engine.errors import Refused
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.log_entries import Shown
from omnitable.files.characters import (
    OPTIONS,
    combatant_under,
    key_in,
    under_options,
    without_options,
)
from omnitable.files.documents import Document
from omnitable.files.encounters.drafts import Piece
from omnitable.files.model_keys import keys_of
from omnitable.files.packs.catalogue import AnyCatalogue, build_sheet
from omnitable.files.sheets.editor import sheet_editor


class SheetForm(Shown):
    sheet: Document  # the piece's, after the edit
    steps: dict[str, str]
    step: str
    fields: list[Field]


class SheetOverrides:
    def __init__(
        self, rules: AnyRuleset, catalogue: AnyCatalogue, piece: Piece, options: Options
    ) -> None:
        self._options = options
        self._rules, self._catalogue, self._id = rules, catalogue, piece.id
        self._editor, self._table = sheet_editor(rules, catalogue), piece.sheet

    def edit(self, key: str, value: str) -> None:
        if key.startswith(f"{OPTIONS}."):
            raise Refused("Options are the whole encounter’s. Change them under its rules.")
        named, rng = self._named(), Random()
        before = self._editor.edit(named, "name", named["name"], rng).choices
        after = self._editor.edit(named, key, value, rng).choices
        changed = {name for name in before | after if before.get(name) != after.get(name)}
        own = {key_in(self._table, name) for name in changed}
        table = {name: each for name, each in self._table.items() if name not in own}
        table |= {name: after[name] for name in changed if name in after}
        if key_in(table, "character"):
            # Beside a character, a bare number would be read as a wound.
            whole = self._sheet(without_options(after))
            table |= {n: str(bar) for n, bar in whole if n in changed and isinstance(bar, Pool)}
        self._sheet(table)
        self._table = table

    def form(self, step: str) -> SheetForm:
        named = self._named()
        steps = {id: label for id, label in self._editor.steps.items() if self._asks(id, named)}
        step = step if step in steps else "figures"
        return SheetForm(
            sheet=self._table,
            steps=steps,
            step=step,
            fields=[each for each in self._editor.fields(named, step) if each.key != "template"],
        )

    def _asks(self, step: str, named: Document) -> bool:
        """Not for an empty tally, nor for rules held whole, which are homebrew's to write."""
        key = next((each for each in keys_of(self._rules.sheet_model) if each.name == step), None)
        if key and key.shape == "tally":
            return bool(self._editor.fields(named, step))
        return step in ("weapons", "powers") or not (key and issubclass(key.model or object, Item))

    def _named(self) -> Document:
        """A sheet with no name of its own goes by its piece's id, which the editor is not told."""
        name = self._sheet(self._table).name
        spelt = key_in(self._table, "name")
        table = {key: each for key, each in self._table.items() if key != spelt} | {"name": name}
        return under_options(combatant_under(table, self._options), self._options)

    def _sheet(self, table: Document) -> Sheet:
        table = combatant_under(table, self._options)
        return build_sheet(self._rules, self._catalogue, self._id, table, "")
