"""Keys that would do nothing. `content check` and the form refuse them; play only warns."""

from collections.abc import Iterable

from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.packs.catalogue import GEAR, Entry, Fault, item_of


def idle_keys_in(rules: AnyRuleset, entries: Iterable[Entry]) -> list[Fault]:
    """One for each key. An entry that cannot be used at all has its own fault, and none here."""
    found = []
    for entry in (each for each in entries if each.kind in GEAR):
        try:
            keys = item_of(rules, entry).idle_keys()
        except Unusable:
            continue
        for key in dict.fromkeys(keys):
            cause = "This key does nothing, given the entry’s other keys. Take it out."
            found.append(Fault(entry, f"{entry.place}.{key}: {cause}"))
    return found
