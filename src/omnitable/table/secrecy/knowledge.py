"""Which of an event's facts the players may know. Nothing here reads or writes a sentence.

Facts pass a `Witness` when they happen, and a `LateReader` if a seat is first sent them later.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from itertools import chain, compress, dropwhile, takewhile
from typing import TypeVar

from pydantic import BaseModel

from omnitable.engine.combat.secrecy import ground_in_sight, is_secret, sighted, under_fog
from omnitable.engine.log.facts import (
    AttackFacts,
    CheckFacts,
    DamageFacts,
    Facts,
    HarmFacts,
    HealingFacts,
    MoveFacts,
    NoteFacts,
    Who,
    Worded,
    parts_of,
)
from omnitable.engine.log.impacts import ImpactFacts
from omnitable.engine.state.fight import AnyFight, Numbers
from omnitable.engine.text.log_entries import Step
from omnitable.grid import Square, Tile

M = TypeVar("M", bound=BaseModel)


class Knowledge(ABC):
    """An event is secret unless a rule here tells it."""

    def __init__(self, fight: AnyFight, numbers: Numbers) -> None:
        self._fight, self._all_numbers = fight, numbers == "all"

    @abstractmethod
    def knows(self, who: Who) -> bool: ...

    @abstractmethod
    def _knows_ground(self, squares: Sequence[str]) -> list[bool]: ...

    @abstractmethod
    def _move(self, move: MoveFacts) -> MoveFacts | None: ...

    def told(self, facts: Facts) -> Facts | None:
        told = self._with_known_cost(facts)
        return _but(told, impact=self._impact(told, told.impact)) if told and told.impact else told

    def _impact(self, told: Facts, impact: ImpactFacts) -> ImpactFacts:
        """It shows only what the rest of the entry still says."""
        if isinstance(told, NoteFacts):
            return _but(impact, area=self._area(told, impact))
        harm = getattr(told, "harm", None)
        unnamed = isinstance(told, AttackFacts) and not told.means
        element, breaks = None if unnamed else impact.element, harm and harm.bars and impact.breaks
        return _but(impact, element=element, breaks=breaks or None)

    def _area(self, note: NoteFacts, impact: ImpactFacts) -> list[str]:
        """Its reach is one of an enemy's numbers, and its edge would show walls in the dark."""
        who, area = note.creatures.get("who"), impact.area
        veiled = who is not None and self._veils(who)
        if not (veiled or under_fog(self._fight)):
            return area
        centre, chart = impact.centre, self._fight.known.chart
        if not (area and centre and all(self._knows_ground([centre]))):
            return []
        if veiled or not chart:
            return [centre] if [centre] in note.squares.values() else []
        area = [str(each) for each in chart.burst(Square.parse(centre), impact.radius)]
        return list(compress(area, self._knows_ground(area)))

    def _with_known_cost(self, facts: Facts) -> Facts | None:
        told, payer = self._narrowed(facts), subject_of(facts)
        if not (told and told.cost and payer) or self._is_ours(payer):
            return told
        # What an enemy paid would tell how far it went out of sight, or what it has to spend.
        return told if self._all_numbers and told == facts else _but(told, cost="")

    def _narrowed(self, facts: Facts) -> Facts | None:
        match facts:
            case NoteFacts() if not facts.for_gm:
                return self._note(facts)
            case MoveFacts() if self.knows(facts.who):
                return self._move(facts)
            case AttackFacts() if self.knows(facts.target):
                return self._attack(facts)
            case CheckFacts() if self.knows(facts.who):
                return self._check(facts)
            case DamageFacts() if self.knows(facts.target):
                return self._damage(facts)
            case HealingFacts() if self.knows(facts.target):
                return self._healing(facts)
            case Worded() if self._all_numbers or not facts.figures:
                named = all(any(map(self.knows, each)) for each in facts.names)
                return facts if named and all(self._knows_ground(facts.squares)) else None
        return None

    def _has_met(self, who: Who) -> bool:
        return self.knows(who) or who.id in self._fight.known.met

    def _is_ours(self, who: Who) -> bool:
        return self._fight.creatures.get(who.id, who).team == self._fight.scene.party

    def _veils(self, who: Who) -> bool:
        return not (self._all_numbers or self._is_ours(who))

    def _note(self, note: NoteFacts) -> NoteFacts | None:
        named = [*note.creatures.values(), *filter(None, [note.actor])]
        groups = {key: [*filter(self.knows, each)] for key, each in note.groups.items()}
        ground = self._knows_ground([*chain(*note.squares.values())])
        if not (all(map(self.knows, named)) and all(groups.values()) and all(ground)):
            return None
        if note.rollers:
            rolls = self._first_rolls(note)
            note = _but(note, rollers=[*rolls], working=[*rolls.values()])
        return self.without_numbers(_but(note, groups=groups))

    def without_numbers(self, note: NoteFacts) -> NoteFacts | None:
        """If they may be an enemy's. A count becomes "some", and any other needs `vaguely`."""
        about = [*note.creatures.values(), *(chain(*note.groups.values()) if note.vaguely else ())]
        if not any(map(self._veils, about)):
            return note
        template = note.vaguely or note.template
        if any(key in note.numbers and noun in ("", "+") for _, key, noun in parts_of(template)):
            return None
        return _but(note, template=template, vaguely="", numbers={}, working=[], rollers=[])

    def _first_rolls(self, note: NoteFacts) -> dict[Who, Step]:
        """Of a group's working, one roll each: a second would show that someone was tied."""
        first: dict[Who, Step] = {}
        for who, roll in zip(note.rollers, note.working, strict=False):
            if self.knows(who) and not self._veils(who):
                first.setdefault(who, roll)
        return first

    def _attack(self, attack: AttackFacts) -> AttackFacts:
        who = attack.who if attack.who and self.knows(attack.who) else None
        by_them, on_them = who is None or self._veils(who), self._veils(attack.target)
        if not (by_them or on_them):
            return attack
        return _but(
            attack,
            who=who,
            means=attack.means if who else "",
            remark=attack.remark if who else "",
            roll=None if by_them else attack.roll,
            defence=None if on_them else attack.defence,
            harm=attack.harm and _plain(attack.harm, dice=not by_them, bars=not on_them),
        )

    def _check(self, check: CheckFacts) -> CheckFacts:
        if check.secret:
            check = _but(check, against=None)
        if self._all_numbers and (check.opponent is None or self._has_met(check.opponent)):
            return check
        roll = None if self._veils(check.who) else check.roll
        return _but(check, roll=roll, against=None, opponent=None)  # it may be an enemy's number

    def _damage(self, damage: DamageFacts) -> DamageFacts:
        traced = damage.by is None or self._has_met(damage.by)
        if self._all_numbers and traced:
            return damage
        harm = _plain(damage.harm, dice=traced, bars=not self._veils(damage.target))
        return _but(damage, harm=harm, by=damage.by if traced else None)

    def _healing(self, healing: HealingFacts) -> HealingFacts:
        if self._all_numbers or not healing.harm:
            return healing
        harm = None if self._veils(healing.target) else _plain(healing.harm, dice=True, bars=True)
        return _but(healing, harm=harm)


class Witness(Knowledge):
    """The party, which follows anyone whom it saw before a command or sees after it."""

    def __init__(self, fight: AnyFight, seen_before: Collection[str] = ()) -> None:
        super().__init__(fight, fight.secrecy.numbers)
        self._seen_now = sighted(fight)
        hidden = {id for id, each in fight.creatures.items() if each.hidden}
        self._seen = self._seen_now.union(seen_before) - hidden

    def knows(self, who: Who) -> bool:
        return who.id in self._seen

    def _narrowed(self, facts: Facts) -> Facts | None:
        if isinstance(facts, MoveFacts) and not self.knows(facts.who):
            return self._passage(facts)
        return super()._narrowed(facts)

    def _passage(self, move: MoveFacts) -> MoveFacts | None:
        """The last stretch in sight of an exploring walk that began and ended in the dark."""
        if not (self._fight.exploring and self._has_met(move.who)):
            return None
        backwards = zip(move.path[::-1], self._knows_ground(move.path)[::-1], strict=True)
        stretch = takewhile(lambda step: step[1], dropwhile(lambda step: not step[1], backwards))
        path = [square for square, _ in stretch][::-1]
        return _but(move, part="passage", gait="", distance="", path=path) if path else None

    def _knows_ground(self, squares: Sequence[str]) -> list[bool]:
        if not (squares and (board := under_fog(self._fight))):
            return [True] * len(squares)
        mask = ground_in_sight(self._fight, board, self._seen_now)
        return [
            bool(mask >> each.y * board.width + each.x & 1) and board[each] is not Tile.SMOKE
            for each in map(Square.parse, squares)
        ]

    def _note(self, note: NoteFacts) -> NoteFacts | None:
        """Where someone in sight aims is plain to see, and says nothing of the ground there."""
        aims = note.squares.items() if note.creatures else ()
        if dark := {key: each for key, each in aims if not all(self._knows_ground(each))}:
            squares = {key: each for key, each in aims if key not in dark}
            note = _but(note, squares=squares, words=note.words | dark)
        return super()._note(note)

    def _move(self, move: MoveFacts) -> MoveFacts | None:
        if self._is_ours(move.who) or not move.path:
            return move
        lit = self._knows_ground(move.path)
        now = self._fight.creatures[move.who.id] if move.who.id in self._seen_now else None
        if all(lit):
            return move
        if lit[-1] or (now and str(now.at) == move.path[-1]):
            in_sight = max(1, len([*takewhile(bool, reversed(lit))]))
            return _but(move, part="arrival", gait="", distance="", path=move.path[-in_sight:])
        if now and not any(lit):
            return None  # a reaction has stopped it in the dark, and it comes into sight after
        return _but(move, part="departure", gait="", distance="", path=[])


class LateReader(Knowledge):
    """One who reads of a fight as it now stands or, if it is over, as it was left."""

    def __init__(self, fight: AnyFight, numbers: Numbers, undone: bool) -> None:
        super().__init__(fight, numbers)
        self._undone = undone
        self._known = {id for id, each in fight.creatures.items() if not is_secret(fight, each)}

    def knows(self, who: Who) -> bool:
        if who.id in self._fight.creatures:
            return who.id in self._known
        # An enemy whose coming was undone may have been brought in too soon.
        return who.id not in self._fight.known.never_met and (
            self._is_ours(who) or not self._undone
        )

    def _knows_ground(self, squares: Sequence[str]) -> list[bool]:
        chart = self._fight.known.chart
        if not (chart and under_fog(self._fight)):
            return [True] * len(squares)
        parsed = map(Square.parse, squares)
        return [each in chart and chart[each] is not Tile.UNSEEN for each in parsed]

    def _move(self, move: MoveFacts) -> MoveFacts | None:
        if all(self._knows_ground(move.path)):
            return move
        return _but(move, distance="", path=[]) if move.part == "whole" else None


def subject_of(facts: Facts) -> Who | None:
    """Whose deed it is."""
    match facts:
        case NoteFacts():
            return facts.creatures.get("who")
        case MoveFacts() | AttackFacts() | CheckFacts():
            return facts.who
    return None


def _plain(harm: HarmFacts, dice: bool, bars: bool) -> HarmFacts:
    """At most the dice, since the terms hold one side's bonuses and the other's armour."""
    rolled = harm.rolled if dice else None
    working = [] if rolled is None else [_but(harm.working[0], terms=[], total=rolled)]
    return _but(harm, working=working, rolled=rolled, bars=harm.bars if bars else [])


def _but(facts: M, **changes: object) -> M:
    return facts.model_copy(update=changes)
