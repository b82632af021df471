"""The GM starts a fight, and ends it."""

from typing import Annotated

from omnitable.engine.combat.goals import due, end_fight
from omnitable.engine.combat.secrecy import lies_in_wait
from omnitable.engine.combat.starting import start_fight
from omnitable.engine.commands.arguments import TEAM
from omnitable.engine.commands.groups import Group, Several
from omnitable.engine.commands.verbs import Doing, Plan, at_any_time, verb
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight, Aside

NOBODY = Group(())


@at_any_time
def start_combat(
    fight: AnyFight, *, surprised: Annotated[str, TEAM] = "", without: Several = NOBODY
) -> Doing:
    """Start a fight where everyone stands. It goes on `without` some until they are engaged."""
    if not fight.exploring:
        raise Refused("A fight is already on.")
    left_out = [each for each in without.among(fight) if not each.aside]
    fighters = [each for each in ready_to_fight(fight) if each not in left_out]
    _require_two_sides(fight, fighters)
    caught = [each for each in fighters if each.team == surprised]
    if surprised and not caught:
        raise Refused(f"Nobody of {fight.team_name(surprised)} is in the fight, to be surprised.")
    play = yield Plan()
    play.note("The GM starts a fight.", "fight")
    for each in filter(fight.rules.takes_turns, left_out):
        each.aside = Aside("left-out")
    if left_out:
        play.note("Left out until they are engaged: {who}.", who=left_out, for_gm=True)
    if caught:
        team = fight.team_name(surprised)
        play.note("Taken by surprise: {team}.", "status", team=team, members=caught)
        _let_ambushers_act(play, [each for each in fighters if each not in caught])
    start_fight(play, surprised=caught, awaiting_foes=True)


@verb
def end_combat(fight: AnyFight) -> Doing:
    """End the fight, so that the party can see to its wounds and go on."""
    play = yield Plan()
    play.note("The GM ends the fight.", "fight")
    end_fight(play)


def ready_to_fight(fight: AnyFight) -> list[AnyCreature]:
    return [
        each for each in fight.creatures.values() if not each.aside and fight.rules.stands(each)
    ]


def _let_ambushers_act(play: AnyPlay, attackers: list[AnyCreature]) -> None:
    """If all of them lay in wait, their surprise would pass with nothing done."""
    fight = play.fight
    if attackers and all(lies_in_wait(fight, each) for each in attackers):
        fight.secrecy = fight.secrecy._replace(prowling=True, for_this_fight=True)
        play.note("Enemies whom the party has not met take their turns in this fight.", for_gm=True)


def _require_two_sides(fight: AnyFight, fighters: list[AnyCreature]) -> None:
    """The second may be down or standing aside, since the GM can bring it in afterwards."""
    if not fighters:
        raise Refused("Nobody here is able to fight.")
    present = filter(fight.rules.takes_room, people(fight).values())
    if len({each.team for each in (*present, *due(fight))}) < 2:
        raise Refused("There is nobody here to fight. Add an enemy first.")
