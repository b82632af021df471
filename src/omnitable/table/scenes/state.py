"""All that a step of a campaign can change: its scenes, who sits out, and the stash."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.scenes.stash import NOTHING, Goods

NO_SCENE = ""  # the id of the place where the party waits, in a campaign that has entered none


class Kept(NamedTuple):
    """A scene as it was left. It is read from the store only when it is asked for."""

    read: Callable[[], AnyFight]
    peopled: bool  # some of the party are there
    digest: str = ""  # of its part, once it has been saved

    @classmethod
    def of(cls, fight: AnyFight) -> "Kept":
        return cls(lambda: fight, bool(members(fight)))


@dataclass(slots=True)
class CampaignState:
    fight: AnyFight  # the scene on the table
    # Every scene by id, in the order in which they were added. The one on the table has none.
    scenes: dict[str, Kept | None]
    followed: str  # the scene with some of the party in it that was last on the table
    stash: Goods = field(default=NOTHING, kw_only=True)
    bench: dict[str, AnyCreature] = field(default_factory=dict)
    party_order: tuple[str, ...] = ()  # so that a party that has split comes together as it was
    played: tuple[str, ...] = field(default=(), kw_only=True)  # characters that have been in it

    def copy(self) -> "CampaignState":
        bench = {id: each.copy() for id, each in self.bench.items()}
        return replace(self, fight=self.fight.copy(), scenes=self.scenes.copy(), bench=bench)

    def scene(self, id: str) -> AnyFight:
        """To read. To change one that is off the table, `put` a copy of it."""
        kept = self.scenes[id]
        return kept.read() if kept else self.fight

    def as_ruled(self, id: str) -> AnyFight:
        """A copy of a scene, under the rulings that hold at the table now."""
        fight = self.scene(id).copy()
        fight.options = self.fight.options
        fight.secrecy = fight.secrecy._replace(numbers=self.fight.secrecy.numbers)
        return fight

    def put(self, fight: AnyFight) -> None:
        """Add a scene, or replace the one with its id."""
        if fight.id == self.fight.id:
            self.fight = fight
        else:
            self.scenes[fight.id] = Kept.of(fight)

    def turn_to(self, id: str) -> AnyFight:
        """Put a scene on the table. The table's rulings go with it."""
        if id != (last := self.fight).id:
            self.fight = self.as_ruled(id)
            self.scenes |= {last.id: Kept.of(last), id: None}
        if members(self.fight):
            self.followed = id
        return self.fight

    def peopled(self) -> Iterator[AnyFight]:
        """The scenes with some of the party in them, the one on the table first."""
        if members(self.fight):
            yield self.fight
        yield from (kept.read() for kept in self.scenes.values() if kept and kept.peopled)

    def party(self) -> list[tuple[AnyFight, AnyCreature]]:
        """Each living member who is not on the bench, with their scene, in the party's order."""
        places = {id: place for place, id in enumerate(self.party_order)}
        found = [(fight, each) for fight in self.peopled() for each in members(fight)]
        return sorted(found, key=lambda pair: places.get(pair[1].id, len(places)))

    def note_party_order(self) -> None:
        """Before anyone leaves. Newcomers take their places at the end."""
        ids = (each.id for _, each in self.party())
        self.party_order = tuple(dict.fromkeys([*self.party_order, *ids]))


def members(fight: AnyFight) -> list[AnyCreature]:
    """The living party in a scene. Until it is entered, its own squad only holds their places."""
    ours = fight.team(fight.scene.party) if fight.known.entered else []
    return [each for each in ours if fight.rules.roles.dead not in each.effects]
