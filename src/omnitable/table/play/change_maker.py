"""Works out the change that a line makes to a campaign. It saves none of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import groupby
from random import Random
from typing import TYPE_CHECKING

from omnitable.dice import DiceError
from omnitable.engine.commands.lines import GM, FreeRoll, Line, parse_line, without_comment
from omnitable.engine.content.active_packs import take_in_homebrew
from omnitable.engine.errors import Refused
from omnitable.engine.gm.triggers import show
from omnitable.engine.log.facts import worded
from omnitable.engine.log.narration import in_words
from omnitable.engine.state.events import Event, Showing
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import loosely
from omnitable.files.snapshots import Snapshots
from omnitable.table.characters.in_campaign import discard_used_up
from omnitable.table.play.changes import Change
from omnitable.table.play.driver import Attempt, Result, run
from omnitable.table.play.free_rolls import free_roll
from omnitable.table.play.handouts import Handouts
from omnitable.table.play.heavy_work import heavy
from omnitable.table.play.off_table import require_gm_line, run_off_table
from omnitable.table.play.pauses import Pause
from omnitable.table.play.questions import waiting_for
from omnitable.table.play.seating import Seating
from omnitable.table.play.standing_answers import StandingAnswers
from omnitable.table.play.steps import Changing, StepInTheMaking, Telling
from omnitable.table.play.undo import undo_or_redo
from omnitable.table.scenes.finds import with_finds
from omnitable.table.scenes.party import require_no_double
from omnitable.table.scenes.saving import dump_state
from omnitable.table.scenes.state import CampaignState
from omnitable.table.scenes.verbs import bring, campaign_verb_of, perform
from omnitable.table.scenes.whereabouts import ELSEWHERE
from omnitable.table.seats import Seat
from omnitable.table.secrecy.audiences import audience_in, only
from omnitable.table.secrecy.player_log import answerer_in, as_called, logged
from omnitable.table.secrecy.player_view import ANSWERS, as_seen, require_own, require_permission
from omnitable.table.storage.store import Logged, Step, Store

if TYPE_CHECKING:
    from omnitable.table.play.campaign import Campaign


class ChangeMaker:
    """For one change, from the campaign as it stands."""

    def __init__(self, store: Store, campaign: Campaign, snapshots: Snapshots, rng: Random) -> None:
        self._store, self._campaign, self._snapshots, self._rng = store, campaign, snapshots, rng
        self._record, self._state, self._pause = campaign.record, campaign.state, campaign.pause
        self._standing = StandingAnswers(store, campaign)

    def of_line(
        self, text: str, seat: Seat | None, called_for: str | None, named: str | None
    ) -> Change:
        campaign = self._campaign
        line, text, scene = parse_line(text), without_comment(text), campaign.scene_for(seat, named)
        if isinstance(line, FreeRoll):
            return self._free_roll(line, seat, scene)
        if seat and not campaign.on_table(scene):
            require_own(as_seen(scene, seat), line, seat)
            raise Refused(ELSEWHERE)
        require_permission(campaign.fight, line, seat)
        if line.who.lower() == GM and line.verb in ("undo", "redo"):
            return undo_or_redo(self._store, campaign, line, scene)
        if not campaign.on_table(scene):
            require_gm_line(line)
            if campaign_verb_of(line) is bring:
                raise Refused("They join the scene on the table. Turn the table to this one first.")
            if not campaign_verb_of(line):
                return self._showing(scene, line, text) or self._off_table(scene, text)
        if not self._pause:
            if line.verb in ANSWERS:
                raise Refused("The table is not waiting for an answer.")
            if verb := campaign_verb_of(line):
                change = partial(perform, verb=verb, line=line)
                return self.of_intervention(text, change, override=False, pure=True)
            bots = sorted(campaign.bots)
            attempt = Attempt(text, self._record.by_hand, bots, called_for=called_for)
            return self._showing(scene, line, text) or self._of_result(self._run(attempt))
        attempt, question = self._pause.attempt, self._pause.question
        if seat and question.who not in seat.combatants:
            raise Refused("The table is waiting for someone else’s answer.")
        if line.verb not in ANSWERS:
            raise Refused(waiting_for(question))
        return self._of_result(self._run(attempt.answered(text)))

    def of_standing_answers(self) -> Change | None:
        """None if no question is waiting, or if they leave it to a person."""
        if not self._pause:
            return None
        result = self._run(self._pause.attempt)
        went_on = len(result.attempt.answers) > len(self._pause.attempt.answers)
        return self._of_result(result) if went_on else None

    def of_intervention(self, what: str, change: Changing, override: bool, pure: bool) -> Change:
        take_in_homebrew(self._campaign.settled)
        making, dump = self._making(self._state), self._snapshots.dump
        if pure:
            making.warm_up(what, change)
        making.change(change, override)
        if self._pause and (
            any(told for _, told in making.tellings[-1].entries)
            or dump(making.state.fight) != dump(self._campaign.settled)
        ):
            # Not in the question's own words, since whoever asks may be in another scene.
            raise Refused("The table is waiting for an answer. Try again in a moment.")
        return self._new_step(making, [what])

    def _free_roll(self, line: FreeRoll, seat: Seat | None, scene: AnyFight) -> Change:
        try:
            entry = free_roll(line.notation, line.faces, self._rng, seat.name if seat else "The GM")
        except DiceError as error:
            raise Refused(str(error)) from None
        entries = [Logged(worded(entry), worded(entry))]
        return Change(self._record).telling(audience_in(self._state, scene.id), entries)

    def _run(self, attempt: Attempt) -> Result:
        """To its end, or to the first question that a person has to answer."""
        take_in_homebrew(fight := self._campaign.settled)
        result = self._heavy(attempt, partial(run, fight, attempt))
        while line := self._standing.line_for(result):
            attempt = result.attempt.answered(line, standing=True)
            result = self._heavy(attempt, partial(run, fight, attempt))
        return result

    def _heavy(self, what: object, work: Callable[[Random], Result]) -> Result:
        return heavy((what, self._record.version, self._campaign.snapshot), work, self._rng)

    def _of_result(self, result: Result) -> Change:
        before, fight, attempt = self._campaign.settled, result.fight, result.attempt
        stash = with_finds(self._state.stash, before, result.events)
        cost = fight.rules.price(result.cost) if result.cost.amount and not fight.exploring else ""

        def log(fight: AnyFight, events: Sequence[Event]) -> list[Logged]:
            command = result.command
            entries = logged(before, fight, events, command.me, command.verb.override, cost)
            return entries if attempt.called_for is None else as_called(entries, attempt.called_for)

        if question := result.question:
            self._standing.note_kinds(question, fight)
            entries = log(fight, result.events)
            so_far = [(in_words(gm), in_words(told) if told else None) for gm, told in entries]
            pause = Pause(attempt, question, fight, so_far, datetime.now(UTC).isoformat())
            return Change(replace(self._record, pause=pause.dump(self._snapshots)))
        require_no_double(self._state, fight)
        discard_used_up(fight)
        making = self._making(replace(self._state, fight=fight, stash=stash))
        making.follow(fight.id, result.events, log)
        change = self._new_step(making, [attempt.line, *attempt.answers])
        return change._replace(record=replace(change.record, pause=None))

    def _showing(self, scene: AnyFight, line: Line, text: str) -> Change | None:
        """If it is `gm: show`, which as the GM types it reaches the campaign's own handouts too."""
        if line.who.lower() != GM or loosely(line.verb) != show.name or line.faces:
            return None
        wider, making = scene.copy(), self._making(self._state)
        wider.handouts = Handouts(self._store, self._record.id).beside(scene.handouts)
        showing = Showing(handout=show.read(wider, None, line)["handout"])
        making.follow(scene.id, [showing], partial(logged, scene))
        return self._new_step(making, [text], scene.id)

    def _off_table(self, scene: AnyFight, text: str) -> Change:
        """The table's open question stays open: it is played again from its own scene alone."""
        result = self._heavy(text, partial(run_off_table, scene, text))
        state = self._state.copy()
        discard_used_up(result.fight)
        state.put(result.fight)
        making, override = self._making(state), result.command.verb.override
        making.follow(scene.id, result.events, partial(logged, scene, override=override))
        return self._new_step(making, [text], scene.id)

    def _making(self, state: CampaignState) -> StepInTheMaking:
        return StepInTheMaking(self._store, self._campaign, state, self._rng)

    def _new_step(self, making: StepInTheMaking, lines: list[str], scene: str = "") -> Change:
        """It is of the scene on the table, unless another is named."""
        record, state = self._record, making.state
        number, saved = record.version + 1, dump_state(self._snapshots, state)
        step = Step(number, record.step or None, lines, saved, scene or state.fight.id)
        change = Change(replace(record, step=step.number, redo=[]), step=step, making=making)
        for each in making.tellings:
            change = self._with_telling(change, each)
        return change

    def _with_telling(self, change: Change, telling: Telling) -> Change:
        state, scene, entries = telling
        for who, some in groupby(entries, lambda each: answerer_in(each.facts)):
            audience = audience_in(state, scene)
            if who:
                seat = Seating(self._store, self._campaign).playing(who.id, state.scene(scene))
                audience = only(seat) if seat else None
            change = change.telling(audience, list(some))
        return change
