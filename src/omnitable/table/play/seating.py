"""The seats of one campaign, and the keys that open them."""

from collections.abc import Sequence
from hashlib import sha256
from secrets import token_hex, token_urlsafe

from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Claim, Seat, summoner
from omnitable.table.secrecy.seat_logs import forget
from omnitable.table.storage.documents import Documents, Json
from omnitable.table.storage.store import Store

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

    def add(self, name: str, combatants: Sequence[str] = (), watcher: bool = False) -> Seat:
        if len(self._documents.all()) >= MOST_SEATS:
            raise Refused(f"A campaign has {MOST_SEATS} seats at most.")
        seat = Seat(self._campaign.record.id, name, (), token_hex(6), watcher)
        return self.save(self._holding(seat, self._named(combatants)))

    def seat_party(self) -> None:
        """A seat for each member of the party whom nobody plays."""
        fight, played = self._campaign.fight, {id for seat in self.all() for id in seat.combatants}
        for member in fight.team(fight.scene.party):
            if member.id not in played and not summoner(fight, member):
                self.add(member.name, [member.id])

    def assign(self, seat: Seat, combatants: Sequence[str]) -> Seat:
        """It plays these and no others, and nobody else plays them."""
        fight, creatures = self._campaign.fight, self._named(combatants)
        seat = self.save(self._holding(seat, creatures))
        for other in self.all():
            own = self._named(other.combatants)
            left = [each for each in own if each not in creatures]
            if other.id != seat.id and left != own:
                self.save(
                    self._holding(other, [each for each in left if not summoner(fight, each)])
                )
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

    def _named(self, combatants: Sequence[str]) -> list[AnyCreature]:
        fight = self._campaign.fight
        return list(dict.fromkeys(CREATURE.read(fight, None, each) for each in combatants))

    def _holding(self, seat: Seat, creatures: list[AnyCreature]) -> Seat:
        """A character goes with its creature. Those who are not in the fight stay the seat's."""
        if seat.watcher and creatures:
            raise Refused("A seat that only watches cannot command anyone.")
        fight = self._campaign.fight
        kept_as = {each: self._stand_ins.character_of(each, fight) for each in creatures}
        present = {self._stand_ins.character_of(each, fight) for each in fight.creatures.values()}
        characters = [id for id in seat.characters if id not in present]
        characters += filter(None, kept_as.values())
        claims = [Claim.on(each, fight) for each, id in kept_as.items() if not id]
        return seat._replace(claims=tuple(claims), characters=tuple(characters))


def digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
