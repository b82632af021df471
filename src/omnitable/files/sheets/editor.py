"""Characters in a game whose book has no way to make them: the sheet, edited key by key."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.content.forms import Choices, Creator, Edited, Field, Pick, Remark, Review
from omnitable.engine.content.models import Item, Pool, Sheet
from omnitable.engine.content.options import changed_options, rulings_section, with_option
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import listed
from omnitable.files.characters import OPTIONS, options_of, overlaid, without_options
from omnitable.files.model_keys import Key, keys_of, label
from omnitable.files.packs.catalogue import (
    AnyCatalogue,
    build_sheet,
    catalogue_of,
    homebrew_of_kind,
    items_of,
)
from omnitable.files.sheets.fields import as_typed, fields_for, toggled, word_picks, write
from omnitable.files.sheets.sections import entry_for, sheet_sections

NEW_NAME = "New character"

_CARRIED = ("weapons", "powers")
_OWN = ("name", "about", "icon")
_UNASKED = {"id", "origin", "automation", "pack"}


def creator_of(rules: AnyRuleset) -> Creator:
    return rules.creator or sheet_editor(rules, catalogue_of(rules))


@lru_cache(maxsize=32)
def sheet_editor(rules: AnyRuleset, catalogue: AnyCatalogue) -> "SheetEditor":
    return SheetEditor(rules, catalogue)


class SheetEditor(Creator):
    def __init__(self, rules: AnyRuleset, catalogue: AnyCatalogue | None = None) -> None:
        self._rules, self._catalogue = rules, catalogue or catalogue_of(rules)
        unasked = {*Item.model_fields, *_OWN, *_CARRIED}
        keys = [key for key in keys_of(rules.sheet_model) if key.name not in unasked]
        keys = list(map(self._with_entries, keys))
        keys = [key for key in keys if key.words or key.model or not key.homebrew]
        self._named = [key for key in keys if key.shape == "word"]  # may be held whole
        # The game's own keys come before those that every sheet has.
        self._keys = sorted(map(self._with_words, keys), key=lambda k: k.name in Sheet.model_fields)
        self.steps = {
            "start": "Start",
            "figures": "Figures",
            **dict(_step(key) for key in self._keys if key.shape in ("table", "tally")),
            **dict(_step(key) for key in self._keys if key.shape != "tables"),
            **{kind: label(kind) for kind in _CARRIED if getattr(self._catalogue, kind)},
            **dict(_step(key) for key in self._keys),
        }

    def blank(self) -> Choices:
        first = next(iter((self._catalogue.squad or self._catalogue.enemies).values()))
        return self._choices(first) | {"name": NEW_NAME, "about": ""}

    def fields(self, choices: Choices, step: str) -> list[Field]:
        sheet = self._sheet(choices)
        if step == "start":
            return self._start(sheet)
        if step in _CARRIED:
            return list(self._carried(sheet, step))
        keys = [key for key in self._keys if _step(key)[0] == step]
        keys.sort(key=lambda key: key.shape in ("flag", "words"))
        fields = [field for key in keys for field in fields_for(key, sheet)]
        sections = sheet_sections(self._rules, sheet, options_of(self._rules, choices))
        derived = {figure.key: figure for each in sections for figure in each.figures}
        for field in fields:
            if field.key in derived and derived[field.key].value.isdecimal():
                field.usual = derived[field.key].value
        beside = [derived[name] for key in keys for name in key.beside if name in derived]
        totals = [Field(key=f.key, kind="actions", label=f.label, status=f.value) for f in beside]
        return [*totals, *fields]

    def edit(self, choices: Choices, key: str, value: str, rng: Random) -> Edited:
        sheet = self._sheet(choices)
        table, options = self._choices(sheet), changed_options(options_of(self._rules, choices))
        if key.startswith(f"{OPTIONS}."):
            options = with_option(self._rules.options_model, options, key.partition(".")[2], value)
        elif key == "template":
            table = self._from_template(table, value)
        elif key == "in-hand" and value in table.get("weapons", ()):
            table["weapons"].sort(key=lambda id: id != value)
        elif key in _CARRIED:
            table[key] = toggled(table.get(key, []), value)
        elif key in _OWN:
            table[key] = value.strip() or {"name": NEW_NAME}.get(key, "")
        else:
            write(table, sheet, self._keys, key, value.strip())
        try:
            table = self._choices(self._sheet(table))
        except Unusable as error:
            raise Refused(str(error)) from None
        return Edited(table | {OPTIONS: options} if options else table, [])

    def review(self, choices: Choices) -> Review:
        sheet = self._sheet(choices)
        creature = new_creature(self._rules, sheet.id, sheet.name, "", sheet)
        todo = []
        if not any(creature.maxima.get(bar.key) for bar in self._rules.bars):
            bars = listed((bar.label for bar in self._rules.bars), "or")
            todo.append(Remark(step="figures", text=f"Give it some {bars}."))
        report = sheet.model_dump(mode="json", exclude=_UNASKED)
        options = options_of(self._rules, choices)
        sections = [*sheet_sections(self._rules, sheet, options), rulings_section(options)]
        return Review(
            sheet.about, [each for each in sections if each.figures], todo, [], [], report
        )

    def combatant(self, choices: Choices, changes: Mapping[str, Any]) -> dict[str, Any]:
        return overlaid(without_options(choices), changes)

    def _sheet(self, choices: Choices) -> Sheet:
        return build_sheet(self._rules, self._catalogue, "Unnamed", without_options(choices), "")

    def _choices(self, sheet: Sheet) -> Choices:
        """What a sheet states, as a file would give it. What it derives is left to be derived."""
        table = sheet.model_dump(mode="json", exclude=_UNASKED, exclude_unset=True)
        table |= {key: as_typed(value) for key, value in sheet if isinstance(value, Pool)}
        for key in self._named:
            if isinstance(item := getattr(sheet, key.name), Item) and item.id in key.words:
                table[key.name] = item.id
        for kind in _CARRIED:
            known = getattr(self._catalogue, kind)
            table[kind] = [entry_for(each, known) or each.id for each in getattr(sheet, kind)]
        stated = sheet.model_fields_set - _UNASKED
        return {key: value for key, value in table.items() if key in stated and value is not None}

    def _from_template(self, table: Choices, id: str) -> Choices:
        """A name or a description of the player's own is kept."""
        templates = self._catalogue.templates
        if id not in templates:
            raise Refused(f'There is no ready-made sheet "{id[:80]}".')
        usual = {NEW_NAME, "", *(text for t in templates.values() for text in (t.name, t.about))}
        own = {key: table[key] for key in ("name", "about") if table.get(key, "") not in usual}
        return self._choices(templates[id]) | own

    def _start(self, sheet: Sheet) -> list[Field]:
        def numbers(sheet: Sheet) -> Choices:
            return self._choices(sheet) | dict.fromkeys(_OWN)

        catalogue = self._catalogue
        starts = [
            _pick(each, numbers(each) == numbers(sheet)).model_copy(update={"group": group})
            for group, sheets in (("Characters", catalogue.squad), ("Enemies", catalogue.enemies))
            for each in sheets.values()
        ]
        icons = sorted({sheet.icon, *(each.icon for each in catalogue.templates.values())})
        return [
            Field(key="name", kind="text", label="Name", value=sheet.name),
            Field(key="about", kind="text", label="In a few words", value=sheet.about),
            Field(key="icon", kind="one", label="Token", picks=word_picks(icons, [sheet.icon])),
            Field(
                key="template",
                kind="one",
                label="Start from",
                help="This book has no rules for making characters. Copy a sheet, then change it.",
                picks=starts,
            ),
        ]

    def _carried(self, sheet: Sheet, kind: str) -> Iterator[Field]:
        known = getattr(self._catalogue, kind)
        ids = self._choices(sheet).get(kind, [])
        if kind == "weapons" and len(set(ids)) > 1:
            picks = [
                Pick(value=id, label=known[id].name, chosen=id == ids[0]) for id in sorted(set(ids))
            ]
            yield Field(key="in-hand", kind="one", label="In hand", picks=picks)
        picks = [_pick(each, each.id in ids) for each in known.values()]
        heading = "Carried" if kind == "weapons" else "Known"
        yield Field(key=kind, kind="many", label=heading, status=f"{len(ids)} chosen", picks=picks)

    def _with_entries(self, key: Key) -> Key:
        """A key that names one of a list, such as an armor, can name homebrew too."""
        if key.homebrew:
            own = homebrew_of_kind(self._rules, self._catalogue, key.homebrew)
            return key._replace(words=(*key.words, *own))
        for kind, listing in self._rules.listings().items():
            if key.shape == "word" and key.model is listing.model:
                return key._replace(words=tuple(items_of(self._rules, self._catalogue, kind)))
        return key

    def _with_words(self, key: Key) -> Key:
        """Where a validator holds a list's words, it is asked about each that the game knows."""

        def accepts(word: str) -> bool:
            try:
                self._sheet(self.blank() | {key.name: [word]})
            except Unusable:
                return False
            return True

        if key.shape != "words" or key.words or accepts("any-word-at-all"):
            return key
        known = dict.fromkeys((*self._rules.damage_types, *self._rules.statuses))
        return key._replace(words=tuple(filter(accepts, known)))


def _step(key: Key) -> tuple[str, str]:
    """Its step's id and label. A key that holds a table has a step to itself."""
    if key.shape in ("table", "tally", "tables"):
        return key.name, key.label
    return ("traits", "Traits") if key.shape in ("word", "words") else ("figures", "Figures")


def _pick(item: Item, chosen: bool) -> Pick:
    text = " ".join(filter(None, [item.about, item.rules_text()]))
    pick = Pick(value=item.id, label=item.name, text=text, origin=item.origin, chosen=chosen)
    return pick.model_copy(update={"note": item.pack})
