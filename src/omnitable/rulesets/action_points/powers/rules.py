"""What steps ask of this game: AP, a free hand, its line of fire and its four bars."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from omnitable.dice.odds import chance_of
from omnitable.engine.commands.targets import require_other
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.map.space import line_between, require_within
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.modifiers import Modifier, Part, Sum, add_up, net
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted
from omnitable.grid import Line, Square
from omnitable.mechanics.bots.basics import A_STATUS, UNFOCUSED, sharp_focus
from omnitable.mechanics.effects.kinds import Summon
from omnitable.mechanics.effects.rules import PowerRules, end_cooldowns
from omnitable.mechanics.effects.step import Step, Subjects
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.action_points.bot import tactics
from omnitable.rulesets.action_points.combat import checks, hands, health
from omnitable.rulesets.action_points.combat.cover import through_smoke
from omnitable.rulesets.action_points.combat.strikes import require_clear_shot
from omnitable.rulesets.action_points.powers.cards import Power
from omnitable.rulesets.action_points.powers.steps import KEPT
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.statuses import STATUSES
from omnitable.rulesets.action_points.weapons import VERSUS


class Powers(PowerRules[Power, Use]):
    def cost(self, fight: Fight, me: Creature, power: Power) -> Cost:
        return hands.ap(power.cost)

    def why_not(self, fight: Fight, me: Creature, power: Power) -> str | None:
        if power.passive:
            return f"{power.name} is passive: it is always on."
        if not power.form.shot and hands.hands_full(me):
            return f"{me.name} needs a free hand for {power.name}."
        if power.uses and not me.values[power.uses_left]:
            return f"{me.name} has no {power.name} left."
        if (cooling := me.effects.get(power.cooling)) and cooling.until:
            return f"{power.name} is ready again in {counted(cooling.until.turns, 'turn')}."
        return None

    def spend(self, play: Play, use: Use) -> None:
        me, power = use.user, use.means
        super().spend(play, use)
        if power.cooldown:
            me.effects[power.cooling] = Effect(Until(me.id, "start", power.cooldown))

    def perform(self, play: Play, use: Use, subjects: Subjects) -> None:
        if use.means.form.shot and subjects and not use.living(subjects):
            use.user.values[hands.in_hand(use.user).ammo] -= 1  # it was paid for with the AP
        super().perform(play, use, subjects)

    def require_clear(
        self, fight: Fight, me: Creature, aim: Creature | Square, line: Line, longest: int
    ) -> None:
        what = getattr(aim, "name", aim)
        require_clear_shot(me, what, through_smoke(fight, line, aim))
        require_within(fight, me, what, line, longest)

    def line_to_ally(self, use: Use, ally: Creature, longest: int, melee: bool) -> Line:
        """Nobody needs to peek to help a friend."""
        require_other(use.fight, use.user, ally)
        line = line_between(use.fight, use.user, ally, use.stated, usual=1)
        self.require_clear(use.fight, use.user, ally, replace(line, behind=0), longest)
        return line

    def is_so(self, fight: Fight, who: Creature, word: str) -> bool:
        if word in ("synthetic", "organic"):
            return bool(who.maxima["vitals"]) == (word == "organic")
        return super().is_so(fight, who, word)

    def ability(self, use: Use) -> Sequence[Modifier]:
        return [use.user.sheet.modifier(use.means.ability)] if isinstance(use.means, Power) else ()

    def difficulty(self, use: Use, save: str) -> Sum:
        return add_up("DC", [Modifier("Base", 10), *self.ability(use)])

    def damage(
        self, play: Play, use: Use, who: Creature, parts: Sequence[Part], pierces: bool
    ) -> int:
        cause, by = use.cause, use.credit
        harms = (health.suffer(play, who, cause, p.amount, p.type, by, pierces) for p in parts)
        return sum(harm.points for harm in harms)

    def heal(self, play: Play, use: Use, who: Creature, amount: Sum, bar: str) -> None:
        if who.values[bar] < who.maxima[bar]:
            health.restore(play, who, use.cause, bar, amount)

    def afflict(self, play: Play, use: Use, who: Creature, status: Status, effect: Effect) -> None:
        """A second dose adds nothing."""
        if health.conscious(who) and status.id not in who.effects:
            super().afflict(play, use, who, status, effect)

    recharge = staticmethod(end_cooldowns)

    def reload(self, play: Play, who: Creature, shots: int) -> None:
        if (gun := hands.in_hand(who)).is_gun:
            who.values[gun.ammo] = min(who.maxima[gun.ammo], who.values[gun.ammo] + shots)
            play.note("{who}’s {gun} is topped up.", who=who, gun=gun)

    def summoned_figures(self, step: Summon) -> dict[str, Any]:
        return {"armour": step.hp, "fitness": step.ac, "ap": 0, "clips": 0}

    def focus(self, fight: Fight, use: Use, target: Creature, worth: float) -> float:
        return sharp_focus(fight, target, worth / UNFOCUSED)

    def depends_on_others(self, step: Step) -> bool:
        return "lifted" in step.statuses_named()

    def chance_to_save(self, use: Use, who: Creature, save: str, difficulty: int) -> float:
        bonus = net(checks.save_modifiers(use.fight, who, save))
        return chance_of(health.D20, difficulty - bonus)

    def worth_of_damage(self, use: Use, who: Creature, amount: float, type: str) -> float:
        if not (health.conscious(who) and (bars := health.layers(who))):
            return 0
        points = amount * getattr(VERSUS[type], bars[0])
        return -use.side(who) * sharp_focus(use.fight, who, points)

    def worth_of_healing(self, use: Use, who: Creature, amount: float, bar: str) -> float:
        helps = bar == "vitals" or health.conscious(who)
        return KEPT * helps * super().worth_of_healing(use, who, amount, bar)

    def worth_of_status(
        self, use: Use, who: Creature, status: Status, amount: int, rounds: int | None
    ) -> float:
        if status.id == "lifted":
            return -tactics.worth_of_lifting(use.fight, use.user, who)
        if status.id in ("prone", "burning", "chilled") and status is STATUSES[status.id]:
            return -A_STATUS
        return super().worth_of_status(use, who, status, amount, rounds)
