"""Whom the table waits for, as far as someone who only watches can tell."""

from typing import NamedTuple

from omnitable.engine.state.fight import AnyCreature
from omnitable.table.discord.channels import GM
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.seating import Seating
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import as_seen
from omnitable.table.storage.store import Store
from omnitable.table.story.awaited import awaited_in_the_open


class Turn(NamedTuple):
    key: str  # the same for as long as it lasts
    seat: str
    creature: str  # its name
    asked: bool = False  # for a reaction or for dice, out of its turn


def turns_now(store: Store, campaign: Campaign, watcher: Seat) -> list[Turn] | None:
    """None while it is the bot's turn or that of someone unseen, which must change nothing."""
    if not campaign.on_table(campaign.scene_for(watcher)):
        return []
    fight = as_seen(campaign.settled, watcher)
    seats = Seating(store, campaign).all()
    players = {id: seat.id for seat in seats for id in seat.combatants}

    def turn(creature: AnyCreature) -> Turn:
        seat = players.get(creature.id, GM)
        # The GM is told once of a run of enemies.
        key = GM if seat == GM else f"{seat} {fight.id} {fight.round} {creature.id}"
        return Turn(key, seat, creature.name)

    fighting = not (fight.exploring or fight.outcome)
    active = fight.rules.active(fight) if fighting else ()
    bots = set() if campaign.record.bots_paused else campaign.bots
    turns = [turn(each) for each in active if each.id not in bots]
    for asked in awaited_in_the_open(store, campaign) if campaign.pause else ():
        # A called check is told to its own player alone.
        if asked.seat and asked.why != "check" and all(each.seat != asked.seat for each in turns):
            key = f"{asked.seat} asked {campaign.record.step}"
            return [Turn(key, asked.seat, asked.name, asked=True)]
    return turns or (None if fighting else [])
