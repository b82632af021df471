"""The GM calls reinforcements in, and says who has won."""

from typing import Annotated

from omnitable.engine.combat.goals import declare_victory
from omnitable.engine.combat.waves import bring_in
from omnitable.engine.commands.arguments import CREATURE, Named
from omnitable.engine.commands.groups import Group
from omnitable.engine.commands.verbs import Doing, Plan, at_any_time
from omnitable.engine.errors import Refused
from omnitable.engine.state.aside import is_neutral
from omnitable.engine.state.fight import AnyCreature, AnyFight, Outcome
from omnitable.engine.text.names import hint, loosely


class _Latecomers(Named):
    def read(self, fight: AnyFight, me: AnyCreature | None, text: str) -> Group:
        names = [name for name in map(str.strip, text.split(",")) if name] or [text]
        return Group(tuple(id for name in names for id in _meant_by(fight, name)), late=True)


def _meant_by(fight: AnyFight, name: str) -> list[str]:
    """An id comes before a team, and a team before a name, which several may share."""
    late = [each.creature for each in fight.late]
    for key in ("id", "team", "name"):
        if found := [each.id for each in late if loosely(getattr(each, key)) == loosely(name)]:
            return found
    try:
        here = CREATURE.read(fight, None, name)
    except Refused:
        likely = hint(name, _waiting(fight, None))
        raise Refused(f'Nobody called "{name}" is waiting to arrive.{likely}') from None
    raise Refused(f"{here.name} is here already.")


def _waiting(fight: AnyFight, me: AnyCreature | None) -> dict[str, object]:
    late = [each.creature for each in fight.late]
    return {**{each.team: each.team for each in late}, **{each.id: each for each in late}}


def sides(fight: AnyFight, me: AnyCreature | None = None) -> dict[str, str]:
    """The teams that could win, the party first."""
    everyone = (*fight.creatures.values(), *(each.creature for each in fight.late))
    teams = (each.team for each in everyone if not is_neutral(each))
    return {team: team for team in (fight.scene.party, *teams)}


@at_any_time
def arrive(fight: AnyFight, who: Annotated[Group, _Latecomers("creature", _waiting)]) -> Doing:
    """Reinforcements come in now: some of them, or all of a team's."""
    play = yield Plan()
    bring_in(play, [each for each in fight.late if each.creature.id in who.ids])


@at_any_time
def victory(fight: AnyFight, team: Annotated[str, Named("team", sides)]) -> Doing:
    """Say who has won, whatever the goal and whoever is standing. The players are told."""
    if fight.outcome == Outcome("declared", team):
        raise Refused(f"The victory has already been given to {fight.team_name(team)}.")
    play = yield Plan()
    declare_victory(play, team)


VERBS = (arrive, victory)
