"""The party wherever it is: what each member owns, its stash, and what it can loot."""

import dataclasses
from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from omnitable.engine.content.display import Gauge
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Shown
from omnitable.table.characters.next_fight import going_on, nobody_left
from omnitable.table.characters.store import Saved
from omnitable.table.party.bodies import bodies
from omnitable.table.party.carrying import carried
from omnitable.table.party.character_views import character_summary
from omnitable.table.party.rewards import Rewards, level_of
from omnitable.table.party.transfers import why_not_free
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.seating import Seating
from omnitable.table.scenes.party import Placed, everyone
from omnitable.table.scenes.stash import NOTHING, Goods
from omnitable.table.seats import Seat, summoner
from omnitable.table.secrecy.player_view import as_the_party_sees, numbers_shown, scene_id
from omnitable.table.storage.store import Store
from omnitable.table.view_models.creatures import CreatureView
from omnitable.table.views.creatures import card, creature_view


class AdvanceView(Shown):
    character: str
    about: str
    todo: list[str] | None  # what the game's rules still ask for; told between fights


class WeaponView(Shown):
    key: str  # by which a request names it
    name: str
    text: str


class GoodsView(Shown):
    credits: int
    supplies: list[Gauge]
    weapons: list[WeaponView]
    belongings: list[str]


class Member(Shown):
    id: str
    level: int | None
    credits: int
    belongings: list[str]
    advance: AdvanceView | None  # only for the GM and its own player
    where: Literal["here", "elsewhere", "bench"]
    scene: str | None  # the name of the one that it is in, if that is elsewhere; for the GM
    creature: CreatureView | None  # none where a player's view has it. The GM's may be elsewhere
    dead: bool
    mine: bool
    goods: GoodsView | None  # what it can give, if this key can now have it give and take


class Body(Shown):
    id: str
    name: str
    goods: GoodsView | None  # none once there is nothing left


class PartyView(Shown):
    scene: str | None  # the id of the one that is "here"
    members: list[Member]
    elsewhere: list[str]  # for a player, other players' members in other scenes: the names alone
    stash: GoodsView
    bodies: list[Body]
    # For the GM, once the fight is over:
    dying: list[str] = []  # the names of those whom the next fight would leave to die
    nobody_left: bool = False  # so the GM must say who goes on


def party_view(
    store: Store, campaign: Campaign, seat: Seat | None, seen: Mapping[str, CreatureView]
) -> PartyView:
    fight, rewards = campaign.scene_for(seat), Rewards(store, campaign)
    advancing, members, elsewhere = rewards.advancing(), [], []
    for id, member in everyone(dataclasses.replace(campaign.state, fight=campaign.fight)).items():
        place, each = member
        here = place.id == fight.id
        at_place = seat and (campaign.seated(seat) if here else seat.at(place))
        mine = bool(at_place and each.id in at_place.combatants)
        own, advance = mine or seat is None, None
        if each.id not in seen if here else each.hidden and not own:
            continue
        if not (own or here or member.benched):  # even its wounds would tell of its scene
            elsewhere.append(member)
            continue
        if own and each.sheet.id in advancing and (saved := rewards.character(place, each)):
            todo = _todo(saved) if place.exploring else None  # too slow to ask after every shot
            advance = AdvanceView(character=saved.id, about=advancing[saved.id], todo=todo)
        free = own and place.exploring and not (seat and why_not_free(member))
        creature = seen[each.id] if here else _from_afar(campaign, member)
        members.append(
            Member(
                id=id,
                level=level_of(each.sheet),
                credits=each.sheet.credits,
                belongings=list(each.sheet.belongings),
                advance=advance,
                where="here" if here else "bench" if member.benched else "elsewhere",
                scene=None if seat or here or member.benched else place.scene.name or None,
                creature=None if seat and here and id == each.id else creature,
                dead=member.dead,
                mine=mine,
                goods=_goods(fight, carried(fight.rules, each)) if free else None,
            )
        )
    view = PartyView(
        scene=scene_id(fight, seat),
        members=members,
        elsewhere=_played(store, campaign, elsewhere),
        stash=_goods(fight, campaign.state.stash),
        bodies=_bodies(fight, seat) if campaign.on_table(fight) else [],
    )
    if fight.exploring and not seat:
        status, (_, behind) = fight.rules.roles.dying, going_on(fight)
        view.dying = [e.name for e in behind if status in e.effects and not summoner(fight, e)]
        view.nobody_left = nobody_left(fight)
    return view


def _played(store: Store, campaign: Campaign, members: list[Placed]) -> list[str]:
    """One whom nobody plays may be an ally who was met there."""
    seats = Seating(store, campaign).all() if members else []
    return [
        each.name
        for place, each in members
        if any(each.id in seat.at(place).combatants for seat in seats)
    ]


def _from_afar(campaign: Campaign, member: Placed) -> CreatureView:
    """With nothing that tells of its scene: no square, no turn, and nobody else's name."""
    place, creature = member
    alone = as_the_party_sees(place, [creature.id])
    alone.creatures, alone.board = {creature.id: creature.copy()}, None
    alone.order, alone.turn, alone.exploring = (), None, True
    own = alone.creatures[creature.id]
    own.at = None
    own.effects = {name: replace(each, until=None) for name, each in own.effects.items()}
    view = creature_view(alone, own)
    portrait = campaign.portraits.of_all(place).get(creature.id)
    return view.model_copy(update={"values": {}, "budget": [], "portrait": portrait})


def _bodies(fight: AnyFight, seat: Seat | None) -> list[Body]:
    found = []
    for id, each in bodies(fight, seat).items():
        goods, figures = carried(fight.rules, each), numbers_shown(fight, each, seat) == "all"
        shown = None if goods == NOTHING else _goods(fight, goods, figures)
        found.append(Body(id=id, name=each.name, goods=shown))
    return found


def _goods(fight: AnyFight, goods: Goods, figures: bool = True) -> GoodsView:
    """Without `figures`, a weapon has only the name that anyone could tell by looking."""
    stock = fight.rules.stock
    return GoodsView(
        credits=goods.credits,
        supplies=[Gauge(label=stock[key], now=n, key=key) for key, n in goods.supplies.items()],
        weapons=[
            WeaponView(key=key, name=each.weapon.name, text=card(each.weapon).text * figures)
            for key, each in goods.weapons.items()
        ],
        belongings=list(goods.belongings),
    )


def _todo(saved: Saved) -> list[str]:
    summary = character_summary(saved)
    return [remark.text for remark in (*summary.problems, *summary.todo)]
