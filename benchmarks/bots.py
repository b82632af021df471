"""How often the bot beats simpler players, with the same squad on each side of a mirrored map."""

import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from omnitable.analysis.fights import play_out, start_bot_fight
from omnitable.engine.commands.command import Command, ending_turn
from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.map.space import steps_between
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import ruleset

FIGHTS = 100
SKIRMISH = Path(__file__).with_name("skirmish.toml")


def run(games: Sequence[str], fights: int) -> None:
    for game in games:
        setup, results = mirror(game), []
        for rival in (at_random, at_the_nearest):
            wins = draws = 0
            for number in range(fights):
                theirs = ("west", "east")[number % 2]
                play = start_bot_fight(setup, str(number), {theirs: rival})
                for _ in play_out(play):
                    pass
                winner = play.fight.outcome and play.fight.outcome.winner
                wins += winner not in (None, theirs)
                draws += winner is None
            results.append(f"{rival.__name__} {wins / fights:.0%} (draws {draws / fights:.0%})")
        print(f"{game:14}", ", ".join(results))


def mirror(game: str) -> Setup:
    skirmish = tomllib.loads(SKIRMISH.read_text("utf-8"))
    squad = list(bundled_catalogue(ruleset(game)).squad)[:4]
    combatants = {
        id: {"template": squad[number % 4], "team": each["team"], "at": each["at"]}
        for number, (id, each) in enumerate(skirmish["combatants"].items())
    }
    return set_up(skirmish | {"rules": game, "combatants": combatants})


def at_random(fight: AnyFight, me: AnyCreature, rng: Random) -> Iterator[Command]:
    yield random_command(fight, rng)


def at_the_nearest(fight: AnyFight, me: AnyCreature, rng: Random) -> Iterator[Command]:
    """Walk up and shoot the nearest. It sees through walls, and gets its gun ready when it must."""
    assert fight.board
    offers = [each for each in fight.rules.offers(fight, me) if not each.pointless]
    foes = [c for c in fight.creatures.values() if c.team != me.team and fight.rules.conscious(c)]
    foes.sort(key=lambda each: steps_between(me, each))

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
