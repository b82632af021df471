"""The routes of the compendium, which any key opens."""

from fastapi import APIRouter

from omnitable.engine.text.log_entries import Choice
from omnitable.files.characters import options_of
from omnitable.files.games import playable_games
from omnitable.rulesets import ruleset
from omnitable.server.http.access import Caller, TheHost, TheRoster
from omnitable.server.live.threads import in_thread
from omnitable.table.party.character_options import campaign_options
from omnitable.table.views.compendium import Compendium, compendium

router = APIRouter(prefix="/compendium")


@router.get("")
async def list_compendiums(seat: Caller) -> list[Choice]:
    return [Choice(value=rules.id, label=rules.name) for rules in playable_games()]


@router.get("/{rules}")
async def read_compendium(
    rules: str,
    seat: Caller,
    host: TheHost,
    roster: TheRoster,
    campaign: str = "",
    character: str = "",
) -> Compendium:
    """A game's content, statuses and rulings. Enemies' numbers are for the GM alone.

    It follows the options of a player's own campaign, or of the one or the character named.
    """
    game, options = ruleset(rules), None
    if wanted := seat.campaign if seat else campaign:
        options = host.campaign(wanted, even_deleted=True).fight.options
    elif character:
        saved = roster.get(character, even_deleted=True)
        own = options_of(saved.character.rules, saved.character.choices)
        options = campaign_options(host, saved, None) or own
    options = options if type(options) is game.options_model else None
    return await in_thread("compendium", compendium, game, seat is None, options)
