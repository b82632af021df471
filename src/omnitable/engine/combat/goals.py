"""Whether the fight is over, and who has won."""

from collections.abc import Iterable

from omnitable.engine.combat.time_passing import clear_all_smoke, recover
from omnitable.engine.map.space import squares_of
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import after_the_fight
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Outcome

_VERDICTS = {
    "standing": "Victory for {team}: no other side is standing.",
    "evac": "Victory for {team}: everyone on their feet has reached the evac zone.",
    "held": "Victory for {team}: they held out to the end.",
    "fled": "Victory for {team}: the last of the others have fled.",
    "surrendered": "Victory for {team}: all the others still standing have surrendered.",
    "truce": "The fight ends in a truce.",
    "called": "The fight is over.",
}


def judge(play: AnyPlay) -> None:
    fight = play.fight
    if fight.outcome and fight.outcome.how not in ("standing", "fled", "surrendered"):
        return  # a goal stays met, but the fallen can be woken, and those who fled come back
    outcome = _outcome(fight)
    if outcome != fight.outcome:
        fight.outcome = outcome
        play.emit(verdict(fight, outcome))


def verdict(fight: AnyFight, outcome: Outcome | None) -> Note:
    """The players are told one of their own, which leaves out whom they have not seen."""
    if outcome is None:
        text = "The fight is on again."
    elif outcome == Outcome("standing", None):
        text = "Nobody is left standing."
    else:
        text = _VERDICTS[outcome.how]
    team = fight.team_name((outcome and outcome.winner) or "")
    return Note(text, {"team": team, "for_gm": True}, "fight")


def end_fight(play: AnyPlay) -> None:
    """Stop taking turns. Timed effects end with them, and shields come back."""
    fight = play.fight
    fight.exploring, fight.turn, fight.acted = True, None, None
    fight.outcome = fight.outcome or _outcome(fight) or Outcome("called", None)
    for creature in fight.creatures.values():
        after_the_fight(creature)
        creature.effects = {name: each for name, each in creature.effects.items() if not each.until}
    fight.stated = ()  # everyone is free to walk up to anyone
    labels = [(each, each.labels) for each in fight.creatures.values()]
    fight.rules.end_combat(play)
    for creature, own in labels:  # only the GM knows whether one outlasts the fight
        creature.effects |= own
    clear_all_smoke(play)
    recover(play, fight.creatures.values())


def _outcome(fight: AnyFight) -> Outcome | None:
    stands, teams = fight.rules.stands, set()
    for each in fight.creatures.values():
        if each.team not in teams and stands(each) and not each.aside:
            teams.add(each.team)
    return outcome_among(fight, teams, fight.creatures.values())


def outcome_among(fight: AnyFight, teams: set[str], known: Iterable[AnyCreature]) -> Outcome | None:
    """If these are the teams that are standing, and these the creatures who took part."""
    if len(teams) < 2:
        winner = next(iter(teams), None)
        losers = [each for each in known if winner and each.team != winner]
        for each in losers:
            if each.aside and each.aside.in_this_fight and fight.rules.conscious(each):
                return Outcome("surrendered", winner)
        flights = (each.effects.get(fight.rules.roles.fled) for each in losers)
        fled = any(flight and not flight.amount for flight in flights)
        return Outcome("fled" if fled else "standing", winner)
    party, goal = fight.scene.party, fight.scene.goal
    if party not in teams:
        return None
    if goal.rounds and fight.round > goal.rounds:
        return Outcome("held", party)
    if goal.evac:
        ours = (each for each in fight.team(party) if fight.rules.stands(each) and not each.aside)
        if not any(goal.evac.isdisjoint(squares_of(each)) for each in ours):
            return Outcome("evac", party)
    return None
