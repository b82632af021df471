"""How a scene is set out and its fight begun, at the table and in the simulator alike."""

from dataclasses import replace
from random import Random

from omnitable.engine.combat.durations import as_given
from omnitable.engine.combat.starting import start_fight
from omnitable.engine.gm.fights import ready_to_fight
from omnitable.engine.play import AnyPlay, SeededPlay
from omnitable.engine.state.aside import people
from omnitable.engine.state.events import Event
from omnitable.engine.state.fight import AnyFight
from omnitable.files.encounters.setup import Setup


def begin(setup: Setup, rng: Random) -> tuple[AnyFight, list[Event]]:
    """Its fight at round 1, even if a table would explore it first."""
    play = SeededPlay(setup.fight.copy(), rng)
    play.note("{name} begins.", "fight", name=play.fight.scene.name)
    set_out(play, setup)
    caught = [each for each in ready_to_fight(play.fight) if each.team == setup.surprised]
    start_fight(play, setup.order, caught)
    return play.fight, play.events


def set_out(play: AnyPlay, setup: Setup) -> None:
    """Give the creatures of a copy of its scene the statuses that they start with."""
    fight, rules = play.fight, play.fight.rules
    for warning in setup.warnings:
        play.note("Warning: {warning}", warning=warning, for_gm=True)
    for each in setup.left_behind:
        fates = (id for id in (rules.roles.dead, rules.roles.dying) if id in each.effects)
        why = "".join(f" ({rules.statuses[id].name.lower()})" for id in fates)
        play.note("{who} stays behind{why}.", "status", who=each, why=why)
    for creature in people(fight).values():
        rules.settle(play, creature)
    for id, status in setup.statuses:
        creature = fight.creatures[id]
        rules.inflict(play, creature, status, as_given(fight, creature, status))


def await_party(play: AnyPlay, setup: Setup) -> None:
    """Set it out with no fight on, and keep its order for the first."""
    set_out(play, setup)
    fight = play.fight
    fight.exploring, fight.scene = True, replace(fight.scene, order=setup.order)
    fight.known = fight.known._replace(entered=False)
