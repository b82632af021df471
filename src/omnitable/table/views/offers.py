"""Offers, described so that a screen can make their lines without knowing a rule."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from omnitable.engine.commands.arguments import FLAG, NUMBER
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.offers import Ask, Offer, offers_now
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.log_entries import Choice
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import as_seen, why_held
from omnitable.table.view_models.actions import Blank, OfferView
from omnitable.table.view_models.campaign import CampaignView
from omnitable.table.views.creatures import card
from omnitable.table.views.described import by_description, opens_if_restated


def with_offers(view: CampaignView, campaign: Campaign, seat: Seat | None) -> CampaignView:
    """An onlooker's view with this seat's offers, or the question that is put to it."""
    if view.elsewhere:
        return view
    if campaign.pause:
        question = campaign.pause.question
        asked = seat is None or question.who in seat.combatants
        return view.model_copy(update={"question": question if asked else None})
    if seat and not seat.combatants:
        return view
    fight = as_seen(campaign.fight, seat)
    return view.model_copy(update={"offers": _views(fight, seat, seat and seat.combatants)})


def with_first_offers(view: CampaignView, campaign: Campaign) -> CampaignView:
    """The GM's, for the first who can act. Trying every target for a whole team takes seconds."""
    if view.elsewhere or campaign.pause:
        return with_offers(view, campaign, None)
    fight = campaign.fight
    offers = {
        id: [offer_view(fight, fight.creatures[id], each) for each in found if _is_a_walk(each)]
        for id, found in offers_now(fight).items()
    }
    party = [id for id in offers if fight.creatures[id].team == fight.scene.party]
    first = ((fight.exploring and party) or list(offers))[:1]
    view = view.model_copy(update={"offers": offers, "offers_left_out": list(offers)})
    return with_offers_of(view, campaign, first)


def with_offers_of(view: CampaignView, campaign: Campaign, ids: Collection[str]) -> CampaignView:
    """The GM's view, with some of the offers that it left out."""
    if not ids:
        return view
    offers = view.offers | _views(campaign.fight, None, ids)
    left_out = [id for id in view.offers_left_out if id not in ids]
    return view.model_copy(update={"offers": offers, "offers_left_out": left_out})


def _views(
    fight: AnyFight, seat: Seat | None, among: Collection[str] | None
) -> dict[str, list[OfferView]]:
    return {
        id: [offer_view(fight, fight.creatures[id], _held(fight, each, seat)) for each in found]
        for id, found in offers_now(fight, among).items()
    }


def _is_a_walk(offer: Offer) -> bool:
    """Any token can be dragged while exploring, and such an offer has no targets to try."""
    return bool(offer.targets and offer.targets.anywhere)


def _held(fight: AnyFight, offer: Offer, seat: Seat | None) -> Offer:
    reason = why_held(fight, offer.verb, seat)
    return replace(offer, pointless=reason) if reason else offer


def offer_view(fight: AnyFight, me: AnyCreature | None, offer: Offer) -> OfferView:
    targets, barred, reasons = [], {}, []
    anywhere = _is_a_walk(offer)
    for target, reason in () if anywhere else _trials(fight, me, offer):
        if reason is None:
            targets.append(str(getattr(target, "id", target)))
        else:
            reasons.append(reason)
            if offer.targets and offer.targets.kind == "creature":
                barred[target.id] = reason
    if offer.targets:
        reasons.append(offer.targets.if_none)
    item, blanks = offer.item, [_blank(offer, ask) for ask in offer.asks]
    is_open = bool(targets)
    if me and not fight.board:
        blanks = by_description(fight, me, offer, blanks)
        is_open = is_open or opens_if_restated(fight, me, offer, blanks)
    return OfferView(
        head=str(Command(me, offer.verb, offer.given)),
        label=offer.label,
        cost=offer.cost,
        help=card(item).text if item else offer.verb.help,
        group=offer.group,
        icon=offer.icon,
        origin=item.origin if item else None,
        closed=offer.pointless if anywhere else None if is_open else reasons[0],
        takes=offer.targets.kind if offer.targets else "nothing",
        targets=targets if offer.targets else [],
        anywhere=anywhere,
        barred=barred,
        calls_for=None if me else fight.rules.roles.called(offer.verb.name),
        blanks=blanks,
    )


def _trials(
    fight: AnyFight, me: AnyCreature | None, offer: Offer
) -> Iterable[tuple[Any, str | None]]:
    """When a whole team is active, trying each square for each member is most of a view's cost."""
    alike = offer.targets.alike() if offer.targets and offer.targets.alike else ()
    ends = (offer.command(me, square) for square in (*alike[:1], *alike[-1:]))
    if alike and not (offer.pointless or any(each.refusal(fight) for each in ends)):
        return [(square, None) for square in alike]
    return offer.trials(fight, me)


def _blank(offer: Offer, ask: Ask) -> Blank:
    parameter = offer.verb.parameters[ask.name]
    if parameter.kinds == (FLAG,):
        on = "yes" if ask.default else ""
        return Blank(kind="flag", label=ask.label, template=parameter.word, default=on)
    default = getattr(ask.default, "id", ask.default)
    return Blank(
        kind="choice" if ask.choices else "number" if NUMBER in parameter.kinds else "text",
        label=ask.label,
        template="{}" if parameter.positional else f"{parameter.word}={{}}",
        default="" if default is None else str(default),
        least=ask.least,
        most=ask.most,
        choices=[_choice(value, label) for value, label in (ask.choices or {}).items()],
    )


@lru_cache(maxsize=4096)
def _choice(value: str, label: str) -> Choice:
    """Every creature that may roll a check is offered the same long list of skills."""
    return Choice(value=value, label=label)
