"""The short fights in which `peers` tries weapons and powers, and how each is scored."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from omnitable.analysis.bots import BotPlay
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.dice import Dice, Roll
from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.commands.command import Command, ending_turn
from omnitable.engine.content.models import Sheet
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import points_left
from omnitable.rulesets import ruleset

ROUNDS = 4
ENDLESS = 999
KROGAN = ("krogan", "blood-pack")

# Maps, a row to a word. U is the user, F a friend and E an enemy.
OPEN = ".......... .U...E.... .......... .F...E.... .......... .........."
DUEL = "........ .U...E.. ........"
DUG_IN = "..F..3.# .F...3E# ..U..3E# .F...3E# .....3.#"
MOB = "....... ..EE... ..UE..F ..E.... ......F"
HUDDLE = ".........# ...F...EE# ..U....EE# ...F.....# .........#"
CHARGE = "............. .F........... ..U...E...... .F........... ............."
RUSH = ".F........ ..U...E... .......... ......E... .........."
CROSSING = "................ ..............E. .U.............. .F............E. ................"


class Setting(NamedTuple):
    game: str
    name: str
    plan: str
    enemy: Sheet
    bar: str = ""  # one of the enemy's, laid bare and made too long to empty
    wounded: bool = False  # the squad starts with a third of its health, and nothing over it


def plain(sheet: Sheet) -> Sheet:
    """With one weapon and no powers."""
    return sheet.model_copy(update={"weapons": sheet.weapons[:1], "powers": ()})


def enemies(game: str) -> list[AnyCreature]:
    """The armed ones, weakest first."""
    rules = ruleset(game)
    armed = [each for each in bundled_catalogue(rules).enemies.values() if each.weapons]
    made = [new_creature(rules, "", "", "", each) for each in armed]
    return sorted(made, key=lambda each: sum(each.maxima[bar.key] for bar in rules.bars))


def bars(game: str, plan: str) -> list[Setting]:
    """For each bar, a middling enemy that has it. Where bars are few, the weakest enemy too."""
    ranked = enemies(game)
    found = [
        Setting(game, bar.key, plan, having[(len(having) - 1) // 2].sheet, bar.key)
        for bar in ruleset(game).bars
        if (having := [each for each in ranked if each.maxima[bar.key]])
    ]
    weakest = found[-1]._replace(name="fodder", enemy=ranked[0].sheet)
    return found if len(found) > 2 else [weakest, *found]


def ranges(game: str) -> list[Setting]:
    """For weapons."""
    near = bars(game, apart(4))
    farther = (near[-1]._replace(name=f"{gap} squares off", plan=apart(gap)) for gap in (16, 38))
    return [*near, *farther]


def apart(squares: int) -> str:
    empty = "." * 42
    return " ".join([empty, f".U{'E':.>{squares}}".ljust(42, "."), empty, empty])


def settings(game: str) -> list[Setting]:
    """For powers."""
    stock = bundled_catalogue(ruleset(game)).enemies
    small = [each.sheet for each in enemies(game) if each.sheet.size == 1]
    trooper = plain(next(each for each in small if each.icon == "soldier"))
    brute, beast = next(stock[id] for id in stock if id.startswith(KROGAN)), stock["varren"]
    caster = max(small, key=lambda each: len(each.powers))
    sniper = next(each for each in small if each.icon == "sniper")
    endless = bars(game, OPEN)
    return [
        *endless,
        Setting(game, "duel", DUEL, trooper),
        Setting(game, "dug in", DUG_IN, trooper, endless[-1].bar),
        Setting(game, "mob", MOB, beast, endless[-1].bar),
        Setting(game, "rush", RUSH, beast),
        Setting(game, "huddle", HUDDLE, trooper, endless[-1].bar),
        Setting(game, "mechs", HUDDLE, stock["loki-mech"]),
        Setting(game, "brute", CHARGE, brute, endless[-1].bar),
        Setting(game, "boss", CHARGE, stock["ymir-mech"], endless[-1].bar),
        Setting(game, "casters", OPEN, caster),
        Setting(game, "snipers", CROSSING, sniper),
        Setting(game, "wounded", OPEN, trooper, wounded=True),
    ]


def bout(setting: Setting, user: Sheet) -> Setup:
    """The user's friends are the game's first ready-made character."""
    soldier = next(iter(bundled_catalogue(ruleset(setting.game)).squad.values()))
    sheets = {"U": user, "F": plain(soldier), "E": setting.enemy}
    rows = setting.plan.split()
    places = {
        f"{sign.lower()}-{x}-{y}": (sheets[sign], "enemy" if sign == "E" else "squad", Square(x, y))
        for y, row in enumerate(rows)
        for x, sign in enumerate(row)
        if sign in sheets
    }
    places = dict(sorted(places.items(), reverse=True))  # where a team picks, the user goes first
    combatants = {
        id: {"template": sheet.id, "team": team, "at": str(at)}
        for id, (sheet, team, at) in places.items()
    }
    grid = "\n".join(rows).translate(str.maketrans("UFE", "..."))
    setup = set_up({"rules": setting.game, "map": {"grid": grid}, "combatants": combatants})
    fight = setup.fight
    keys = [bar.key for bar in fight.rules.bars]
    for id, (sheet, team, at) in places.items():
        each = fight.creatures[id] = new_creature(fight.rules, id, id, team, sheet)
        each.at = at
        if team == "enemy" and setting.bar:
            for outer in keys[: keys.index(setting.bar)]:
                each.fill(outer, 0)
            each.fill(setting.bar, ENDLESS)
        elif team == "squad" and setting.wounded:
            each.values |= dict.fromkeys(keys, 0) | {keys[-1]: each.maxima[keys[-1]] // 3}
    return setup


class SameDice(BotPlay):
    """Each roll has a seed of its own, so that one different choice leaves the other dice alone."""

    def __init__(self, play: BotPlay, seed: str) -> None:
        super().__init__(play.fight, play.rng, play.players)
        self.seed = seed
        self.made: Counter[str] = Counter()

    def roll(self, who: AnyCreature, purpose: str, dice: Dice) -> Roll:
        key = f"{self.seed}/{self.fight.round}/{who.id}/{purpose}"
        self.made[key] += 1
        self.rng.seed(f"{key}/{self.made[key]}")
        return super().roll(who, purpose, dice)


def lead(setup: Setup, seed: str, idle: bool = False) -> float:
    """The points that the enemy loses in a round, less those that the squad loses."""
    play = SameDice(start_bot_fight(setup, seed, {"enemy": stand_idle} if idle else {}), seed)
    for _ in play_out(play):
        if play.fight.round > ROUNDS:
            break
    ahead = 0
    for id, before in setup.fight.creatures.items():
        after = play.fight.creatures.get(id)
        lost = points_left(setup.fight, before) - (points_left(play.fight, after) if after else 0)
        ahead += lost if before.team == "enemy" else -lost
    return ahead / ROUNDS


def stand_idle(fight: AnyFight, me: AnyCreature, rng: Random) -> Iterator[Command]:
    yield ending_turn(fight, me)
