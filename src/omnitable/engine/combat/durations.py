"""How long effects last, and the edges of turns at which they end."""

from collections.abc import Iterable

from msgspec.structs import replace

from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight, Edge, Effect, Ending, Until
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted


def for_rounds(fight: AnyFight, creature: AnyCreature, rounds: int) -> Until:
    """Long enough to cover that many of its turns, counting one under way."""
    under_way = fight.turn in (creature.id, creature.team)
    return Until(creature.id, "start" if under_way else "end", rounds)


def as_given(
    fight: AnyFight,
    creature: AnyCreature,
    status: Status,
    rounds: int | None = None,
    by: AnyCreature | None = None,
) -> Effect:
    """A status with its own amount and ending, and its own duration unless one is given."""
    rounds = rounds or status.rounds
    return Effect(
        for_rounds(fight, creature, rounds) if rounds else None,
        status.amount,
        by.id if by else "",
        fight.rules.owner(by) if by else "",
        Ending(status.ends, status.difficulty) if status.ends else None,
    )


def lingering(fight: AnyFight, creature: AnyCreature) -> list[str]:
    """Its statuses that outlast the fight."""
    known = fight.scene.statuses
    return [id for id in creature.effects if id in known and known[id].lingers]


def pass_edge(play: AnyPlay, creature: AnyCreature, edge: Edge) -> None:
    """A creature's turn starts or ends: count it off, and end what was waiting for that."""
    fight = play.fight
    id, starts, timed = creature.id, edge == "start", []
    for holder in _concerned(fight, creature):
        for name, effect in holder.effects.items():
            # Only a start counts a turn off.
            until = effect.until
            if until is None or not (starts or (until.turns <= 0 and until.edge == "end")):
                continue
            its_own = holder is creature and until.who == id
            if its_own or _timekeeper(fight, holder, until) is creature:
                timed.append((holder, name, effect, until))
    for holder, name, effect, until in timed:
        if holder.effects.get(name) is not effect:
            continue  # it has gone with one that ended before it
        turns = until.turns - starts
        due = turns <= 0 and until.edge == edge
        if due and not (starts and holder is creature and _acts(fight, name)):
            expire(play, holder, name)
        elif starts:
            holder.effects[name] = replace(effect, until=Until(until.who, until.edge, turns))


def _concerned(fight: AnyFight, creature: AnyCreature) -> list[AnyCreature]:
    """The creature itself, and whoever has an effect that is counted in its turns."""
    id, found = creature.id, []
    for holder in fight.creatures.values():
        if holder is creature:
            found.append(holder)
        elif holder.effects:
            for effect in holder.effects.values():
                if effect.until is not None and effect.until.who == id:
                    found.append(holder)
                    break
    return found


def keeping_time(fight: AnyFight) -> set[str]:
    """The ids of all whose turns may count for some effect. The others have no edge to pass."""
    ids = set()
    for holder in fight.creatures.values():
        for effect in holder.effects.values():
            if effect.until is not None:
                ids |= {holder.id, effect.until.who}
    return ids


def pass_round_aside(play: AnyPlay) -> None:
    """A round ends. For those who stand aside, that counts as a turn in which nothing happens."""
    for each in play.fight.creatures.values():
        if each.aside and play.fight.round:
            pass_edge(play, each, "start")
            end_spent(play, each)
            pass_edge(play, each, "end")


def end_spent(play: AnyPlay, creature: AnyCreature) -> None:
    """A status that acts as a turn starts, and ends there too, goes once it has acted."""
    for name in [*creature.effects]:
        until = effect.until if (effect := creature.effects.get(name)) else None
        if until and until.turns <= 0 and until.edge == "start" and _acts(play.fight, name):
            expire(play, creature, name)


def _acts(fight: AnyFight, name: str) -> bool:
    """Whether it does something as its holder's turn starts."""
    return name in fight.scene.ticking or name in fight.rules.each_turn


def is_timed(creature: AnyCreature, name: str) -> bool:
    return name in creature.effects and creature.effects[name].until is not None


def run_out(play: AnyPlay, creature: AnyCreature, names: Iterable[str]) -> None:
    """End those that are counted in turns, since no more will be taken."""
    for name in names:
        if is_timed(creature, name):
            expire(play, creature, name)


def count_off(play: AnyPlay, holder: AnyCreature, rounds: int) -> None:
    """Whole rounds go by with no fight on, so it does not matter whose turns were counted."""
    for name in list(holder.effects):
        if (effect := holder.effects.get(name)) and (until := effect.until):
            if until.turns <= rounds:
                expire(play, holder, name)
            else:
                left = replace(until, turns=until.turns - rounds)
                holder.effects[name] = replace(effect, until=left)


def expire(play: AnyPlay, holder: AnyCreature, name: str) -> None:
    rules, effect = play.fight.rules, holder.effects.pop(name)
    if status := play.fight.scene.statuses.get(name):
        play.note("{status} ends for {who}.", "status", status=status, who=holder)
    elif effect.label:
        play.note("“{label}” ends for {who}.", "status", label=effect.label, who=holder)
    rules.expire(play, holder, name, effect)


def ending(fight: AnyFight, holder: AnyCreature, until: Until) -> str:
    """When an effect ends, in words."""
    if fight.exploring:
        return f"for {counted(max(1, until.turns), 'more round')}"
    keeper = _timekeeper(fight, holder, until)
    if until.turns <= 0:
        return f"until the {until.edge} of this turn"
    whose = "its" if keeper.hidden else f"{keeper.name}’s"
    if until.turns == 1:
        return f"until the {until.edge} of {whose} next turn"
    return f"until the {until.edge} of {whose} turn, {until.turns} turns on"


def _timekeeper(fight: AnyFight, holder: AnyCreature, until: Until) -> AnyCreature:
    """One who takes no more turns could never end an effect, so its holder keeps time instead."""
    keeper = fight.creatures.get(until.who)
    return keeper if keeper and fight.rules.takes_turns(keeper) else holder
