"""Creatures stop fighting and start again, without leaving the scene."""

from collections.abc import Iterable, Iterator, Sequence

from omnitable.engine.map.space import room_near
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import BYSTANDERS, enemy_team, has_fled, is_neutral
from omnitable.engine.state.events import Attacked, Checked, Damaged, Event
from omnitable.engine.state.fight import AnyCreature, AnyFight, Aside


def why_no_surrender(fight: AnyFight, who: AnyCreature) -> str | None:
    rules = fight.rules
    if who.aside and who.aside.why == "surrendered":
        return f"{who.name} has already surrendered."
    if is_neutral(who):
        return f"{who.name} is neutral, and is fighting nobody."
    gone = has_fled(who) or rules.roles.fled in who.effects
    if gone or not rules.takes_turns(who) or rules.owner(who) != who.id:
        return f"{who.name} takes no turns, and cannot surrender."
    return None


def give_up(play: AnyPlay, creatures: Sequence[AnyCreature]) -> None:
    """All at once, so that the turn never passes to one who is about to surrender too."""
    fight = play.fight
    stop_fleeing(fight, creatures)
    for each in creatures:
        each.aside = Aside("surrendered", in_this_fight=not fight.exploring)
        if fight.rules.conscious(each):
            play.note("{who} surrenders.", "status", who=each)
        else:
            play.note("{who} will not fight on.", "status", who=each)
    for each in () if fight.exploring else creatures:
        fight.rules.leave(play, each)


def stop_fleeing(fight: AnyFight, creatures: Iterable[AnyCreature]) -> None:
    if fight.fleeing:
        ids = {each.id for each in creatures}
        fight.fleeing = {id: since for id, since in fight.fleeing.items() if id not in ids}


def rally(play: AnyPlay, who: AnyCreature) -> None:
    """One who was fleeing fights on, and keeps its place in the order."""
    stop_fleeing(play.fight, [who])
    play.note("{who} rallies.", "status", who=who)


def join_in(play: AnyPlay, who: AnyCreature, team: str | None = None) -> None:
    """One who stood aside fights, last in this round."""
    fight = play.fight
    assert who.aside
    if who.aside.at:
        who.at = room_near(fight, who, who.aside.at)
    if team or (is_neutral(who) and who.team == BYSTANDERS):
        who.team = team or who.aside.team or enemy_team(fight)
    who.aside = None
    stop_fleeing(fight, [who])
    if fight.rules.conscious(who):
        text = "{who} is ready to fight" if fight.exploring else "{who} joins the fight"
        play.note(text + ", for {team}.", "status", who=who, team=fight.team_name(who.team))
    if not fight.exploring and fight.rules.takes_turns(who):
        fight.rules.join_last(play, who)


def engage_the_attacked(
    play: AnyPlay, me: AnyCreature | None, target: AnyCreature | None, events: Iterable[Event]
) -> None:
    """After a command: whoever was left out joins in, if it was aimed at or hurt."""
    everyone = play.fight.creatures.values()
    if left_out := [each for each in everyone if each.aside and each.aside.why == "left-out"]:
        roused = {each.id for each in _victims(me, target, events)}
        for each in left_out:
            if each.id in roused:
                join_in(play, each)


def _victims(
    me: AnyCreature | None, target: AnyCreature | None, events: Iterable[Event]
) -> Iterator[AnyCreature]:
    if me and target and target.team != me.team:
        yield target
    for event in events:
        if isinstance(event, Attacked | Damaged):
            yield event.target
        elif isinstance(event, Checked) and me and event.who.team != me.team:
            yield event.who  # it had to save against something
