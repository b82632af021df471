"""The screens that have a campaign open, and what each of them is still to be sent."""

import asyncio
from abc import abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple, Self, TypeVar

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Shown
from omnitable.server.live.autopilot import play_bots
from omnitable.server.live.threads import turn_in
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import plays_only_the_party
from omnitable.table.storage.store import Record, StoreError
from omnitable.table.view_models import CampaignView, CreatureView
from omnitable.table.views.campaign import onlookers_view, with_log, with_offers

MOST_SIGNALS = 50  # a screen that falls further behind misses the oldest


class Viewer(NamedTuple):
    """Whom a topic is built for. The GM has no seat."""

    host: Host
    screens: "Subscriptions"
    campaign: Campaign
    seat: Seat | None


Feed = Callable[[Viewer], BaseModel | None]
F = TypeVar("F", bound=Feed)

FEEDS: dict[str, Feed] = {}
_WITH_PLAY: set[str] = set()  # the topics that a command can change
_ALONG_WITH = defaultdict[str, set[str]](set)  # those that change whenever another does


class SentInPart(Shown):
    """A topic's data, of which a screen that has had some is sent only the difference."""

    @abstractmethod
    def since(self, sent: Self) -> Self: ...


def feed(topic: str, with_play: bool = True, along_with: str = "") -> Callable[[F], F]:
    """Screens are sent what it returns when they connect, and again whenever that differs."""

    def register(build: F) -> F:
        FEEDS[topic] = build
        if along_with:
            _ALONG_WITH[along_with].add(topic)
        if with_play:
            _WITH_PLAY.add(topic)
        return build

    return register


@feed("view")
def _view(viewer: Viewer, scene: str | None = None) -> CampaignView:
    return viewer.screens.view(viewer.campaign, viewer.seat, scene)


class BotTrouble(Shown):
    reason: str  # why the bot has paused by itself, for the GM


@feed("bot")
def _bot(viewer: Viewer) -> BotTrouble:
    troubles = {} if viewer.seat else viewer.screens.bot_troubles
    return BotTrouble(reason=troubles.get(viewer.campaign.record.id, ""))


def message(topic: str, data: BaseModel | None = None) -> str:
    return f'{{"topic":"{topic}","data":{data.model_dump_json() if data else "null"}}}'


class Subscription:
    def __init__(
        self, present: str | None, scene: str | None = None, without: Collection[str] = ()
    ) -> None:
        self.present = present  # the id of the seat whose player is looking at it
        self.scene = scene  # the one that the GM has named, if any
        self._without = set(without)  # topics
        self.woken = asyncio.Event()
        self.stale = set(FEEDS)
        self.signals = deque[tuple[str, str]](maxlen=MOST_SIGNALS)  # each with its scene
        self._sent: dict[str, BaseModel | None] = {}

    def news(self, viewer: Viewer) -> Iterator[str]:
        """Even an unchanged view would tell a player that something hidden had happened."""
        stale, self.stale = self.stale - self._without, set()
        feeds: dict[str, Feed] = FEEDS | {"view": partial(_view, scene=self.scene)}
        for topic, build in feeds.items():
            if topic in stale and (data := build(viewer)) != self._sent.get(topic):
                sent, self._sent[topic] = self._sent.get(topic), data
                if isinstance(data, SentInPart) and isinstance(sent, SentInPart):
                    data = data.since(sent)
                yield message(topic, data)
        while self.signals:
            text, scene = self.signals.popleft()
            if viewer.campaign.scene_for(viewer.seat, self.scene).id == scene:
                yield text


class Built(NamedTuple):
    record: Record  # a version is not enough: one that was rolled back comes round again
    seat: Seat | None
    view: CampaignView


class Subscriptions:
    def __init__(self) -> None:
        self.watching: dict[str, set[Subscription]] = defaultdict(set)
        self.bot_troubles: dict[str, str] = {}
        self.followers: list[Callable[[Campaign], None]] = []  # told of every change
        self._views: dict[tuple[str, str | None, bool], Built] = {}
        self._shared: dict[str, dict[str, Built]] = {}  # by campaign, then by scene
        self._bots: dict[str, asyncio.Task[None]] = {}

    @property
    def viewed(self) -> set[str]:
        """The campaigns of which a view has been built."""
        return {id for id, _, _ in self._views}

    def view(self, campaign: Campaign, seat: Seat | None, named: str | None = None) -> CampaignView:
        """Built once, however many screens ask. The loop waits, so prefer `view_soon`."""
        return self._kept(campaign, seat, named) or self._keep(
            self._without_log(campaign, seat, named), campaign, seat, named
        )

    async def view_soon(
        self, campaign: Campaign, seat: Seat | None, named: str | None = None
    ) -> CampaignView:
        """The same, with most of it built in a thread."""
        async with turn_in(campaign.record.id):
            while not (view := self._kept(campaign, seat, named)):
                then = campaign.as_it_stands()
                view = await run_in_threadpool(self._without_log, then, seat, named)
                if campaign.record is then.record:
                    return self._keep(view, campaign, seat, named)
            return view

    def _kept(
        self, campaign: Campaign, seat: Seat | None, named: str | None
    ) -> CampaignView | None:
        scene = campaign.scene_for(seat, named)
        last = self._views.get(_key(campaign, seat, scene))
        now = last and last.record is campaign.record and last.seat == (seat and seat.at(scene))
        return last.view if last and now and (seat or last.view.scene == scene.id) else None

    def _without_log(
        self, campaign: Campaign, seat: Seat | None, named: str | None
    ) -> CampaignView:
        scene = campaign.scene_for(seat, named)
        seat = seat and seat.at(scene)
        return with_offers(self._onlookers(campaign, seat, scene), campaign, seat)

    def _keep(
        self, view: CampaignView, campaign: Campaign, seat: Seat | None, named: str | None
    ) -> CampaignView:
        """With its log. A seat's versions count only what it saw change."""
        scene = campaign.scene_for(seat, named)
        key, seat = _key(campaign, seat, scene), seat and seat.at(scene)
        view, last = with_log(view, campaign, seat), self._views.get(key)
        if seat:
            view.version = last.view.version if last else 0
            if last and view == last.view:
                view = last.view
            else:
                view.version += 1
        self._views[key] = Built(campaign.record, seat, view)
        return view

    def creatures(self, campaign: Campaign, seat: Seat | None) -> dict[str, CreatureView]:
        """Those in its view. Asking for the view itself would count its log as sent."""
        if seat is None:
            return self.view(campaign, None).combatants
        scene = campaign.scene_for(seat)
        return self._onlookers(campaign, seat.at(scene), scene).combatants

    def _onlookers(self, campaign: Campaign, seat: Seat | None, scene: AnyFight) -> CampaignView:
        """Most of a view, which the players in one scene and the television share."""
        if seat is None or not plays_only_the_party(scene, seat):
            return onlookers_view(campaign, seat, scene)
        record, kept = campaign.record, self._shared.get(campaign.record.id, {})
        shared = {id: each for id, each in kept.items() if each.record is record}
        if scene.id not in shared:
            shared[scene.id] = Built(record, None, onlookers_view(campaign, seat, scene))
            self._shared[record.id] = shared
        return shared[scene.id].view

    def changed(self, campaign: Campaign, *topics: str) -> None:
        """Bring every screen up to date, in these topics or in all that play can change."""
        self.show(campaign, *topics)
        self.wake_bots(campaign)
        for follower in self.followers:
            follower(campaign)

    def show(self, campaign: Campaign, *topics: str) -> None:
        """Only the screens are told."""
        stale = set(topics or _WITH_PLAY).union(*(_ALONG_WITH[topic] for topic in topics))
        for screen in self.watching[campaign.record.id]:
            screen.stale |= stale
            screen.woken.set()

    def forget(self, campaign: Campaign) -> None:
        """It is gone for good. Its screens are told."""
        id = campaign.record.id
        self.changed(campaign)
        self._views = {key: each for key, each in self._views.items() if key[0] != id}
        for kept in (self.watching, self._shared, self._bots, self.bot_troubles):
            kept.pop(id, None)

    def signal(self, campaign: Campaign, topic: str, data: BaseModel, scene: str) -> None:
        """Something of the moment: it goes to the screens that show this scene, and is not kept."""
        text = message(topic, data)
        for screen in self.watching[campaign.record.id]:
            screen.signals.append((text, scene))
            screen.woken.set()

    def wake_bots(self, campaign: Campaign) -> None:
        id = campaign.record.id
        if not (campaign.record.bots and campaign.record.bots_paused):
            self.bot_troubles.pop(id, None)
        if campaign.record.bots and (id not in self._bots or self._bots[id].done()):
            self._bots[id] = asyncio.create_task(self._play_bots(campaign))

    async def _play_bots(self, campaign: Campaign) -> None:
        id = campaign.record.id
        watched, show = lambda: bool(self.watching[id]), lambda: self.changed(campaign)
        try:
            await play_bots(campaign, watched, show)
        except StoreError as error:
            campaign.pause_bots_unsaved()
            self.bot_troubles[id] = str(error)
            self.changed(campaign)


def _key(campaign: Campaign, seat: Seat | None, scene: AnyFight) -> tuple[str, str | None, bool]:
    """A seat has one more view for when the GM borrows it, and the GM one for off the table."""
    if seat:
        return campaign.record.id, seat.id, seat.borrowed
    return campaign.record.id, None, not campaign.on_table(scene)
