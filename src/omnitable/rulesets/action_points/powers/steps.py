"""This game's own kinds of step: its two attacks, and a barrier that refills."""

from abc import abstractmethod

from msgspec.structs import replace
from pydantic import Field

from omnitable.dice import parse
from omnitable.engine.content.models import Count, Notation
from omnitable.engine.map.space import USUAL_RANGE, require_within
from omnitable.engine.state.modifiers import Sum
from omnitable.grid import Line
from omnitable.mechanics.effects import kinds
from omnitable.mechanics.effects.kinds import Estimate, rolls
from omnitable.mechanics.effects.kinds.health import expected
from omnitable.mechanics.effects.step import Card, Subjects
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.action_points.combat import firearms, hands
from omnitable.rulesets.action_points.combat.health import layers, restore
from omnitable.rulesets.action_points.combat.strikes import Strike, ranged_defence
from omnitable.rulesets.action_points.sheets import Creature, Play
from omnitable.rulesets.action_points.vocabulary import VOCABULARY
from omnitable.rulesets.action_points.weapons import EVEN, VERSUS, Multipliers, Versus

KEPT = 1.5  # what a bot gives for a point restored, beside the points that `focus` gives


class _Aimed(rolls.OneByOne):
    """Each target has an accuracy roll and damage of its own."""

    harm_keys = (*rolls.Strike.harm_keys, "versus")

    versus: Multipliers | None = Field(None, title="Damage multipliers")

    @abstractmethod
    def at(self, use: Use, target: Creature) -> Strike: ...

    def multipliers(self, usual: Versus = EVEN) -> Versus:
        return self.versus or (VERSUS[self.type] if self.type else usual)

    def land(self, play: Play, use: Use, target: Creature) -> bool:
        strike, guards = self.at(use, target), _guards(use, target)
        done = strike.land(play, use.origin, target, strike.roll(play, use.origin))
        if done and not guards:
            taken = sum(each.before - each.after for each in done.changes if each.bar == "vitals")
            self.follow_up(play, use, [target], taken)
        elif done and (self.hit or self.drain):
            text = "{power} has no further effect through {who}’s {guards}."
            play.note(text, who=target, power=use.means, guards=guards)
        return done is not None

    def estimate(self, use: Use, target: Creature) -> Estimate:
        strike, me = self.at(use, target), use.user
        points = strike.expected(target)
        if self.drain and layers(target) == ["vitals"]:
            points += min(points / 2, me.maxima["vitals"] - me.values["vitals"])
        worth = use.game.worth_of_damage(use, target, points, "physical")
        return Estimate(0 if _guards(use, target) else strike.chance(), worth)

    def harm_in_words(self, card: Card, size: str) -> str:
        multipliers = str(self.versus or "")
        return super().harm_in_words(card, size) + f" ({multipliers})" * bool(multipliers)


def _guards(use: Use, target: Creature) -> list[str]:
    """The bars that stop all of a biotic power but its damage."""
    guards = [bar for bar in layers(target) if bar in ("shields", "armour")]
    return guards if use.means.school == "biotic" else []


@VOCABULARY.adds
class Attack(_Aimed, kinds.Attack):
    def at(self, use: Use, target: Creature) -> Strike:
        cover = use.line_to(target, self.melee).cover
        defence = ranged_defence(use.fight, target, 0 if self.melee else cover)
        name, accuracy, versus = use.means.name, use.game.ability(use), self.multipliers()
        strike = Strike(name, accuracy, defence, self.dice, versus, pierces=self.piercing)
        return strike.by(use.fight, use.origin, self.melee, use.tags)


@VOCABULARY.adds
class Shoot(_Aimed, kinds.Shoot):
    instead: Notation | None = Field(None, description="Damage in place of the gun’s own.")
    range: Count = Field(0, description="In metres. 0 is as far as can be seen.")

    def line_of_fire(self, use: Use, target: Creature) -> Line:
        fight, me, gun = use.fight, use.origin, hands.gun_in_hand(use.origin)
        usual = min(USUAL_RANGE, self.range or USUAL_RANGE)
        line = firearms.line_of_fire(fight, me, gun, target, use.stated, usual)
        hands.require_rounds(me, gun, 1)
        if self.range:
            require_within(fight, me, target.name, replace(line, effect=True), self.range)
        return line

    def at(self, use: Use, target: Creature) -> Strike:
        gun = hands.in_hand(use.origin)
        strike = firearms.shot(use.fight, use.origin, gun, target, use.line_to(target).cover)
        damage = self.instead or gun.damage
        return replace(
            strike,
            means=use.means.name,
            damage=parse(f"{damage}+{self.extra}") if self.extra else damage,
            versus=self.multipliers(EVEN if self.instead else gun.versus),
            pierces=self.piercing,
            tags=use.tags,
        )

    def land(self, play: Play, use: Use, target: Creature) -> bool:
        use.origin.values[hands.in_hand(use.origin).ammo] -= 1
        if hit := super().land(play, use, target):
            firearms.apply_ammo(play, use.origin, target)
        return hit

    def roll_in_words(self, card: Card) -> str:
        text = "one shot from the gun in hand" + f", within {self.range} m" * bool(self.range)
        harm = self.harm_in_words(card, str(self.instead or "its"))
        return f"{text}, for {harm}" + f" and {self.extra} more" * bool(self.extra)


@VOCABULARY.adds
class Barrier(kinds.Barrier):
    refills: bool = Field(False, description="A larger barrier is brought back to full.")

    def run(self, play: Play, use: Use, subjects: Subjects) -> None:
        super().run(play, use, subjects)
        for who in use.living(subjects) if self.refills else ():
            if missing := who.maxima["barrier"] - who.values["barrier"]:
                restore(play, who, use.cause, "barrier", Sum("Full strength", missing))

    def words(self, card: Card) -> str:
        return super().words(card) + ", or refill a larger one" * self.refills

    def worth(self, use: Use, subjects: Subjects) -> float:
        size = expected(use, self.barrier, self.ability)
        full = ((who, max(size, who.maxima["barrier"] * self.refills)) for who in subjects)
        return sum([use.side(c) * KEPT * max(0, most - c.values["barrier"]) for c, most in full])
