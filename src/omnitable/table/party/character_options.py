"""Which campaign's options a character's sheet follows."""

from omnitable.engine.content.models import Options
from omnitable.files.characters import under_options
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.characters.store import Saved
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host
from omnitable.table.play.seating import Seating
from omnitable.table.scenes.party import played_as
from omnitable.table.seats import Seat


def campaign_options(host: Host, saved: Saved, seat: Seat | None) -> Options | None:
    """A player's own campaign's or, for the GM, those of the latest played that it belongs to."""
    campaigns = [host.campaign(seat.campaign)] if seat else [each for _, each in host.campaigns()]
    for campaign in campaigns:
        if not campaign or campaign.record.deleted or campaign.rules is not saved.character.rules:
            continue
        if seat or _belongs(host, saved, campaign):
            options: Options = campaign.fight.options
            return options
    return None


def _belongs(host: Host, saved: Saved, campaign: Campaign) -> bool:
    if played_as(campaign.state, StandIns(host.store, campaign.record.id).linked(saved)):
        return True
    return any(saved.id in each.characters for each in Seating(host.store, campaign).all())


def as_played(saved: Saved, options: Options | None) -> Saved:
    """To be shown and not saved: its own options return when it leaves the campaign."""
    if options is None:
        return saved
    choices = under_options(saved.character.choices, options)
    return saved._replace(character=saved.character._replace(choices=choices))
