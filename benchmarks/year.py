"""A year of weekly play, 50 evenings of 300 commands: the disk that it takes, and what slows down.

Each evening has two new scenes: a generated 65 x 39 cave under fog, with the demo's two sides in
it. The party comes from its ship, walks through the cave, fights at random and goes back. Every
command has a request id and is read by five seats, and every fifth is followed by a line of chat.
The table backs up as it starts, after every 40 commands and as it stops, and keeps backups by its
own rule. Then two campaigns, of 10 scenes and of 100, play the same fight turn about. A command's
CPU time includes saving it and writing the messages for seven screens.
The targets are 30 MB, 200 MB of backups and a ratio of 1.5. --fights sets the number of evenings.
"""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import psutil

from benchmarks.campaign import Evening, opening
from benchmarks.table import cave
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.errors import Refused
from omnitable.files.encounters.finding import bundled_encounters, open_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.maps.map_table import table_of
from omnitable.grid import Square
from omnitable.rulesets import ruleset
from omnitable.server.live.changes import request_name
from omnitable.table.archives.exports import export_campaign
from omnitable.table.archives.imports import adding, ids_in, prepare_import
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host
from omnitable.table.play.seating import Seating
from omnitable.table.secrecy.logs import LATEST_ENTRIES
from omnitable.table.storage.backups import back_up_if_changed, backups_of
from omnitable.table.storage.store import Store
from omnitable.table.story.posts.slash_commands import Understood
from omnitable.table.story.posts.writing import Chat

FIGHTS = 50  # evenings
COMMANDS, WALKS, STRIDE, BACKUP_EVERY, SEATS = 300, 60, 8, 40, 5
FEW, MANY = 10, 100


def base(game: str, name: str, rng: Random) -> Setup:
    """A new cave, with the enemy a little way in."""
    demo, board = bundled_encounters(ruleset(game))["demo"], cave(rng)
    squares = [Square(x, y) for x in range(0, board.width, 2) for y in range(0, board.height, 2)]
    roomy = [each for each in squares if board.fits(each, 2)]
    walks = max((board.reach(each).cost for each in rng.sample(roomy, 3)), key=len)
    roomy = sorted((each for each in roomy if each in walks), key=walks.get)
    ours, theirs = iter(roomy), iter(roomy[len(roomy) // 4 :])
    combatants = {
        id: each | {"at": str(next(ours if each["team"] == demo.get("party", "squad") else theirs))}
        for id, each in demo["combatants"].items()
    }
    plan = table_of(board).model_dump(exclude={"picture"})
    changes = {"name": name, "map": plan, "fog": True, "start": "exploring", "goal": {}}
    return set_up(demo | changes | {"combatants": combatants})


class Year:
    def __init__(self, folder: Path, game: str) -> None:
        self.host, self.game, self.rng = Host.in_folder(folder), game, Random(1)
        self.campaign = Campaign.start(self.host.store, base(game, "Base", self.rng), self.rng)
        self.campaign.add_scenes(set_up({"rules": game, "name": "Ship", "start": "exploring"}))
        self.chat = Chat(self.host.store, self.campaign.record.id)
        seating = Seating(self.host.store, self.campaign)
        seating.seat_party()
        while len(seating.all()) < SEATS:
            seating.add("Television", watcher=True)
        self.seats, self.played = seating.all()[:SEATS], 0
        self.now = datetime(2030, 1, 1, 18, tzinfo=UTC)

    def evening(self, number: int) -> None:
        self.back_up()
        for half in (1, 2):
            self.visit(f"Base {number}, level {half}", number * COMMANDS + half * COMMANDS // 2)
        self.back_up()
        self.now += timedelta(weeks=1)

    def visit(self, name: str, until: int) -> None:
        """The party is relieved by a fresh one, as random play would soon leave nobody."""
        campaign = self.campaign
        while party := campaign.fight.team(campaign.fight.scene.party):
            self.play(f"gm: remove {party[0].id}")
        campaign.next_fight(base(self.game, name, self.rng))
        scene = campaign.fight.id
        self.play("gm: go ship")
        self.play(f"gm: go {scene}")
        far = self.far_square()
        for count in range(WALKS):
            self.play(self.walk(far if count < WALKS / 2 else None))
        self.play("gm: start-combat")
        while self.played < until - 1 or campaign.pause:
            fight = campaign.fight
            if campaign.pause:
                self.play(f"{campaign.pause.question.who}: pass")
            elif fight.exploring:
                self.play(self.walk(self.far_square()))
            else:
                self.play("gm: end-combat" if fight.outcome else random_command(fight, self.rng))
        self.play("roll d20" if campaign.fight.exploring else "gm: end-combat")

    def far_square(self) -> Square:
        fight = self.campaign.fight
        costs = fight.board.reach(fight.scene.entry[0]).cost
        return self.rng.choice(sorted(costs, key=costs.get)[len(costs) // 2 :])

    def walk(self, goal: Square | None = None) -> str:
        """One of the party goes a few squares towards a goal, or else towards the enemy."""
        fight = self.campaign.fight
        party = [each for each in fight.team(fight.scene.party) if fight.rules.stands(each)]
        foes = [each.at for each in fight.creatures.values() if each.team != fight.scene.party]
        if not party or not (me := self.rng.choice(party)).at:
            return "roll d20"
        taken = {each.at for each in fight.creatures.values()}
        route = fight.board.route(me.at, goal or self.rng.choice(foes) or me.at) or ()
        free = [each for each in route[:STRIDE] if each not in taken]
        return f"{me.id}: move {free[-1]}" if free else "roll d20"

    def play(self, line: object) -> None:
        """A move that is refused, as one into the dark may be, is made by the GM."""
        id = "-".join(str(self.rng.getrandbits(32)) for _ in range(4))  # as the client makes them
        who, _, square = str(line).partition(": move ")
        for text in (str(line), f"gm: move {who} {square}", "roll d20"):
            with suppress(Refused):
                self.campaign.play(text, request_name(self.rng.choice(self.seats), id))
                break
        for seat in self.seats:
            self.campaign.log_of(seat, LATEST_ENTRIES)
        self.played += 1
        if self.played % 5 == 0:
            self.chat.say(None, Understood("Hold the line, and watch the door.", None), self.rng)
        if self.played % BACKUP_EVERY == 0:
            self.back_up()

    def back_up(self) -> None:
        back_up_if_changed(self.host.store.path, self.now)


def ratio(game: str) -> float:
    """Of a command's CPU time among many scenes to that among few."""
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        setup = open_encounter(f"{game}/demo")
        tables = [Evening(Host.in_folder(Path(each)), setup) for each in (first, second)]
        for table, scenes in zip(tables, (FEW, MANY), strict=True):
            while len(table.campaign.state.scenes) < scenes:
                table.rng.seed(1)
                table.fight_afresh()
            table.timed_command()
        spent = [0.0, 0.0]
        for turn in range(120):  # whichever goes first fills the map's caches for the other
            for place in (0, 1) if turn % 2 else (1, 0):
                spent[place] += timed(tables[place].timed_command)
        for table in tables:
            table.host.store.close()
    return spent[1] / spent[0]


def timed(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def play_year(folder: Path, game: str, evenings: int) -> None:
    year, memory = Year(folder, game), []
    for number in range(evenings):
        year.evening(number)
        memory.append(psutil.Process().memory_info().rss / 1e6)
    id, database = year.campaign.record.id, year.host.store.path
    year.host.store.close()
    backups = [each.path.stat().st_size for each in backups_of(database)]
    print(
        f"{game}: {year.played:,} commands and {len(year.campaign.state.scenes)} scenes take "
        f"{database.stat().st_size / 1e6:.1f} MB, and {len(backups)} backups "
        f"{sum(backups) / 1e6:.0f} MB. Memory is {memory[evenings // 2]:.0f} MB half way, and "
        f"{memory[-1]:.0f} MB at the end. It opens in {opening(folder, id):.2f} s."
    )
    with closing(Store(str(database))) as store:
        report_history(store, id, folder)


def report_history(store: Store, id: str, folder: Path) -> None:
    numbers = [number for (number,) in store.read("SELECT number FROM steps")]
    slowest = max(timed(lambda n=n: store.step(id, n)) for n in Random(1).choices(numbers, k=200))
    with (archive := folder / "year.omnitable").open("wb") as file, store.as_it_stands() as db:
        out = timed(lambda: export_campaign(db, store.sounds, id, file))
    start = process_time()
    staged = prepare_import(archive, folder, ids_in(store))
    checking, added = process_time() - start, timed(lambda: list(adding(staged, store)))
    print(
        f"  The slowest of 200 old steps is read in {slowest * 1000:.1f} ms. An export takes "
        f"{out:.1f} s and {archive.stat().st_size / 1e6:.1f} MB. Its import takes {checking:.1f} s "
        f"to check it, and {added:.1f} s to add it."
    )


def run(games: Sequence[str], evenings: int) -> None:
    for game in games:
        with TemporaryDirectory() as folder:
            play_year(Path(folder), game, evenings)
        print(f"  A command at {MANY} scenes costs {ratio(game):.2f} times one at {FEW}.")
