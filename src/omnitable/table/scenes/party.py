"""The party's members wherever they are: on the table, in another scene or on the bench."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.combat.secrecy import reckon
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature, Fight
from omnitable.table.characters.in_campaign import playing
from omnitable.table.characters.store import Saved
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.state import CampaignState
from omnitable.table.seats import summoner

BENCH = ":bench"  # which no scene can have for an id


class Placed(NamedTuple):
    """A creature, and the scene that it is in."""

    place: AnyFight
    creature: AnyCreature

    @property
    def benched(self) -> bool:
        return self.place.id == BENCH

    @property
    def dead(self) -> bool:
        return self.place.rules.roles.dead in self.creature.effects


def places(state: CampaignState) -> list[AnyFight]:
    """Wherever the party is, with the bench as one more scene. To change one, go `within` it."""
    found = {each.id: each for each in (*state.peopled(), state.scene(state.followed))}
    return [*found.values(), *[_bench(state)] * bool(state.bench)]


def everyone(state: CampaignState) -> dict[str, Placed]:
    """The members by id, in the party's order. The dead are listed until they are left behind."""
    ranks = {id: rank for rank, id in enumerate(state.party_order)}
    found = [
        Placed(place, each)
        for place in places(state)
        for each in place.team(place.scene.party)
        if place.known.entered and not summoner(place, each)
    ]
    members: dict[str, Placed] = {}
    for each in sorted(found, key=lambda each: ranks.get(each.creature.id, len(ranks))):
        members[unused(each.creature.id, members)] = each
    return members


def played_as(state: CampaignState, saved: Saved) -> Placed | None:
    """The creature that a character is in this campaign."""
    found = [Placed(each, own) for each in places(state) if (own := playing(each, saved))]
    return min(found, key=lambda each: each.dead, default=None)


def ids_in_use(state: CampaignState, scene: AnyFight) -> set[str]:
    """Those that one who comes into a scene cannot have, so that an id means one member."""
    return {
        *scene.creatures,
        *scene.objects,
        *(each.creature.id for each in everyone(state).values()),
    }


def require_no_double(before: CampaignState, after: AnyFight) -> None:
    """One who is elsewhere must not come into the party a second time, unhurt."""
    new = [each for each in after.team(after.scene.party) if each.id not in before.fight.creatures]
    for place, member in everyone(before).values() if new else ():
        if place.id != after.id and any(
            (each.id, each.sheet.id) == (member.id, member.sheet.id) for each in new
        ):
            raise Refused(f"{member.name} is in the party already. Say gm: bring {member.id}.")


@contextmanager
def within(play: CampaignPlay, id: str) -> Iterator[AnyPlay]:
    """A play in one of the party's places, whose log goes to those who are there."""
    state = play.state
    if id == play.fight.id:
        yield play
    elif id == BENCH:
        yield (there := play.unlogged(_bench(state)))
        state.bench = there.fight.creatures
        with within(play, state.followed) as followed:  # which is what the benched are shown
            for note in (each for each in there.events if isinstance(each, Note)):
                followed.emit(_by_name(note))
    else:
        yield (there := play.told_in(state.as_ruled(id)))
        reckon(there.fight)
        state.put(there.fight)


def _by_name(note: Note) -> Note:
    """A scene's log tells only of the creatures that are in it."""
    about = {key: each for key, each in note.facts.items() if isinstance(each, Creature)}
    secret = {"for_gm": True} if any(each.hidden for each in about.values()) else {}
    names = {key: each.name for key, each in about.items()}
    return replace(note, facts={**note.facts, **names, **secret})


def _bench(state: CampaignState) -> AnyFight:
    table, creatures = state.fight, {id: each.copy() for id, each in state.bench.items()}
    for each in creatures.values():
        each.team, each.at = table.scene.party, None
    return Fight(table.rules, table.scene, table.options, None, creatures, exploring=True, id=BENCH)
