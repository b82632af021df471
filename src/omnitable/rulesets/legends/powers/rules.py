"""What steps ask of this game: an action, a cool-down, cover, and its barrier and armor."""

from collections.abc import Sequence
from typing import Any

from omnitable.engine.commands.verbs import Cost
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described
from omnitable.engine.map.space import USUAL_RANGE, line_between, on_map, require_within
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.modifiers import Modifier, Part, Sum
from omnitable.engine.state.statuses import Status, total
from omnitable.grid import Line, Square
from omnitable.mechanics.bots.basics import A_STATUS
from omnitable.mechanics.effects.kinds import Summon
from omnitable.mechanics.effects.moments import ONGOING
from omnitable.mechanics.effects.rules import PowerRules, end_cooldowns
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.legends.combat import cover, hands, health, heat_sinks, strikes
from omnitable.rulesets.legends.combat.actions import ACTION
from omnitable.rulesets.legends.combat.rolls import save_roll
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.rulesets.legends.powers.steps import KEPT, AimedUse, patience, stake
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.skills import MOST_DICE
from omnitable.rulesets.legends.statuses import ACTED, LINED_UP_NOW, STATUSES


def takes_two_rounds(power: Power) -> bool:
    return getattr(power.form.shot, "two_rounds", False)


class Powers(PowerRules[Power, Use]):
    def use_of(self, fight: Fight, me: Creature, means: Item) -> AimedUse:
        return AimedUse(self, fight, me, means, me, acted=ACTED in me.effects)

    def cost(self, fight: Fight, me: Creature, power: Power) -> Cost:
        return ACTION

    def why_not(self, fight: Fight, me: Creature, power: Power) -> str | None:
        if power.passive:
            return f"{power.name} is always on."
        if power.cooldown and (wait := me.effects.get(power.cooling)):
            return f"{power.name} is cooling down {heat_sinks.ready_again(wait)}."
        if LINED_UP_NOW in me.effects and takes_two_rounds(power):
            return f"{power.name} takes two rounds. The shot comes in the next."
        return None

    def spend(self, play: Play, use: Use) -> None:
        me, power = use.user, use.means
        if power.cooldown:
            me.effects[power.cooling] = Effect(Until(me.id, "end", power.cooldown))

    def line_to(
        self,
        fight: Fight,
        me: Creature,
        target: Creature,
        stated: Described,
        longest: int,
        melee: bool = False,
    ) -> Line:
        line = cover.line_of_attack(fight, me, target, stated, min(USUAL_RANGE, longest))
        require_within(fight, me, target.name, line, longest)
        return line

    def line_to_ally(self, use: Use, ally: Creature, longest: int, melee: bool) -> Line:
        """The cover that a friend has taken keeps no help out."""
        return super().line_to(use.fight, use.user, ally, use.stated, longest, melee)

    def line_to_area(
        self, fight: Fight, me: Creature, aim: Creature, stated: Described, longest: int
    ) -> Line:
        """A blast is the answer to full cover."""
        line = line_between(fight, me, aim, stated, min(USUAL_RANGE, longest))
        require_within(fight, me, aim.name, line, longest)
        return line

    def require_clear(
        self, fight: Fight, me: Creature, aim: Creature | Square, line: Line, longest: int
    ) -> None:
        if isinstance(aim, Square):
            tile = on_map(fight)[aim]
            if not (line.effect and (tile.walkable or tile.cover)):
                raise Refused(f"{me.name} cannot land anything on {aim}.")
        super().require_clear(fight, me, aim, line, longest)

    def is_so(self, fight: Fight, who: Creature, word: str) -> bool:
        if word in ("synthetic", "organic"):
            return who.sheet.synthetic == (word == "synthetic")
        return super().is_so(fight, who, word) or word in fight.rules.statuses_of(fight, who)

    def ability(self, use: Use) -> Sequence[Modifier]:
        if not isinstance(use.means, Power):
            return ()
        return [Modifier(use.means.rolled.name, use.user.sheet.rating(use.means.rolled) // 3)]

    def difficulty(self, use: Use, save: str) -> Sum:
        """Worked out as a Defense Value is."""
        skill = use.means.rolled
        rating = use.user.sheet.rating(skill)
        return Sum("Difficulty", rating, [Modifier(skill.name, rating)])

    def damage(
        self, play: Play, use: Use, who: Creature, parts: Sequence[Part], pierces: bool
    ) -> int:
        [amount] = [part.amount for part in parts]  # there are no types of damage
        if ONGOING in use.tags and not (amount.total and who.values["hp"]):
            return 0
        cause = "poison" if use.cause == "poisoned" else use.cause
        return health.suffer(play, who, cause, amount, pierces=pierces, by=use.credit)

    def heal(self, play: Play, use: Use, who: Creature, amount: Sum, bar: str) -> None:
        if ONGOING not in use.tags or who.values[bar] < who.maxima[bar]:
            health.restore(play, who, use.cause, amount, bar)

    def raise_barrier(self, play: Play, use: Use, who: Creature, amount: Sum) -> None:
        if (
            health.conscious(who)
            and amount.total > who.effects.get("biotic-barrier", Effect()).amount
        ):
            health.raise_barrier(play, who, amount.total)

    def afflict(self, play: Play, use: Use, who: Creature, status: Status, effect: Effect) -> None:
        strikes.afflict(play, who, status, effect)

    def relieve(self, play: Play, who: Creature, status: Status) -> None:
        if status.id in hands.troubles(who):
            hands.end_trouble(who, status.id)
            play.note("{status} ends for {who}.", "status", status=status, who=who)
        else:
            super().relieve(play, who, status)

    recharge = staticmethod(end_cooldowns)

    def reload(self, play: Play, who: Creature, shots: int) -> None:
        """Guns count no shots, so any number is a fresh heat sink."""
        self.relieve(play, who, STATUSES["heat-sink-full"])

    def summoned_figures(self, step: Summon) -> dict[str, Any]:
        dice = min(step.ac // 3, MOST_DICE)
        code = f"{dice}D+{step.ac - 3 * dice}"
        return {"hp": step.hp, "dexterity": code, "strength": code, "synthetic": True}

    def speed(self, fight: Fight, who: Creature, usual: int) -> int:
        return super().speed(fight, who, max(0, usual + total(fight, who, "speed")))

    def focus(self, fight: Fight, use: Use, target: Creature, worth: float) -> float:
        """It is one hit that finishes a target, and not a share of one."""
        chance = use.trial.chance() if isinstance(use, AimedUse) and use.trial else 1
        return chance * health.worth_of_points(fight, target, worth / chance)

    def chance_to_save(self, use: Use, who: Creature, save: str, difficulty: int) -> float:
        return save_roll(use.fight, who, save).needing(difficulty).chance()

    def worth_of_damage(self, use: Use, who: Creature, amount: float, type: str) -> float:
        points = health.points_of_hit(use.fight, who, int(amount))
        return stake(use, who) * health.worth_of_points(use.fight, who, points)

    def worth_of_healing(self, use: Use, who: Creature, amount: float, bar: str) -> float:
        helps = bar == "hp" or health.conscious(who)
        return KEPT * helps * patience(use.fight) * super().worth_of_healing(use, who, amount, bar)

    def worth_of_status(
        self, use: Use, who: Creature, status: Status, amount: int, rounds: int | None
    ) -> float:
        if not health.conscious(who) or (
            status.id == "overheated" and not hands.in_hand(who).is_gun
        ):
            return 0
        if status.harmful and status is STATUSES.get(status.id):
            lost = use.line_to(who).cover if "cover" in status.forbids else 0
            return -(2 * A_STATUS + 3 * lost) * patience(use.fight)
        return super().worth_of_status(use, who, status, amount, rounds) * patience(use.fight)


POWERS = Powers()
