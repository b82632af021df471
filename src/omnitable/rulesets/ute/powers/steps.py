"""This game's two attacks, the charge that may come before one, and its healing."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from omnitable.dice import parse
from omnitable.engine.commands.verbs import Plan
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, close_with
from omnitable.engine.map.space import steps_between
from omnitable.engine.state.events import Moved
from omnitable.grid import Line, Square
from omnitable.mechanics.effects import kinds
from omnitable.mechanics.effects.kinds import Estimate, rolls
from omnitable.mechanics.effects.step import Card, OnEach, Subjects
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.ute.combat import budget
from omnitable.rulesets.ute.combat.hands import in_hand, require_heat
from omnitable.rulesets.ute.combat.health import conscious
from omnitable.rulesets.ute.combat.strikes import Strike, is_covered, weapon_line
from omnitable.rulesets.ute.combat.terrain import way_to
from omnitable.rulesets.ute.sheets import Creature, Play
from omnitable.rulesets.ute.vocabulary import VOCABULARY


class _Aimed(rolls.OneByOne):
    """Each target has an attack roll and damage of its own."""

    @abstractmethod
    def at(self, use: Use, target: Creature) -> Strike: ...

    def land(self, play: Play, use: Use, target: Creature) -> None:
        if (dealt := self.at(use, target).land(play, self.piercing, use.tags)) is not None:
            self.follow_up(play, use, [target], dealt)

    def estimate(self, use: Use, target: Creature) -> Estimate:
        strike = self.at(use, target)
        chance = strike.chance()
        worth = use.game.worth_of_damage(use, target, strike.average(), strike.type)
        return Estimate(chance, chance * worth)


def _covered(use: Use, target: Creature) -> bool:
    return is_covered(
        use.fight, use.origin, target, use.stated if target.id in use.lines else UNSTATED
    )


@VOCABULARY.adds
class Attack(_Aimed, kinds.Attack):
    def at(self, use: Use, target: Creature) -> Strike:
        what = use.means.name, self.dice, self.type_in(use), _covered(use, target), self.melee
        return Strike(use.fight, use.origin, target, *what, use.means.attribute, use.user)


@VOCABULARY.adds
class Shoot(_Aimed, kinds.Shoot):
    def line_of_fire(self, use: Use, target: Creature) -> Line:
        me, weapon = use.origin, in_hand(use.origin)
        if self.shoot == "firearm" and weapon.kind == "melee":
            raise Refused(f"{use.means.name} needs a gun in hand.")
        require_heat(me, weapon)
        return weapon_line(use.fight, me, target, use.stated)

    def at(self, use: Use, target: Creature) -> Strike:
        weapon = in_hand(use.origin)
        return replace(
            Strike.by_weapon(use.fight, use.origin, target, _covered(use, target)),
            means=use.means.name,
            damage=parse(f"{weapon.damage}+{self.extra}") if self.extra else weapon.damage,
            type=self.type or weapon.type,
        )

    def land(self, play: Play, use: Use, target: Creature) -> None:
        if (weapon := in_hand(use.origin)).heat:
            use.origin.values[weapon.heat_left] -= 1
        super().land(play, use, target)


@VOCABULARY.adds
class Charge(OnEach):
    """The user runs up to the subject, along the ground and no further than the talent's range."""

    key = "charge"
    is_deed = needs_user = True

    charge: Literal[True]

    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        if subjects:
            plan.path = self._run_up(use, subjects[0])

    def affect(self, play: Play, use: Use, who: Creature) -> None:
        me = use.origin
        with suppress(Refused):  # an earlier step may have put it out of reach
            path = self._run_up(use, who)
            play.emit(Moved(me, "charges", [me.at, *path] if me.at else []))
            me.at = path[-1] if path else me.at
            me.effects.pop("in-cover", None)
            close_with(play.fight, me, who)

    def words(self, card: Card) -> str:
        return "you rush up to it, which you cannot do while Prone or with no speed"

    def _run_up(self, use: Use, target: Creature) -> Sequence[Square]:
        fight, me = use.fight, use.origin
        if "prone" in me.effects:
            raise Refused(f"{me.name} is Prone, and {use.means.name} needs movement.")
        budget.require_speed(fight, me)
        if steps_between(fight, me, target) <= 1:
            return ()
        return way_to(fight, me, target, 1, use.means.form.range)


@VOCABULARY.adds
class Heal(kinds.Heal):
    def run(self, play: Play, use: Use, subjects: Subjects) -> None:
        """Only Medi-Gel gets the fallen up."""
        super().run(play, use, list(filter(conscious, subjects)))
