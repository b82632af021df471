"""The routes that look ahead in a live fight: odds, and the bot's suggestion."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from omnitable.analysis.bots import suggestion
from omnitable.analysis.odds.commands import AT_THE_TABLE, MOST_LINES, command_odds, odds_view
from omnitable.analysis.view_models import OddsView
from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.commands.command import Command, require_turn
from omnitable.engine.commands.lines import LONGEST_LINE, Line, parse_line
from omnitable.engine.commands.offers import Offer, offers_now
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.names import as_title
from omnitable.server.http.access import GM_ONLY, Caller, TheCampaign, TheScene
from omnitable.server.live.threads import in_thread
from omnitable.table.secrecy.player_view import as_seen, require_own, veils_anyone

router = APIRouter(prefix="/campaigns")

# Odds are counted beside the event loop, one at a time, so that no command waits for them.
_counting = ThreadPoolExecutor(1)


class Lines(BaseModel):
    lines: Annotated[
        list[Annotated[str, Field(max_length=LONGEST_LINE)]],
        Field(min_length=1, max_length=MOST_LINES),
    ]


class Suggestion(BaseModel):
    line: str
    words: str


@router.post("/{id}/odds")
async def count_odds(asked: Lines, scene: TheScene, seat: Caller) -> OddsView:
    """What these lines would do, played one after another. Nothing changes."""
    fight = as_seen(scene, seat)
    try:
        for line in map(parse_line, asked.lines):
            if seat and isinstance(line, Line):
                require_own(fight, line, seat)
        if veils_anyone(fight, seat):
            raise Refused("The GM keeps enemies’ numbers secret, and the odds would tell them.")
        work = _counting.submit(command_odds, fight, asked.lines, AT_THE_TABLE)
        return odds_view(await asyncio.wrap_future(work))
    except Refused as refusal:
        return OddsView(reason=str(refusal))


@router.get("/{id}/suggestion", dependencies=GM_ONLY)
async def suggest(who: str, campaign: TheCampaign) -> Suggestion:
    """What the bot would do next with a creature whose turn it is."""
    fight = campaign.fight
    me = CREATURE.read(fight, None, who)
    require_turn(fight, me)
    idea = None if campaign.pause else await in_thread(campaign.record.id, suggestion, fight, me)
    if not idea:
        raise Refused(f"{me.name} can do nothing just now.")
    words = await in_thread(campaign.record.id, _in_words, fight, me, idea)
    return Suggestion(line=str(idea), words=words)


def _in_words(fight: AnyFight, me: AnyCreature, idea: Command) -> str:
    """As the buttons would put it: "Fire M-8 Avenger at Merc (shots: 3)"."""
    given = idea.arguments
    offers = [each for each in offers_now(fight, [me.id])[me.id] if _leads_to(each, idea)]
    if not offers:
        return as_title(str(idea).partition(": ")[2])
    offer = max(offers, key=lambda each: (len(each.given), each.item in given.values()))
    words = offer.label
    if offer.targets and (target := given.get(offer.targets.name)):
        link = {"attack": " at", "move": " to"}.get(offer.group, ":")
        words += f"{link} {getattr(target, 'name', target)}"
    choices = [
        ask.label.lower() + ("" if value is True else f": {getattr(value, 'name', value)}")
        for ask in offer.asks
        if (value := given.get(ask.name)) and value != ask.default
    ]
    return f"{words} ({', '.join(choices)})" if choices else words


def _leads_to(offer: Offer, idea: Command) -> bool:
    same = (idea.arguments.get(name) == value for name, value in offer.given.items())
    return offer.verb is idea.verb and all(same)
