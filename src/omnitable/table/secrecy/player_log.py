"""The entries of one command: the facts of each event, and those that the party witnessed."""

from collections.abc import Iterable

from msgspec.structs import replace

from omnitable.engine.combat.goals import BY_OBJECTIVES, verdict
from omnitable.engine.combat.objects import is_idle_news
from omnitable.engine.combat.secrecy import lies_in_wait, sighted
from omnitable.engine.log.facts import (
    CheckFacts,
    DamageFacts,
    Facts,
    NoteFacts,
    Who,
    facts_of,
    note_facts,
)
from omnitable.engine.log.impacts import impact_of
from omnitable.engine.log.impersonal import leave_out_the_gm
from omnitable.engine.log.narration import SOMEONE, in_words
from omnitable.engine.state.events import Dealing, Event, Note, Request, TriggerFired
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.table.secrecy.knowledge import Witness, subject_of
from omnitable.table.secrecy.milestones import with_milestones
from omnitable.table.storage.store import Logged


def logged(
    before: AnyFight | None,
    after: AnyFight,
    events: Iterable[Event],
    actor: AnyCreature | None = None,
    override: bool = False,
    cost: str = "",
) -> list[Logged]:
    """`cost` goes on the first entry that is about the actor."""
    witness, entries = Witness(after, sighted(before) if before else ()), []
    by_trigger, types = False, dict[str, str]()
    for event in events:
        if isinstance(event, Dealing):
            types[event.target.id] = event.type
        if _is_passed_over(after, event) or is_idle_news(event) or isinstance(event, Request):
            continue
        if isinstance(event, TriggerFired):
            actor, override, by_trigger = None, False, True
        facts, stated = facts_of(after.rules, after.geometry, event, after.creatures), ""
        if isinstance(facts, DamageFacts):
            facts.type = stated = types.pop(facts.target.id, "")
        facts.impact = impact_of(after, event, stated)
        if by_trigger:
            leave_out_the_gm(facts)
        facts.override = override and not _is_of(facts, "round", "turn", "answer")
        subject = None if answerer_in(facts) else subject_of(facts)
        if actor and subject and subject.id == actor.id:
            facts.cost, cost = cost, ""
        if actor and isinstance(facts, NoteFacts) and not _is_of(facts, "round", "fight"):
            facts.actor = None if facts.creatures or facts.groups else Who.of(actor)
        entries.append(Logged(facts, witness.told(facts)))
    return with_milestones(before, after, _with_verdict(before, after, entries))


def as_called(entries: list[Logged], about: str) -> list[Logged]:
    """A called roll says what it was for, and keeps its difficulty from those still to roll."""
    checks = [facts for facts, _ in entries if isinstance(facts, CheckFacts)]
    called = []
    for facts, told in entries:
        if isinstance(facts, CheckFacts) and facts.who == checks[0].who:
            why = {"label": f"{facts.label} ({about})"} if about and facts is checks[0] else {}
            facts = facts.model_copy(update=why)
            told = told and told.model_copy(update={**why, "against": None})
        called.append(Logged(facts, told))
    return called


def trigger_for(fight: AnyFight, who: AnyCreature, trigger: Note) -> str:
    """Why one of the party may react. They need not see who is the cause."""
    witness = Witness(fight, [who.id])
    facts = {
        key: SOMEONE
        if isinstance(fact, Creature) and fact is not who and not witness.knows(Who.of(fact))
        else fact
        for key, fact in trigger.facts.items()
    }
    told = witness.without_numbers(note_facts(replace(trigger, facts=facts)))
    return in_words(told).text if told else ""


def answerer_in(facts: Facts) -> Who | None:
    """Whose standing answer it tells of, which is no business of the other players'."""
    return subject_of(facts) if _is_of(facts, "answer") else None


def _is_of(facts: Facts, *kinds: str) -> bool:
    return isinstance(facts, NoteFacts) and facts.kind in kinds


def _is_passed_over(fight: AnyFight, event: Event) -> bool:
    """Not even the GM needs a line for each turn that an ambusher lets go."""
    who = event.facts.get("who") if isinstance(event, Note) and event.kind == "turn" else None
    return isinstance(who, Creature) and lies_in_wait(fight, who)


def _with_verdict(before: AnyFight | None, after: AnyFight, entries: list[Logged]) -> list[Logged]:
    """The players hear who has won as far as the party can tell, which may not be the truth."""
    outcome = after.known.outcome
    declared = any(_is_of(facts, "fight") and not told for facts, told in entries)
    by_goal = outcome is not None and outcome.how in (*BY_OBJECTIVES, "declared")
    if outcome == (before and before.known.outcome):
        return entries
    if after.exploring and not (by_goal or declared):
        return entries
    theirs = note_facts(verdict(after, outcome))
    told = theirs.model_copy(update={"for_gm": False})
    if outcome or (before and not before.exploring):
        told.milestone = "verdict" if outcome else "fight-resumed"
    # That the fight goes on, or is lost, tells of an enemy on its feet.
    won = outcome and outcome.winner in (None, after.scene.party)
    if after.known.at_large and not (won or by_goal):
        told.groups = {"standing": [Who.of(after.creatures[id]) for id in after.known.at_large]}
    for place, (facts, _) in enumerate(entries):
        if facts.model_copy(update={"override": False}) == theirs:
            return [*entries[:place], *entries[place + 1 :], Logged(facts, told)]
    remark = theirs.model_copy(
        update={"template": f"The players are told: {theirs.template}", "kind": "note"}
    )
    return [*entries, Logged(remark, told)]
