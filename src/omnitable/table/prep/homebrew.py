"""The GM's packs. Each change is on disk when it returns."""

from collections.abc import Iterable
from itertools import count
from secrets import token_hex
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, proxy

from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.characters import key_in
from omnitable.files.documents import LARGEST_FILE, Document
from omnitable.files.packs.catalogue import AnyCatalogue
from omnitable.files.packs.embedding import lacking, self_contained, used_by
from omnitable.files.packs.homebrew import HomebrewPack, LayeredPacks, lay_over, read_pack
from omnitable.rulesets import ruleset
from omnitable.table.characters.store import CharacterStore
from omnitable.table.play.heavy_work import heavy_call
from omnitable.table.play.host import Unknown
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store

MOST_PACKS = 200
KIND = "packs"
SPARED = "Kept for characters"

_WHY_SPARED = "Characters still have these entries, which are gone from their own packs."


class Kept(NamedTuple):
    id: str
    pack: HomebrewPack
    enabled: bool = True
    deleted: bool = False
    place: int = 0  # a later pack wins


def read_packs(documents: dict[str, Document]) -> tuple[dict[str, Kept], dict[str, str]]:
    """By id: the packs, and why each of the others cannot be read."""
    packs, unreadable = {}, {}
    for id, saved in documents.items():
        try:
            state = bool(saved["enabled"]), bool(saved["deleted"]), int(saved["place"])
            packs[id] = Kept(id, read_pack(saved["pack"]), *state)
        except Unusable as error:
            unreadable[id] = str(error)
        except (KeyError, TypeError, ValueError):
            unreadable[id] = "Its save is damaged."
    return packs, unreadable


def in_use(packs: Iterable[Kept], rules: AnyRuleset) -> list[Kept]:
    ours = (kept for kept in packs if kept.pack.rules is rules)
    return sorted((k for k in ours if k.enabled and not k.deleted), key=lambda kept: kept.place)


def _as_saved(pack: HomebrewPack) -> HomebrewPack:
    pack = read_pack(pack.as_document())
    if len(pack.as_toml().encode()) > LARGEST_FILE:  # its export must open again
        raise Refused(f"A pack may come to {LARGEST_FILE:,} bytes at most. Start another.")
    return pack


class Homebrew:
    """Any thread may read it. Only the loop changes it, and replaces `_blends` last of all."""

    def __init__(self, store: Store) -> None:
        self._documents, self._characters = Documents(store, KIND), CharacterStore(store)
        self.reload()

    def reload(self) -> None:
        """Also for when a change has been rolled back."""
        self._packs, self._unreadable = read_packs(self._documents.all())
        self._blends: dict[str, LayeredPacks] = {}

    def catalogue(self, game: str) -> AnyCatalogue:
        """The same object until a pack changes."""
        return (self._blends.get(game) or self.lay_over(ruleset(game))).catalogue

    def lay_over(self, rules: AnyRuleset) -> LayeredPacks:
        if rules.id not in (blends := self._blends):
            blends.setdefault(rules.id, lay_over(rules, [kept.pack for kept in self.on(rules)]))
        return blends[rules.id]

    def embedded(self, encounter: Document) -> Document:
        """The encounter, with the entries that it uses written into it."""
        rules = ruleset(str(encounter.get(key_in(encounter, "rules") or "", "")))
        return self_contained(encounter, rules, self.lay_over(rules))

    def all(self) -> list[Kept]:
        """In their order, without any that cannot be read."""
        return sorted(self._packs.values(), key=lambda kept: kept.place)

    def on(self, rules: AnyRuleset) -> list[Kept]:
        return in_use(self._packs.values(), rules)

    def unreadable(self) -> dict[str, str]:
        """Why, by id."""
        return self._unreadable

    def get(self, id: str) -> Kept:
        if id not in self._packs:
            raise Unknown("There is no such pack.")
        return self._packs[id]

    def add(self, pack: HomebrewPack) -> Kept:
        """It replaces nothing: a namesake gets a number."""
        others = [kept for kept in self.all() if not kept.deleted]
        if len(others) >= MOST_PACKS:
            raise Refused(f"A table holds {MOST_PACKS} packs at most.")
        taken = {kept.pack.name for kept in others if kept.pack.rules is pack.rules}
        names = (f"{pack.name[:76]} {n}" if n > 1 else pack.name for n in count(1))
        pack = pack._replace(name=next(name for name in names if name not in taken))
        place = max((kept.place for kept in self.all()), default=0) + 1
        return self.save(Kept(f"pack-{token_hex(6)}", pack, place=place))

    def amend(self, id: str, **changes: Any) -> None:
        kept = self.get(id)
        header = {key: changes.pop(key) for key in ("name", "about") if key in changes}
        self.save(kept._replace(pack=kept.pack._replace(**header), **changes))

    def save(self, kept: Kept) -> Kept:
        kept = kept._replace(pack=heavy_call(_as_saved, kept.pack))
        self._spare_characters(kept)
        return self._write(kept)

    def _spare_characters(self, changed: Kept) -> None:
        """What a character has, and the change would take away, moves to a pack of its own."""
        rules = changed.pack.rules
        id = f"kept-{rules.id}"
        if changed.id == id:
            return
        everyone = filter(None, map(self._characters.find, self._characters.ids()))
        choices = [
            s.character.choices for s in everyone if s.character.rules is rules and not s.deleted
        ]
        after = in_use((self._packs | {changed.id: changed}).values(), rules)
        held = next((kept.pack.entries for kept in after if kept.id == id), ())
        wanted = {
            (e.kind, e.id): e for e in (*held, *used_by(choices, rules, self.lay_over(rules)))
        }
        if not wanted:
            return
        left = heavy_call(lay_over, rules, [kept.pack for kept in after if kept.id != id])
        entries = tuple(e._replace(pack=SPARED) for e in lacking(wanted.values(), rules, left))
        if entries and entries != held:
            self._write(Kept(id, HomebrewPack(rules, SPARED, _WHY_SPARED, entries)))
        elif held and not entries:
            self._documents.remove(id)
            self._hold({other: kept for other, kept in self._packs.items() if other != id}, rules)

    def _write(self, kept: Kept) -> Kept:
        state = {"enabled": kept.enabled, "deleted": kept.deleted, "place": kept.place}
        self._documents.put(kept.id, {"pack": kept.pack.as_document(), **state})
        self._hold(self._packs | {kept.id: kept}, kept.pack.rules)
        return kept

    def _hold(self, packs: dict[str, Kept], changed: AnyRuleset) -> None:
        blends = self._blends.copy()
        blends.pop(changed.id, None)
        self._packs = packs
        self._blends = blends


_OF_STORES: WeakKeyDictionary[Store, Homebrew] = WeakKeyDictionary()


def homebrew_of(store: Store) -> Homebrew:
    """One for each store, so that everyone sees a change at once."""
    store = store.main or store
    if store not in _OF_STORES:
        _OF_STORES[store] = Homebrew(proxy(store))
    return _OF_STORES[store]
