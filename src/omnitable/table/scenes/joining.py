"""A character comes into the party, or takes a new sheet there."""

from omnitable.engine.combat.arrivals import admit, entry_square, recruit, unused
from omnitable.engine.combat.changing_sheets import refitted
from omnitable.engine.commands.command import settle_after
from omnitable.engine.map.space import room_near
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square
from omnitable.table.characters.in_campaign import (
    fighting_sheet,
    refit,
    require_own_game,
    under_its_name,
)
from omnitable.table.characters.store import Saved
from omnitable.table.scenes.party import ids_in_use, played_as, within
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.state import members


def bring_in(play: CampaignPlay, saved: Saved) -> None:
    """A newcomer joins the party where it is. A member keeps its wounds, and stays where it is."""
    state = play.state
    require_own_game(play.fight, saved)
    sheet = fighting_sheet(saved)
    if found := played_as(state, saved):
        with within(play, found.place.id) as there:
            old = there.fight.creatures[found.creature.id]
            there.note("{who} has a new sheet.", who=refitted(there.fight, old, sheet))
            refit(there, old, sheet)
        return
    state.played += (saved.id,)
    followed = state.scene(state.followed)
    scene = followed if members(followed) else next(state.peopled(), followed)
    with within(play, scene.id) as there:
        fight = there.fight
        member = recruit(fight, under_its_name(sheet), fight.scene.party)
        member.id, member.sheet = unused(member.id, ids_in_use(state, fight)), sheet
        member.at = _beside_the_party(fight, member)
        there.note(f"{{who}} joins the {'party' if fight.exploring else 'fight'}.", who=member)
        admit(there, member)
        settle_after(there)


def _beside_the_party(fight: AnyFight, member: AnyCreature) -> Square | None:
    friend = next((each.at for each in members(fight) if each.at and not each.hidden), None)
    return room_near(fight, member, friend) if friend else entry_square(fight, member)
