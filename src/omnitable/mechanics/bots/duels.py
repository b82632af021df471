"""What a bot remembers of its attacks, from one turn and one fight to the next.

Putting an attack together is slow. So a bot tries it once, between two stand-ins with no map who
have only what matters most of the real pair, and keeps the answer for every pair like them. The
stand-ins are made from nothing but what the answer is filed under, so it is the same whoever asks
first. They have all their ammunition, and it is left to the rules to refuse the real attack.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described, recalled
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Fight, Stated
from omnitable.grid import Line

T = TypeVar("T")
Question = Callable[..., T]  # it is given a fight, the attacker, the target and what it is about

MOST_KEPT = 4096
_ME, _TARGET = "me", "target"

_Status = tuple[str, int, bool, tuple[str, ...]]  # id, amount, if it is about the other, weapons
_Bar = tuple[str, int, int]  # key, now and most


@dataclass(slots=True)
class Duel:
    fight: AnyFight
    me: AnyCreature
    target: AnyCreature
    answers: dict[Hashable, tuple[Any, object]]

    def answer(self, question: Question[T], *about: object) -> T | None:
        """None if the rules refuse. What it is about, such as a weapon, must never change."""
        key = question, *map(id, about)
        if (known := self.answers.get(key)) is None:
            try:
                found = question(self.fight, self.me, self.target, *about)
            except Refused:
                found = None
            known = self.answers[key] = found, about  # while it is held, its id is not reused
        answer: T | None = known[0]
        return answer


_duels: dict[Hashable, Duel] = {}


def as_it_stands(fight: AnyFight, me: AnyCreature, target: AnyCreature) -> Duel:
    """The real pair, where stand-ins would miss something. Nothing of it is kept."""
    return Duel(fight, me, target, {})


def staged(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    line: Line,
    ranges: Sequence[int],
    bars: Sequence[str] = (),
    mark: str = "",
) -> Duel:
    """A distance is rounded up to one of `ranges`, and these bars of the target's to a half.

    The attacker's stand-in bears the `mark`, which tells a question of anything else that matters.
    """
    if target.aside or not (line.sight and line.effect):
        return as_it_stands(fight, me, target)
    apart: tuple[int | None, int | None]
    if fight.board:
        place = bisect_left(ranges, line.distance)
        apart = ranges[place] if place < len(ranges) else ranges[-1] + 1, line.cover
    else:
        apart = recalled(fight, me, target)
    mine, its = _attacking(fight, me, target), _defending(fight, target)
    left = _bars(target, bars) if bars else ()
    if mark:
        mine += ((mark, 0, False, ()),)
    # A duel holds all four of these, so their ids are not reused either.
    content = id(fight.scene.statuses), id(fight.options), id(me.sheet), id(target.sheet)
    key = content, me.holding, target.holding, mine, its, left, apart
    if (duel := _duels.get(key)) is None:
        if len(_duels) >= MOST_KEPT:
            _duels.clear()
        attacker = _stand_in(fight, me, mine, (), _ME, _TARGET)
        defender = _stand_in(fight, target, its, left, _TARGET, _ME)
        duel = _duels[key] = _between(fight, attacker, defender, Described(*apart))
    return duel


def _attacking(fight: AnyFight, me: AnyCreature, target: AnyCreature) -> tuple[_Status, ...]:
    known, found = fight.scene.statuses, []
    for name, effect in me.effects.items():
        if name in known and known[name].bears_on_attacking:
            found.append((name, effect.amount, effect.about == target.id, effect.weapons))
    return tuple(found)


def _defending(fight: AnyFight, target: AnyCreature) -> tuple[_Status, ...]:
    known, found = fight.scene.statuses, []
    for name, effect in target.effects.items():
        if name in known and known[name].bears_on_defending:
            found.append((name, effect.amount, False, ()))
    return tuple(found)


def _bars(who: AnyCreature, keys: Sequence[str]) -> tuple[_Bar, ...]:
    found = []
    for key in keys:
        now, most = who.values[key], who.maxima[key]
        found.append((key, 0 if now <= 0 else most // 2 if 2 * now <= most else most, most))
    return tuple(found)


def _stand_in(
    fight: AnyFight,
    who: AnyCreature,
    statuses: Sequence[_Status],
    bars: Sequence[_Bar],
    id: str,
    other: str,
) -> AnyCreature:
    made = new_creature(fight.rules, id, id, id, who.sheet)
    made.holding = who.holding
    made.effects = {
        name: Effect(amount=amount, about=other * is_about_it, weapons=weapons)
        for name, amount, is_about_it, weapons in statuses
    }
    for key, now, most in bars:
        made.values[key], made.maxima[key] = now, most
    return made


def _between(fight: AnyFight, me: AnyCreature, target: AnyCreature, apart: Described) -> Duel:
    creatures = {_ME: me, _TARGET: target}
    trial = Fight(fight.rules, fight.scene, fight.options, None, creatures, (_ME, _TARGET), _ME)
    trial.round = 2  # some games treat the first differently
    trial.stated = Stated(_ME, _TARGET, *apart), Stated(_TARGET, _ME, apart.range, None)
    return Duel(trial, me, target, {})
