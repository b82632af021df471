"""The id that a new entry of a pack gets from its name."""

import re
import unicodedata
from collections.abc import Sequence

from omnitable.engine.text.names import as_id
from omnitable.files.packs.catalogue import bundled_catalogue, items_of
from omnitable.files.packs.homebrew import HomebrewPack


def same_name(name: str) -> str:
    """Equal for two names that differ only in case, spacing, hyphens or apostrophes.

    >>> same_name("M-3  Predator") == same_name("m-3-predator") != same_name("M-3 Predator (old)")
    True
    """
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(re.sub(r"(?<=\w)[-\u2010\u2011–](?=\w)", " ", plain).split())


def full_id(name: str) -> str:
    """Unlike `as_id`, it keeps what is in brackets, and a number's sign.

    >>> full_id("Husk (elite)"), full_id("Stinger -1")
    ('husk-elite', 'stinger-minus-1')
    """
    signed = re.sub(r"(?<!\w)[-−–](?=\d)", " minus ", name.replace("+", " plus "))
    return as_id(re.sub("[()]", " ", unicodedata.normalize("NFKC", signed)))[:72].strip("-")


class Namer:
    """Gives ids for one kind of entry, each only once."""

    def __init__(self, pack: HomebrewPack, others: Sequence[HomebrewPack], kind: str) -> None:
        bundled = items_of(pack.rules, bundled_catalogue(pack.rules), kind)
        theirs = [entry for other in others for entry in other.entries if entry.kind == kind]
        own = [entry for entry in pack.entries if entry.kind == kind]
        outside = {id: item.name for id, item in bundled.items()}
        for entry in theirs:
            outside[entry.id] = entry.stated_name or outside.get(entry.id, entry.name)
        names = {e.id: e.stated_name or outside.get(e.id, e.name) for e in own}
        self._own = {same_name(name): id for id, name in names.items()}
        self._outside = {same_name(name): id for id, name in outside.items() if id not in names}
        self._titles = {id: f"the bundled {item.name}" for id, item in bundled.items()}
        self._titles |= {each.id: f"{outside[each.id]} of {each.pack}" for each in theirs}
        self._titles |= {id: f"this pack’s own {name}" for id, name in names.items()}
        self._taken = set(self._titles)

    def id_for(self, name: str, replace_others: bool = True) -> str:
        """That of the entry with this very name, or else one that nothing has."""
        outside = self._outside.get(same_name(name)) if replace_others else None
        if id := self._own.get(same_name(name)) or outside:
            return id
        id, number = full_id(name) or "entry", 1
        while id in self._taken:
            number += 1
            id = f"{full_id(name) or 'entry'}-{number}"
        self._taken.add(id)
        return id

    def replaced_by(self, id: str) -> str:
        """What an entry with this id stands in for, if anything."""
        return self._titles.get(id, "")
