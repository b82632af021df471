"""Which team goes first: a coin, dice for three or more teams, or an ambush."""

from collections.abc import Sequence
from typing import Literal

from omnitable import dice
from omnitable.engine.combat.secrecy import sighted
from omnitable.engine.commands.verbs import Doing, Plan, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.events import Note
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.mechanics.initiative import ranked
from omnitable.rulesets.ute.combat import turns
from omnitable.rulesets.ute.combat.endings import standing_team
from omnitable.rulesets.ute.combat.rolls import D20
from omnitable.rulesets.ute.sheets import Fight, Play

Side = Literal["heads", "tails"]

_COIN = dice.parse("d2")  # 1 is heads


def start(play: Play, order: Sequence[str], ambushed: str = "") -> None:
    """A team that is ambushed goes last, and has no part in the toss."""
    fight = play.fight
    teams = [*order, *(each.team for each in taking_part(fight))]
    fight.order = tuple(dict.fromkeys(teams))
    settled = list(fight.order) if order else _by_chance(play, "heads", ambushed)
    turns.begin_round(play)
    if settled:
        turns.reorder(play, sorted(settled, key=lambda team: team == ambushed))
    turns.move_on(play)


@verb
def flip(fight: Fight, call: Side = "heads") -> Doing:
    """Settle the order again, on the players' call. Three or more teams roll for it instead."""
    _require_not_begun(fight)
    play = yield Plan()
    turns.reorder(play, _by_chance(play, call))


@verb
def ambush(fight: Fight, team: str) -> Doing:
    """Let one team go first, whatever the coin said."""
    _require_not_begun(fight)
    first = standing_team(fight, team)
    play = yield Plan()
    _announce(play, "Ambush! First to act: {first}.", [first])
    turns.reorder(play, sorted(fight.order, key=lambda each: each != first))


def _require_not_begun(fight: Fight) -> None:
    if turns.UNDER_WAY in fight.values or not fight.order:
        raise Refused("The order is fixed once anyone has acted.")


def _by_chance(play: Play, call: Side, ambushed: str = "") -> list[str]:
    """A team that the party has not seen goes last, since a roll for it would give it away."""
    fight, seen = play.fight, sighted(play.fight)
    everyone = taking_part(fight)
    teams = list(dict.fromkeys(each.team for each in everyone if each.id in seen))
    teams = [team for team in teams if team != ambushed]
    if teams[1:]:
        teams = _roll_for_it(play, teams) if teams[2:] else _toss_for_it(play, teams, call)
    return list(dict.fromkeys([*teams, *(each.team for each in everyone)])) or list(fight.order)


def _toss_for_it(play: Play, teams: list[str], call: Side) -> list[str]:
    fight = play.fight
    teams.sort(key=lambda team: team != fight.scene.party)
    caller = teams[0]
    toss = play.roll(fight.team(caller)[0], "Coin (1 is heads)", _COIN)
    side = "heads" if toss.total == 1 else "tails"
    if side != call:
        teams.reverse()
    text = "{caller} calls {call}, and the coin shows {side}. First to act: {first}."
    working = [add_up("Coin (1 is heads)", (), toss)]
    _announce(play, text, teams, working, caller=fight.team_name(caller), call=call, side=side)
    return teams


def _roll_for_it(play: Play, teams: list[str]) -> list[str]:
    rolls: list[Sum] = []

    def roll(team: str) -> int:
        rolled = play.roll(play.fight.team(team)[0], "Order", D20)
        rolls.append(add_up(play.fight.team_name(team), (), rolled))
        return rolls[-1].total

    order = ranked(teams, [roll(team) for team in teams], roll)
    _announce(play, "The teams roll, and the order is {order}.", order, rolls)
    return order


def _announce(
    play: Play, text: str, order: list[str], working: Sequence[Sum] = (), **facts: object
) -> None:
    """If it would give away a team that is wholly unseen, only the GM reads it."""
    names = [play.fight.team_name(team) for team in order]
    facts |= {"order": names, "first": names[0]}
    facts |= {f"members of {team}": play.fight.team(team) for team in order}
    play.emit(Note(text, facts, working=working))
