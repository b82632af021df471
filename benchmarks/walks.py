"""Walks of 30 squares while exploring a 65 x 39 cave under fog, among 30 creatures.

The enemies have fallen, so that none stops a walk. A line is timed in CPU time until it is saved in
memory, and counts only if someone went 25 squares or more. The GM's view, with offers
for everyone, is timed after it. The target for one walker is well under 100 ms.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import median
from time import process_time

from benchmarks.table import cave, encounter
from omnitable.engine.errors import Refused
from omnitable.files.encounters.missions import set_up
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view

FIGHTS = 10  # walks
LENGTH, SHORTEST = 30, 25


def run(games: Sequence[str], walks: int) -> None:
    for game in games:
        for who, head in (("one", "c-0: move"), ("the party", "gm: move-party")):
            rng = Random(f"{game} {who}")  # another cave, so that no sight is worked out yet
            taken = islice(_walks(_campaign(game, rng), head, rng), walks)
            lines, views = zip(*taken, strict=True)
            print(
                f"{game:14} {who:10} median {median(lines):4.0f} ms, slowest {max(lines):4.0f} ms; "
                f"the GM's view {median(views):3.0f} ms"
            )


def _campaign(game: str, rng: Random) -> Campaign:
    document = encounter(game, cave(rng), rng) | {"start": "exploring"}
    campaign = Campaign.start(Store(), set_up(document), rng)
    for each in list(campaign.fight.creatures.values()):
        if each.team != campaign.fight.scene.party:
            campaign.play(f"gm: damage {each.id} 1000")
    return campaign


def _walks(campaign: Campaign, head: str, rng: Random) -> Iterator[tuple[float, float]]:
    while True:
        fight, read = campaign.fight, campaign.log(latest=1)[-1].number
        steps = fight.board.reach(fight.creatures["c-0"].at).cost
        square = rng.choice([each for each, cost in steps.items() if 0 < cost <= LENGTH][-20:])
        start = process_time()
        try:
            campaign.play(f"{head} {square}")
        except Refused:
            continue
        played = process_time()
        log = campaign_view(campaign).log
        viewed = process_time()
        if any(len(each.path) > SHORTEST for each in log if each.number > read):
            yield 1000 * (played - start), 1000 * (viewed - played)
