"""Any game's fighting sheet, laid out to be read: for a character, or an enemy's entry."""

import re
from collections.abc import Iterator

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.content.forms import Figure, Section
from omnitable.engine.content.models import BUILT_IN, Item, Model, Options, Sheet, Weapon
from omnitable.engine.glossary import glossary_of
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import Fight, Goal, Scene
from omnitable.engine.text.log_entries import Term
from omnitable.files.model_keys import keys_of
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.files.sheets.fields import as_typed

LONGEST_ROW = 16  # a longer value needs a card


def sheet_sections(rules: AnyRuleset, sheet: Sheet, options: Options) -> list[Section]:
    creature = new_creature(rules, sheet.id, sheet.name, "", sheet)
    rules.follow_options(creature, options)
    workings = {each.key: each for each in rules.workings(creature, options)}
    catalogue = catalogue_of(rules)

    def explained(figure: Figure) -> Figure:
        found = workings.pop(figure.key, None) or workings.pop(figure.label, None)
        if found:
            filled = {key: value for key, value in found if value and not getattr(figure, key)}
            figure = figure.model_copy(update=filled)
        if figure.value and not figure.sources:
            figure.sources = [Term(source="On the sheet", amount=figure.value)]
        return figure

    def carried(kind: str, item: Item) -> Figure:
        entry = entry_for(item, getattr(catalogue, kind))
        key, link = f"{kind}.{item.id}", entry and f"{kind}/{entry}"
        text = item.rules_under(options) or item.about
        text += f" {BUILT_IN}" * (isinstance(item, Weapon) and item.built_in)
        card = explained(Figure(key=key, label=item.name, text=text, origin=item.origin, link=link))
        # Paper cannot be clicked, so a roll that neither the value nor the text gives is spelt out.
        card.value = card.value or next((throw.notation for throw in card.throws), "")
        for throw in card.throws[1:]:
            if throw.notation not in text:
                card.text += f" {throw.label}: {throw.notation}."
        return card

    bars = [
        explained(Figure(key=bar.key, label=bar.label, value=str(most)))
        for bar in rules.bars
        if (most := creature.maxima.get(bar.key))
    ]
    shown = {bar.key for bar in bars}
    figures = [
        explained(Figure(key=each.key or each.label, label=each.label, value=each.value))
        for each in rules.figures(creature)
        if each.key not in shown
    ]
    labels = {each.label for each in figures}
    alone: Scene[Sheet] = Scene("", "", "", Goal(), {}, catalogue.statuses)
    fight = Fight(rules, alone, options, None, {creature.id: creature})
    supplies = [
        explained(Figure(key=each.label, label=each.label, value=str(each.now)))
        for each in rules.supplies(fight, creature)
        if each.label not in labels
    ]
    if sheet.credits:
        supplies.append(
            explained(Figure(key="credits", label="Credits", value=f"{sheet.credits:,}"))
        )
    if sheet.size > 1 and "Size" not in labels:
        figures.append(Figure(key="size", label="Size", value=f"{sheet.size:d} squares wide"))
    if sheet.belongings:
        figures.append(
            Figure(key="belongings", label="Belongings", text=", ".join(sheet.belongings))
        )
    weapons = [carried("weapons", each) for each in sheet.weapons]
    weapons += [workings.pop(key) for key in list(workings) if key.startswith("weapons.")]
    powers = [carried("powers", each) for each in sheet.powers]
    rolls = [each for each in workings.values() if each.throws and each.value]
    figures += (each for each in workings.values() if each.label and each not in rolls)
    rows = [each for each in figures if 0 < len(each.value) <= LONGEST_ROW]
    sections = [
        Section(title="Bars", look="tiles", figures=bars),
        Section(title="Figures", look="rows", figures=rows),
        Section(title="Rolls", look="rows", figures=rolls),
        Section(title="Supplies", look="rows", figures=supplies),
        Section(title="Weapons", look="cards", figures=weapons),
        Section(title="Powers", look="cards", figures=powers),
        *_lists(sheet),
        Section(title="More", look="cards", figures=[_card(f) for f in figures if f not in rows]),
        glossary_of([*sheet.weapons, *sheet.powers], catalogue.statuses),
    ]
    return [each for each in sections if each.figures]


def entry_for(item: Item, known: dict[str, Item]) -> str | None:
    """The catalogue's id for what is carried, though a second copy has a number after it."""
    return next((id for id in (item.id, re.sub(r"-\d+$", "", item.id)) if id in known), None)


def _lists(sheet: Sheet) -> Iterator[Section]:
    """Such as an inventory."""
    for key in keys_of(type(sheet)):
        if key.shape == "tables" and key.name not in Sheet.model_fields:
            rows = enumerate(getattr(sheet, key.name))
            figures = [_row(f"{key.name}.{number}", row) for number, row in rows]
            yield Section(title=key.label, look="cards", figures=figures)


def _row(key: str, row: Model) -> Figure:
    if isinstance(row, Item):
        text = f"{row.about} {row.rules_text()}".strip()
        return Figure(key=key, label=row.name, text=text, origin=row.origin)
    first, *others = keys_of(type(row))
    text = " · ".join(f"{each.label}: {as_typed(getattr(row, each.name))}" for each in others)
    return Figure(key=key, label=str(getattr(row, first.name)), text=text)


def _card(figure: Figure) -> Figure:
    text = " ".join(filter(None, [figure.value, figure.text]))
    sources = figure.sources if len(figure.sources) > 1 else []
    return figure.model_copy(update={"value": "", "text": text, "sources": sources})
