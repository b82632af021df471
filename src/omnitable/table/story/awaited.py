"""Whom the table is waiting for: to take a turn, to react, to type dice or to roll a check."""

from collections.abc import Iterator

from omnitable.engine.combat.secrecy import is_sighted
from omnitable.engine.state.fight import AnyCreature
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.seating import Seating
from omnitable.table.seats import Seat
from omnitable.table.storage.store import Store
from omnitable.table.story.called_checks import CalledChecks
from omnitable.table.view_models.campaign import Awaited, AwaitedFor

_Wait = tuple[AnyCreature, AwaitedFor, str]  # with the time at which it began


def awaited(store: Store, campaign: Campaign) -> list[Awaited]:
    """All of it, secrets too, for the GM."""
    waits = list(_waits(store, campaign))
    seats = Seating(store, campaign).at(campaign.fight) if waits else []
    found = []
    for creature, why, since in waits:
        seat = next((each for each in seats if creature.id in each.combatants), None)
        found.append(
            Awaited(
                seat=seat and seat.id,
                player=seat.name if seat else "The GM",
                who=creature.id,
                name=creature.name,
                why=why,
                since=since or campaign.record.played,
            )
        )
    return found


def awaited_of(store: Store, campaign: Campaign, seat: Seat) -> list[Awaited]:
    """Only what is asked of this seat, and with no times, which could tell of unseen turns."""
    own = seat.at(campaign.fight).combatants
    return [
        Awaited(seat=seat.id, player=seat.name, who=each.id, name=each.name, why=why, since=None)
        for each, why, _ in (_waits(store, campaign) if own else ())
        if each.id in own
    ]


def awaited_in_the_open(store: Store, campaign: Campaign) -> list[Awaited]:
    """The players whom anyone at the table may be told of. It never says that the GM is awaited."""
    fight = campaign.fight

    def is_plain_to_see(each: Awaited) -> bool:
        creature = fight.creatures[each.who]
        ours = creature.team == fight.scene.party
        return is_sighted(fight, creature) and (ours or each.why == "turn")

    return [each for each in awaited(store, campaign) if each.seat and is_plain_to_see(each)]


def _waits(store: Store, campaign: Campaign) -> Iterator[_Wait]:
    fight, record = campaign.fight, campaign.record
    if pause := campaign.pause:
        question = pause.question
        yield fight.creatures[question.who], "dice" if question.count else "reaction", pause.asked
    elif not (fight.exploring or fight.known.outcome):
        played_by_bots = set() if record.bots_paused else campaign.bots
        for each in fight.rules.active(fight):
            if each.id not in played_by_bots:
                yield each, "turn", record.turn_began
    for who, called in CalledChecks(store, campaign).outstanding():
        yield fight.creatures[who], "check", called
