"""The GM changes the order of turns."""

from collections.abc import Sequence

from omnitable.engine.combat.secrecy import sighted
from omnitable.engine.commands.arguments import CREATURE, TEAM
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyFight


@special_verb(override=True)
def order(fight: AnyFight, who: str) -> Doing:
    """Reorder the fight: a list with commas, first to last. Nobody gains or loses a turn."""
    named: list[str] = []
    for name in filter(None, map(str.strip, who.split(","))):
        if (id := _place(fight, name)) in named:
            raise Refused(f'"{name}" is listed twice.')
        named.append(id)
    if not named:
        raise Refused("Say who goes first, second and so on, with commas between them.")
    before, after = fight.order, tuple(dict.fromkeys([*named, *fight.order]))
    play = yield Plan()
    fight.rules.set_order(fight, after)
    _announce(play, before, after)


def _place(fight: AnyFight, name: str) -> str:
    """The member of the order that a name stands for."""
    if fight.rules.team_turns:
        return str(TEAM.read(fight, None, name))
    creature = CREATURE.read(fight, None, name)
    if creature.id not in fight.order:
        raise Refused(f"{creature.name} takes no turns.")
    return str(creature.id)


def _announce(play: AnyPlay, before: Sequence[str], after: Sequence[str]) -> None:
    """The players hear only of a change among those whom they see."""
    fight = play.fight
    by_team, visible = fight.rules.team_turns, sighted(fight)
    if by_team:
        visible = {fight.creatures[id].team for id in visible}

    def tell(text: str, ids: Sequence[str], for_gm: bool = False) -> None:
        order = [fight.team_name(id) if by_team else fight.creatures[id] for id in ids]
        members = {f"members of {id}": fight.team(id) for id in ids if by_team}
        play.emit(Note(text, {"order": order, "for_gm": for_gm, **members}))

    was, now = ([id for id in each if id in visible] for each in (before, after))
    if was != now:
        tell("The GM changes the order to {order}.", now)
    if was == now or len(now) < len(after):
        tell("The whole order is {order}.", after, for_gm=True)
