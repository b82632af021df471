"""Plays the creatures that the GM has handed to the bot, at a pace that can be followed."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial

from omnitable.analysis.bots import early_suggestion, suggestion
from omnitable.analysis.simulator.fights import LONGEST_TURN
from omnitable.engine.combat.secrecy import is_sighted, lies_in_wait
from omnitable.engine.commands.command import ending_turn
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature
from omnitable.server.live.threads import in_thread, with_heavy_work
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Record


async def play_bots(
    campaign: Campaign, watched: Callable[[], bool], show: Callable[[], None]
) -> None:
    """Until it is a person's turn, or nobody is watching."""
    commands = Counter[tuple[str, int]]()
    in_vain = defaultdict[tuple[str, int], set[str]](set)
    while watched():
        if await _declare_early(campaign):
            show()
            continue
        if not (me := _next_bot(campaign)):
            return
        # The players could count the commands of one whom they do not see, by the wait.
        await asyncio.sleep(campaign.record.bot_pace if is_sighted(campaign.fight, me) else 0)
        if me := _next_bot(campaign):
            fight, record = campaign.fight, campaign.record
            commands[turn := (me.id, fight.round)] += 1
            idea = None
            if commands[turn] < LONGEST_TURN:
                idea = await in_thread(record.id, suggestion, fight, me, in_vain[turn])
            line = str(idea or ending_turn(fight, me))
            playing = partial(_is_in_vain, campaign, record, line)
            if await with_heavy_work(record.id, playing):
                if idea is None:
                    return
                in_vain[turn].add(line)
            show()


async def _declare_early(campaign: Campaign) -> bool:
    """Whether a bot has just declared something out of turn, such as a Quick Draw."""
    record, fight, bots = campaign.record, campaign.fight, campaign.bots
    if not (bots and _may_play(campaign)) or fight.exploring:
        return False
    idea = await in_thread(record.id, early_suggestion, fight, lambda each: each.id in bots)
    if idea is None:
        return campaign.record is not record and await _declare_early(campaign)
    return not await with_heavy_work(record.id, partial(_is_in_vain, campaign, record, str(idea)))


def _is_in_vain(campaign: Campaign, chosen_at: Record, line: str) -> bool:
    """What the rules accept may still come to nothing against what the party has not seen."""
    if campaign.record is not chosen_at:
        return False  # someone has acted or paused the bot meanwhile, so it must think again
    before = campaign.snapshot
    try:
        campaign.play(line)
    except Refused:
        return True
    return not campaign.pause and campaign.snapshot == before


def _may_play(campaign: Campaign) -> bool:
    record = campaign.record
    return not (record.bots_paused or record.deleted or campaign.pause or campaign.fight.outcome)


def _next_bot(campaign: Campaign) -> AnyCreature | None:
    fight = campaign.fight
    if not _may_play(campaign):
        return None
    bots = (each for each in fight.rules.active(fight) if each.id in campaign.bots)
    return next((each for each in bots if not lies_in_wait(fight, each)), None)
