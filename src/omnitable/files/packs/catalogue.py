"""Makes a catalogue of tables: a game's own, then those of packs, then an encounter's."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.content.active_packs import Bundled, active_catalogue, using_packs
from omnitable.engine.content.models import Catalogue, Item, LeftOut, Model, Sheet
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.skills import Skill, skill_model
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import as_id, as_title, hint, loosely
from omnitable.files.characters import fighting_keys, homebrew_in, key_in
from omnitable.files.documents import Document, at_place, by_id, parse_document, validated
from omnitable.files.model_keys import Key, keys_of
from omnitable.mechanics.effects.step import every_step
from omnitable.rulesets import content_of, ruleset

MOST_CARRIED = 50
SHEETS = ("enemies", "squad")
GEAR = ("weapons", "powers", "statuses", "skills")
KINDS = (*GEAR, *SHEETS)

AnyCatalogue = Catalogue[Any]
T = TypeVar("T", bound=Item)


class Pack(Model):
    weapons: dict[str, Document] = {}
    powers: dict[str, Document] = {}
    statuses: dict[str, Document] = {}
    skills: dict[str, Document] = {}
    enemies: dict[str, Document] = {}
    squad: dict[str, Document] = {}
    lists: dict[str, dict[str, Document]] = {}  # a file gives each at its top: [armors.my-own]

    @classmethod
    def spelt_right(cls, table: Mapping[str, Any]) -> Document:
        rest, lists = dict(table), {}
        with suppress(Unusable):  # whoever asks for the game says that there is no such one
            for kind in ruleset(str(rest.get(key_in(rest, "rules") or "", ""))).listings():
                if key := key_in(rest, kind):
                    lists[kind] = rest.pop(key)
        if key := key_in(rest, "lists"):
            raise ValueError(f'"{key}" is not a key here.')
        return super().spelt_right(rest) | {"lists": lists}

    def sections(self) -> dict[str, dict[str, Document]]:
        return {kind: getattr(self, kind) for kind in KINDS} | self.lists


class Entry(NamedTuple):
    """One table of a pack, not yet checked."""

    kind: str
    key: str
    table: Document
    pack: str = ""  # its name, if the pack is homebrew

    @property
    def id(self) -> str:
        return as_id(self.key)

    @property
    def place(self) -> str:
        return f"{self.kind}.{self.key}"

    @property
    def stated_name(self) -> str:
        return str(self.table.get(key_in(self.table, "name") or "", "")).strip()

    @property
    def name(self) -> str:
        return self.stated_name[:80] or _named(self.key)["name"]

    @property
    def template(self) -> str:
        return as_id(str(self.table.get(key_in(self.table, "template") or "", "")))


class Fault(NamedTuple):
    entry: Entry | None  # none for an older sheet, which stays as it was
    text: str

    @property
    def cause(self) -> str:
        """Without the entry's place."""
        return self.text.removeprefix(self.entry.place if self.entry else "").lstrip(".: ")


def models_of(rules: AnyRuleset) -> dict[str, type[Item]]:
    """Each kind of entry that a pack for this game may hold."""
    return {
        "weapons": rules.weapon_model,
        "powers": rules.power_model,
        "statuses": rules.status_model,
        **({"skills": skill_model(rules)} if rules.abilities else {}),
        **dict.fromkeys(SHEETS, rules.sheet_model),
        **{kind: listing.model for kind, listing in rules.listings().items()},
    }


def items_of(rules: AnyRuleset, catalogue: AnyCatalogue, kind: str) -> Mapping[str, Item]:
    if kind in KINDS:
        items: Mapping[str, Item] = getattr(catalogue, kind)
        return items
    with using_packs(lambda game: catalogue):
        return {item.id: item for item in rules.reference()[kind]}


def homebrew_of_kind(rules: AnyRuleset, catalogue: AnyCatalogue, kind: str) -> dict[str, Item]:
    """Without any that replace the game's own."""
    own = rules.statuses if kind == "statuses" else ()
    return {id: each for id, each in getattr(catalogue, kind).items() if id not in own}


def given_by_steps(catalogue: AnyCatalogue) -> list[Status]:
    """Steps can give any status that the GM can, but for those that follow from health."""
    return [each for each in catalogue.statuses.values() if each.by_gm and not each.from_health]


def catalogue_of(rules: AnyRuleset) -> AnyCatalogue:
    """The bundled content, under whatever homebrew is switched on."""
    return active_catalogue(rules.id) or bundled_catalogue(rules)


@cache
def bundled_catalogue(rules: AnyRuleset) -> AnyCatalogue:
    bare: AnyCatalogue = Catalogue({}, {}, {}, {}, rules.statuses)
    return extended(rules, bare, validated(Pack, bundled_tables(rules)))


Bundled.catalogue = bundled_catalogue


@cache
def bundled_tables(rules: AnyRuleset) -> dict[str, dict[str, Document]]:
    """By kind and id, as the game's own files give them."""
    sections: dict[str, Document] = {}
    for file in sorted(content_of(rules).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for section, tables in parse_document(file.name, file.read_text("utf-8")).items():
                sections.setdefault(section, {}).update(tables)
    return sections


def bundled_entries(rules: AnyRuleset) -> Iterator[Entry]:
    lists = {kind: listing.tables for kind, listing in rules.listings().items()}
    lists["statuses"] = {
        id: each.model_dump(mode="json", exclude_defaults=True, exclude={"id"})
        for id, each in rules.statuses.items()
    }
    for kind, tables in {**bundled_tables(rules), **lists}.items():
        yield from (Entry(kind, key, dict(table)) for key, table in tables.items())


def extended(rules: AnyRuleset, base: AnyCatalogue, pack: Pack) -> AnyCatalogue:
    """A catalogue with a pack's entries added. One with the same id replaces the old."""
    entries = [
        Entry(kind, key, table)
        for kind, tables in pack.sections().items()
        for key, table in by_id(tables, kind).values()
    ]
    catalogue, faults = with_entries(rules, base, entries)
    for fault in faults:
        if fault.entry:
            raise Unusable(fault.text)
    return catalogue


def own_entries(rules: AnyRuleset, character: object) -> list[Entry]:
    """The homebrew in a character's file."""
    entries, kinds = [], models_of(rules)
    for kind, tables in homebrew_in(character).items():
        if kind not in kinds:
            raise Unusable(f'homebrew: "{kind[:80]}" is not a key here.{hint(kind, kinds)}')
        entries += [Entry(kind, *each) for each in by_id(tables, f"homebrew.{kind}").values()]
    return entries


def with_own_homebrew(rules: AnyRuleset, base: AnyCatalogue, character: object) -> AnyCatalogue:
    catalogue, faults = with_entries(rules, base, own_entries(rules, character))
    for fault in faults:
        if fault.entry:
            raise Unusable(f"homebrew.{fault.text}")
    return catalogue


def with_entries(
    rules: AnyRuleset, base: AnyCatalogue, entries: Sequence[Entry]
) -> tuple[AnyCatalogue, list[Fault]]:
    """Of two with one id, the later is kept. One that cannot be used is left out, and named."""
    if not entries:
        return base, []
    faults: list[Fault] = []
    gear = _with_gear(rules, base, [each for each in entries if each.kind not in SHEETS], faults)
    by_kind = {"enemies": dict(base.enemies), "squad": dict(base.squad)}
    left_out = dict(base.left_out)
    catalogue = replace(gear, enemies=by_kind["enemies"], squad=by_kind["squad"], left_out=left_out)
    for fault in faults:
        left_out |= _why_left_out(fault)
    written = list(base.written)
    # A sheet holds what it carries whole, so it must be made again with what replaces that.
    for entry in base.written if _replaces_gear(rules, base, entries) else ():
        try:
            by_kind[entry.kind][entry.id] = _sheet(rules, catalogue, entry)
        except Unusable as error:
            faults.append(Fault(None, str(error)))
    for entry in _templates_first([each for each in entries if each.kind in SHEETS]):
        try:
            by_kind[entry.kind][entry.id] = _sheet(rules, catalogue, entry)
            written.append(entry)
        except Unusable as error:
            faults.append(Fault(entry, str(error)))
            left_out |= _why_left_out(faults[-1])
    return replace(catalogue, written=tuple(written)), faults


def _why_left_out(fault: Fault) -> dict[tuple[str, str], str]:
    """For whoever names the entry, who would otherwise be told that there is no such thing."""
    if not (entry := fault.entry):
        return {}
    noun = "template" if entry.kind in SHEETS else entry.kind.removesuffix("s")
    noun = "status" if entry.kind == "statuses" else noun
    why = f'"{entry.name}" cannot be used until it is mended. {fault.cause[:400]}'
    return {(noun, loosely(name)): why for name in (entry.id, entry.name)}


def _with_gear(
    rules: AnyRuleset, base: AnyCatalogue, entries: Sequence[Entry], faults: list[Fault]
) -> AnyCatalogue:
    """With all but the sheets. An entry that names one that is left out is left out in its turn."""
    made: list[tuple[Entry, Any]] = []
    for entry in entries:
        try:
            made.append((entry, item_of(rules, entry)))
        except Unusable as error:
            faults.append(Fault(entry, str(error)))
    while made:
        held = {**{kind: getattr(base, kind) for kind in GEAR}, **base.lists}
        by_kind: dict[str, dict[str, Any]] = {kind: dict(items) for kind, items in held.items()}
        for entry, item in made:
            by_kind.setdefault(entry.kind, {})[entry.id] = item
        gear: dict[str, Any] = {kind: by_kind.pop(kind) for kind in GEAR}
        left_out = dict(base.left_out)
        for fault in faults:
            left_out |= _why_left_out(fault)
        catalogue = replace(base, **gear, lists=by_kind, left_out=left_out)
        sound = _vouched_for(rules, catalogue, made, faults)
        if len(sound) == len(made):
            return catalogue
        made = sound
    return base


def _vouched_for(
    rules: AnyRuleset, catalogue: AnyCatalogue, made: list[tuple[Entry, Any]], faults: list[Fault]
) -> list[tuple[Entry, Any]]:
    sound = []
    with using_packs(lambda game: catalogue):
        for entry, item in made:
            try:
                _require_statuses(rules, catalogue, item)
                if entry.kind not in KINDS:
                    rules.vouch(item)
                sound.append((entry, item))
            except Unusable as error:
                faults.append(Fault(entry, f"{entry.place}: {error}"))
    return sound


def _require_statuses(rules: AnyRuleset, catalogue: AnyCatalogue, item: Item) -> None:
    known = [each.id for each in given_by_steps(catalogue)]
    for id in item.statuses_named():
        if id not in known:
            if why := catalogue.left_out.get(("status", loosely(id))):
                raise Unusable(why)
            raise Unusable(f'There is no status "{id}" that a step can name.{hint(id, known)}')
    for holder in getattr(item, "forms", [item]):
        for step in every_step(getattr(holder, "steps", ())):
            step.require_fit(catalogue.statuses)
    if isinstance(item, Status):
        old = rules.statuses.get(item.id) or Status(id=item.id, name="")
        for key in ("by_gm", "from_health"):
            if getattr(item, key) != getattr(old, key):
                needed = str(getattr(old, key)).lower()
                raise Unusable(f'The game’s own rules need "{key} = {needed}" on this status.')


def _replaces_gear(rules: AnyRuleset, base: AnyCatalogue, entries: Sequence[Entry]) -> bool:
    kinds = {entry.kind for entry in entries} - set(SHEETS)
    known = {kind: items_of(rules, base, kind) for kind in kinds}
    return any(entry.id in known.get(entry.kind, ()) for entry in entries)


def item_of(rules: AnyRuleset, entry: Entry) -> Item:
    """An entry other than a sheet, checked by itself."""
    if not (model := models_of(rules).get(entry.kind)):
        raise Unusable(f"{entry.place}: {rules.name} has no {entry.kind}.")
    with at_place(entry.place):
        table = _named(entry.key) | model.spelt_right(entry.table) | _stamp(entry)
    item = validated(model, table, entry.place)
    if isinstance(item, Skill) and loosely(item.id) in map(loosely, _rolled_already(rules)):
        raise Unusable(f"{entry.place}: The game has a check of this name. Choose another.")
    return item if item.name else item.model_copy(update=_named(entry.key))


def _rolled_already(rules: AnyRuleset) -> list[str]:
    return [*rules.skills, *rules.abilities, *rules.abilities.values()]


def _sheet(rules: AnyRuleset, catalogue: AnyCatalogue, entry: Entry) -> Sheet:
    sheet = build_sheet(rules, catalogue, entry.key, entry.table, entry.place)
    inherited = entry.template and sheet.id != entry.id and not key_in(entry.table, "name")
    named = _named(entry.key) if inherited or not sheet.name else {}
    return sheet.model_copy(update=named | _stamp(entry))


def _stamp(entry: Entry) -> Document:
    return {"id": entry.id, **({"origin": "homebrew", "pack": entry.pack} if entry.pack else {})}


def _templates_first(entries: Sequence[Entry]) -> Iterator[Entry]:
    """So that a sheet may be based on one that is written after it."""
    waiting: dict[str, list[Entry]] = {}
    for entry in entries:
        waiting.setdefault(entry.id, []).append(entry)
    for id in list(waiting):
        chain = []
        while versions := waiting.pop(id, None):
            chain.append(versions)
            id = next((each.template for each in versions[::-1] if each.template != id), id)
        for versions in reversed(chain):
            yield from versions


def build_sheet(
    rules: AnyRuleset, catalogue: AnyCatalogue, key: str, table: Document, place: str
) -> Sheet:
    """A sheet from its table: its template's keys, then its own, with all it carries looked up."""
    with at_place(f"{place}.character".lstrip(".")):
        character = table.get(key_in(table, "character") or "")
        catalogue = with_own_homebrew(rules, catalogue, character)
    with using_packs(lambda game: catalogue):
        return _built(rules, catalogue, key, table, place)


def _built(
    rules: AnyRuleset, catalogue: AnyCatalogue, key: str, table: Document, place: str
) -> Sheet:
    base_keys = {k: each for k, each in table.items() if loosely(k) in ("template", "character")}
    changes_weapons = any(loosely(name) == "weapons" for name in table)
    with at_place(place):
        table = dict(fighting_keys(rules, table))
    template = next((table.pop(each) for each in list(table) if loosely(each) == "template"), None)
    with at_place(place):
        own = rules.sheet_model.spelt_right(table)
    for section, known in (("weapons", catalogue.weapons), ("powers", catalogue.powers)):
        if section in own:
            with at_place(f"{place}.{section}".lstrip(".")):
                own[section] = _carried(own[section], known, section[:-1], catalogue.left_out)
    if base_keys and changes_weapons:
        own["weapons"] = _built(rules, catalogue, key, base_keys, place).rearmed(own["weapons"])
    with at_place(place):
        if template is None:
            own = _named(key) | own
        else:
            own = _over(look_up(template, catalogue.templates, "template", catalogue.left_out), own)
    sheet: Sheet = validated(rules.sheet_model, own, place)
    _require_homebrew(rules, catalogue, sheet, place)
    return sheet


@cache
def _open_keys(model: type[Sheet]) -> list[Key]:
    return [key for key in keys_of(model) if key.homebrew]


def _require_homebrew(rules: AnyRuleset, catalogue: AnyCatalogue, sheet: Sheet, place: str) -> None:
    """The skills and statuses that a sheet names must exist."""
    for key in _open_keys(type(sheet)):
        value = getattr(sheet, key.name)
        known = [*key.words, *homebrew_of_kind(rules, catalogue, key.homebrew)]
        if isinstance(value, Model):
            known = [*type(value).model_fields, *known]
            value = value.model_extra or ()
        for id in (id for id in value if id not in known):
            where = f"{place}.{key.name}".lstrip(".")
            raise Unusable(f'{where}: "{id}" is not {key.noun}.{hint(id, known)}')


def look_up(name: object, known: Mapping[str, T], noun: str, left_out: LeftOut | None = None) -> T:
    """By id, or by printed name."""
    if not isinstance(name, str):
        raise Unusable(f"Name the {noun} in quotes, and describe it in a table of its own.")
    plain = known.get(as_id(name))
    if plain and name.casefold() in (plain.id, plain.name.casefold()):
        return plain
    # "Husk (elite)" is the Husk only if nothing has that very name.
    if exact := next((i for i in known.values() if i.name.casefold() == name.casefold()), plain):
        return exact
    for item in known.values():
        if loosely(name) in map(loosely, (item.id, item.name, *getattr(item, "aliases", ()))):
            return item
    if left_out and (why := left_out.get((noun, loosely(name)))):
        raise Unusable(why)
    raise Unusable(f'There is no {noun} "{name[:80]}".{hint(name, known)}')


def _named(key: str) -> Document:
    return {"id": as_id(key), "name": as_title(key) if key == as_id(key) else key}


def _carried(names: object, known: Mapping[str, Item], noun: str, left_out: LeftOut) -> list[Item]:
    """A second copy gets an id of its own, so that each has its own ammunition."""
    names = names if isinstance(names, list | tuple) else [names]
    if len(names) > MOST_CARRIED:
        raise Unusable(f"The list may have {MOST_CARRIED} entries at most.")
    carried: dict[str, Item] = {}
    for name in names:
        item = name if isinstance(name, Item) else look_up(name, known, noun, left_out)
        id = unused(item.id, carried)
        second = {"id": id, "name": f"{item.name} {id.rpartition('-')[2]}"}
        carried[id] = item if id == item.id else item.model_copy(update=second)
    return list(carried.values())


def _over(base: Model, changes: Document) -> Document:
    """Only what the template states is inherited, so what it derives is derived afresh."""
    table = {key: value for key, value in base if key in base.model_fields_set}
    for key, value in base.spelt_right(changes).items():
        old = table.get(key)
        table[key] = (
            _over(old, value) if isinstance(old, Model) and isinstance(value, dict) else value
        )
    return table
