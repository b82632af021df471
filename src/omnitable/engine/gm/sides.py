"""The GM says who is fighting: surrenders, bystanders, and those who join in."""

import re

from omnitable.engine.combat.arrivals import admit, recruit
from omnitable.engine.combat.engaging import give_up, join_in, rally, why_no_surrender
from omnitable.engine.commands.groups import Several
from omnitable.engine.commands.verbs import Doing, Plan, at_any_time
from omnitable.engine.errors import Refused
from omnitable.engine.gm.creatures import checked, given_name, square_for
from omnitable.engine.gm.values import team_id
from omnitable.engine.state.aside import BYSTANDER_HEALTH, BYSTANDERS, is_fleeing
from omnitable.engine.state.fight import AnyFight, Aside
from omnitable.engine.text.names import as_id
from omnitable.grid import Square


@at_any_time
def surrender(fight: AnyFight, who: Several) -> Doing:
    """Creatures, or a whole team, give up. They take no more turns, and count for no side."""
    reasons = {each: why_no_surrender(fight, each) for each in who.among(fight)}
    if not (able := [each for each, reason in reasons.items() if not reason]):
        raise Refused(*list(reasons.values())[:1])
    play = yield Plan(caught=able)
    give_up(play, able)


@at_any_time
def engage(fight: AnyFight, who: Several, *, team: str | None = None) -> Doing:
    """The neutral, surrendered, fled or left out fight, last in this round. The fleeing rally."""
    named, side = who.among(fight), team_id(team) if team else None
    aside = [each for each in named if each.aside or is_fleeing(fight, each)]
    if not aside:
        raise Refused(f"{named[0].name} is not neutral, surrendered, fleeing or left out.")
    if not (living := [each for each in aside if fight.rules.takes_room(each)]):
        raise Refused(f"{aside[0].name} is dead.")
    if side and (runner := next((each for each in living if not each.aside), None)):
        raise Refused(f"{runner.name} is fleeing, and can only rally for its own team.")
    play = yield Plan(caught=living)
    if team:
        fight.name_team(team)
    for each in living:
        if each.aside:
            join_in(play, each, side)
        else:
            rally(play, each)


@at_any_time
def bystander(
    fight: AnyFight,
    name: str,
    square: Square | None = None,
    *,
    health: int = BYSTANDER_HEALTH,
    hidden: bool = False,
) -> Doing:
    """Bring in someone who is on no side. Put a name of several words in quotes."""
    rules, name = fight.rules, given_name(name, "bystander")
    if fight.board and not square and re.fullmatch(r"[A-Z]\d+", name):
        raise Refused(f"Give the bystander’s name first, and then the square: Clerk {name}.")
    if health < 1:
        raise Refused("A bystander has 1 health or more.")
    keys = {"id": as_id(name), "name": name, "icon": "civilian", rules.bars[-1].key: health}
    creature = recruit(fight, checked(rules.sheet_model, keys), BYSTANDERS)
    creature.at = square_for(fight, creature, square, near=fight.scene.party)
    creature.aside, creature.hidden = Aside("neutral"), hidden
    play = yield Plan()
    play.note("{who} is here.", who=creature)
    admit(play, creature)


VERBS = (surrender, engage, bystander)
