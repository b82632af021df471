"""Plays the creatures that the GM has handed to the bot, at a pace that can be followed."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable

from omnitable.analysis.bots import suggestion
from omnitable.analysis.fights import LONGEST_TURN
from omnitable.engine.combat.secrecy import is_sighted, lies_in_wait
from omnitable.engine.commands.command import ending_turn
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature
from omnitable.table.play.campaign import Campaign


async def play_bots(
    campaign: Campaign, watched: Callable[[], bool], show: Callable[[], None]
) -> None:
    """Until it is a person's turn, or nobody is watching."""
    commands = Counter[tuple[str, int]]()
    in_vain = defaultdict[tuple[str, int], set[str]](set)
    while (me := _next_bot(campaign)) and watched():
        # The players could count the commands of one whom they do not see, by the wait.
        await asyncio.sleep(campaign.record.bot_pace if is_sighted(campaign.fight, me) else 0)
        if me := _next_bot(campaign):
            fight = campaign.fight
            commands[turn := (me.id, fight.round)] += 1
            idea = suggestion(fight, me, in_vain[turn]) if commands[turn] < LONGEST_TURN else None
            if idea is None:
                campaign.play(str(ending_turn(fight, me)))
            elif not _has_effect(campaign, str(idea)):
                in_vain[turn].add(str(idea))
            show()


def _has_effect(campaign: Campaign, line: str) -> bool:
    """What the rules accept may still come to nothing against what the party has not seen."""
    before = campaign.snapshot
    try:
        campaign.play(line)
    except Refused:
        return False
    return bool(campaign.pause) or campaign.snapshot != before


def _next_bot(campaign: Campaign) -> AnyCreature | None:
    record, fight = campaign.record, campaign.fight
    if record.bots_paused or record.deleted or campaign.pause or fight.outcome:
        return None
    bots = (each for each in fight.rules.active(fight) if each.id in campaign.bots)
    return next((each for each in bots if not lies_in_wait(fight, each)), None)
