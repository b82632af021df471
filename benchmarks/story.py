"""An evening's story and a year's: how long opening it takes, and searching it.

An evening is 300 commands played at random, with a post of 1,000 characters after every fifth,
and the year is that evening's entries and posts stored 50 times over. Opening runs from a closed
folder to a player's first messages and the story's last page. The search is for words that are
nowhere, so it reads everything. The targets are a ratio of 1.5, and that a search holds the server
for at most 0.2 s at a time. Times are CPU time.
"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.campaign import Evening
from omnitable.files.encounters.finding import open_encounter
from omnitable.server.live.subscriptions import Subscription, Subscriptions, Viewer
from omnitable.table.play.host import Host
from omnitable.table.play.seating import Seating
from omnitable.table.seats import Seat
from omnitable.table.storage.store import Logged
from omnitable.table.story.posts.post import Post
from omnitable.table.story.posts.stored import Posts
from omnitable.table.story.reading.pages import Pages
from omnitable.table.story.reading.search import Search
from omnitable.table.story.stream import Show, Story

FIGHTS = 7  # here, how many times each is opened
COMMANDS, EVENINGS = 300, 50
WORDS = ("Hold the line, and watch the far door. " * 26)[:1000]


def write_story(folder: Path, evening: Evening, evenings: int) -> tuple[str, Seat]:
    """A campaign with one seat that has followed it all, and one that has never been used."""
    played = evening.campaign.record.id
    rows = evening.host.store.entries(played, True, 1, evening.host.store.last_entry(played))
    entries, between_posts = [Logged(row.facts, row.facts) for row in rows], len(rows) // 60
    with closing((host := Host.in_folder(folder)).store):
        campaign = host.start(evening.setup)
        seating, posts = Seating(host.store, campaign), Posts(host.store, campaign.record.id)
        seat, _ = seating.add("Regular"), seating.add("Newcomer")
        with host.store.transaction():
            for _ in range(evenings):
                for first in range(0, len(entries), between_posts):
                    host.store.save(campaign.record, entries=entries[first:][:between_posts])
                    campaign.log_of(seat, latest=between_posts + 20)
                    id = str(posts.last_number())
                    posts.add(Post(id=id, at="", by="The GM", seat=None, aside=None, text=WORDS))
        return campaign.record.id, seat


def opening(folder: Path, id: str, seat: Seat, show: Show) -> float:
    start = process_time()
    with closing((host := Host.in_folder(folder)).store):
        viewer = Viewer(host, Subscriptions(), host.campaign(id), seat)
        list(Subscription(None, without=["chat"]).news(viewer))
        Pages(Story(host.store, viewer.campaign, seat)).before(None, show).model_dump_json()
        return process_time() - start


def searching(folder: Path, id: str) -> str:
    said = []
    with closing((host := Host.in_folder(folder)).store):
        campaign = host.campaign(id)
        for seat in (None, *Seating(host.store, campaign).all()):
            pages, stretches = Pages(Story(host.store, campaign, seat)), []
            search = Search("thresher maw", "all", pages.story.past_the_end)
            while not search.done:
                start = process_time()
                search.go_on(pages)
                stretches.append(process_time() - start)
            who = seat.name if seat else "GM"
            said.append(f"{who} {sum(stretches):.2f} s, {max(stretches):.3f} s at a time")
        entries, posts = Story(host.store, campaign, None).end
    return f"searching {entries:,} entries and {posts:,} posts: {'; '.join(said)}"


def run(games: Sequence[str], fights: int) -> None:
    for game in games:
        with TemporaryDirectory() as scratch:
            played, short, long = (Path(scratch, name) for name in ("played", "short", "long"))
            evening = Evening(Host.in_folder(played), open_encounter(f"{game}/demo"))
            evening.age(COMMANDS)
            stories = [(short, *write_story(short, evening, 1))]
            stories.append((long, *write_story(long, evening, EVENINGS)))
            evening.host.store.close()
            shows: tuple[Show, ...] = ("all", "talk", "rolls")
            for show in shows:
                times = [[opening(*each, show) for each in stories] for _ in range(fights)]
                one, year = map(median, zip(*times, strict=True))
                print(
                    f"{game:14} {show:6} {one * 1000:4.0f} ms for an evening, "
                    f"{year * 1000:4.0f} ms for a year: {year / one:.2f} times"
                )
            print(f"{game:14} {searching(long, stories[1][1])}")
