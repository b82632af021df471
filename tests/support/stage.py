"""A tiny staged fight, played through the same table as a real one."""

from random import Random

import pytest

from omnitable.engine.errors import Refused
from omnitable.files.encounters.missions import set_up
from omnitable.table.play.campaign import Campaign
from omnitable.table.scripts import play_script
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view


def merged(base, changes):
    """Tables merge key by key, and None takes a key away."""
    result = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if nested else value
    return {key: value for key, value in result.items() if value is not None}


class Stage:
    """`Stage(ENCOUNTER, b={"vitals": 5}, options={...})`: a one-letter key changes a combatant."""

    def __init__(self, encounter, seed=1, store=None, **changes):
        combatants = {key: changes.pop(key) for key in list(changes) if len(key) == 1}
        document = merged(encounter, changes)
        document = merged(document, {"combatants": combatants}) if combatants else document
        self.campaign = Campaign.start(store or Store(), set_up(document), Random(seed))

    def play(self, *lines):
        """Every line must be accepted. A reaction that the next line does not answer is passed."""
        assert play_script(self.campaign, "\n".join(lines)) == []
        return self

    def refuses(self, line, because):
        """The line must be refused, with these words in the reason, and change nothing."""
        before = self.campaign.record
        with pytest.raises(Refused) as refusal:
            self.campaign.play(line)
        assert because in str(refusal.value)
        assert self.campaign.record == before
        return self

    def __getitem__(self, id):
        """A combatant's values."""
        return self.fight.creatures[id].values

    def at(self, id):
        return str(self.fight.creatures[id].at)

    def statuses(self, id):
        return set(self.fight.rules.statuses_of(self.fight, self.fight.creatures[id]))

    def offer(self, id, label):
        return next(offer for offer in self.view.offers[id] if offer.label == label)

    @property
    def fight(self):
        return self.campaign.fight

    @property
    def view(self):
        return campaign_view(self.campaign)

    @property
    def log(self):
        return [entry.text for entry in self.campaign.log()]
