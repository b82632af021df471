"""Turns taken one creature at a time, in an order settled by initiative."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from omnitable.engine.combat.durations import end_spent, pass_edge, pass_round_aside
from omnitable.engine.combat.waves import bring_due
from omnitable.engine.commands.command import require_turn
from omnitable.engine.commands.verbs import Doing, Plan, verb
from omnitable.engine.play import AnyPlay, Play
from omnitable.engine.ruleset import Ruleset
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature, Effect, Fight, Opt, S
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.order import change_order, count_turn, rest_of_round, still_to_act

T = TypeVar("T")

_POSTPONED = "postponed"  # its turn has begun, and will go on after another's


def turn_has_begun(fight: AnyFight, who: AnyCreature) -> bool:
    """It is under way, or has been put off for another's."""
    return fight.turn == who.id or _POSTPONED in who.effects


def ranked(entrants: Sequence[T], scores: Sequence[Any], roll_off: Callable[[T], int]) -> list[T]:
    """Highest score first. The tied roll off among themselves until it is settled.

    >>> rolls = iter([4, 4, 2, 9])
    >>> ranked("abc", [7, 12, 7], lambda entrant: next(rolls))
    ['b', 'c', 'a']
    """
    order: list[T] = []
    by_score = sorted(zip(scores, entrants, strict=True), key=lambda pair: pair[0], reverse=True)
    for _, group in groupby(by_score, key=lambda pair: pair[0]):
        tied = [entrant for _, entrant in group]
        order += ranked(tied, [roll_off(each) for each in tied], roll_off) if tied[1:] else tied
    return order


def by_initiative(fight: AnyFight, order: Sequence[str], me: AnyCreature) -> list[str]:
    """The order, with one creature put ahead of the first whose score it beats."""
    others = [id for id in order if id != me.id]
    scores = (fight.creatures[id].values.get("initiative", 0) for id in others)
    slower = (place for place, score in enumerate(scores) if score < me.values["initiative"])
    others.insert(next(slower, len(others)), me.id)
    return others


def roll_for_order(
    play: Play[S, Opt],
    roll: Callable[[Creature[S], str], Sum],
    tie_breaks: Callable[[Creature[S]], Sequence[int]] = lambda me: (),
) -> list[Creature[S]]:
    """Everyone rolls, and keeps the total as its `initiative`. `roll` is told the purpose."""
    fight = play.fight
    rolls: list[tuple[Creature[S], Sum]] = []

    def total(me: Creature[S], purpose: str) -> int:
        rolls.append((me, roll(me, purpose)))
        return rolls[-1][1].total

    entrants = list(filter(fight.rules.has_turns, fight.creatures.values()))
    for me in entrants:
        me.values["initiative"] = total(me, "Initiative")
    scores = [(me.values["initiative"], *tie_breaks(me)) for me in entrants]
    order = ranked(entrants, scores, lambda me: total(me, "Initiative tie"))
    _announce(play, order, rolls)
    return order


def _announce(
    play: AnyPlay, order: Sequence[AnyCreature], rolls: Sequence[tuple[AnyCreature, Sum]]
) -> None:
    """One entry for the whole order. The hidden get their own, which players are not sent."""

    def tell(template: str, among: Sequence[AnyCreature], **facts: object) -> None:
        rollers = [who for who, _ in rolls if who in among]
        working = [roll for who, roll in rolls if who in among]
        play.emit(Note(template, facts, working=working, rollers=rollers))

    seen = [each for each in order if not each.hidden]
    tell("The order is {order}.", seen, order=seen)
    for each in order:
        if each.hidden:
            tell("{who} rolls initiative.", [each], who=each)


class OneAtATime(Ruleset[S, Opt]):
    """Keeps the turn on the right creature, whoever joins, leaves or falls."""

    marks: Sequence[str] = (_POSTPONED,)

    @abstractmethod
    def order_round(self, play: Play[S, Opt]) -> Sequence[str]:
        """The order of the round that is starting. `fight.order` is still the last round's."""

    @abstractmethod
    def begin_turn(self, play: Play[S, Opt], me: Creature[S]) -> None:
        """Effects that end at the start of this turn have ended."""

    @abstractmethod
    def finish_turn(self, play: Play[S, Opt], me: Creature[S]) -> None: ...

    def start(self, play: Play[S, Opt], order: Sequence[str]) -> None:
        self._open(play, order)

    def start_by_surprise(
        self, play: Play[S, Opt], order: Sequence[str], caught: Sequence[Creature[S]]
    ) -> None:
        """With no rule for it, they lose their turns in round 1."""
        self._open(play, order, [each.id for each in caught])

    def active(self, fight: Fight[S, Opt]) -> Sequence[Creature[S]]:
        me = fight.creatures.get(fight.turn or "")
        return (me,) if me else ()

    def is_active(self, fight: Fight[S, Opt], creature: Creature[S]) -> bool:
        return fight.creatures.get(fight.turn or "") is creature

    def move_on(self, play: Play[S, Opt]) -> None:
        fight = play.fight
        while not ((me := fight.creatures.get(fight.turn or "")) and self._can_act(me)):
            if not any(map(self._can_act, fight.creatures.values())):
                return  # with nobody awake, turns pass only when someone says so
            self.pass_turn(play)

    def join(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        fight = play.fight
        if creature.id not in fight.order and self.has_turns(creature) and not fight.exploring:
            fight.order += (creature.id,)

    def join_last(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        fight = play.fight
        creature.values.pop("initiative", None)
        creature.effects.pop(_POSTPONED, None)
        fight.order = (*(id for id in fight.order if id != creature.id), creature.id)
        fight.acted = fight.acted and tuple(id for id in fight.acted if id != creature.id)

    def leave(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        fight = play.fight
        if fight.turn == creature.id:
            self.pass_turn(play)
        fight.order = tuple(id for id in fight.order if id != creature.id)

    def cut_in(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        fight = play.fight
        if fight.turn not in (None, creature.id) and self._can_act(creature):
            self.reorder(play, list(dict.fromkeys([creature.id, *rest_of_round(fight)])))

    def follow_initiative(self, fight: Fight[S, Opt], creature: Creature[S]) -> None:
        if creature.id in fight.order:
            change_order(fight, by_initiative(fight, fight.order, creature))

    def pass_turn(self, play: Play[S, Opt]) -> None:
        fight = play.fight
        if me := fight.creatures.get(fight.turn or ""):
            self.finish_turn(play, me)
            pass_edge(play, me, "end")
        count_turn(fight)
        if self._hand_to_next(play, still_to_act(fight)):
            return
        if any(map(self.has_turns, fight.creatures.values())):
            self._begin_round(play)
            self._hand_to_next(play, fight.order)

    def trade_places(self, play: Play[S, Opt], me: Creature[S], other: Creature[S]) -> None:
        """The active creature lets a later one go now, and resumes in that one’s place."""
        swapped = {me.id: other.id, other.id: me.id}
        play.fight.order = tuple(swapped.get(id, id) for id in play.fight.order)
        me.effects[_POSTPONED] = Effect()
        self._hand_to_next(play, [other.id])

    def reorder(self, play: Play[S, Opt], waiting: Sequence[str]) -> None:
        """Give the rest of the round a new order. The active creature resumes in its place."""
        fight = play.fight
        fight.order = (*(id for id in fight.order if id not in waiting), *waiting)
        if fight.acted is not None:
            fight.acted = fight.order[: -len(waiting)]
        for me in self.active(fight):
            if me.id != waiting[0]:
                me.effects[_POSTPONED] = Effect()
                self._hand_to_next(play, waiting)

    def _can_act(self, creature: Creature[S]) -> bool:
        return self.conscious(creature) and not creature.aside and self.takes_turns(creature)

    def _open(self, play: Play[S, Opt], order: Sequence[str], skipped: Sequence[str] = ()) -> None:
        fight = play.fight
        everyone = [each.id for each in fight.creatures.values() if self.has_turns(each)]
        self._begin_round(play, order and list(dict.fromkeys([*order, *everyone])))
        fight.acted = tuple(skipped) or None
        self._hand_to_next(play, still_to_act(fight))
        self.move_on(play)

    def _begin_round(self, play: Play[S, Opt], order: Sequence[str] = ()) -> None:
        fight = play.fight
        pass_round_aside(play)
        fight.round, fight.acted = fight.round + 1, None
        fight.order = tuple(id for id in fight.order if id in fight.creatures)
        play.note("Round {round}.", "round", round=fight.round)
        if fight.late:
            fight.turn = None
            bring_due(play)
        order = order or self.order_round(play)  # which may simply list everyone
        aside = [each.id for each in fight.creatures.values() if each.aside]
        fight.order = tuple(id for id in order if id not in aside) if aside else tuple(order)

    def _hand_to_next(self, play: Play[S, Opt], waiting: Sequence[str]) -> bool:
        fight = play.fight
        fight.turn = None
        for me in map(fight.creatures.get, waiting):
            if me and not me.aside and self.takes_turns(me):
                fight.turn = me.id
                if awake := self.conscious(me):
                    play.note("{who}’s turn.", "turn", who=me)
                if not me.effects.pop(_POSTPONED, None):
                    pass_edge(play, me, "start")
                    self.begin_turn(play, me)
                    end_spent(play, me)
                if not awake and self.conscious(me):
                    play.note("{who}’s turn.", "turn", who=me)
                return True
        return False


@verb
def end(fight: AnyFight, me: AnyCreature) -> Doing:
    """End the turn."""
    rules = fight.rules
    assert isinstance(rules, OneAtATime)
    if rules.conscious(me):
        require_turn(fight, me)  # the fallen need not say it, and do no harm if they do
    play = yield Plan()
    if fight.turn == me.id:
        rules.pass_turn(play)
