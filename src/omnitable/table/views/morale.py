"""For the GM: the breaking points that have yet to be reached, and who is running."""

from omnitable.engine.combat.morale import in_words, name_of
from omnitable.engine.state.aside import is_fleeing
from omnitable.engine.state.fight import AnyFight
from omnitable.table.view_models.gm import BreakingPointView


def breaking_point_views(fight: AnyFight) -> list[BreakingPointView]:
    """Teams first. The dead are left out, since theirs can no longer matter."""
    dead = {id for id, each in fight.creatures.items() if not fight.rules.takes_room(each)}
    return [
        BreakingPointView(
            who=each.who,
            of_team=each.of_team,
            name=name_of(fight, each),
            words=in_words(fight, each),
            percent=each.percent or None,
            leader=each.leader or None,
            then=each.then,
        )
        for each in sorted(fight.breaking_points, key=lambda each: not each.of_team)
        if each.of_team or each.who not in dead
    ]


def runners(fight: AnyFight) -> list[str]:
    return [id for id, each in fight.creatures.items() if is_fleeing(fight, each)]
