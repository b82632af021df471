"""How a bot spends a fifth-edition turn. A game says what it could do, and what that is worth."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from omnitable.dice.odds import chance_of, mean
from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import line_between, steps_between
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature, Fight, Opt, S
from omnitable.engine.state.modifiers import Part, Sum, net
from omnitable.engine.state.statuses import DISADVANTAGE
from omnitable.grid import Line
from omnitable.mechanics.bots.basics import (
    do,
    focus,
    foes,
    has_foe_beside,
    in_turn,
    points_left,
)
from omnitable.mechanics.bots.duels import Duel, Duels, staged
from omnitable.mechanics.bots.positioning import (
    Preferences,
    better_square,
    door_ahead,
    looks_about,
    toward,
)
from omnitable.mechanics.fifth import actions, movement, reactions
from omnitable.mechanics.fifth.budget import movement_left
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.rolls import D20, Attack, Hit
from omnitable.mechanics.fifth.senses import incapacitated, speed

BRAWLER = Preferences(1, 1, 1, stops=(0, 0, 0), caution=0)
FRIENDLY_FIRE = 1.5  # what a point of a friend's is worth, beside a point of an enemy's
_CLOSE_QUARTERS = 7  # squares; with no more range than this, it is worth leaving cover
_COVER_STOPS = (0.2, 0.2, 0.45)  # of hits, at +2 and +5
_CROWDED = "crowded"  # by a third, of whom stand-ins know nothing
_NEARLY = 1.5  # times as hard to bring down
_worth = attrgetter("worth")


class Option(Struct, frozen=True):
    worth: float  # in points of damage, for all that the action or bonus action would do
    command: Command
    times: int = 1  # that it would be played, as long as nobody falls


class Odds(Struct, frozen=True):
    chance: float  # to hit
    points: float  # off the target's bars, with misses counted in


@cache
def gunner(short: int, long: int, worth_moving: float) -> Preferences:
    """Out of arm's reach, and within normal range. Both are in squares."""
    usual = Preferences(2, short, long, _COVER_STOPS, enemies=2, worth_moving=worth_moving)
    if short <= _CLOSE_QUARTERS:
        return replace(usual, near=min(2, short), limit=short, caution=0.2)
    return usual


def chance(roll: D20, to_beat: int) -> float:
    need = to_beat - net(roll.modifiers)
    return chance_of(roll.dice, min(20, max(2, need)))


def felt(fight: AnyFight, target: AnyCreature, amount: float, type: str) -> float:
    """The points that about this much damage would take off its bars, by the game's own order."""
    hit = Hit([Part(Sum("", round(amount)), type)])
    soaked = rules_of(fight).soak(fight, target.copy(), hit)
    return soaked.through + sum([each.before - each.after for each in soaked.changes])


def worth_of(fight: AnyFight, me: AnyCreature, target: AnyCreature, points: float) -> float:
    """Expected points off a creature: more on an enemy near its end, and a loss on a friend."""
    if target.team == me.team or (target.aside and not target.hidden):
        return -FRIENDLY_FIRE * points
    standing = fight.rules.stands(target) or "summoned" in target.effects
    return focus(fight, target, points) if standing and not target.hidden else 0


def odds_of(fight: AnyFight, attack: Attack) -> Odds:
    if _CROWDED in attack.who.effects and not attack.melee:
        attack.roll.lean(DISADVANTAGE, _CROWDED)
    hits = chance(attack.roll, net(attack.defence))
    points = 0.0
    for damage in attack.damage:
        average = mean(damage.dice) + net(damage.modifiers)
        # A threshold may stop the average roll, but the best still get through.
        points += felt(fight, attack.target, average, damage.type) or average / 4
    return Odds(hits, points * (hits + (1 - hits) / 2 if attack.half_on_miss else hits))


def duel_with(fight: AnyFight, me: AnyCreature, target: AnyCreature, line: Line) -> Duel:
    mark = _CROWDED if line.distance > 1 and has_foe_beside(fight, me) else ""
    return staged(fight, me, target, line, me.sheet.ranges, rules_of(fight).heeded, mark)


def open_duels(fight: AnyFight, me: AnyCreature, seen: Sequence[AnyCreature]) -> Duels:
    """With the enemy who is most worth attacking, and the next if that is nearly as likely.

    They are in a clear line, and near, exposed or weak.
    """
    ranked = []
    for place, each in enumerate(seen):
        line = line_between(fight, me, each)
        if line.effect and fight.rules.takes_turns(each):
            hardness = (2 + line.cover + 3 * (not line.sight)) * (points_left(fight, each) + 20)
            ranked.append((line.distance > 1, hardness + 3 * line.distance, place, line))
    ranked.sort()
    close, duels = len(ranked) > 1 and ranked[1][1] < _NEARLY * ranked[0][1], {}
    for _, _, place, line in ranked[: 1 + close]:
        duels[seen[place]] = duel_with(fight, me, seen[place], line)
    return duels


class Bot(ABC, Generic[S, Opt]):
    """It keeps nothing between commands, so one serves every creature."""

    restless_rounds: int  # after which it looks for a better square only every other round

    @abstractmethod
    def preferences(self, fight: Fight[S, Opt], me: Creature[S]) -> Preferences | None:
        """Where it likes to stand, or none to stay where it is while it has a target."""

    @abstractmethod
    def openers(
        self, fight: Fight[S, Opt], me: Creature[S], seen: Sequence[Creature[S]]
    ) -> Iterable[Option]:
        """Powers that are worth its bonus action. They come before the attacks that they help."""

    @abstractmethod
    def options(
        self, fight: Fight[S, Opt], me: Creature[S], seen: Sequence[Creature[S]]
    ) -> Iterable[Option]:
        """What else it could do with what is left of its turn."""

    def may_go_on(self, me: Creature[S]) -> bool:
        """Whether it might have any option left, once its action is spent."""
        return bool(me.values["bonus"] and me.sheet.powers)

    def first(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Command]:
        """Whatever comes before moving and attacking, such as making a gun ready."""
        return self.rescue(fight, me)

    def last(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Command]:
        """Uses for anything left over."""
        return ()

    def aid(self, fight: Fight[S, Opt], me: Creature[S], friend: Creature[S]) -> Command | None:
        """What it would do beside a dying friend."""
        failing = friend.values["death_failures"] > 1 and "dying" in friend.effects
        return do(me, actions.stabilise, target=friend) if failing else None

    def ideas(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterator[Command]:
        effects, values = me.effects, me.values
        if effects and ("surprised" in effects or incapacitated(fight, me)):
            return
        if "prone" in effects:
            yield do(me, movement.stand)
        yield from self.first(fight, me)
        # Leaving an enemy's reach would cost it more than it gained.
        free = values["action"] and looks_about(fight, self.restless_rounds) and _unmoved(fight, me)
        if free and not has_foe_beside(fight, me) and (preferences := self.preferences(fight, me)):
            yield from self._manoeuvre(fight, me, preferences)
        if values["action"] and values["bonus"] and me.sheet.powers and (seen := foes(fight, me)):
            for opener in _best_first(self.openers(fight, me, seen)):
                yield replace(opener, leads_on=True)
                if not values["bonus"]:
                    break
        if values["action"] or values["attacks_left"] or self.may_go_on(me):
            yield from _best_first(self.options(fight, me, foes(fight, me)))
        if values["action"] or values["dashes"]:
            yield from self._close_in(fight, me, bool(foes(fight, me)))
        yield from self.last(fight, me)

    def rescue(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterator[Command]:
        """Under fire, it goes to a friend only to get that one up again."""
        for friend in fight.creatures.values() if me.values["action"] else ():
            if friend.values["hp"] or friend.team != me.team or "dead" in friend.effects:
                continue
            if not (command := self.aid(fight, me, friend)):
                continue
            far, wakes = steps_between(fight, me, friend) > 1, command.verb is not actions.stabilise
            if wakes or not far:
                yield command
            goes = far and (wakes or not foes(fight, me))
            if goes and (square := toward(fight, me, friend, _squares_left(fight, me))):
                yield do(me, movement.move, square=square)

    def _manoeuvre(
        self, fight: Fight[S, Opt], me: Creature[S], preferences: Preferences
    ) -> Iterator[Command]:
        if door := door_ahead(fight, me):
            yield do(me, movement.door, square=door)
        reach = _squares_left(fight, me)
        # Friends in the way, or a grapple, can make a path dearer than the map says.
        for squares in dict.fromkeys((reach, reach - 1, reach // 2)):
            if not (square := better_square(fight, me, squares, preferences)):
                return
            yield do(me, movement.move, square=square)

    def _close_in(self, fight: Fight[S, Opt], me: Creature[S], seen: bool) -> Iterator[Command]:
        """It has nothing to attack from here."""
        preferences = self.preferences(fight, me) or BRAWLER
        yield from self._manoeuvre(fight, me, preferences)
        if not me.values["action"]:
            return
        if "grappled" in me.effects:
            yield do(me, actions.escape)
        stride = speed(fight, me) // rules_of(fight).per_square
        if (
            fight.board
            and (seen or preferences.limit < 3)
            and better_square(fight, me, stride, preferences)
        ):
            yield do(me, actions.dash)
        yield do(me, actions.dodge if seen else reactions.ready)


def _best_first(options: Iterable[Option]) -> Iterator[Command]:
    for each in sorted(options, key=_worth, reverse=True):
        if each.worth > 0:
            yield from in_turn([each.command] * each.times) if each.times > 1 else (each.command,)


def _unmoved(fight: AnyFight, me: AnyCreature) -> bool:
    """Or it has only stood up."""
    return not me.values["moved"] or me.values["moved"] == speed(fight, me) // 2


def _squares_left(fight: AnyFight, me: AnyCreature) -> int:
    return movement_left(fight, me) // rules_of(fight).per_square
