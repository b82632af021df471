"""The game's ready-made squad, of whom a player can pick one to play."""

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Shown
from omnitable.files.characters import Character
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.table.characters.from_ready_made import as_character
from omnitable.table.play.campaign import Campaign
from omnitable.table.scenes.party import everyone
from omnitable.table.seats import Seat


class ReadyMade(Shown):
    id: str
    name: str
    about: str
    icon: str
    weapons: list[str]
    powers: list[str]
    taken: bool  # it is in the party already


def ready_made(campaign: Campaign, seat: Seat | None) -> list[ReadyMade]:
    party = [each for _, each in everyone(campaign.state).values() if not (seat and each.hidden)]
    return [
        ReadyMade(
            id=id,
            name=sheet.name,
            about=sheet.about,
            icon=sheet.icon,
            weapons=[each.name for each in sheet.weapons],
            powers=[each.name for each in sheet.powers],
            taken=any(each.sheet.id == id or each.name == sheet.name for each in party),
        )
        for id, sheet in catalogue_of(campaign.rules).squad.items()
    ]


def picked(campaign: Campaign, seat: Seat | None, id: str) -> Character:
    """A copy, which is its player's own from then on."""
    rules = campaign.rules
    found = next((each for each in ready_made(campaign, seat) if each.id == id), None)
    if found is None:
        raise Refused(f'{rules.name} has no ready-made character "{id}".')
    if found.taken:
        raise Refused(f"{found.name} is in the party already. Pick another.")
    sheet = catalogue_of(rules).squad[id]
    if character := as_character(rules, new_creature(rules, id, sheet.name, "", sheet)):
        return character
    raise Refused(f"{found.name} is not a character that the builder could make. Ask the GM.")
