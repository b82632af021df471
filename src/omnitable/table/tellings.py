"""What the players read of each event. An event is secret unless a rule here tells it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from omnitable.engine.events import Attacked, Checked, Damaged, Event, Harm, Healed, Moved, Note
from omnitable.engine.goals import verdict
from omnitable.engine.log import Entry
from omnitable.engine.modifiers import Sum
from omnitable.engine.narration import narrate, sentence
from omnitable.engine.secrecy import ground_in_sight, lies_in_wait, sighted, under_fog
from omnitable.engine.state import AnyCreature, AnyFight, Creature
from omnitable.grid import Square, Tile
from omnitable.table.store import Logged

SOMEONE = "Someone unseen"

_SOMETHING = "something unseen"
_TOTALS = re.compile(r" \([−\d]+ against [−\d?-]+\)(?=\.$)")
_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


def logged(
    before: AnyFight | None,
    after: AnyFight,
    events: Iterable[Event],
    actor: AnyCreature | None = None,
    override: bool = False,
    cost: str = "",
) -> list[Logged]:
    """The entries of one command. `cost` goes on the first that is about its actor."""
    witness, entries = Witness(after, sighted(before) if before else ()), []
    in_the_open = actor is None or witness.sees(actor)
    for event in events:
        if _is_passed_over(after, event):
            continue
        entry = narrate(after.rules, event)
        told = witness.tell(event, entry, in_the_open)
        entry.override = override and entry.kind not in ("round", "turn")
        if actor and entry.who == actor.id:
            entry.cost, cost = cost, ""
        if told:
            # What an enemy paid would tell how far it went out of sight, or what it has to spend.
            whole = after.secrecy.numbers == "all" and told.text == entry.text
            ours = actor is not None and actor.team == after.scene.party
            marks = {"override": entry.override, "cost": entry.cost if ours or whole else ""}
            told = told.model_copy(update=marks)
        entries.append(Logged(entry, told))
    return _with_verdict(before, after, entries)


def _is_passed_over(fight: AnyFight, event: Event) -> bool:
    """Not even the GM needs a line for each turn that an ambusher lets go."""
    who = event.facts.get("who") if isinstance(event, Note) and event.kind == "turn" else None
    return isinstance(who, Creature) and lies_in_wait(fight, who)


def _with_verdict(before: AnyFight | None, after: AnyFight, entries: list[Logged]) -> list[Logged]:
    """The players hear who has won as far as the party can tell, which may not be the truth."""
    outcome = after.known.outcome
    if outcome == (before and before.known.outcome) or (after.ended and not _declared(entries)):
        return entries
    told = narrate(after.rules, verdict(after, outcome))
    for place, (entry, _) in enumerate(entries):
        if entry.text == told.text:
            return [*entries[:place], *entries[place + 1 :], Logged(entry, told)]
    return [*entries, Logged(Entry(text=f"The players are told: {told.text}"), told)]


def _declared(entries: list[Logged]) -> bool:
    return any(entry.kind == "fight" and not told for entry, told in entries)


class Witness:
    """The party, which follows anyone whom it saw before a command or sees after it."""

    def __init__(self, fight: AnyFight, seen_before: Collection[str] = ()) -> None:
        self._fight = fight
        self._seen_now = sighted(fight)
        self._seen = self._seen_now.union(seen_before)

    def sees(self, creature: AnyCreature) -> bool:
        return creature.id in self._seen and not creature.hidden

    def tell(self, event: Event, entry: Entry, in_the_open: bool) -> Entry | None:
        """`entry` is the GM's. `in_the_open` is whether the party saw who gave the command."""
        match event:
            case Note():
                note = self._note(event, in_the_open)
                return self._narrate(note) if note else None
            case Moved() if self.sees(event.who):
                return self._move(event, entry)
            case Attacked() if self.sees(event.target):
                return self._attack(event, entry)
            case Checked() if self.sees(event.who):
                return self._check(event, entry)
            case Damaged() | Healed() if self.sees(event.target):
                return self._harm(event, entry)
        return None

    def trigger(self, note: Note) -> str:
        """Why one of the party may react. They need not see who is the cause."""
        facts = {
            key: SOMEONE if isinstance(fact, Creature) and not self.sees(fact) else fact
            for key, fact in note.facts.items()
        }
        return sentence(self._veiled(replace(note, facts=facts)))

    def _narrate(self, event: Event) -> Entry:
        return narrate(self._fight.rules, event)

    def _veils(self, creature: AnyCreature) -> bool:
        return self._fight.secrecy.numbers != "all" and creature.team != self._fight.scene.party

    def _sees_ground(self, squares: Sequence[Square]) -> list[bool]:
        if not (squares and (board := under_fog(self._fight))):
            return [True] * len(squares)
        mask = ground_in_sight(self._fight, board, self._seen_now)
        return [
            bool(mask >> each.y * board.width + each.x & 1) and board[each] is not Tile.SMOKE
            for each in squares
        ]

    def _note(self, note: Note, in_the_open: bool) -> Note | None:
        facts = dict(note.facts)
        if facts.get("for_gm"):
            return None
        if not any(_creatures_in(facts.values())):
            squares = [fact for fact in facts.values() if isinstance(fact, Square)]
            public = in_the_open or note.kind in ("round", "fight")
            return note if public and all(self._sees_ground(squares)) else None
        working = note.working
        for key, fact in note.facts.items():
            if named := list(_creatures_in([fact])):
                if not (seen := [each for each in named if self.sees(each)]):
                    return None
                if isinstance(fact, list):
                    facts[key], working = seen, self._first_rolls(working, seen)
        return self._veiled(Note(note.template, facts, note.kind, working))

    def _first_rolls(self, working: Sequence[Sum], seen: list[AnyCreature]) -> list[Sum]:
        """Of a list's working, one roll each: a second would show that someone was tied."""
        names = {each.name for each in seen if not self._veils(each)}
        first: dict[str, Sum] = {}
        for roll in working:
            first.setdefault(roll.label.rpartition(": ")[0], roll)
        return [roll for name, roll in first.items() if name in names]

    def _veiled(self, note: Note) -> Note:
        if not any(
            isinstance(fact, Creature) and self._veils(fact) for fact in note.facts.values()
        ):
            return note

        def without_number(field: re.Match[str]) -> str:
            fact, noun = note.facts[field[1]], field[2]
            if not (isinstance(fact, int | str) and re.search(r"\d", str(fact))):
                return field[0]
            return f"some {noun}s" if noun and noun.isalpha() else "?"

        template = _FIELD.sub(without_number, note.template).replace(" (? against ?)", "")
        return Note(template, note.facts, note.kind)

    def _move(self, move: Moved, entry: Entry) -> Entry:
        who, lit = move.who, self._sees_ground(move.path)
        if who.team == self._fight.scene.party or (all(lit) and who.id in self._seen_now):
            return entry
        if who.id in self._seen_now:
            text = f"{who.name} comes into sight at {move.path[-1]}."
            path = entry.path[len(lit) - _leading(lit[::-1]) :]
        else:
            text, path = f"{who.name} goes out of sight.", []
        return Entry(text=text, kind="move", who=who.id, path=path)

    def _attack(self, attack: Attacked, entry: Entry) -> Entry:
        unseen, harm = not self.sees(attack.who), attack.harm
        theirs, on_them = unseen or self._veils(attack.who), self._veils(attack.target)
        if not (theirs or on_them):
            return entry
        told = replace(attack, harm=harm and self._plain(harm, attack.target, not theirs))
        if unseen:
            stranger = replace(attack.who, name=SOMEONE)
            told = replace(told, who=stranger, means=_SOMETHING, remark="")
        entry = self._narrate(told)
        roll, defence, *rest = entry.working
        entry.working = [roll] * (not theirs) + [defence] * (not on_them) + rest
        if on_them:
            entry.working = [each for each in entry.working if each.label != "Bars"]
        entry.text = _TOTALS.sub("", entry.text).replace(f" with {_SOMETHING}", "")
        entry.who = None if unseen else entry.who
        return entry

    def _check(self, check: Checked, entry: Entry) -> Entry:
        if self._fight.secrecy.numbers == "all":
            return entry
        if not self._veils(check.who):
            return self._narrate(replace(check, against=None))  # it may be an enemy's number
        result = {None: "", True: " and succeeds", False: " and fails"}[check.passed]
        text = f"{check.who.name} rolls for {check.result.label}{result}."
        return Entry(text=text, kind="check", tone=entry.tone, who=entry.who)

    def _harm(self, event: Damaged | Healed, entry: Entry) -> Entry:
        if self._fight.secrecy.numbers == "all":
            return entry
        target = event.target
        if self._veils(target) and isinstance(event, Healed):
            text = f"{target.name} recovers, from {event.cause}."
            return Entry(text=text, kind="heal", target=target.id)
        entry = self._narrate(replace(event, harm=self._plain(event.harm, target, True)))
        if self._veils(target):
            entry.working = [each for each in entry.working if each.label != "Bars"]
        return entry

    def _plain(self, harm: Harm, target: AnyCreature, with_dice: bool) -> Harm:
        """Only the damage dice, since the terms hold one side's bonuses and the other's armour."""
        first = harm.working[0] if with_dice and harm.working else None
        dice = [Sum(first.label, first.roll.total, (), first.roll)] if first and first.roll else []
        return Harm(dice, harm.changes)


def _creatures_in(facts: Iterable[object]) -> Iterator[AnyCreature]:
    for fact in facts:
        for each in fact if isinstance(fact, list) else [fact]:
            if isinstance(each, Creature):
                yield each


def _leading(flags: list[bool]) -> int:
    return len(list(takewhile(bool, flags)))
