"""Who is still in the fight, and fleeing from it."""

from msgspec.structs import replace

from omnitable.engine.commands.verbs import Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import room_near
from omnitable.engine.state.fight import Effect
from omnitable.engine.text.names import as_id, hint
from omnitable.mechanics.effects.kinds.summons import SUMMONED
from omnitable.rulesets.ute.combat import budget
from omnitable.rulesets.ute.combat.health import SENSELESS
from omnitable.rulesets.ute.combat.terrain import at_the_edge
from omnitable.rulesets.ute.sheets import Creature, Fight, Play

_OUT = SENSELESS | {"fled", "deployed", SUMMONED}


def stands(creature: Creature) -> bool:
    """Whether it keeps its team in the fight, and has a part in the team's turn."""
    return _OUT.isdisjoint(creature.effects) and not creature.aside


def standing_teams(fight: Fight) -> list[str]:
    return list(dict.fromkeys(each.team for each in fight.creatures.values() if stands(each)))


def standing_team(fight: Fight, name: str) -> str:
    teams = standing_teams(fight)
    if as_id(name) not in teams:
        raise Refused(f'No team "{name[:80]}" is in the fight.{hint(name, teams)}')
    return as_id(name)


@verb
def flee(fight: Fight, me: Creature) -> Doing:
    """Leave the area with 1 m of movement from the map's edge, or with no map, all of it."""
    budget.require_speed(fight, me)
    if fight.board and not at_the_edge(fight, me):
        raise Refused(f"{me.name} must reach the edge of the map to flee.")
    play = yield Plan(budget.metres(1 if fight.board else budget.speed(fight, me)))
    _leave(play, [me])


@special_verb("flee")
def team_flees(fight: Fight, team: str) -> Doing:
    """Let everyone on a team who is on their feet get away, from wherever they are."""
    runners = [each for each in fight.team(standing_team(fight, team)) if stands(each)]
    play = yield Plan()
    _leave(play, runners)


def come_back(play: Play, me: Creature) -> None:
    """Undo a flight, as near as can be to where it left."""
    fight, left_from = play.fight, me.effects.pop("fled").at
    if left_from:
        me.at = room_near(fight, me, left_from)


def regroup(play: Play) -> None:
    """As a fight starts, those of the party who fled the last are back. Enemies stay away."""
    for me in play.fight.creatures.values():
        if (fled := me.effects.get("fled")) and me.team == play.fight.scene.party:
            come_back(play, me)
        elif fled:
            me.effects["fled"] = replace(fled, amount=fled.amount + 1)


def _leave(play: Play, runners: list[Creature]) -> None:
    for me in runners:
        me.effects["fled"], me.at = Effect(at=me.at), None
        for status in ("in-cover", "truce"):
            me.effects.pop(status, None)
        play.note("{who} flees the area.", who=me)
