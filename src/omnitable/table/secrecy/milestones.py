"""Marks the entries at which a fight began or someone fell, whatever words a game uses for it."""

from collections.abc import Callable, Iterator
from functools import partial

from omnitable.engine.log.facts import AttackFacts, DamageFacts, Facts, Milestone, NoteFacts, Who
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.seats import summoner
from omnitable.table.storage.store import Logged


def with_milestones(
    before: AnyFight | None, after: AnyFight, entries: list[Logged]
) -> list[Logged]:
    """Only an entry that the players are told is marked, so a mark tells them nothing more."""
    entries = entries.copy()

    def mark(milestone: Milestone, fits: Callable[[Facts], bool]) -> None:
        for place, (facts, told) in reversed([*enumerate(entries)]):
            if told and not told.milestone and fits(told):
                update = {"milestone": milestone}
                entries[place] = Logged(
                    facts.model_copy(update=update), told.model_copy(update=update)
                )
                return

    if not after.exploring and (before is None or before.exploring):
        mark("fight", lambda facts: isinstance(facts, NoteFacts) and facts.kind == "round")
    for id, milestone in _falls(before, after) if before else ():
        mark(milestone, partial(_befalls, id))
    return entries


def victim_of(facts: Facts) -> Who | None:
    match facts:
        case NoteFacts(kind="status"):
            return facts.creatures.get("who")
        case AttackFacts() | DamageFacts():
            return facts.target
    return None


def _befalls(id: str, facts: Facts) -> bool:
    victim = victim_of(facts)
    return victim is not None and victim.id == id


def _falls(before: AnyFight, after: AnyFight) -> Iterator[tuple[str, Milestone]]:
    rules = after.rules

    def has_fallen(creature: AnyCreature) -> bool:
        return not rules.conscious(creature) and rules.roles.fled not in creature.effects

    for id, now in people(after).items():
        was = before.creatures.get(id)
        if was is None or not has_fallen(now) or summoner(after, now):
            continue
        dies = rules.roles.dead in now.effects.keys() - was.effects.keys()
        if now.team == after.scene.party and dies:
            yield id, "member-dead"
        elif not has_fallen(was):
            yield id, "member-down" if now.team == after.scene.party else "other-down"
