"""A fight packed as text, to go to a worker on this machine or another."""

import json
from functools import lru_cache

from omnitable.files.encounters.setup import Setup
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import ruleset

Scenario = str


def pack(setup: Setup) -> Scenario:
    rules = setup.fight.rules
    snapshots = Snapshots(rules, dict[str, str]().__getitem__)
    fight = snapshots.dump(setup.fight)
    statuses = [(id, status.id) for id, status in setup.statuses]
    return json.dumps([rules.id, fight, snapshots.unsaved, setup.order, statuses, setup.surprised])


@lru_cache(maxsize=2)
def unpack(scenario: Scenario) -> Setup:
    game, fight, parts, order, statuses, surprised = json.loads(scenario)
    loaded = Snapshots(ruleset(game), parts.__getitem__).load(fight)
    starting = [(id, loaded.scene.statuses[name]) for id, name in statuses]
    return Setup(loaded, tuple(order), starting, surprised=surprised)
