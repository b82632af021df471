"""A step as it is being made, with what only the table can do for it: loot, handouts and travel."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from omnitable.engine.commands.triggers import DEEPEST, Watch, skipped
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Event, Giving, SceneLine, Showing, TriggerFired
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.objects import Contents
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.table.characters.loot import Loot
from omnitable.table.play.giving import Giver
from omnitable.table.play.handouts import Handout, Handouts
from omnitable.table.play.heavy_work import warm_up
from omnitable.table.play.seating import Seating
from omnitable.table.scenes.finds import as_goods, stash_gains
from omnitable.table.scenes.party import places
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.stash import require_stash_capacity
from omnitable.table.scenes.state import CampaignState, members
from omnitable.table.scenes.verbs import campaign_verb_of, perform
from omnitable.table.scenes.whereabouts import scene_of
from omnitable.table.seats import summoner
from omnitable.table.secrecy.ambushes import finish_step
from omnitable.table.secrecy.audiences import EVERYONE, audience_in
from omnitable.table.secrecy.player_log import logged
from omnitable.table.storage.documents import Json
from omnitable.table.storage.store import Logged, Store

if TYPE_CHECKING:
    from omnitable.table.play.campaign import Campaign

Changing = Callable[[CampaignPlay], None]
Logging = Callable[[AnyFight, Sequence[Event]], list[Logged]]


class Telling(NamedTuple):
    """Entries for the GM, and for those who are in that scene in that state."""

    state: CampaignState
    scene: str
    entries: Sequence[Logged]


class StepInTheMaking:
    """It may write to the roster and the handouts, so it is for the step's own transaction."""

    def __init__(self, store: Store, campaign: Campaign, state: CampaignState, rng: Random) -> None:
        self.state, self.tellings = state, list[Telling]()
        self._store, self._campaign, self._rng = store, campaign, rng
        self._before = campaign.state
        self._shown: Json = {}
        self._has_given, self._scene_lines = False, 0

    def warm_up(self, what: str, change: Changing) -> None:
        """Entering a large scene for the first time is heavy work."""
        warm_up(what, partial(_try_out, self.state, change))

    def change(self, change: Changing, override: bool) -> None:
        """Play something that reaches beyond one scene, and the triggers that it sets off."""
        last, play = self.state, CampaignPlay(self.state.copy(), self._rng)
        change(play)
        fight, watch = play.fight, None
        if fight.triggers:
            since = last.scene(fight.id) if fight.id in last.scenes else _before_it_began(fight)
            watch = Watch(play, play.events, since=since)
        finish_step(play, watch)
        self.state = play.state
        for each in play.elsewhere:
            told = logged(each.fight, each.fight, each.events, override=override)
            self.tellings.append(Telling(self.state, each.fight.id, told))
        before = last.fight if last.fight.id == fight.id else None
        self.follow(fight.id, play.events, partial(logged, before, override=override))

    def follow(self, scene: str, events: Sequence[Event], log: Logging) -> None:
        """Log what was played in a scene, and do what it asks for. Any travel comes last."""
        events = list(self._with_requests_met(scene, events))
        self.tellings.append(Telling(self.state, scene, log(self.state.scene(scene), events)))
        for each in events:
            if isinstance(each, SceneLine):
                try:
                    self._play_scene_line(scene, each)
                except Refused as refused:
                    told = logged(None, self.state.scene(scene), [skipped(each.text, refused)])
                    self.tellings.append(Telling(self.state, scene, told[:1]))

    def record(self) -> None:
        """Once the step is saved: what its undo has to take back outside the campaign's state."""
        if self._has_given:
            self._giver.record(places(self._before), places(self.state))
        if _on_table(self._before) != _on_table(self.state):
            self._shown |= self._handouts.take_down(self._is_left_behind)
        if self._shown:
            self._handouts.record(self._campaign.record.step, self._shown)

    @cached_property
    def _giver(self) -> Giver:
        return Giver(self._store, self._campaign)

    @cached_property
    def _handouts(self) -> Handouts:
        return Handouts(self._store, self._campaign.record.id)

    def _is_left_behind(self, handout: Handout) -> bool:
        """Whether all to whom an earlier step showed it have gone to another scene in this one."""
        before, after = self._before, self.state
        if handout.to is None:
            was = {each.id: scene.id for scene, each in before.party()}
            stayed = [was.get(each.id) == scene.id for scene, each in after.party()]
            stayed = stayed or [before.fight.id == after.fight.id]
        else:
            seats = [s for s in Seating(self._store, self._campaign).all() if s.id in handout.to]
            stayed = [scene_of(before, each).id == scene_of(after, each).id for each in seats]
        return handout.id not in self._shown and not any(stayed)

    def _with_requests_met(self, scene: str, events: Sequence[Event]) -> Iterator[Event]:
        by_trigger = False
        for event in events:
            by_trigger = by_trigger or isinstance(event, TriggerFired)
            for what, deed in self._deeds_for(event):
                play = CampaignPlay(self.state.copy(), self._rng)
                on_table = scene == play.fight.id
                there = play.unlogged(play.fight if on_table else play.state.scene(scene).copy())
                try:
                    deed(play.state, there)
                except (Refused, Unusable) as error:
                    if not by_trigger:
                        raise Refused(str(error)) from None
                    yield skipped(what, error)
                else:
                    play.state.put(there.fight)
                    self.state = play.state
                    yield from there.events
            yield event

    def _deeds_for(
        self, event: Event
    ) -> Iterator[tuple[str, Callable[[CampaignState, AnyPlay], None]]]:
        """Each is done whole or not at all."""
        if isinstance(event, Showing):
            yield f"gm: show {event.handout.id}", partial(self._show, event)
        elif isinstance(event, Giving):
            for id in event.takers:
                yield f"gm: give {id}", partial(self._give, id, event.loot)
            if not event.takers:
                yield "gm: give stash", partial(_stow, event.loot)

    def _show(self, showing: Showing, state: CampaignState, play: AnyPlay) -> None:
        if not (audience := audience_in(state, play.fight.id)):
            raise Refused("Nobody is in this scene, to be shown it.")
        seats = Seating(self._store, self._campaign).all()
        to = (
            None if audience == EVERYONE else [each.id for each in seats if audience.includes(each)]
        )
        self._shown = self._handouts.show(showing.handout, to) | self._shown
        play.note("A handout is shown: “{title}”.", title=showing.handout.name)

    def _give(self, id: str, loot: Contents, state: CampaignState, play: AnyPlay) -> None:
        """A sheet names only the table's own weapons, so a scene's go to the stash."""
        taker, known = play.fight.creatures.get(id), catalogue_of(play.fight.rules).weapons
        if taker is None:
            raise Refused("They are no longer here.")
        if summoner(play.fight, taker):
            raise Refused(f"{taker.name} is summoned, and carries nothing.")
        if unlisted := tuple(each for each in loot.weapons if known.get(each.id) != each):
            _stow(Contents(weapons=unlisted), state, play)
        weapons = [each.id for each in loot.weapons if each not in unlisted]
        if (own := Loot(loot.credits, loot.supplies, weapons, loot.belongings)) != Loot(weapons=[]):
            self._has_given = True
            self._giver.hand_over(play, taker, own)

    def _play_scene_line(self, scene: str, request: SceneLine) -> None:
        self._scene_lines += 1
        if self._scene_lines > DEEPEST:
            raise Refused(f"One command may set off {DEEPEST} lines about scenes at most.")
        if scene != self._before.fight.id and scene != self.state.fight.id:
            raise Refused("Its scene is not on the table.")
        verb = campaign_verb_of(request.line)
        assert verb
        change = partial(perform, verb=verb, line=request.line)
        self.warm_up(request.text, change)
        self.change(change, override=False)


def _try_out(state: CampaignState, change: Changing, rng: Random) -> None:
    with suppress(Refused, Unusable):  # it is refused again when it is played for good
        change(play := CampaignPlay(state.copy(), rng))
        finish_step(play, None)


def _on_table(state: CampaignState) -> tuple[str, int]:
    """It changes whenever anyone travels."""
    return state.fight.id, len(members(state.fight))


def _stow(loot: Contents, state: CampaignState, play: AnyPlay) -> None:
    goods = as_goods(loot)
    state.stash = state.stash.plus(goods)
    require_stash_capacity(state.stash)
    play.emit(stash_gains(goods.in_words(play.fight.rules)))


def _before_it_began(fight: AnyFight) -> AnyFight:
    before = fight.copy()
    before.exploring = True
    return before
