"""Any scene of a campaign as a fight for the simulator, which plays a copy of it."""

from dataclasses import replace
from random import Random

from omnitable.engine.combat.goals import end_fight
from omnitable.engine.content.active_packs import recruits, take_in_homebrew
from omnitable.engine.errors import Refused
from omnitable.files.encounters.setup import Setup
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.state import CampaignState, members
from omnitable.table.scenes.travel import travel
from omnitable.table.scenes.verbs import travellers


def apart_from_the_store(state: CampaignState, scene: str) -> CampaignState:
    """A copy with all that `as_a_fight` needs already read, so that a thread can work on it."""
    apart = state.copy()
    for id, kept in state.scenes.items():
        if kept and (kept.peopled or id == scene):
            apart.put(kept.read())
    return apart


def as_a_fight(state: CampaignState, scene: str) -> Setup:
    """From where everyone stands. If none of the party is there, it walks in as it is now."""
    fight = state.as_ruled(scene)
    if fight.outcome and not fight.exploring:
        raise Refused("This fight is already over.")
    if fight.exploring and not members(fight):
        play = CampaignPlay(state.copy(), Random(0))
        for each in [each.copy() for each in play.state.peopled() if not each.exploring]:
            end_fight(play.unlogged(each))
            play.state.put(each)
        fight.scene = replace(fight.scene, opens_fighting=False)
        play.state.put(fight)
        play.fight = play.state.fight
        travel(play, scene, travellers(play.state))
        fight = play.fight
    take_in_homebrew(fight)  # a sweep may add an enemy that is newer than the scene
    fight.scene = replace(fight.scene, templates=recruits(fight))
    return Setup(fight, (), [])
