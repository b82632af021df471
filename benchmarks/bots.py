"""How often the bot beats an earlier version of itself, and two simpler players.

The game's own squad stands on each side of a mirrored map.
"""

import tomllib
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from benchmarks.earlier_bot import earlier_bot
from benchmarks.history import as_of
from omnitable.analysis.bots import BotPlay, Player
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.engine.commands.command import Command, ending_turn
from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.map.space import steps_between
from omnitable.engine.play import Reaction
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import ruleset

FIGHTS = 1000  # against the earlier bot, and a tenth of that against each of the others
EARLIER = "5e2222f9"
SKIRMISH = Path(__file__).with_name("skirmish.toml")


class _Rematch(BotPlay):
    """Both sides react as today's bot does, where a simpler player would react at random."""

    def react(self, who: AnyCreature, trigger: Note, reactions: Sequence[Reaction]) -> bool:
        return self.react_as_a_bot(who, reactions)


def run(games: Sequence[str], fights: int) -> None:
    with as_of(EARLIER) as source:
        for game in games:
            setups, few = mirrors(game), max(2, fights // 10)
            with earlier_bot(source, ruleset(game)) as earlier:
                print(f"{game:14} {EARLIER} {_record(setups, earlier, fights, _Rematch)}", end="")
            for rival in (at_random, at_the_nearest):
                print(f", {rival.__name__} {_record(setups, rival, few, BotPlay)}", end="")
            print(flush=True)


def _record(setups: list[Setup], rival: Player, fights: int, driver: type[BotPlay]) -> str:
    """Each seed is played twice, with the sides swapped."""
    wins = draws = 0
    for number in range(fights):
        seed, theirs = number // 2, ("west", "east")[number % 2]
        start = start_bot_fight(setups[seed % len(setups)], str(seed))
        play = driver(start.fight, start.rng, {theirs: rival})
        for _ in play_out(play):
            pass
        winner = play.fight.outcome and play.fight.outcome.winner
        wins += winner not in (None, theirs)
        draws += winner is None
    return f"{wins / fights:.1%} of {fights} ({draws} drawn)"


def mirrors(game: str) -> list[Setup]:
    """Four of the squad on each side, with each member taking each place in turn."""
    skirmish = tomllib.loads(SKIRMISH.read_text("utf-8"))
    squad, setups = deque(bundled_catalogue(ruleset(game)).squad), []
    for _ in range(len(squad)):
        combatants = {
            id: {"template": squad[number % 4], "team": each["team"], "at": each["at"]}
            for number, (id, each) in enumerate(skirmish["combatants"].items())
        }
        setups.append(set_up(skirmish | {"rules": game, "combatants": combatants}))
        squad.rotate()
    return setups


def at_random(fight: AnyFight, me: AnyCreature, rng: Random) -> Iterator[Command]:
    yield random_command(fight, rng)


def at_the_nearest(fight: AnyFight, me: AnyCreature, rng: Random) -> Iterator[Command]:
    """Walk up and shoot the nearest. It sees through walls, and gets its gun ready when it must."""
    assert fight.board
    offers = [each for each in fight.rules.offers(fight, me) if not each.pointless]
    foes = [c for c in fight.creatures.values() if c.team != me.team and fight.rules.conscious(c)]
    foes.sort(key=lambda each: steps_between(fight, me, each))

    def with_icon(*icons: str) -> list[Offer]:
        return [offer for offer in offers if offer.icon in icons]

    for offer in with_icon("shoot"):
        for foe in foes:
            shot = offer.command(me, foe)
            yield shot
            if "peek" in (shot.refusal(fight) or ""):
                yield from (each.command(me) for each in with_icon("peek"))
    gun = next((each for each in me.sheet.weapons if each.id == me.holding), None)
    gauge = gun and fight.rules.gauge(fight, me, gun)
    if not gauge or gauge.now in (0, gauge.most):
        yield from (each.command(me) for each in with_icon("reload", "repair") if not each.targets)
    yield from (each.command(me) for each in with_icon("stand"))
    assert me.at and foes[0].at
    steps = fight.board.reach(foes[0].at).cost
    for offer in with_icon("move")[:1]:
        squares = [each for each in offer.targets.find() if steps[each] < steps[me.at]]
        yield from (offer.command(me, each) for each in sorted(squares, key=steps.__getitem__))
    yield ending_turn(fight, me)
