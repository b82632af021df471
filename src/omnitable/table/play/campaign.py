"""One campaign: a party, its scenes, and every line played in them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime
from functools import partial
from random import Random
from secrets import token_hex
from typing import Any, NamedTuple

from omnitable.dice import DiceError
from omnitable.engine.commands.lines import GM, FreeRoll, Line, parse_line, without_comment
from omnitable.engine.content.active_packs import take_in_homebrew
from omnitable.engine.errors import Refused
from omnitable.engine.gm.triggers import show
from omnitable.engine.log.facts import worded
from omnitable.engine.log.narration import in_words
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.events import Event, Showing
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Entry
from omnitable.engine.text.names import loosely
from omnitable.files.encounters.setup import Setup
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import ruleset
from omnitable.table.characters.gift_ledger import GiftLedger
from omnitable.table.characters.in_campaign import discard_used_up
from omnitable.table.characters.portraits import Portraits
from omnitable.table.play.driver import Attempt, run, waiting_for
from omnitable.table.play.free_rolls import free_roll
from omnitable.table.play.handouts import Handouts
from omnitable.table.play.off_table import require_gm_line, run_off_table
from omnitable.table.play.steps import Changing, StepInTheMaking
from omnitable.table.play.undo_remarks import deed, remark
from omnitable.table.scenes.adding import add_scenes, go_on_to, open_scene, without_scenes
from omnitable.table.scenes.finds import with_finds
from omnitable.table.scenes.party import places, require_no_double
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.saving import dump_state, load_state
from omnitable.table.scenes.state import CampaignState
from omnitable.table.scenes.verbs import bring, campaign_verb_of, perform
from omnitable.table.scenes.whereabouts import ELSEWHERE, scene_of
from omnitable.table.seats import Seat
from omnitable.table.secrecy.audiences import EVERYONE, Audience, audience_in
from omnitable.table.secrecy.logs import Logs, OpenLog
from omnitable.table.secrecy.player_log import as_called, logged
from omnitable.table.secrecy.player_view import ANSWERS, as_seen, require_own, require_permission
from omnitable.table.secrecy.seat_logs import ANY_SEAT
from omnitable.table.storage.store import Logged, Record, Step, Store
from omnitable.table.view_models import QuestionView


class Pause(NamedTuple):
    """A command that is part of the way through."""

    attempt: Attempt
    question: QuestionView
    fight: AnyFight
    entries: Sequence[tuple[Entry, Entry | None]]  # so far: the GM's, and the players'


class Change(NamedTuple):
    """What one line does to a campaign. Nothing of it holds until it is on disk."""

    record: Record
    entries: Sequence[Logged] = ()
    step: Step | None = None
    undone: Mapping[int, bool] = {}
    audiences: Sequence[Audience] = ()  # of each entry that is told; with none, everyone
    making: StepInTheMaking | None = None  # of its step

    def telling(self, state: CampaignState, scene: str, entries: Sequence[Logged]) -> "Change":
        """With entries for the GM, and for those who are in that scene."""
        audience = audience_in(state, scene)
        entries = entries if audience else [Logged(facts, None) for facts, _ in entries]
        audiences = [audience for _, told in entries if told and audience]
        return self._replace(
            entries=[*self.entries, *entries], audiences=[*self.audiences, *audiences]
        )


class Campaign:
    def __init__(self, store: Store, record: Record, rng: Random) -> None:
        self.rules = ruleset(record.rules)
        self._store, self._rng = store, rng
        self._snapshots = Snapshots(self.rules, store.part)
        self._logs = Logs(store, record.id, self._snapshots)
        self.portraits = Portraits(store, record.id)
        self.record = record
        self.pause: Pause | None = None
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
        campaign.intervene(f"the start of {name}", first, override=False)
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
            fight = scene_of(self.state, seat)
        else:
            fight = self.state.as_ruled(named) if named in self.state.scenes else self.settled
        return self.fight if self.on_table(fight) else fight

    def on_table(self, fight: AnyFight) -> bool:
        return fight.id == self.settled.id

    def seated(self, seat: Seat) -> Seat:
        """With the creatures that are its own in the scene where it is."""
        return seat.at(self.scene_for(seat))

    def require_at_table(self, seat: Seat | None) -> None:
        if not self.on_table(self.scene_for(seat)):
            raise Refused(ELSEWHERE)

    @property
    def snapshot(self) -> Mapping[str, Any]:
        """Its state as it was last saved."""
        return self._step.state

    @property
    def bots(self) -> set[str]:
        """The creatures that the bot plays, those who have joined its teams since too."""
        handed, everyone = self.record.bots, self.settled.creatures.values()
        return {each.id for each in everyone if each.id in handed or each.team in handed}

    @property
    def can_undo(self) -> bool:
        return bool(self.pause or self._step.back)

    @property
    def can_redo(self) -> bool:
        return bool(self.record.redo) and not self.pause

    def undoes(self, scene: AnyFight) -> str | None:
        """What an undo would take back. From a scene off the table, only a step that was in it."""
        if self.pause and self.on_table(scene):
            so_far = [entry for entry, _ in self.pause.entries]
            return deed(self.settled, self.pause.attempt.line, so_far)
        return self._deed(self._step, scene) if self._step.back else None

    def redoes(self, scene: AnyFight) -> str | None:
        if not self.can_redo:
            return None
        return self._deed(self._store.step(self.record.id, self.record.redo[-1]), scene)

    def log(self, secrets: bool = True, latest: int | None = None) -> list[Entry]:
        """The GM's or, without secrets, what the players have read and could read now."""
        anyone = Seat(self.record.id, "", (), ANY_SEAT, borrowed=True)
        return self.log_of(None if secrets else anyone, latest)

    def log_for(self, seat: Seat | None) -> OpenLog:
        """To read any part of, until the campaign next changes."""
        return self._logs.open(seat, self.scene_for(seat).id, self.record.step)

    def log_of(
        self, seat: Seat | None, latest: int | None = None, before: int | None = None
    ) -> list[Entry]:
        """A seat's entries count as sent to it, and so will never change."""
        scene = self.scene_for(seat)
        entries, last = self._logs.read(seat, scene.id, self.record.step, latest, before)
        if self.pause and before is None and self.on_table(scene):
            so_far = filter(None, (told if seat else entry for entry, told in self.pause.entries))
            where = {"scene": None if seat else scene.id}
            entries += [
                each.model_copy(update={"number": n, **where})
                for n, each in enumerate(so_far, last + 1)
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
        dice_to_come = self._rng.getstate()
        before = self.record, places(self.state)
        try:
            with self._store.transaction():
                self._commit(self._change_for(text, seat, called_for, scene), request)
                after = self.record, places(self.state)
                GiftLedger(self._store, self.record.id).follow(*before, *after)
        except Refused:
            self._rng.setstate(dice_to_come)
            raise

    def next_fight(self, setup: Setup) -> None:
        what = f"the start of {setup.fight.scene.name}"
        self.intervene(what, partial(go_on_to, setup=setup), override=False)

    def add_scenes(self, setup: Setup) -> list[str]:
        """An encounter, or each scene of a mission. Gives their ids."""
        ids: list[str] = []

        def add(play: CampaignPlay) -> None:
            ids.extend(add_scenes(play, setup))
            name = setup.title or setup.fight.scene.name
            play.note("The GM adds {name} to the campaign.", name=name, for_gm=True)

        self.intervene("adding a scene", add)
        return ids

    def intervene(self, what: str, change: Changing, override: bool = True) -> None:
        """A step that no line could spell out. It is undone like any other.

        While a question is open, it must leave the scene on the table, and its log, as they are.
        """
        with self._store.transaction():
            self._commit(self._changed(what, change, override))

    def announce(self, text: str, scene: str | None = None) -> None:
        """An entry for those in a scene, or for everyone. It is no step, so it cannot be undone."""
        entry = worded(Entry(text=text))
        entries = [Logged(entry, entry)]
        if scene is None:
            self._commit(Change(self.record, entries))
        else:
            self._commit(Change(self.record).telling(self.state, scene, entries))

    def amend(self, **settings: Any) -> None:
        self._commit(Change(replace(self.record, **settings)), touch=False)

    def pause_bots_unsaved(self) -> None:
        """For when nothing can be saved. It goes to disk with the next change that does."""
        self.record = replace(self.record, bots_paused=True, version=self.record.version + 1)

    def _change_for(
        self, text: str, seat: Seat | None, called_for: str | None, named: str | None
    ) -> Change:
        line, text, scene = parse_line(text), without_comment(text), self.scene_for(seat, named)
        if isinstance(line, FreeRoll):
            try:
                entry = free_roll(
                    line.notation, line.faces, self._rng, seat.name if seat else "The GM"
                )
            except DiceError as error:
                raise Refused(str(error)) from None
            entries = [Logged(worded(entry), worded(entry))]
            return Change(self.record).telling(self.state, scene.id, entries)
        if seat and not self.on_table(scene):
            require_own(as_seen(scene, seat), line, seat)
            raise Refused(ELSEWHERE)
        require_permission(self.fight, line, seat)
        if line.who.lower() == GM and line.verb in ("undo", "redo"):
            return self._undo_or_redo(line, scene)
        if not self.on_table(scene):
            require_gm_line(line)
            if campaign_verb_of(line) is bring:
                raise Refused("They join the scene on the table. Turn the table to this one first.")
            if not campaign_verb_of(line):
                return self._showing(scene, line, text) or self._off_table(scene, text)
        if not self.pause:
            if line.verb in ANSWERS:
                raise Refused("The table is not waiting for an answer.")
            if verb := campaign_verb_of(line):
                return self._changed(text, partial(perform, verb=verb, line=line), override=False)
            return self._showing(scene, line, text) or self._run(
                Attempt(text, self.record.by_hand, sorted(self.bots), called_for=called_for)
            )
        attempt, question = self.pause.attempt, self.pause.question
        if seat and question.who not in seat.combatants:
            raise Refused("The table is waiting for someone else’s answer.")
        if line.verb not in ANSWERS:
            raise Refused(waiting_for(question))
        return self._run(replace(attempt, answers=[*attempt.answers, text]))

    def _run(self, attempt: Attempt) -> Change:
        take_in_homebrew(self.settled)
        result = run(self.settled, attempt, self._rng)
        fight, command = result.fight, result.command
        stash = with_finds(self.state.stash, self.settled, result.events)
        cost = self.rules.price(result.cost) if result.cost.amount and not fight.exploring else ""

        def log(fight: AnyFight, events: Sequence[Event]) -> list[Logged]:
            entries = logged(self.settled, fight, events, command.me, command.verb.override, cost)
            return entries if attempt.called_for is None else as_called(entries, attempt.called_for)

        if result.question is None:
            require_no_double(self.state, fight)
            discard_used_up(fight)
            making = self._making(replace(self.state, fight=fight, stash=stash))
            making.follow(fight.id, result.events, log)
            change = self._new_step(making, [attempt.line, *attempt.answers])
            return change._replace(record=replace(change.record, pause=None))
        pause = {
            "attempt": asdict(result.attempt),
            "question": result.question.model_dump(),
            "fight": self._snapshots.dump(fight),
            "entries": [
                [each and in_words(each).model_dump() for each in pair]
                for pair in log(fight, result.events)
            ],
        }
        return Change(replace(self.record, pause=pause))

    def _showing(self, scene: AnyFight, line: Line, text: str) -> Change | None:
        """If it is `gm: show`, which as the GM types it reaches the campaign's own handouts too."""
        if line.who.lower() != GM or loosely(line.verb) != show.name or line.faces:
            return None
        wider, making = scene.copy(), self._making(self.state)
        wider.handouts = Handouts(self._store, self.record.id).beside(scene.handouts)
        showing = Showing(handout=show.read(wider, None, line)["handout"])
        making.follow(scene.id, [showing], partial(logged, scene))
        return self._new_step(making, [text], scene.id)

    def _off_table(self, scene: AnyFight, text: str) -> Change:
        """The table's open question stays open: it is played again from its own scene alone."""
        result, state = run_off_table(scene, text, self._rng), self.state.copy()
        discard_used_up(result.fight)
        state.put(result.fight)
        making, override = self._making(state), result.command.verb.override
        making.follow(scene.id, result.events, partial(logged, scene, override=override))
        return self._new_step(making, [text], scene.id)

    def _changed(self, what: str, change: Changing, override: bool) -> Change:
        take_in_homebrew(self.settled)
        making, dump = self._making(self.state), self._snapshots.dump
        making.change(change, override)
        if self.pause and (
            any(told for _, told in making.tellings[-1].entries)
            or dump(making.state.fight) != dump(self.settled)
        ):
            # Not in the question's own words, since whoever asks may be in another scene.
            raise Refused("The table is waiting for an answer. Try again in a moment.")
        return self._new_step(making, [what])

    def _making(self, state: CampaignState) -> StepInTheMaking:
        return StepInTheMaking(self._store, self, state, self._rng)

    def _new_step(self, making: StepInTheMaking, lines: list[str], scene: str = "") -> Change:
        """It is of the scene on the table, unless another is named."""
        record, state = self.record, making.state
        number, saved = record.version + 1, dump_state(self._snapshots, state)
        step = Step(number, record.step or None, lines, saved, scene or state.fight.id)
        change = Change(replace(record, step=step.number, redo=[]), step=step, making=making)
        for each in making.tellings:
            change = change.telling(*each)
        return change

    def _undo_or_redo(self, line: Line, scene: AnyFight) -> Change:
        record, step = self.record, self._step
        if line.words or line.keys or line.faces:
            raise Refused(f"{line.verb} takes nothing after it.")
        if not (self.can_undo if line.verb == "undo" else self.can_redo):
            raise Refused(f"There is nothing to {line.verb}.")
        if not (what := self.undoes(scene) if line.verb == "undo" else self.redoes(scene)):
            raise Refused(f"The next thing to {line.verb} is in another scene. Go to the table.")
        if record.bots and self.on_table(scene):
            record = replace(record, bots_paused=True)  # or it would at once play the move again
        if self.pause and self.on_table(scene):
            return Change(replace(record, pause=None), remark("undoes", what))
        if line.verb == "undo":
            record = replace(record, step=step.back or 0, redo=[*record.redo, step.number])
            return Change(record, remark("undoes", what), undone={step.number: True})
        step = self._store.step(record.id, record.redo[-1])
        record = replace(record, step=step.number, redo=record.redo[:-1])
        return Change(record, remark("redoes", what), undone={step.number: False})

    def _deed(self, step: Step, seen_from: AnyFight) -> str | None:
        """It names its scene if that is off the table."""
        if step.scene != seen_from.id and not self.on_table(seen_from):
            return None
        first = self._store.first_entry_of(self.record.id, step.number)
        what = deed(seen_from, step.lines[0], [in_words(first)] if first else [])
        if step.scene == self.settled.id or step.scene not in self.state.scenes:
            return what
        return f"{what} ({self.state.scene(step.scene).scene.name})"

    def _commit(self, change: Change, request: str | None = None, touch: bool = True) -> None:
        played = datetime.now(UTC).isoformat() if touch else self.record.played
        record = replace(change.record, version=self.record.version + 1, played=played)
        parts = self._snapshots.unsaved
        audiences = change.audiences or [EVERYONE for _, told in change.entries if told]
        with self._store.transaction():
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
        self._step = self._store.step(self.record.id, self.record.step)
        self.state = load_state(self._snapshots, self._step.state)
        self.pause = None
        if saved := self.record.pause:
            self.pause = Pause(
                Attempt(**saved["attempt"]),
                QuestionView(**saved["question"]),
                self._snapshots.load(saved["fight"]),
                [(Entry(**entry), told and Entry(**told)) for entry, told in saved["entries"]],
            )
