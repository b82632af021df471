"""Who was there for each entry of the log, once the party has split.

An audience names members and not seats, so it also holds for a seat that is made later. It is
stored only where it changes, so a party that stays together stores none.
"""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from omnitable.table.characters.store import is_character
from omnitable.table.scenes.state import CampaignState, members
from omnitable.table.seats import Seat, summoner
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store

Span = tuple[int, int]  # the first entry and the last, in the party's numbers


class Audience(NamedTuple):
    """Each member is named by their id in the roster or, if ready-made, in the scene."""

    here: tuple[str, ...] = ()
    away: tuple[str, ...] = ()
    followed: bool = True  # by the seats that have nobody in any scene

    def includes(self, seat: Seat) -> bool:
        own = {seat.id, *seat.characters, *seat.combatants}
        own.update(name for claim in seat.claims for name in (claim.id, claim.sheet))
        return not own.isdisjoint(self.here) or (self.followed and own.isdisjoint(self.away))


EVERYONE = Audience()


def only(seat: Seat) -> Audience:
    return Audience((seat.id,), followed=False)


def audience_in(state: CampaignState, scene: str) -> Audience | None:
    """None if no seat can be in that scene."""
    here: list[str] = []
    away: list[str] = []
    for fight in state.peopled():
        (here if fight.id == scene else away).extend(
            each.sheet.id if is_character(each.sheet.id) else each.id
            for each in members(fight)
            if not summoner(fight, each)
        )
    followed = scene == state.followed
    if followed and not away:
        return EVERYONE
    return Audience(tuple(here), tuple(away), followed) if here or followed else None


class Audiences:
    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign = store, campaign

    def add(self, audiences: Iterable[Audience]) -> None:
        """Those of the party's next entries, just before they are saved."""
        first = self._store.last_entry(self._campaign, secrets=False) + 1
        *_, (_, last) = self._since(first)
        for number, each in enumerate(audiences, first):
            if each != last:
                Documents(self._store, "log-audiences", self._campaign).put(
                    _key(number), each._asdict()
                )
            last = each

    def missed_by(self, seat: Seat, first: int, last: int) -> Iterator[Span]:
        """Which of these entries happened while it was in another scene."""
        return (span for span, audience in self._spans(first, last) if not audience.includes(seat))

    def while_apart(self, first: int, last: int) -> Iterator[Span]:
        """Which of these entries happened while some of the party were in another scene."""
        return (span for span, audience in self._spans(first, last) if audience.away)

    def _spans(self, first: int, last: int) -> Iterator[tuple[Span, Audience]]:
        changes = list(self._since(first))
        ends = [*(number - 1 for number, _ in changes[1:]), last]
        for (start, audience), end in zip(changes, ends, strict=True):
            if start <= end:
                yield (start, end), audience

    def _since(self, first: int) -> Iterator[tuple[int, Audience]]:
        """The audience of that entry, and each that follows with the number of its first."""
        rows = self._store.read(
            """SELECT id, document FROM shelves WHERE kind = ?1 AND campaign = ?2 AND id >= ifnull(
                   (SELECT max(id) FROM shelves WHERE kind = ?1 AND campaign = ?2 AND id <= ?3), '')
               ORDER BY id""",
            *("log-audiences", self._campaign, _key(first)),
        )
        if not rows or int(rows[0][0]) > first:
            yield first, EVERYONE
        for number, text in rows:
            kept = json.loads(text)
            here, away = tuple(kept["here"]), tuple(kept["away"])
            yield max(first, int(number)), Audience(here, away, kept["followed"])


def _key(number: int) -> str:
    return f"{number:09}"
