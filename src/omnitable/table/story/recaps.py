"""A recap of some evenings, made from what a watching seat may read."""

from omnitable.engine.errors import Refused
from omnitable.engine.log.facts import NoteFacts
from omnitable.engine.text.log_entries import Shown
from omnitable.files.snapshots import Snapshots
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.evenings import Evening, Evenings
from omnitable.table.scenes.saving import load_state
from omnitable.table.secrecy.audiences import Audiences
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store
from omnitable.table.story.recap_chapters import Chapter
from omnitable.table.story.stream import onlooker

MOST_ENTRIES = 10_000  # so that it is made within a second or two


class Recap(Shown):
    evenings: list[Evening]  # all that can be chosen, the earliest first
    first: int  # the first evening that it covers, counted from 1
    last: int
    text: str  # in Markdown, and empty if there is nothing to tell
    through: int  # the last entry that it covers, to give back when it is shared
    was_split: bool  # some of what happened was seen by only part of the party
    cut: bool  # there was too much to read, so its beginning is left out


class Recaps:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self._store, self._campaign, self._id = store, campaign, campaign.record.id
        self._documents = Documents(store, "recaps", self._id)

    def of(self, first: int | None = None, last: int | None = None, split: bool = False) -> Recap:
        """Unless they are named, of the evenings since the last recap, or else of the latest."""
        evenings = Evenings(self._store, self._id).all()
        last = last or len(evenings)
        first = first or min(last, self._first_untold(evenings))
        if not 1 <= first <= last <= len(evenings):
            raise Refused(f"Choose evenings from 1 to {len(evenings)}, the earlier one first.")
        start, end = evenings[first - 1].first, evenings[last - 1].last
        chapters, was_split = self._chapters(max(start, end - MOST_ENTRIES + 1), end, split)
        parts = [*filter(None, (each.as_markdown() for each in chapters))]
        return Recap(
            evenings=evenings,
            first=first,
            last=last,
            text="\n\n".join(["Previously…", *parts]) if parts else "",
            through=end,
            was_split=was_split,
            cut=end - start >= MOST_ENTRIES,
        )

    def note_shared(self, through: int) -> None:
        self._documents.put("shared", {"through": max(through, self._shared_through() or 0)})

    def _shared_through(self) -> int | None:
        kept = self._documents.get("shared")
        return int(kept["through"]) if kept else None

    def _first_untold(self, evenings: list[Evening]) -> int:
        through = self._shared_through()
        untold = (n for n, each in enumerate(evenings, 1) if through and each.last > through)
        return next(untold, len(evenings))

    def _chapters(self, start: int, end: int, split: bool) -> tuple[list[Chapter], bool]:
        """One for each scene, however often the table went back to it."""
        log = self._campaign.log_for(onlooker(self._campaign, "recap")._replace(borrowed=True))
        apart = list(Audiences(self._store, self._id).while_apart(start, end))
        chapters: dict[str, Chapter] = {}
        scene, was_split = None, False
        for row, entry in log.walk(log.own(start - 1) + 1, log.own(end)):
            facts = row.facts
            if row.undone or row.step is None or not facts.milestone:
                continue
            if facts.milestone == "scene" and isinstance(facts, NoteFacts):
                scene = str(facts.words["name"])
            elif scene is None:
                scene = self._scene_before(row.step)
            seen_by_some = any(first <= row.number <= last for first, last in apart)
            was_split |= seen_by_some
            if split or not seen_by_some:
                chapters.setdefault(scene, Chapter(scene)).take(facts, entry.text)
        return list(chapters.values()), was_split

    def _scene_before(self, number: int) -> str:
        """By the name that it had then, since the GM may have given it a secret one since."""
        step = self._store.step(self._id, number)
        saved = self._store.step(self._id, step.back).state if step.back else step.state
        state = load_state(Snapshots(self._campaign.rules, self._store.part), saved)
        return state.scene(state.followed).scene.name
