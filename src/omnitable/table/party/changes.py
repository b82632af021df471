"""A step that changes the party's members, in the campaign and in the roster together."""

from collections.abc import Callable

from omnitable.table.play.giving import Giver
from omnitable.table.scenes.party import places
from omnitable.table.scenes.play import CampaignPlay


class PartyChanges(Giver):
    """Each step is for one transaction."""

    def _step(self, what: str, change: Callable[[CampaignPlay], None], by_gm: bool = True) -> None:
        before, self._given = places(self._campaign.state), {}
        self._campaign.intervene(what, change, override=by_gm)
        self.record(before, places(self._campaign.state))
