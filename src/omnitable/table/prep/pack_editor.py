"""Making one pack: trying an entry, saving it, and bringing in a spreadsheet's rows."""

from collections.abc import Sequence
from functools import cached_property

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.content.models import Item, Sheet
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import as_id, listed, loosely
from omnitable.files.documents import Document
from omnitable.files.model_keys import label
from omnitable.files.packs.catalogue import (
    SHEETS,
    AnyCatalogue,
    Entry,
    bundled_catalogue,
    bundled_entries,
    items_of,
    models_of,
    with_entries,
)
from omnitable.files.packs.embedding import lacking, used_by
from omnitable.files.packs.entry_ids import Namer, same_name
from omnitable.files.packs.homebrew import HomebrewPack, LayeredPacks, lay_over, plain, unfit
from omnitable.files.packs.idle_keys import idle_keys_in
from omnitable.files.schemas.form import form_schema
from omnitable.files.spreadsheets.importing import Outcome, outcomes_of, remarks_on, values_of
from omnitable.files.spreadsheets.keys import IMPORTED, vocabulary
from omnitable.files.spreadsheets.reading import Spreadsheet
from omnitable.files.spreadsheets.units import unit_name, units_like
from omnitable.table.play.heavy_work import heavy_call
from omnitable.table.play.host import Unknown
from omnitable.table.prep.homebrew import Homebrew
from omnitable.table.prep.pack_views import (
    ColumnView,
    EntryForm,
    EntryView,
    KeyView,
    PackSection,
    PackSummary,
    PackView,
    RowsView,
    RowView,
    Source,
    Trial,
    ValueView,
)
from omnitable.table.views.compendium import article

_NOUNS = {
    "enemies": "enemy",
    "squad": "squadmate",
    "species": "species",
    "classes": "class",
    "statuses": "status",
}


def noun(kind: str) -> str:
    return _NOUNS.get(kind) or label(kind).lower().removesuffix("s")


def summaries(homebrew: Homebrew) -> list[PackSummary]:
    broken = [
        PackSummary(id=id, name="A pack that cannot be read", problems=[why])
        for id, why in homebrew.unreadable().items()
    ]
    return [*(PackEditor(homebrew, kept.id).summary() for kept in homebrew.all()), *broken]


def _row_views(rules: AnyRuleset, kind: str, outcomes: Sequence[Outcome]) -> list[RowView]:
    words = vocabulary(rules, kind)
    return [
        RowView(
            number=each.row.number,
            name=each.row.name,
            values=[ValueView(**v._asdict()) for v in values_of(words, each)],
            problem=each.problem,
            remarks=list(each.remarks),
            replaces_other=each.replaces_other,
        )
        for each in outcomes
    ]


class PackEditor:
    """It lays the pack over all the others, whether or not it is switched on."""

    def __init__(self, homebrew: Homebrew, id: str) -> None:
        self._homebrew, self._kept = homebrew, homebrew.get(id)
        self.pack, self.rules = self._kept.pack, self._kept.pack.rules

    def summary(self) -> PackSummary:
        pack, kept = self.pack, self._kept
        counts = {k: sum(each.kind == k for each in pack.entries) for k in models_of(self.rules)}
        on = kept.enabled and not kept.deleted
        faults = self._homebrew.lay_over(self.rules).faults if on else ()
        return PackSummary(
            id=kept.id,
            name=pack.name,
            about=pack.about,
            rules=self.rules.id,
            game=self.rules.name,
            enabled=kept.enabled,
            deleted=kept.deleted,
            holds=listed(_counted(count, kind) for kind, count in counts.items() if count),
            problems=[*pack.problems, *(f.text for f in faults if f.entry in pack.entries)],
        )

    def view(self) -> PackView:
        shelves = [
            PackSection(
                kind=kind,
                label=label(kind),
                noun=noun(kind),
                from_sheet=kind in IMPORTED,
                entries=self._entry_views(kind),
            )
            for kind in sorted(models_of(self.rules), key=lambda kind: kind != "enemies")
        ]
        knock_ons = [fault.text for fault in self._layered.faults if not fault.entry]
        problems = {"problems": [*self.pack.problems, *knock_ons]}
        return PackView(**dict(self.summary()) | problems, shelves=shelves)

    def bench(self, kind: str) -> EntryForm:
        self.require_kind(kind)
        tables = {
            (each.kind, each.id): each.table
            for each in (*bundled_entries(self.rules), *self._layered.entries)
        }
        with using_packs(lambda game: self._layered.catalogue):
            sources = {
                each: [
                    Source(
                        id=id,
                        name=item.name,
                        origin=item.origin,
                        text=self._gist(item) if each == kind else "",
                        table=tables[each, id] if each == kind else {},
                    )
                    for id, item in items_of(self.rules, self._layered.catalogue, each).items()
                ]
                for each in models_of(self.rules)
            }
        return EntryForm(
            json_schema=form_schema(self.rules, self._layered.catalogue),
            blank=self._blank(kind),
            sources=sources,
        )

    def try_entry(self, kind: str, id: str | None, table: Document) -> Trial:
        """With no id it is a new entry, which gets one from its name."""
        try:
            entry = self._entry(kind, id, table)
        except Unusable as error:
            return Trial(problem=str(error))
        tried = self._tried([entry])
        if problem := tried.problem_of(entry):
            return Trial(problem=problem)
        item = items_of(self.rules, tried.catalogue, kind)[entry.id]
        remarks = remarks_on(self.rules, item, self._replaceable(kind).get(item.id, ""))
        with using_packs(lambda game: tried.catalogue):
            return Trial(
                article=article(self.rules, kind, item),
                problem=next((each.cause for each in idle_keys_in(self.rules, [entry])), ""),
                remarks=remarks,
                effect=_as_steps(item),
            )

    def save_entry(self, kind: str, id: str | None, table: Document) -> None:
        """As in a file, one that cannot be used is kept, to be mended."""
        self._save(self.pack.with_entries([self._entry(kind, id, table)]))

    def remove_entry(self, kind: str, id: str, encounters: Sequence[Document] | None) -> None:
        """It is refused if that would break another entry or an encounter, unless they are None."""
        gone = next((e for e in self.pack.entries if (e.kind, e.id) == (kind, id)), None)
        if gone is None:
            raise Unknown("The pack has no such entry.")
        left = self.pack._replace(entries=tuple(e for e in self.pack.entries if e is not gone))
        if encounters is not None and (users := self._broken_by(left, gone, encounters)):
            shown = users if len(users) <= 12 else [*users[:10], f"{len(users) - 10} more"]
            raise Refused(
                f"{gone.name} is used by {listed(shown)}, which cannot be played without it."
            )
        self._save(left)

    def import_rows(
        self, kind: str, read: Spreadsheet, save: bool, replace_others: bool = True
    ) -> RowsView:
        """The good rows are saved, in place of any entries with their very names."""
        words, sheet = vocabulary(self.rules, kind), read.sheet
        outcomes = heavy_call(
            outcomes_of, self.pack, self._others, kind, sheet.rows, replace_others
        )
        rows = heavy_call(_row_views, self.rules, kind, outcomes)
        if save and sheet.problem:
            raise Unusable(sheet.problem)
        if save:
            self._save(self.pack.with_entries([each.entry for each in outcomes if each.entry]))
        return RowsView(
            sheet=read.sheet_name,
            sheets=list(read.sheet_names),
            keys=[
                KeyView(
                    key=path,
                    label=each.label,
                    units=units_like(each.unit) if each.unit else [],
                    unit=each.unit.name if each.unit else "",
                )
                for path, each in words.targets.items()
            ],
            columns=[
                ColumnView(**each._asdict() | {"heading": each.title, "unit": unit_name(each.unit)})
                for each in sheet.columns
            ],
            rows=rows,
            remarks=sheet.remarks,
            problem=sheet.problem,
        )

    def catalogue(self) -> AnyCatalogue:
        return self._layered.catalogue

    def require_kind(self, kind: str) -> None:
        if kind not in models_of(self.rules):
            raise Unknown(f'A pack for {self.rules.name} holds no "{kind[:80]}".')

    @cached_property
    def _others(self) -> list[HomebrewPack]:
        return [kept.pack for kept in self._homebrew.on(self.rules) if kept.id != self._kept.id]

    @cached_property
    def _layered(self) -> LayeredPacks:
        return heavy_call(lay_over, self.rules, [*self._others, self.pack])

    def _broken_by(
        self, left: HomebrewPack, gone: Entry, encounters: Sequence[Document]
    ) -> list[str]:
        after = heavy_call(lay_over, self.rules, [*self._others, left])
        sound = {id(entry) for entry in self._layered.entries}
        broken = [f.entry for f in after.faults if f.entry and id(f.entry) in sound]
        lost = {(e.kind, e.id) for e in lacking([gone, *broken], self.rules, after)}
        return [
            *(f"the {noun(entry.kind)} {entry.name}" for entry in broken),
            *(
                f"the {'mission' if 'scenes' in each else 'encounter'} {each['name']}"
                for each in encounters
                if lost and each["rules"] == self.rules.id and self._needs(each, lost)
            ),
        ]

    def _needs(self, encounter: Document, lost: set[tuple[str, str]]) -> bool:
        own = {(kind, as_id(key)) for kind, _ in lost for key in encounter.get(kind, ())}
        if "scenes" in encounter:  # whose `squad` is its party, and defines nothing
            own = {(kind, id) for kind, id in own if kind != "squad"}
        kinds = ("combatants", "objects", *models_of(self.rules))
        parts = (encounter, *encounter.get("scenes", {}).values())
        tables = [list(part.get(kind, {}).values()) for part in parts for kind in kinds]
        tables += [part.get("triggers", []) for part in parts]
        used = used_by(tables, self.rules, self._layered)
        return any((entry.kind, entry.id) in lost - own for entry in used)

    def _save(self, pack: HomebrewPack) -> None:
        self._homebrew.save(self._kept._replace(pack=pack))

    def _entry(self, kind: str, id: str | None, table: Document) -> Entry:
        self.require_kind(kind)
        entry = Entry(kind, id or "", plain(table), self.pack.name)
        if not id:
            name, namer = entry.stated_name, Namer(self.pack, self._others, kind)
            if not name:
                raise Unusable("name: Give it a name.")
            own = (each for each in self.pack.entries if each.kind == kind)
            for each in own:
                if same_name(name) in (same_name(each.name), same_name(each.id)):
                    raise Unusable(f'name: It has the same name as "{each.key}".')
            entry = entry._replace(key=namer.id_for(name) if loosely(name) else name)
        if cause := unfit(entry, None):
            raise Unusable(f"name: {cause}")
        return entry._replace(key=entry.id)

    def _tried(self, entries: Sequence[Entry]) -> LayeredPacks:
        return lay_over(self.rules, [*self._others, self.pack.with_entries(entries)])

    def _replaceable(self, kind: str) -> dict[str, str]:
        """The names of the entries outside this pack, by id."""
        bundled = items_of(self.rules, bundled_catalogue(self.rules), kind)
        theirs = (entry for pack in self._others for entry in pack.entries if entry.kind == kind)
        return {id: f"the bundled {item.name}" for id, item in bundled.items()} | {
            entry.id: f"{entry.name} of {entry.pack}" for entry in theirs
        }

    def _gist(self, item: Item) -> str:
        if not isinstance(item, Sheet):
            return item.rules_text() or item.about
        maxima = new_creature(self.rules, item.id, item.name, "", item).maxima
        bars = [f"{bar.label} {maxima[bar.key]}" for bar in self.rules.bars if maxima.get(bar.key)]
        return " · ".join([*bars, *(each.name for each in (*item.weapons, *item.powers))])

    def _entry_views(self, kind: str) -> list[EntryView]:
        entries = [each for each in self.pack.entries if each.kind == kind]
        problems = {entry.id: self._layered.problem_of(entry) for entry in entries}
        before = self._replaceable(kind)
        items = items_of(self.rules, self._layered.catalogue, kind)
        later = {
            entry.id: kept.pack.name
            for kept in self._homebrew.on(self.rules)
            if kept.place > self._kept.place
            for entry in kept.pack.entries
            if entry.kind == kind
        }
        with using_packs(lambda game: self._layered.catalogue):
            return [
                EntryView(
                    id=entry.id,
                    name=entry.name if problems[entry.id] else items[entry.id].name,
                    text="" if problems[entry.id] else self._gist(items[entry.id]),
                    table=entry.table,
                    problem=problems[entry.id],
                    remarks=[each.cause for each in idle_keys_in(self.rules, [entry])],
                    replaces="" if entry.id in later else before.get(entry.id, ""),
                    replaced_by=later.get(entry.id, ""),
                )
                for entry in entries
            ]

    def _blank(self, kind: str) -> Document:
        """The first bundled entry, without every key that it can spare, so that it has a card."""
        if kind == "skills":
            return {"ability": next(iter(self.rules.abilities))}
        if kind == "statuses":
            return {}
        bundled, spared = bundled_catalogue(self.rules), "enemies" if kind in SHEETS else kind
        entries = [each for each in bundled_entries(self.rules) if each.kind == spared]
        if kind == "powers":  # most are aimed at an enemy
            forms = {id: getattr(each, "form", None) for id, each in bundled.powers.items()}
            entries.sort(key=lambda each: getattr(forms[each.id], "target", "") != "enemy")
        table = entries[0].table
        for key in [key for key in table if kind not in SHEETS or key != self.rules.bars[-1].key]:
            less = {name: value for name, value in table.items() if name != key}
            if not with_entries(self.rules, bundled, [Entry(kind, "blank-entry", less)])[1]:
                table = less
        # With no short form, a power cannot spare its own steps, so it starts from a plain one.
        return (
            {"effect": {"range": 10, "steps": [{"damage": "1d6"}]}} if "effect" in table else table
        )


def _as_steps(item: Item) -> Document | None:
    form = getattr(item, "form", None) if getattr(item, "flat_keys", ()) else None
    if form is None:
        return None
    table = form.model_dump(mode="json", exclude_defaults=True, exclude=set(form.idle_keys()))
    return dict(plain(table))


def _counted(count: int, kind: str) -> str:
    many = f"{noun(kind)}s" if kind == "squad" else label(kind).lower()
    return f"{count} {noun(kind) if count == 1 else many}"
