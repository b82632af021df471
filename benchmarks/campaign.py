"""A campaign 300 commands old and one 3,000 old: what a command costs, and how long opening takes.

Each is saved to disk in a folder of its own, with a line of chat after every fifth command. Both
then play the same fight with the same dice, turn about. A command's cost includes saving it and
writing the messages for seven screens. Opening runs from a closed folder to the GM's first
messages. The targets are a ratio of 1.5 and one second.
"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import omnitable.server.app  # noqa: F401 (its routes register what screens are sent)
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.errors import Refused
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.setup import Setup
from omnitable.server.live.subscriptions import Subscription, Subscriptions, Viewer
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host
from omnitable.table.play.seating import Seating
from omnitable.table.story.posts.slash_commands import Understood
from omnitable.table.story.posts.writing import Chat

FIGHTS = 3  # timed, of 80 commands each
YOUNG, OLD = 300, 3000


class Evening:
    """A campaign in play, at random."""

    def __init__(self, host: Host, setup: Setup) -> None:
        self.host, self.setup, self.rng = host, setup, Random(1)
        self.campaign = Campaign.start(host.store, setup, self.rng)
        self.screens = Subscriptions()
        seating = Seating(host.store, self.campaign)
        seating.seat_party()
        while len(seating.all()) < 6:
            seating.add("Television", watcher=True)
        self.seats = {Subscription(None): seat for seat in (None, *seating.all()[:6])}
        self.screens.watching[self.campaign.record.id].update(self.seats)

    def age(self, commands: int) -> None:
        chat = Chat(self.host.store, self.campaign.record.id)
        while (played := self.campaign.record.version) < commands:
            self.play(self.next_line())
            if played % 5 == 0:
                chat.say(None, Understood("Hold the line.", None), self.rng)

    def fight_afresh(self) -> None:
        """With nobody left of the party, the next fight is played as it is written."""
        campaign = self.campaign
        if campaign.pause:
            campaign.play("gm: undo")
        if not campaign.fight.exploring:
            campaign.play("gm: end-combat")
        while party := campaign.fight.team(campaign.fight.scene.party):
            campaign.play(f"gm: remove {party[0].id}")
        campaign.next_fight(self.setup)

    def next_line(self) -> str:
        if pause := self.campaign.pause:
            return f"{pause.question.who}: pass"
        if self.campaign.fight.outcome or self.campaign.fight.round > 8:
            self.fight_afresh()
        return str(random_command(self.campaign.fight, self.rng))

    def play(self, line: str) -> None:
        try:
            self.campaign.play(line)
        except Refused:  # as a move into someone hidden may be
            self.campaign.play("roll d20")

    def timed_command(self) -> float:
        line, start = self.next_line(), perf_counter()
        self.play(line)
        self.screens.changed(self.campaign)
        for screen, seat in self.seats.items():
            list(screen.news(Viewer(self.host, self.screens, self.campaign, seat)))
        return perf_counter() - start


def opening(folder: Path, id: str) -> float:
    start = perf_counter()
    with closing((host := Host.in_folder(folder)).store):
        list(Subscription(None).news(Viewer(host, Subscriptions(), host.campaign(id), None)))
        return perf_counter() - start


def run(games: Sequence[str], fights: int) -> None:
    for game in games:
        with TemporaryDirectory() as first, TemporaryDirectory() as second:
            setup = open_encounter(f"{game}/demo")
            young, old = (Evening(Host.in_folder(Path(each)), setup) for each in (first, second))
            young.age(YOUNG)
            old.age(OLD)
            times = []
            for seed in range(fights):
                for each in (young, old):
                    each.rng.seed(seed)
                    each.fight_afresh()
                for _ in range(40):  # whichever goes first fills the map's caches for the other
                    times.append((young.timed_command(), old.timed_command()))
                    times.append((old.timed_command(), young.timed_command())[::-1])
            young.host.store.close()
            old.host.store.close()
            early, late = (median(each) for each in zip(*times, strict=True))
            size = Path(second, "campaigns.sqlite").stat().st_size
            print(
                f"{game:14} {early * 1000:5.1f} ms at {YOUNG}, {late * 1000:5.1f} ms at {OLD:,}: "
                f"{late / early:.2f} times; it opens in "
                f"{opening(Path(second), old.campaign.record.id):.2f} s, and is {size / 1e6:.0f} MB"
            )
