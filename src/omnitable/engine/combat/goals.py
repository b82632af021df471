"""Whether the fight is over, and who has won."""

from collections.abc import Iterable

from omnitable.engine.combat.fleeing import bring_back_the_party, end_flights
from omnitable.engine.combat.objectives import Objective, decided, objectives
from omnitable.engine.combat.time_passing import clear_all_smoke
from omnitable.engine.map.space import squares_of
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import ENEMIES, after_the_fight, is_neutral
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, How, Outcome

BY_OBJECTIVES: tuple[How, ...] = ("used", "defeated", "unprotected")
# A goal stays met or lost, but the fallen can be woken, and those who fled come back.
FINAL: tuple[How, ...] = (*BY_OBJECTIVES, "evac", "held", "declared", "truce")

_VERDICTS: dict[How, str] = {
    "standing": "Victory for {team}: no other side is standing.",
    "evac": "Victory for {team}: everyone on their feet has reached the evac zone.",
    "held": "Victory for {team}: they held out to the end.",
    "fled": "Victory for {team}: the last of the others have fled.",
    "surrendered": "Victory for {team}: all the others still standing have surrendered.",
    "used": "Victory for {team}: they have done what they came to do.",
    "defeated": "Victory for {team}: those whom they came to stop are defeated.",
    "unprotected": "Victory for {team}: the party has lost what it had to protect.",
    "declared": "Victory for {team}, on the GM’s word.",
    "truce": "The fight ends in a truce.",
    "called": "The fight is over.",
}


def judge(play: AnyPlay) -> None:
    fight = play.fight
    if fight.outcome and fight.outcome.how in FINAL:
        return
    outcome = (_by_objectives(fight) or fight.outcome) if fight.exploring else _outcome(fight)
    if outcome != fight.outcome:
        fight.outcome = outcome
        play.emit(verdict(fight, outcome))


def declare_victory(play: AnyPlay, team: str) -> None:
    play.fight.outcome = Outcome("declared", team)
    play.emit(verdict(play.fight, play.fight.outcome))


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
    """Stop taking turns. Timed effects end with them."""
    fight = play.fight
    fight.exploring, fight.turn, fight.acted = True, None, None
    fight.late = tuple(each._replace(round=0) for each in fight.late)  # they wait to be called
    end_flights(play)
    fight.outcome = fight.outcome or _outcome(fight) or Outcome("called", None)
    bring_back_the_party(fight)
    fight.unopposed = False
    for creature in fight.creatures.values():
        after_the_fight(creature)
        creature.effects = {name: each for name, each in creature.effects.items() if not each.until}
    if fight.secrecy.for_this_fight:
        fight.secrecy = fight.secrecy._replace(prowling=False, for_this_fight=False)
    fight.stated = ()  # everyone is free to walk up to anyone
    labels = [(each, each.labels) for each in fight.creatures.values()]
    fight.rules.end_combat(play)
    for creature, own in labels:  # only the GM knows whether one outlasts the fight
        creature.effects |= own
    clear_all_smoke(play)
    fight.recovering = True


def _outcome(fight: AnyFight) -> Outcome | None:
    goal = fight.scene.goal  # not `has_objectives`, since the simulator comes here all the time
    if (goal.use or goal.defeat or goal.protect) and (outcome := _by_objectives(fight)):
        return outcome
    stands, teams = fight.rules.stands, set()
    for each in fight.creatures.values():
        if each.team not in teams and stands(each) and not each.aside:
            teams.add(each.team)
    if fight.late and teams:  # with nobody standing, their round would never come
        teams.update(each.team for each in due(fight))
    if fight.unopposed and len(teams) == 1:
        teams.add("")  # whoever the GM has yet to bring in
    else:
        fight.unopposed = False
    return outcome_among(fight, teams, fight.creatures.values())


def has_held_out(fight: AnyFight) -> bool:
    """Whether the rounds that the party has to last are over."""
    rounds = fight.scene.goal.rounds
    return bool(rounds and fight.round > rounds)


def due(fight: AnyFight) -> list[AnyCreature]:
    """Those who will join the fight by themselves, if it lasts."""
    return [each.creature for each in fight.late if each.round and not each.creature.aside]


def _by_objectives(fight: AnyFight) -> Outcome | None:
    others = sorted(fight.creatures.values(), key=lambda each: not fight.rules.stands(each))
    return outcome_of(fight, objectives(fight), [*others, *due(fight)])


def outcome_of(
    fight: AnyFight, among: Iterable[Objective], known: Iterable[AnyCreature]
) -> Outcome | None:
    """If the objectives stand so. A loss goes to the first enemy's team among these creatures."""
    party = fight.scene.party
    match next((way for way in decided(among) if way not in fight.settled), None):
        case "protect":
            enemies = (each.team for each in known if each.team != party and not is_neutral(each))
            return Outcome("unprotected", next(enemies, ENEMIES))
        case "use":
            return Outcome("used", party)
        case "defeat":
            return Outcome("defeated", party)
    return None


def outcome_among(fight: AnyFight, teams: set[str], known: Iterable[AnyCreature]) -> Outcome | None:
    """If these are the teams that are standing, and these the creatures who took part."""
    if len(teams) < 2:
        winner = next(iter(teams), None)
        losers = [each for each in known if winner and each.team != winner]
        # A defeat is told by what became of the party, whatever a third side did.
        losers = [each for each in losers if each.team == fight.scene.party] or losers
        awake = filter(fight.rules.conscious, losers)
        broken = {each.aside.why for each in awake if each.aside and each.aside.in_this_fight}
        if "surrendered" in broken:
            return Outcome("surrendered", winner)
        flights = (each.effects.get(fight.rules.roles.fled) for each in losers)
        fled = "fled" in broken or any(flight and not flight.amount for flight in flights)
        return Outcome("fled" if fled else "standing", winner)
    party, goal = fight.scene.party, fight.scene.goal
    if party not in teams:
        return None
    if goal.rounds and has_held_out(fight):
        return Outcome("held", party)
    if goal.evac:
        ours = (each for each in fight.team(party) if fight.rules.stands(each) and not each.aside)
        if not any(goal.evac.isdisjoint(squares_of(fight, each)) for each in ours):
            return Outcome("evac", party)
    return None
