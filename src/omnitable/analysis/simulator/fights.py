"""One fight, played to its end by bots."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from random import Random

from omnitable.analysis.bots import BotPlay, Player, bot, early_suggestion
from omnitable.analysis.simulator.changes import Changes
from omnitable.engine.combat.secrecy import survey, under_fog
from omnitable.engine.commands.command import (
    Command,
    ending_turn,
    settle_after,
    update_sight_and_outcome,
)
from omnitable.engine.commands.triggers import Watch, up_to_trigger
from omnitable.engine.commands.verbs import Doing, Plan
from omnitable.engine.errors import Refused
from omnitable.engine.map.sight import look_around
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight
from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.setup import Setup

ROUND_LIMIT = 30  # a fight that is still going after this many more rounds is a draw
LONGEST_TURN = 100  # in commands; past it a bot is going round in circles


def start_bot_fight(setup: Setup, seed: str, players: Mapping[str, Player] = {}) -> BotPlay:
    """A fight that has not begun rolls its own initiative, and one under way goes on.

    There is no GM to spring the hidden, so each is found as soon as someone can see it.
    """
    rng = Random(seed)
    under_way = setup.fight.round and not setup.fight.exploring
    fight = setup.fight.copy() if under_way else begin(setup, rng)[0]
    if any(each.creature.hidden for each in fight.late):
        fight.late = tuple(
            each._replace(creature=replace(each.creature, hidden=False)) for each in fight.late
        )
    _take_stock(fight)
    play = BotPlay(fight, rng, players)
    if fight.triggers:
        Watch(play, play.events, since=setup.fight, one_fight=True).settle()
    return play


def last_round(fight: AnyFight) -> int:
    """The round after which it is a draw, if it is played on from here."""
    start = max([fight.round, *(each.round for each in fight.late)])
    return max(start + ROUND_LIMIT - 1, fight.scene.goal.rounds or 0)


def play_out(play: BotPlay) -> Iterator[Command]:
    """Each command, once it has been played."""
    fight, rng, players = play.fight, play.rng, play.players
    rules, events = fight.rules, play.events
    last, turn, commands, read = last_round(fight), None, 0, 0
    # The full round of checks after each command is slow, and few scenes need it.
    eventful = fight.triggers or fight.breaking_points or fight.fleeing
    watch = Watch(play, events, one_fight=True) if eventful else None
    changes, charting = Changes(fight, play.fallen), _is_charting(fight)
    me, opened = None, 0
    while not fight.outcome and fight.round <= last:
        if not (me and rules.is_active(fight, me)):
            if not (active := rules.active(fight)):
                return
            me = active[0]
        commands = commands + 1 if turn == (me.id, fight.round) else 0
        turn = me.id, fight.round
        ideas, planned = players.get(me.team, bot)(fight, me, rng), False
        if opened < fight.round:
            if early := early_suggestion(fight, lambda each: each.team not in players):
                ideas = [early]
            else:
                opened = fight.round
        for command in ideas if commands < LONGEST_TURN else [ending_turn(fight, me)]:
            try:
                declared = command.declare(fight)
            except Refused:
                if planned:
                    break  # it thinks again
                continue
            if watch:
                _play_among_triggers(play, watch, command, declared)
                changes.follow(events[read:])
            else:
                command.follow_through(play, *declared)
                rules.move_on(play)
                changes.follow(events[read:])
                if changes.matter:
                    update_sight_and_outcome(play)
                elif changes.any_moved:
                    look_around(fight)
            upset = changes.any_fell or fight.outcome or (watch and watch.has_fired)
            read = len(events)
            if charting or (watch and watch.has_fired):
                _take_stock(fight)
            yield command
            if not (planned := command.leads_on and not (upset or me.id in fight.fleeing)):
                break
        else:
            return


def _take_stock(fight: AnyFight) -> None:
    for each in people(fight).values():
        each.hidden = False
    look_around(fight)
    if _is_charting(fight):
        survey(fight)


def _is_charting(fight: AnyFight) -> bool:
    """Whether it matters what the party has explored. Keeping track of that is slow."""
    return bool(fight.objects and under_fog(fight))


def _play_among_triggers(
    play: BotPlay, watch: Watch, command: Command, declared: tuple[Plan, Doing]
) -> None:
    """A bot plans its way with no knowledge of them."""
    with suppress(Refused):
        if shorter := up_to_trigger(play.fight, command, declared[0]):
            command, declared = shorter, shorter.declare(play.fight)
    watch.next_command()
    command.follow_through(play, *declared)
    watch.fire()
    settle_after(play)
    watch.settle()
