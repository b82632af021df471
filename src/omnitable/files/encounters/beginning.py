"""How a fight begins, at the table and in the simulator alike."""

from random import Random

from omnitable.engine.combat.durations import as_given
from omnitable.engine.combat.goals import judge
from omnitable.engine.map.sight import look_around
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.events import Event
from omnitable.engine.state.fight import AnyFight
from omnitable.files.encounters.setup import Setup


def begin(setup: Setup, rng: Random) -> tuple[AnyFight, list[Event]]:
    fight = setup.fight.copy()
    play, rules = SeededPlay(fight, rng), fight.rules
    play.note("{name} begins.", "fight", name=fight.scene.name)
    for warning in setup.warnings:
        play.note("Warning: {warning}", warning=warning, for_gm=True)
    for each in setup.left_behind:
        fates = (id for id in (rules.roles.dead, rules.roles.dying) if id in each.effects)
        why = "".join(f" ({rules.statuses[id].name.lower()})" for id in fates)
        play.note("{who} stays behind{why}.", "status", who=each, why=why)
    for creature in fight.creatures.values():
        rules.settle(play, creature)
    for id, status in setup.statuses:
        creature = fight.creatures[id]
        rules.inflict(play, creature, status, as_given(fight, creature, status))
    rules.start(play, setup.order)
    look_around(fight)
    judge(play)
    return fight, play.events
