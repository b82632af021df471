"""A mission of three scenes for the squad `a` and `d`, in the words of any game."""

from random import Random

from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store
from support.games import encounter_in, in_words_of
from support.stage import Stage, merged

ROOM = {"grid": "......\n" * 3}
GUARD = {"team": "mercs", "at": "F2", "life": 60, "weapons": ["gun"]}
JOB = {
    "name": "A job",
    "squad": {
        "a": {"name": "Ada Reyes", "life": "50/60", "weapons": ["gun"]},
        "d": {"life": 60, "weapons": ["gun"]},
    },
    "scenes": {
        "ship": {"name": "The Normandy", "start": "exploring"},
        "lab": {
            "start": "exploring",
            "entry": ["B1", "B3"],
            "map": ROOM,
            "combatants": {"guard": GUARD},
        },
        "vault": {"entry": ["A1:A2"], "map": ROOM, "combatants": {"warden": GUARD}},
    },
}


def job_in(game, **changes):
    return merged(encounter_in(game, JOB), in_words_of(game, changes))


class Job(Stage):
    def __init__(self, game, **changes):
        self.store = Store()
        super().__init__(job_in(game, **changes), store=self.store)

    def restart(self):
        """Forget all but what is in the store."""
        self.campaign = Campaign(self.store, self.campaign.record, Random(1))
        return self

    def life(self, id):
        return self[id][self.fight.rules.bars[-1].key]

    @property
    def places(self):
        """Each member's scene, in the party's order."""
        return [(each.id, scene.id) for scene, each in self.campaign.state.party()]
