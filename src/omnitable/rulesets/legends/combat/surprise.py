"""Surprise: one action for each attacker, ahead of the surprised and undodged."""

from omnitable.engine.combat.durations import is_timed
from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.commands.verbs import Doing, Plan, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.text.names import as_id, hint
from omnitable.rulesets.legends.combat.health import conscious
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.statuses import ACTED, SPRUNG


@verb
def surprise(fight: Fight, team: str) -> Doing:
    """Catch a side unawares. Each of its enemies takes one action first, and it is not dodged."""
    caught = [each for each in fight.team(as_id(team)) if conscious(each) and not each.aside]
    if not caught:
        teams = dict.fromkeys(each.team for each in fight.creatures.values() if conscious(each))
        raise Refused(f'Nobody of a team "{team[:80]}" is standing.{hint(team, teams)}')
    play = yield Plan()
    for each in caught:
        catch(fight, each)
    name = fight.team_name(as_id(team))
    play.note("Taken by surprise: {team}.", "status", team=name, caught=caught)


def catch(fight: Fight, me: Creature, until: Until | None = None) -> None:
    me.effects["surprised"] = Effect(until)
    for each in fight.creatures.values():
        if each.team != me.team:
            each.effects.pop(SPRUNG, None)


def anyone_surprised(fight: Fight) -> bool:
    for each in fight.creatures.values():
        if "surprised" in each.effects and not (each.aside or is_secret(fight, each)):
            return True
    return False


def finish_turn(fight: Fight, me: Creature) -> None:
    """A surprise sprung in mid-round runs into the next, and must not serve anyone twice."""
    if not is_timed(me, "surprised"):
        me.effects.pop("surprised", None)
    if anyone_surprised(fight):
        me.effects[SPRUNG] = Effect()


def caught_unawares(me: Creature, target: Creature, acted: bool | None = None) -> bool:
    """Only an attacker's first action goes undodged. Once that is paid for, `acted` must say."""
    if "surprised" not in target.effects or (ACTED in me.effects if acted is None else acted):
        return False
    return me.effects.keys().isdisjoint(("surprised", SPRUNG))


def attackers_first(order: list[Creature]) -> list[Creature]:
    """Each goes ahead of the surprised for one action, and keeps any others for its own spot."""
    ahead: list[Creature] = []
    behind: list[Creature] = []
    caught: set[str] = set()
    for each in order:
        if "surprised" in each.effects:
            caught.add(each.team)
            behind.append(each)
        elif caught and (caught == {each.team} or has_more_to_do(each) or SPRUNG in each.effects):
            behind.append(each)
        else:
            ahead.append(each)
    return ahead + behind


def has_more_to_do(me: Creature) -> bool:
    return ACTED in me.effects and me.values["actions"] > 0
