"""A scene as the simulator opens it. There is no GM, so it does what one would to start a fight."""

from contextlib import suppress
from random import Random

from omnitable.engine.combat.engaging import join_in
from omnitable.engine.combat.goals import due
from omnitable.engine.combat.objectives import named_by
from omnitable.engine.combat.objects import put
from omnitable.engine.combat.waves import bring_in
from omnitable.engine.commands.command import understand
from omnitable.engine.commands.triggers import Watch, filled_in
from omnitable.engine.errors import Refused
from omnitable.engine.gm.fights import start_combat
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.aside import is_neutral, people, taking_part
from omnitable.engine.state.events import TriggerCalled
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.triggers import Trigger
from omnitable.engine.text.names import loosely
from omnitable.files.encounters.setup import Setup


def opened(setup: Setup) -> Setup:
    """With an enemy to fight if the scene holds one back, and with what the party needs in view."""
    fight, surprised = setup.fight.copy(), ""
    if fight.exploring or not fight.round:
        fight.exploring, fight.outcome = True, None
        fight, openers = _set_off(fight)
        _rouse(fight)
        fight.exploring, fight.round = setup.fight.exploring, 0
        surprised = _surprised(fight, openers)
    named = {id for _, id in named_by(fight.scene.goal)}
    for thing in fight.objects.values():
        if thing.hidden and (thing.id in named or thing.door):
            put(fight, thing._replace(hidden=False))
    return setup._replace(fight=fight, surprised=surprised)


def opponents(fight: AnyFight) -> list[AnyCreature]:
    """The party's enemies who are on their feet, or are due by round."""
    fighting = (*filter(fight.rules.stands, taking_part(fight)), *due(fight))
    return [each for each in fighting if each.team != fight.scene.party]


def _set_off(fight: AnyFight) -> tuple[AnyFight, list[Trigger]]:
    """After the trigger with which its fight would start, if it needs one, and those that may.

    That is the first to engage a neutral and start a fight. Failing that, and with no enemy yet,
    it is the first to bring one, and those that are sure to go off come before the rest.
    """
    neutrals = {id for id, each in people(fight).items() if is_neutral(each)}
    peaceful, found = not opponents(fight), fight
    early = (each for each in fight.triggers.values() if each.when != "won")
    triggers = sorted(early, key=lambda each: (not each.round, each.round))
    for trigger in triggers if peaceful or neutrals else ():
        starts = any(map(_starts_a_fight, trigger.lines))
        if trigger.armed and (starts or (peaceful and found is fight)):
            after = _after(fight, trigger)
            hostile = {each.id for each in opponents(after)}
            if starts and (hostile & neutrals or (peaceful and hostile)):
                return after, [trigger]
            if peaceful and hostile and found is fight:
                found = after
    return found, [each for each in triggers if each.armed and not fight.scene.opens_fighting]


def _surprised(fight: AnyFight, openers: list[Trigger]) -> str:
    """The team that is caught unawares, whichever of these starts the fight."""
    lines = (line for each in openers for line in each.lines if _starts_a_fight(line))
    teams, someone = set(), next(iter(fight.team(fight.scene.party)), None)
    for text in lines:
        with suppress(Refused):  # the table would skip that line
            command = understand(fight, filled_in(fight, text, someone))
            teams.add(command.arguments.get("surprised", ""))
    return str(teams.pop()) if len(teams) == 1 else ""


def _after(fight: AnyFight, trigger: Trigger) -> AnyFight:
    """Each fight of a study rolls its own initiative, so no line may start one here."""
    play = SeededPlay(trial := fight.copy(), Random(0))
    trial.triggers = {
        id: each._replace(lines=tuple(line for line in each.lines if not _starts_a_fight(line)))
        for id, each in fight.triggers.items()
    }
    watch = Watch(play, play.events)
    play.emit(TriggerCalled(trigger=trigger.id, by=next(iter(trial.team(trial.scene.party)), None)))
    watch.settle()
    return trial


def _starts_a_fight(line: str) -> bool:
    return loosely(line.partition(":")[2]).startswith(loosely(start_combat.name))


def _rouse(fight: AnyFight) -> None:
    """Engage a neutral whom the party must defeat. With no enemy, engage those who have a side
    to take and, failing them, call in those who wait.
    """
    play, party = SeededPlay(fight, Random(0)), fight.scene.party
    peaceful = not opponents(fight)
    for each in people(fight).values():
        if each.aside and is_neutral(each) and fight.rules.conscious(each):
            sided = each.aside.team not in ("", party) and each.id not in fight.scene.goal.protect
            if each.id in fight.scene.goal.defeat or (peaceful and sided):
                join_in(play, each)
    if not opponents(fight):
        bring_in(play, [each for each in fight.late if not each.round])
