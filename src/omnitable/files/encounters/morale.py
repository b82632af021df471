"""Breaking points in a file: a combatant's `morale`, and a team's `[morale.TEAM]`."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

from omnitable.engine.content.models import Loose, Model, Name
from omnitable.engine.errors import Unusable
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.morale import MOST_PERCENT, BreakingPoint, Then
from omnitable.engine.text.names import as_id, hint
from omnitable.files.encounters.goals import ids_meant

Percent = Annotated[int, Field(ge=1, le=MOST_PERCENT)]


class Morale(Model):
    health: Percent  # that is left
    then: Annotated[Then, Loose] = "flee"


class TeamMorale(Model):
    down: Percent | None = None
    leader: Name | None = None
    then: Annotated[Then, Loose] = "flee"


def team_points(fight: AnyFight, tables: Mapping[str, TeamMorale]) -> Iterator[BreakingPoint]:
    everyone = (*people(fight).values(), *(each.creature for each in fight.late))
    names = {each.id: each.name for each in everyone}
    teams = [fight.scene.party, *((c.aside and c.aside.team) or c.team for c in everyone)]
    seen = set()
    for key, table in tables.items():
        place, team = f"morale.{key}", as_id(key)
        if team not in teams:
            raise Unusable(f'{place}: There is no team "{key}".{hint(key, dict.fromkeys(teams))}')
        if team in seen:
            raise Unusable(f"{place}: That team already has a breaking point.")
        if not (table.down or table.leader):
            raise Unusable(f"{place}: Give a percentage, such as down = 50, or a leader.")
        seen.add(team)
        leaders = ids_meant(
            f"{place}.leader", [table.leader] if table.leader else [], names, "combatant"
        )
        yield BreakingPoint(team, True, table.down or 0, table.then, next(leaders, ""))
