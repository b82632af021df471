"""Several creatures in one word of a line: `vega,okoro`, or a team."""

from dataclasses import dataclass
from typing import Annotated, Any

from omnitable.engine.commands.arguments import CREATURE, Named
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.names import loosely


@dataclass(frozen=True, slots=True)
class Group:
    ids: tuple[str, ...]
    late: bool = False  # they are reinforcements, who are not in the scene yet

    def among(self, fight: AnyFight) -> list[AnyCreature]:
        """Each of them once, in the order of the encounter, which is the order of their dice."""
        return [each for id, each in fight.creatures.items() if id in self.ids]

    def __str__(self) -> str:
        return ",".join(self.ids)


class _Names(Named):
    def read(self, fight: AnyFight, me: AnyCreature | None, text: str) -> Group:
        names = [name for name in map(str.strip, text.split(",")) if name] or [text]
        try:
            return Group(tuple(id for name in names for id in _meant_by(fight, name)))
        except Refused:
            whole = [id for id, each in fight.creatures.items() if _same(each.name, text)]
            if "," in text and len(whole) == 1:  # a name with a comma of its own
                return Group((whole[0],))
            raise


def _meant_by(fight: AnyFight, name: str) -> list[str]:
    """A creature comes before a team of the same name."""
    if not loosely(name.rpartition(" ")[2]) and not any(
        each.name == name for each in fight.creatures.values()
    ):
        raise Refused(f'There is no creature "{name}" here.')  # a sign belongs to what follows
    try:
        return [CREATURE.read(fight, None, name).id]
    except Refused:
        members = [
            id
            for id, each in fight.creatures.items()
            if _same(each.team, name) or _same(fight.team_name(each.team), name)
        ]
        if not members:
            raise
        return members


def _same(a: str, b: str) -> bool:
    return loosely(a) == loosely(b)


def _creatures_and_teams(fight: AnyFight, me: AnyCreature | None) -> dict[str, Any]:
    teams = {each.team: each.team for each in fight.creatures.values()}
    return fight.creatures | {id: team for id, team in teams.items() if id not in fight.creatures}


SEVERAL = _Names("creature", _creatures_and_teams)
Several = Annotated[Group, SEVERAL]
