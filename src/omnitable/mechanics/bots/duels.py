"""What a bot remembers of its attacks and powers, from one turn and one fight to the next.

Putting an attack together is slow. So a bot tries it once, between two stand-ins with no map who
have only what matters most of the real pair, and keeps the answer for every pair like them. The
stand-ins are made from nothing but what the answer is filed under, so it is the same whoever asks
first. They have all their ammunition, and it is left to the rules to refuse the real attack.
"""

from bisect import bisect_left
from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import Struct

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import recalled
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Fight, Stated
from omnitable.grid import Line

T = TypeVar("T")
Question = Callable[[AnyFight, AnyCreature, AnyCreature, Any], T]  # attacker, target and means

MOST_KEPT = 4096
_ME, _TARGET = "me", "target"
_ENDLESS = 1000  # times the health, so that no damage is worth more for nearly finishing a stand-in

_Status = tuple[str, int, bool]  # id, amount, and whether it is about the other


class Heeded(Struct, frozen=True):
    """The statuses that a game's stand-ins have, besides any that change damage taken.

    One that tilts every attack alike need not be among them, since it changes no choice.
    """

    mine: Container[str] = ()
    its: Container[str] = ()


@dataclass(slots=True)
class Duel:
    fight: AnyFight
    me: AnyCreature
    target: AnyCreature
    answers: dict[Hashable, tuple[Any, object]]

    def answer(self, question: Question[T], means: object) -> T | None:
        """None if the rules refuse. The means, such as a weapon, must never change."""
        if (known := self.answers.get(key := (question, id(means)))) is None:
            try:
                found = question(self.fight, self.me, self.target, means)
            except Refused:
                found = None
            known = self.answers[key] = found, means  # while it is held, its id is not reused
        answer: T | None = known[0]
        return answer


Duels = dict[AnyCreature, Duel]  # with each enemy who is worth weighing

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
    heeded: Heeded,
    mark: str = "",
) -> Duel:
    """A distance is rounded up to one of `ranges`, and each bar of the target is full or empty.

    The attacker's stand-in bears the `mark`, which tells a question of anything else that matters.
    """
    if target.aside or target.team == me.team or not (line.sight and line.effect):
        return as_it_stands(fight, me, target)
    steps = line.distance if fight.board else recalled(fight, me, target).range
    if steps is not None:
        place = bisect_left(ranges, steps)
        steps = ranges[place] if place < len(ranges) else ranges[-1] + 1
    known, values, maxima = fight.scene.statuses, target.values, target.maxima
    mine: tuple[_Status, ...] = ((mark, 0, False),) if mark else ()
    its: tuple[_Status, ...] = ()
    bars: tuple[int, ...] = ()
    for name in me.effects:
        if name in heeded.mine:
            mine += ((name, me.effects[name].amount, me.effects[name].about == target.id),)
    for name in target.effects:
        if name in heeded.its or (name in known and known[name].changes_damage_taken):
            its += ((name, target.effects[name].amount, False),)
    for bar in fight.rules.bar_keys:
        bars += (maxima[bar] if values[bar] > 0 else 0,)
    # A duel holds all four of these, so their ids are not reused either.
    content = id(known), id(fight.options), id(me.sheet), id(target.sheet)
    key = content, me.holding, mine, its, bars, steps, line.cover
    if (duel := _duels.get(key)) is None:
        if len(_duels) >= MOST_KEPT:
            _duels.clear()
        attacker = _stand_in(fight, me, mine, _ME, _TARGET)
        defender = _stand_in(fight, target, its, _TARGET, _ME)
        attacker.holding = me.holding
        for bar, now in zip(fight.rules.bar_keys, bars, strict=True):
            defender.values[bar], defender.maxima[bar] = now, max(now, defender.maxima[bar])
        health = fight.rules.bar_keys[-1]
        defender.values[health] *= _ENDLESS
        defender.maxima[health] *= _ENDLESS
        duel = _duels[key] = _between(fight, attacker, defender, steps, line.cover)
    return duel


def _stand_in(
    fight: AnyFight, who: AnyCreature, statuses: Sequence[_Status], id: str, other: str
) -> AnyCreature:
    made = new_creature(fight.rules, id, id, id, who.sheet)
    for name, amount, is_about_it in statuses:
        made.effects[name] = Effect(amount=amount, about=other * is_about_it)
    return made


def _between(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, steps: int | None, cover: int
) -> Duel:
    creatures = {_ME: me, _TARGET: target}
    trial = Fight(fight.rules, fight.scene, fight.options, None, creatures, (_ME, _TARGET), _ME)
    trial.round = 2  # some games treat the first differently
    trial.stated = Stated(_ME, _TARGET, steps, cover), Stated(_TARGET, _ME, steps, None)
    return Duel(trial, me, target, {})
