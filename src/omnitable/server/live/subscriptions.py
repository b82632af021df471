"""The screens that have a campaign open, and what each of them is still to be sent."""

import asyncio
from abc import abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple, Self, TypeVar

from pydantic import BaseModel
from pydantic_core import to_json

from omnitable.engine.text.log_entries import Shown
from omnitable.server.live.autopilot import play_bots
from omnitable.server.live.patches import patch_between
from omnitable.server.live.views import Views, Wanted
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host
from omnitable.table.seats import Seat
from omnitable.table.storage.store import StoreError
from omnitable.table.view_models.campaign import CampaignView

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
def _view(viewer: Viewer, scene: str | None = None, wanted: Wanted = None) -> CampaignView:
    return viewer.screens.views.now(viewer.campaign, viewer.seat, scene, wanted)


class BotTrouble(Shown):
    reason: str  # why the bot has paused by itself, for the GM


@feed("bot")
def _bot(viewer: Viewer) -> BotTrouble:
    troubles = {} if viewer.seat else viewer.screens.bot_troubles
    return BotTrouble(reason=troubles.get(viewer.campaign.record.id, ""))


def message(topic: str, data: BaseModel | None = None) -> str:
    return f'{{"topic":"{topic}","data":{data.model_dump_json() if data else "null"}}}'


class Wishes(NamedTuple):
    """What a screen asks for as it connects."""

    scene: str | None = None  # the one that the GM has named
    without: Collection[str] = ()  # topics
    patches: bool = False
    all_offers: bool = True


class Subscription:
    def __init__(self, present: str | None, wishes: Wishes | None = None) -> None:
        self.present = present  # the id of the seat whose player is looking at it
        self.scene, self._without, self._patches, all_offers = wishes or Wishes()
        self.offers_of: Wanted = None if all_offers else ()
        self.woken = asyncio.Event()
        self.stale = set(FEEDS)
        self.signals = deque[tuple[str, str]](maxlen=MOST_SIGNALS)  # each with its scene
        self._sent: dict[str, BaseModel | None] = {}
        self._counts = Counter[str]()  # of each topic's messages

    def look_at(self, creature: str) -> None:
        if self.offers_of is not None:
            self.offers_of = (creature,)
            self.stale.add("view")
            self.woken.set()

    def news(self, viewer: Viewer) -> Iterator[str]:
        """Even an unchanged view would tell a player that something hidden had happened."""
        stale, self.stale = self.stale.difference(self._without), set()
        view = partial(_view, scene=self.scene, wanted=self.offers_of)
        feeds: dict[str, Feed] = FEEDS | {"view": view}
        for topic, build in feeds.items():
            if topic in stale and (data := build(viewer)) != self._sent.get(topic):
                yield self._message(topic, data)
        while self.signals:
            text, scene = self.signals.popleft()
            if viewer.campaign.scene_for(viewer.seat, self.scene).id == scene:
                yield text

    def _message(self, topic: str, data: BaseModel | None) -> str:
        sent, self._sent[topic] = self._sent.get(topic), data
        before = self._counts[topic]
        self._counts[topic] += 1
        if isinstance(data, SentInPart) and isinstance(sent, SentInPart):
            return message(topic, data.since(sent))
        if self._patches and sent and data:
            patch = patch_between(sent, data)
            return to_json({"topic": topic, "after": before, "patch": patch}).decode()
        return message(topic, data)


class Subscriptions:
    def __init__(self) -> None:
        self.watching: dict[str, set[Subscription]] = defaultdict(set)
        self.bot_troubles: dict[str, str] = {}
        self.followers: list[Callable[[Campaign], None]] = []  # told of every change
        self.views = Views()
        self._bots: dict[str, asyncio.Task[None]] = {}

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
        self.views.forget(id)
        for kept in (self.watching, self._bots, self.bot_troubles):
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
