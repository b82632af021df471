"""A bot plays the first of its game's ideas that the rules accept."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from random import Random
from typing import Any

from omnitable.analysis.closing_in import closing_in
from omnitable.engine.commands.command import Command, ending_turn
from omnitable.engine.play import Reaction, SeededPlay
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.mechanics.bots.evacuating import is_time_to_leave, leaving
from omnitable.mechanics.bots.fleeing import fleeing
from omnitable.mechanics.bots.goal import with_goal

Player = Callable[[AnyFight, AnyCreature, Random], Iterable[Command]]


def bot(fight: AnyFight, me: AnyCreature, rng: Random | None = None) -> Iterator[Command]:
    return chain(_ideas(fight, me), [ending_turn(fight, me)])


def _ideas(fight: AnyFight, me: AnyCreature) -> Iterable[Command]:
    goal = fight.scene.goal
    if me.id in fight.fleeing:
        return fleeing(fight, me)
    if goal.evac and is_time_to_leave(fight, me):
        return leaving(fight, me, _fighting)
    if fight.objects or goal.has_objectives:
        return with_goal(fight, me, _fighting)
    return _fighting(fight, me)


def _fighting(fight: AnyFight, me: AnyCreature) -> Iterable[Command]:
    ideas = fight.rules.ideas(fight, me)
    return chain(closing_in(fight, me), ideas) if fight.stated else ideas


def suggestion(fight: AnyFight, me: AnyCreature, but: Container[str] = ()) -> Command | None:
    """`but` holds the lines that it has tried in vain."""
    ideas = (each for each in bot(fight, me) if str(each) not in but)
    return next((each for each in ideas if not each.refusal(fight)), None)


def early_suggestion(fight: AnyFight, is_bot: Callable[[AnyCreature], bool]) -> Command | None:
    """What one of the bots would declare out of turn, as a round opens."""
    for idea in fight.rules.early_ideas(fight):
        if idea.me and is_bot(idea.me) and not idea.refusal(fight):
            return idea
    return None


class BotPlay(SeededPlay[Any, Any]):
    """Rolls from a seed, and reacts as each game's bot would. A team may have another player."""

    def __init__(self, fight: AnyFight, rng: Random, players: Mapping[str, Player] = {}) -> None:
        super().__init__(fight, rng)
        self.players = players
        self.fallen: set[str] = set()  # at any time

    def react(self, who: AnyCreature, trigger: Note, reactions: Sequence[Reaction]) -> bool:
        if who.team in self.players:
            return super().react(who, trigger, reactions)
        return self.react_as_a_bot(who, reactions)
