"""Each key's latest view, which is built once however many screens and requests ask for it."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool

from omnitable.engine.state.fight import AnyFight
from omnitable.server.live.threads import turn_in
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import plays_only_the_party, scene_id
from omnitable.table.storage.store import Record
from omnitable.table.view_models.campaign import CampaignView
from omnitable.table.view_models.creatures import CreatureView
from omnitable.table.views.campaign import onlookers_view, with_log
from omnitable.table.views.offers import with_first_offers, with_offers, with_offers_of

# The creatures whose offers the GM wants besides the first one's, or none for everyone's.
Wanted = Collection[str] | None


class _Asked(NamedTuple):
    seat: Seat | None
    named: str | None
    wanted: Wanted


class _Built(NamedTuple):
    record: Record  # a version is not enough: one that was rolled back comes round again
    seat: Seat | None
    view: CampaignView


class Views:
    def __init__(self) -> None:
        self._views: dict[tuple[str, str | None, bool], _Built] = {}
        self._shared: dict[str, dict[str, _Built]] = {}  # by campaign, then by scene
        self._waiting = defaultdict[str, list[_Asked]](list)  # by campaign, in turn

    @property
    def campaigns(self) -> set[str]:
        """Those of which a view has been built."""
        return {id for id, _, _ in self._views}

    def now(
        self, campaign: Campaign, seat: Seat | None, named: str | None = None, wanted: Wanted = None
    ) -> CampaignView:
        """The loop waits, so prefer `soon`."""
        asked = _Asked(seat, named, wanted)
        return self._ready(campaign, asked) or self._keep(
            self._build(campaign, *asked), campaign, seat, named
        )

    async def soon(
        self, campaign: Campaign, seat: Seat | None, named: str | None = None, wanted: Wanted = None
    ) -> CampaignView:
        """The same, with most of it built in a thread."""
        id, asked = campaign.record.id, _Asked(seat, named, wanted)
        self._waiting[id].append(asked)
        try:
            async with turn_in(id):
                while not (view := self._ready(campaign, asked)):
                    await self._build_for_all(campaign)
                return view
        finally:
            self._waiting[id].remove(asked)
            if not self._waiting[id]:
                del self._waiting[id]

    async def _build_for_all(self, campaign: Campaign) -> None:
        """For all who are waiting at once, since a thread and the loop slow each other down."""
        then = campaign.as_it_stands()
        due = {
            _key(campaign, each.seat, campaign.scene_for(each.seat, each.named)): each
            for each in reversed(self._waiting[then.record.id])
            if not self._ready(campaign, each)
        }.values()
        for seat, *_ in due:
            if seat and (judge := campaign.judging_ahead(seat)):
                await run_in_threadpool(judge)
        views = await run_in_threadpool(lambda: [self._build(then, *each) for each in due])
        if campaign.record is then.record:
            for (seat, named, _), view in zip(due, views, strict=True):
                self._keep(view, campaign, seat, named)

    def creatures(self, campaign: Campaign, seat: Seat | None) -> dict[str, CreatureView]:
        """Those in its view. Asking for the view itself would count its log as sent."""
        if seat is None:
            return self.now(campaign, None, wanted=()).combatants
        return self._onlookers(campaign, campaign.seated(seat)).combatants

    def forget(self, id: str) -> None:
        self._views = {key: each for key, each in self._views.items() if key[0] != id}
        self._shared.pop(id, None)

    def _ready(self, campaign: Campaign, asked: _Asked) -> CampaignView | None:
        kept = self._kept(campaign, asked.seat, asked.named)
        return None if kept and _lacking(kept, asked.wanted) else kept

    def _kept(
        self, campaign: Campaign, seat: Seat | None, named: str | None
    ) -> CampaignView | None:
        scene = campaign.scene_for(seat, named)
        last = self._views.get(_key(campaign, seat, scene))
        now = (
            last
            and last.record is campaign.record
            and last.seat == (seat and campaign.seated(seat))
        )
        here = last and (seat or last.view.scene == scene_id(scene, None))
        return last.view if last and now and here else None

    def _build(
        self, campaign: Campaign, seat: Seat | None, named: str | None, wanted: Wanted
    ) -> CampaignView:
        """All but its log, which no other thread may read."""
        if seat := seat and campaign.seated(seat):
            return with_offers(self._onlookers(campaign, seat), campaign, seat)
        if not (kept := self._kept(campaign, None, named)):
            scene = campaign.scene_for(None, named)
            last = self._views.get(_key(campaign, None, scene))
            kept = with_first_offers(
                _sharing(onlookers_view(campaign, None, scene), last), campaign
            )
        return with_offers_of(kept, campaign, _lacking(kept, wanted))

    def _keep(
        self, view: CampaignView, campaign: Campaign, seat: Seat | None, named: str | None
    ) -> CampaignView:
        """With its log. A seat's versions count only what it saw change."""
        scene = campaign.scene_for(seat, named)
        key, seat = _key(campaign, seat, scene), seat and campaign.seated(seat)
        view, last = with_log(view, campaign, seat), self._views.get(key)
        if seat:
            view.version = last.view.version if last else 0
            if last and view == last.view:
                view = last.view
            else:
                view.version += 1
        self._views[key] = _Built(campaign.record, seat, view)
        return view

    def _onlookers(self, campaign: Campaign, seat: Seat) -> CampaignView:
        """Most of a view, which the players in one scene and the television share."""
        scene = campaign.scene_for(seat)
        if not plays_only_the_party(scene, seat):
            return onlookers_view(campaign, seat, scene)
        record, kept = campaign.record, self._shared.get(campaign.record.id, {})
        shared = {id: each for id, each in kept.items() if each.record is record}
        if scene.id not in shared:
            view = _sharing(onlookers_view(campaign, seat, scene), kept.get(scene.id))
            shared[scene.id] = _Built(record, None, view)
            self._shared[record.id] = shared
        return shared[scene.id].view


def _sharing(view: CampaignView, last: _Built | None) -> CampaignView:
    """Unchanged creatures stay the same objects, so that no screen has to compare them again."""
    for id, before in last.view.combatants.items() if last else ():
        if view.combatants.get(id) == before:
            view.combatants[id] = before
    return view


def _lacking(view: CampaignView, wanted: Wanted) -> list[str]:
    return [id for id in view.offers_left_out if wanted is None or id in wanted]


def _key(campaign: Campaign, seat: Seat | None, scene: AnyFight) -> tuple[str, str | None, bool]:
    """A seat has one more view for when the GM borrows it, and the GM one for off the table."""
    if seat:
        return campaign.record.id, seat.id, seat.borrowed
    return campaign.record.id, None, not campaign.on_table(scene)
