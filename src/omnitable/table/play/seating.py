"""The seats of one campaign, and the keys that open them."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from secrets import token_hex, token_urlsafe
from typing import TYPE_CHECKING

from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.scenes.party import Placed, everyone, places
from omnitable.table.seats import Claim, Seat, summoner
from omnitable.table.secrecy.seat_logs import forget
from omnitable.table.storage.documents import Documents, Json
from omnitable.table.storage.store import Store

if TYPE_CHECKING:
    from omnitable.table.play.campaign import Campaign

MOST_SEATS = 50


class Keys:
    """They belong to the table and not to a campaign, so an exported campaign holds none."""

    def __init__(self, store: Store) -> None:
        self._documents = Documents(store, "keys")

    def opens(self, key: str) -> tuple[str, str] | None:
        """The ids of its campaign and its seat."""
        found = self._documents.get(digest(key))
        return (found["campaign"], found["seat"]) if found else None

    def of(self, seat: Seat) -> str:
        """A seat with no key, because it is new or was imported, is cut one."""
        if key := self._find(seat):
            return key
        key = token_urlsafe(24)
        self._documents.put(digest(key), {"campaign": seat.campaign, "seat": seat.id, "key": key})
        return key

    def revoke(self, seat: Seat) -> None:
        if key := self._find(seat):
            self._documents.remove(digest(key))

    def _find(self, seat: Seat) -> str | None:
        wanted, kept = (seat.campaign, seat.id), self._documents.all().values()
        return next(
            (each["key"] for each in kept if (each["campaign"], each["seat"]) == wanted), None
        )


class Seating:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self._store, self._campaign, self._keys = store, campaign, Keys(store)
        self._documents = Documents(store, "seats", campaign.record.id)
        self._stand_ins = StandIns(store, campaign.record.id)

    def all(self) -> list[Seat]:
        return [self._read(id, kept) for id, kept in self._documents.all().items()]

    def find(self, id: str) -> Seat | None:
        kept = self._documents.get(id)
        return self._read(id, kept) if kept else None

    def at(self, fight: AnyFight) -> list[Seat]:
        """Each with the creatures that are its own in that scene."""
        return [each.at(fight) for each in self.all()]

    def playing(self, creature: str, fight: AnyFight) -> Seat | None:
        return next((each for each in self.at(fight) if creature in each.combatants), None)

    def add(self, name: str, combatants: Sequence[str] = (), watcher: bool = False) -> Seat:
        if len(self._documents.all()) >= MOST_SEATS:
            raise Refused(f"A campaign has {MOST_SEATS} seats at most.")
        seat = Seat(self._campaign.record.id, name, (), token_hex(6), watcher)
        return self.save(self._holding(seat, self._named(combatants)))

    def seat_party(self) -> None:
        """A seat for each living member of the party whom nobody plays, wherever they are."""
        played = {_key(each) for seat in self.all() for each in self._held(seat)}
        for member in everyone(self._campaign.state).values():
            if _key(member) not in played and not member.dead:
                self.save(self._holding(self.add(member.creature.name), [member]))

    def assign(
        self, seat: Seat, combatants: Sequence[str] | None, away: Sequence[str] | None = None
    ) -> Seat:
        """It plays these on the table, and these members who are not. None leaves them as they are.

        Nobody else then plays them.
        """
        held, table = self._held(seat), self._campaign.settled.id
        here = [each for each in held if each.place.id == table]
        there = [each for each in held if each.place.id != table]
        creatures = [
            *(here if combatants is None else self._named(combatants)),
            *(there if away is None else self._members(away)),
        ]
        seat, taken = self.save(self._holding(seat, creatures)), {*map(_key, creatures)}
        for other in self.all():
            own = self._held(other)
            left = [each for each in own if _key(each) not in taken]
            if other.id != seat.id and left != own:
                self.save(self._holding(other, [each for each in left if not summoner(*each)]))
        return seat

    def remove(self, seat: Seat) -> None:
        self._keys.revoke(seat)
        self._documents.remove(seat.id)
        forget(self._store, seat.campaign, seat.id)

    def save(self, seat: Seat) -> Seat:
        linked = self._stand_ins.all().values()
        kept = {
            "name": seat.name,
            "watcher": seat.watcher,
            "claims": [claim._asdict() for claim in seat.claims if claim not in linked],
            "characters": seat.characters,
        }
        self._documents.put(seat.id, kept)
        return self._read(seat.id, kept)

    def _read(self, id: str, kept: Json) -> Seat:
        claims = tuple(Claim(**each) for each in kept["claims"])
        if kept["characters"]:
            linked = self._stand_ins.all()
            claims += tuple(linked[id] for id in kept["characters"] if id in linked)
        seat = Seat(self._campaign.record.id, kept["name"], (), id, kept["watcher"], claims)
        return self._campaign.seated(seat._replace(characters=tuple(kept["characters"])))

    def _named(self, combatants: Sequence[str]) -> list[Placed]:
        fight = self._campaign.fight
        found = dict.fromkeys(CREATURE.read(fight, None, each) for each in combatants)
        return [Placed(fight, each) for each in found]

    def _members(self, ids: Sequence[str]) -> list[Placed]:
        party = everyone(self._campaign.state)
        if unknown := set(ids) - party.keys():
            raise Refused(f'There is no "{min(unknown)}" in the party.')
        return [party[id] for id in dict.fromkeys(ids)]

    def _places(self) -> list[AnyFight]:
        table = self._campaign.fight
        return [table, *(each for each in places(self._campaign.state) if each.id != table.id)]

    def _held(self, seat: Seat) -> list[Placed]:
        return [
            Placed(place, place.creatures[id])
            for place in self._places()
            for id in seat.at(place).combatants
        ]

    def _holding(self, seat: Seat, creatures: list[Placed]) -> Seat:
        """A character goes with its creature. Those who are not in the party stay the seat's."""
        if seat.watcher and creatures:
            raise Refused("A seat that only watches cannot command anyone.")
        character_of = self._stand_ins.character_of
        kept_as = {each: character_of(each.creature, each.place) for each in creatures}
        everybody = ((each, at) for at in self._places() for each in at.creatures.values())
        present = {character_of(*each) for each in everybody}
        characters = [id for id in seat.characters if id not in present]
        characters += filter(None, kept_as.values())
        claims = [Claim.on(each, place) for (place, each), id in kept_as.items() if not id]
        return seat._replace(claims=tuple(claims), characters=tuple(dict.fromkeys(characters)))


def _key(placed: Placed) -> tuple[str, str]:
    return placed.place.id, placed.creature.id


def digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
