"""What steps ask of a fifth-edition game: its attack roll, saves, hit points and movement."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from omnitable.dice.odds import chance_of
from omnitable.engine.map.described import Described
from omnitable.engine.map.space import Route
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Part, Sum, net
from omnitable.grid import Line, Square
from omnitable.mechanics.effects.kinds import Zone
from omnitable.mechanics.effects.kinds.rolls import Strike
from omnitable.mechanics.effects.rules import P, PowerRules, U
from omnitable.mechanics.effects.step import Subjects, run
from omnitable.mechanics.effects.use import Use
from omnitable.mechanics.fifth import aiming, bot, checks, health, movement, senses
from omnitable.mechanics.fifth.attacks import attacking, strike
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.rolls import D20, Attack, Hit


def tags_of(use: Use, pierces: bool) -> frozenset[str]:
    return use.tags | {"piercing"} if pierces else use.tags


def follow_up(play: AnyPlay, use: Use, step: Strike, made: Sequence[Attack]) -> None:
    dealt = sum(each.harm.points for each in made if each.harm)
    step.follow_up(play, use, [each.target for each in made if each.hit], dealt)


def resolve(play: AnyPlay, use: Use, step: Strike, made: Sequence[Attack]) -> None:
    strike(play, made, lambda: follow_up(play, use, step, made))


class FifthPowers(PowerRules[P, U]):
    def goes_ahead(self, play: AnyPlay, use: U, reached: Subjects) -> bool:
        """False if a reaction negates it."""
        return True

    def perform(self, play: AnyPlay, use: U, subjects: Subjects) -> None:
        """A hostile power is an attack, even if it makes no roll or catches nobody."""
        form = use.means.form
        reached = subjects
        for step in form.steps if form.has(Zone) else ():
            if isinstance(step, Zone):
                reached = list(dict.fromkeys([*reached, *step.reached(use, subjects)]))
        ahead = self.goes_ahead(play, use, reached)
        if form.is_hostile and not (ahead and reached and form.has(Strike)):
            with attacking(play, use.user, reached):
                run(play, use, form.steps if ahead else (), subjects)
        elif ahead:
            run(play, use, form.steps, subjects)

    def line_to(
        self,
        fight: AnyFight,
        me: AnyCreature,
        target: AnyCreature,
        stated: Described,
        longest: int,
        melee: bool = False,
    ) -> Line:
        return aiming.line_to(fight, me, target, stated, longest, melee)

    def spared(self, fight: AnyFight, target: AnyCreature, line: Line) -> bool:
        return rules_of(fight).wholly_covered(target, line)

    def save_roll(self, use: U, who: AnyCreature, save: str) -> D20:
        return checks.save_roll(use.fight, who, save)

    @contextmanager
    def saving(
        self, play: AnyPlay, use: U, subjects: Subjects, save: str, difficulty: Sum
    ) -> Iterator[dict[AnyCreature, bool]]:
        rolls = [self.save_roll(use, each, save) for each in subjects]
        with checks.saving(play, rolls, difficulty, use.source) as saves:
            yield {each.who: each.passed for each in saves}

    def damage_avoided(self, play: AnyPlay, who: AnyCreature) -> None:
        rules_of(play.fight).damage_avoided(play, who)

    def damage(
        self, play: AnyPlay, use: U, who: AnyCreature, parts: Sequence[Part], pierces: bool
    ) -> int:
        hit = Hit(parts, use.source, tags=tags_of(use, pierces))
        return health.suffer(play, who, use.cause, hit).points

    def heal(self, play: AnyPlay, use: U, who: AnyCreature, amount: Sum, bar: str) -> None:
        if who.values[bar] < (health.most_hp(who) if bar == "hp" else who.maxima[bar]):
            health.restore(play, who, use.cause, amount, bar)

    def barrier_bar(self, fight: AnyFight) -> str:
        return "temp_hp"

    def raise_barrier(self, play: AnyPlay, use: U, who: AnyCreature, amount: Sum) -> None:
        health.grant_temp_hp(play, who, use.cause, amount)

    def push(self, play: AnyPlay, source: AnyCreature, who: AnyCreature, squares: int) -> int:
        return movement.push(play, source, who, squares)

    def slide(self, play: AnyPlay, who: AnyCreature, gait: str, path: Sequence[Square]) -> None:
        movement.slide(play, who, gait, path)

    def can_move(self, fight: AnyFight, who: AnyCreature) -> bool:
        return senses.speed(fight, who) > 0

    def speed(self, fight: AnyFight, who: AnyCreature, usual: int) -> int:
        return senses.speed(fight, who) // rules_of(fight).per_square

    def travel(self, play: AnyPlay, who: AnyCreature, route: Route) -> None:
        movement.travel(play, who, "moves", route, provokes=False)

    def can_act(self, fight: AnyFight, who: AnyCreature) -> bool:
        return super().can_act(fight, who) and not senses.incapacitated(fight, who)

    def chance_to_save(self, use: U, who: AnyCreature, save: str, difficulty: int) -> float:
        roll = self.save_roll(use, who, save)
        return chance_of(roll.dice, difficulty - net(roll.modifiers))

    def worth_of_damage(self, use: U, who: AnyCreature, amount: float, type: str) -> float:
        felt = bot.felt(use.fight, who, amount, type)
        return bot.worth_of(use.fight, use.user, who, felt)
