"""One campaign: a party, its scenes, and every line played in them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from random import Random
from secrets import token_hex
from typing import Any

from omnitable.engine.errors import Refused
from omnitable.engine.log.facts import worded
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Entry
from omnitable.files.encounters.setup import Setup
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import ruleset
from omnitable.table.characters.gift_ledger import GiftLedger
from omnitable.table.characters.portraits import Portraits
from omnitable.table.play.change_maker import ChangeMaker
from omnitable.table.play.changes import Change
from omnitable.table.play.evenings import Evenings
from omnitable.table.play.handouts import Handouts
from omnitable.table.play.heavy_work import Postponed
from omnitable.table.play.pauses import Pause
from omnitable.table.play.steps import Changing
from omnitable.table.play.undo import deed, deed_of
from omnitable.table.scenes.adding import add_scenes, go_on_to, open_scene, without_scenes
from omnitable.table.scenes.party import places
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.saving import load_state
from omnitable.table.scenes.whereabouts import ELSEWHERE, scene_of
from omnitable.table.seats import Seat
from omnitable.table.secrecy.audiences import EVERYONE, audience_in
from omnitable.table.secrecy.logs import Logs
from omnitable.table.secrecy.open_logs import OpenLog
from omnitable.table.secrecy.seat_logs import ANY_SEAT
from omnitable.table.storage.store import Logged, Record, Store

Place = tuple[AnyFight, tuple[str, ...]]  # a seat's scene, and its creatures there


def for_all_players(entry: Entry) -> bool:
    """Each player is told only of their own standing answers."""
    return entry.kind != "answer"


class Campaign:
    def __init__(self, store: Store, record: Record, rng: Random) -> None:
        self.rules = ruleset(record.rules)
        self._store, self._rng = store, rng
        self._snapshots = Snapshots(self.rules, store.part)
        self._logs = Logs(store, record.id, self._snapshots)
        self.portraits = Portraits(store, record.id)
        self.record = record
        self.pause: Pause | None = None
        self._places: dict[object, Place] = {}
        if record.step:
            self._load()

    @classmethod
    def start(cls, store: Store, setup: Setup, rng: Random, id: str = "") -> "Campaign":
        """At the first scene of an encounter or a mission."""
        scene = setup.fight.scene
        name, first = setup.title or scene.name, partial(open_scene, setup=setup)
        return cls._begun(store, setup.fight.rules, name, first, rng, id)

    @classmethod
    def start_empty(cls, store: Store, rules: AnyRuleset, name: str, rng: Random) -> "Campaign":
        return cls._begun(store, rules, name, lambda play: None, rng)

    @classmethod
    def _begun(
        cls, store: Store, rules: AnyRuleset, name: str, first: Changing, rng: Random, id: str = ""
    ) -> "Campaign":
        campaign = cls(store, Record(id or token_hex(6), name, rules.id), rng)
        campaign.state = without_scenes(rules)
        campaign.intervene(f"the start of {name}", first, override=False, pure=True)
        return campaign

    @property
    def settled(self) -> AnyFight:
        """The scene on the table, as the last whole command left it."""
        return self.state.fight

    @property
    def fight(self) -> AnyFight:
        """The fight as people see it now, even in the middle of a command."""
        return self.pause.fight if self.pause else self.settled

    def scene_for(self, seat: Seat | None, named: str | None = None) -> AnyFight:
        """The scene that a screen shows, secrets and all. Only the GM can name one."""
        if seat:
            return self._place_of(seat)[0]
        return self._as_it_is(
            self.state.as_ruled(named) if named in self.state.scenes else self.settled
        )

    def _as_it_is(self, scene: AnyFight) -> AnyFight:
        return self.fight if self.on_table(scene) else scene

    def _place_of(self, seat: Seat) -> Place:
        """Kept until the next change, since every topic of every screen asks."""
        if (key := (seat.claims, seat.characters)) not in self._places:
            scene = self._as_it_is(scene_of(self.state, seat))
            self._places[key] = scene, seat.at(scene).combatants
        return self._places[key]

    def as_it_stands(self) -> "Campaign":
        """For another thread to look at while play goes on. Its log must not be read there."""
        return copy(self)

    def for_a_long_read(self) -> "Campaign":
        """Like `as_it_stands`, but its log can be read there: the GM's, or a borrowed seat's."""
        apart = copy(self)
        apart._logs = Logs(self._store, self.record.id, Snapshots(self.rules, self._store.part))
        return apart

    def on_table(self, fight: AnyFight) -> bool:
        return fight.id == self.settled.id

    def seated(self, seat: Seat) -> Seat:
        """With the creatures that are its own in the scene where it is."""
        return seat._replace(combatants=self._place_of(seat)[1])

    def require_at_table(self, seat: Seat | None) -> None:
        if not self.on_table(self.scene_for(seat)):
            raise Refused(ELSEWHERE)

    @property
    def snapshot(self) -> Mapping[str, Any]:
        """Its state as it was last saved."""
        return self.step.state

    @property
    def bots(self) -> set[str]:
        """The creatures that the bot plays, those who have joined its teams since too."""
        handed, everyone = self.record.bots, self.settled.creatures.values()
        return {each.id for each in everyone if each.id in handed or each.team in handed}

    @property
    def can_undo(self) -> bool:
        return bool(self.pause or self.step.back)

    @property
    def can_redo(self) -> bool:
        return bool(self.record.redo) and not self.pause

    def undoes(self, scene: AnyFight) -> str | None:
        """What an undo would take back. From a scene off the table, only a step that was in it."""
        if self.pause and self.on_table(scene):
            return deed(self.settled, self.pause.attempt.line, self.pause.read_by(None))
        return deed_of(self._store, self, self.step, scene) if self.step.back else None

    def redoes(self, scene: AnyFight) -> str | None:
        if not self.can_redo:
            return None
        step = self._store.step(self.record.id, self.record.redo[-1])
        return deed_of(self._store, self, step, scene)

    def log(self, secrets: bool = True, latest: int | None = None) -> list[Entry]:
        """The GM's or, without secrets, what the players have read and could read now."""
        if secrets:
            return self.log_of(None, latest)
        return [*filter(for_all_players, self.log_of(self.any_seat, latest))]

    @property
    def any_seat(self) -> Seat:
        """Through whose eyes the GM reads the players' log."""
        return Seat(self.record.id, "", (), ANY_SEAT, borrowed=True)

    def log_for(self, seat: Seat | None) -> OpenLog:
        """To read any part of, until the campaign next changes."""
        return self._logs.open(seat, self.scene_for(seat).id, self.record.step)

    def judging_ahead(self, seat: Seat) -> Callable[[], None] | None:
        """If the seat is far behind, work for another thread that makes its log quick to open."""
        snapshots = Snapshots(self.rules, self._store.part)
        return self._logs.judging_ahead(seat, self.record.step, snapshots)

    def log_of(self, seat: Seat | None, latest: int | None = None) -> list[Entry]:
        """A seat's entries count as sent to it, and so will never change."""
        scene = self.scene_for(seat)
        entries, last = self._logs.read(seat, scene.id, self.record.step, latest)
        if self.pause and self.on_table(scene):
            where = {"scene": None if seat else scene.id}
            entries += [
                each.model_copy(update={"number": n, **where})
                for n, each in enumerate(self.pause.read_by(seat), last + 1)
            ]
        return entries

    def play(
        self,
        text: str,
        request: str | None = None,
        seat: Seat | None = None,
        called_for: str | None = None,
        scene: str | None = None,
    ) -> None:
        """Play a line, or raise `Refused` and change nothing, not even the dice to come.

        The GM can name a scene off the table to play it in.
        """
        if request is not None and self._store.answered(self.record.id, request):
            return
        with self._playing():
            self._commit(self._maker().of_line(text, seat, called_for, scene), request)

    def follow_standing_answers(self) -> None:
        """Go on with the command that is waiting, if one of them now answers its question."""
        with self._playing():
            if change := self._maker().of_standing_answers():
                self._commit(change)

    def next_fight(self, setup: Setup) -> None:
        what = f"the start of {setup.fight.scene.name}"
        self.intervene(what, partial(go_on_to, setup=setup), override=False, pure=True)

    def add_scenes(self, setup: Setup) -> list[str]:
        """An encounter, or each scene of a mission. Gives their ids."""
        ids: list[str] = []

        def add(play: CampaignPlay) -> None:
            ids[:] = add_scenes(play, setup)
            name = setup.title or setup.fight.scene.name
            play.note("The GM adds {name} to the campaign.", name=name, for_gm=True)

        self.intervene("adding a scene", add, pure=True)
        return ids

    def intervene(
        self, what: str, change: Changing, override: bool = True, pure: bool = False
    ) -> None:
        """A step that no line could spell out. It is undone like any other.

        While a question is open, it must leave the scene on the table, and its log, as they are.
        A `pure` change touches nothing but the play that it is given, so it can be tried first.
        """
        with self._store.transaction():
            self._commit(self._maker().of_intervention(what, change, override, pure))

    def announce(self, text: str, scene: str | None = None) -> None:
        """An entry for those in a scene, or for everyone. It is no step, so it cannot be undone."""
        entry = worded(Entry(text=text))
        entries = [Logged(entry, entry)]
        if scene is None:
            self._commit(Change(self.record, entries))
        else:
            self._commit(Change(self.record).telling(audience_in(self.state, scene), entries))

    def amend(self, **settings: Any) -> None:
        self._commit(Change(replace(self.record, **settings)), touch=False)

    def pause_bots_unsaved(self) -> None:
        """For when nothing can be saved. It goes to disk with the next change that does."""
        self.record = replace(self.record, bots_paused=True, version=self.record.version + 1)

    @contextmanager
    def _playing(self) -> Iterator[None]:
        dice_to_come = self._rng.getstate()
        before = self.record, places(self.state)
        try:
            with self._store.transaction():
                yield
                after = self.record, places(self.state)
                GiftLedger(self._store, self.record.id).follow(*before, *after)
        except (Refused, Postponed):
            self._rng.setstate(dice_to_come)
            raise

    def _maker(self) -> ChangeMaker:
        return ChangeMaker(self._store, self, self._snapshots, self._rng)

    def _commit(self, change: Change, request: str | None = None, touch: bool = True) -> None:
        played = datetime.now(UTC).isoformat() if touch else self.record.played
        record = replace(change.record, version=self.record.version + 1, played=played)
        if change.starts_a_turn(self.settled):
            record = replace(record, turn_began=played)
        parts = self._snapshots.unsaved
        audiences = change.audiences or [EVERYONE for _, told in change.entries if told]
        with self._store.transaction():
            if audiences:
                record = Evenings(self._store, record.id).telling(record)
            self._logs.audiences.add(audiences)
            self._store.save(record, change.step, change.entries, parts, request, change.undone)
        self._store.if_rolled_back(partial(self._go_back, self.record, parts.copy()))
        parts.clear()
        self._logs.mark(change.undone)
        self.record = record
        self._load()
        if change.making:
            change.making.record()
        for step in change.undone:
            Handouts(self._store, record.id).follow(step)

    def _go_back(self, record: Record, parts: dict[str, str]) -> None:
        self._snapshots.unsaved.update(parts)
        self._logs.reload()
        self.record = record
        if record.step:
            self._load()

    def _load(self) -> None:
        """Play always goes on from what was saved, so a restart cannot differ from it."""
        self.step = self._store.step(self.record.id, self.record.step)
        self.state = load_state(self._snapshots, self.step.state)
        self.pause = Pause.load(self._snapshots, saved) if (saved := self.record.pause) else None
        self._places = {}
