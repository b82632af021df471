"""The goal with its checklist, and for the GM, the reinforcements that have yet to come."""

import re
from collections.abc import Iterator
from itertools import groupby

from omnitable.engine.combat.objectives import Objective, Progress, objectives
from omnitable.engine.combat.secrecy import objectives_known
from omnitable.engine.combat.waves import as_they_come
from omnitable.engine.map.space import squares_of
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import counted
from omnitable.table.seats import Seat
from omnitable.table.view_models.gm import LatecomerView, WaveView
from omnitable.table.view_models.scene import ObjectiveView


def goal_in_words(fight: AnyFight, checklist: list[ObjectiveView]) -> str:
    goal = fight.scene.goal
    named = any(each.way in ("use", "defeat") for each in checklist)
    ways = ["meet the objectives"] if named else []
    if goal.evac:
        ways.append("get everyone still standing into the evac zone")
    if goal.rounds:
        ways.append(f"hold out for {counted(goal.rounds, 'round')}")
    return goal.text or f"{', or '.join([*ways, 'be the last side standing']).capitalize()}."


def checklist(whole: AnyFight, seen: AnyFight, seat: Seat | None) -> list[ObjectiveView]:
    """What must be kept safe, then each way to win. Players have only what the party has seen."""
    known = [each for each in objectives_known(whole) if each.name]
    ids = {each.id for each in known}
    listed = sorted(known if seat else objectives(whole), key=lambda each: each.way != "protect")
    items = [
        ObjectiveView(
            way=each.way,
            text=_worded(seen, each),
            progress=each.progress,
            unseen=each.id not in ids,
        )
        for each in listed
    ]
    items += _in_the_fight(seen)
    to_win = (each for each in items if each.way != "protect")
    for first, *_ in [[*group] for _, group in groupby(to_win, key=lambda each: each.way)][1:]:
        first.instead = True
    return items


def _worded(fight: AnyFight, objective: Objective) -> str:
    thing = fight.objects.get(objective.id)
    verbs = {"use": thing and thing.action, "defeat": "Destroy" if thing else "Defeat"}
    return f"{verbs.get(objective.way) or 'Protect'} {re.sub('^The ', 'the ', objective.name)}"


def _in_the_fight(fight: AnyFight) -> Iterator[ObjectiveView]:
    if fight.exploring:
        return
    goal, how = fight.scene.goal, fight.outcome and fight.outcome.how
    progress: Progress
    if goal.evac:
        party = fight.team(fight.scene.party)
        ours = [each for each in party if fight.rules.stands(each) and not each.aside]
        there = sum(not goal.evac.isdisjoint(squares_of(fight, each)) for each in ours)
        text = f"Reach the evac zone ({there} of {len(ours)})"
        progress = "met" if how == "evac" else "open"
        yield ObjectiveView(way="evac", text=text, progress=progress)
    if goal.rounds:
        done = min(max(fight.round - 1, 0), goal.rounds)
        text = f"Hold out ({done} of {counted(goal.rounds, 'round')})"
        progress = "met" if how == "held" else "open"
        yield ObjectiveView(way="hold", text=text, progress=progress)


def wave_views(fight: AnyFight) -> list[WaveView]:
    """One for each round and team, the soonest first."""
    waves: dict[tuple[int, str], list[LatecomerView]] = {}
    late = tuple(sorted(fight.late, key=lambda each: (not each.round, each.round)))
    for each, come in zip(late, as_they_come(fight, late), strict=True):
        waves.setdefault((each.round, come.team), []).append(
            LatecomerView(
                id=each.creature.id,
                name=come.name,
                icon=come.sheet.icon,
                size=come.sheet.size,
                at=str(come.at) if come.at else None,
                note=fight.notes.creatures.get(each.creature.id, ""),
            )
        )
    return [
        WaveView(round=round or None, team=team, members=members)
        for (round, team), members in waves.items()
    ]
