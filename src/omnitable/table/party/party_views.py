"""The party between fights: what each owns, and who has a level to take."""

from collections.abc import Container

from omnitable.engine.text.log_entries import Shown
from omnitable.table.characters.next_fight import going_on, nobody_left
from omnitable.table.characters.store import Saved
from omnitable.table.party.character_views import character_summary
from omnitable.table.party.rewards import Rewards, level_of
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat, summoner
from omnitable.table.storage.store import Store


class AdvanceView(Shown):
    character: str
    about: str
    todo: list[str] | None  # what the game's rules still ask for; told between fights


class Member(Shown):
    id: str
    level: int | None
    credits: int
    belongings: list[str]
    advance: AdvanceView | None  # only for the GM and its own player


class PartyView(Shown):
    members: list[Member]
    # For the GM, once the fight is over:
    dying: list[str] = []  # the names of those whom the next fight would leave to die
    nobody_left: bool = False  # so the GM must say who goes on


def party_view(
    store: Store, campaign: Campaign, seat: Seat | None, seen: Container[str]
) -> PartyView:
    fight, rewards = campaign.fight, Rewards(store, campaign)
    advancing, members = rewards.advancing(), []
    for each in fight.team(fight.scene.party):
        if each.id not in seen or summoner(fight, each):
            continue
        sheet, own, advance = each.sheet, seat is None or each.id in seat.combatants, None
        if own and sheet.id in advancing and (saved := rewards.character(each)):
            todo = _todo(saved) if fight.exploring else None  # too slow to ask after every shot
            advance = AdvanceView(character=saved.id, about=advancing[saved.id], todo=todo)
        members.append(
            Member(
                id=each.id,
                level=level_of(sheet),
                credits=sheet.credits,
                belongings=list(sheet.belongings),
                advance=advance,
            )
        )
    if seat or not fight.exploring:
        return PartyView(members=members)
    _, behind = going_on(fight)
    status = fight.rules.roles.dying
    dying = [each.name for each in behind if status in each.effects and not summoner(fight, each)]
    return PartyView(members=members, dying=dying, nobody_left=nobody_left(fight))


def _todo(saved: Saved) -> list[str]:
    summary = character_summary(saved)
    return [remark.text for remark in (*summary.problems, *summary.todo)]
