"""What steps ask of this game: an action and a use, its line of fire and its four bars."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from omnitable.engine.commands.verbs import Cost
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described
from omnitable.engine.map.space import USUAL_RANGE, on_map, require_within
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier, Part, Sum
from omnitable.engine.state.statuses import Status
from omnitable.grid import Line, Square
from omnitable.mechanics.bots.basics import UNFOCUSED
from omnitable.mechanics.effects.kinds import Summon
from omnitable.mechanics.effects.rules import PowerRules
from omnitable.mechanics.effects.step import Step, Subjects
from omnitable.rulesets.ute.bot import estimates
from omnitable.rulesets.ute.combat import budget, health
from omnitable.rulesets.ute.combat.afflictions import afflict
from omnitable.rulesets.ute.combat.endings import stands
from omnitable.rulesets.ute.combat.hands import in_hand
from omnitable.rulesets.ute.combat.rolls import (
    attempt,
    attribute_bonus,
    save_difficulty,
    saving_throw,
)
from omnitable.rulesets.ute.combat.strikes import line_of_fire, require_clear
from omnitable.rulesets.ute.combat.truces import holds_fire
from omnitable.rulesets.ute.powers import uses
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.powers.deployment import MINDLESS
from omnitable.rulesets.ute.powers.pushes import Push
from omnitable.rulesets.ute.powers.uses import TalentUse
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import DOWNED, OWN_BARRIER, STATUSES, THIRTEEN


class Talents(PowerRules[Talent, TalentUse]):
    def use_of(self, fight: Fight, me: Creature, means: Item) -> TalentUse:
        return TalentUse(self, fight, me, means, me)

    def cost(self, fight: Fight, me: Creature, power: Talent) -> Cost:
        return budget.COSTS[power.takes]

    def why_not(self, fight: Fight, me: Creature, power: Talent) -> str | None:
        return uses.why_not(me, power)

    def spend(self, play: Play, use: TalentUse) -> None:
        use.emergency = uses.spend_use(play.fight, use.user, use.means)

    def perform(self, play: Play, use: TalentUse, subjects: Subjects) -> None:
        super().perform(play, use, subjects)
        if use.emergency:
            uses.overreach(play, use.user, use.means)

    def line_to(
        self,
        fight: Fight,
        me: Creature,
        target: Creature,
        stated: Described,
        longest: int,
        melee: bool = False,
    ) -> Line:
        return line_of_fire(fight, me, target, stated, min(USUAL_RANGE, longest), longest)

    def require_clear(
        self, fight: Fight, me: Creature, aim: Creature | Square, line: Line, longest: int
    ) -> None:
        if isinstance(aim, Square) and not ((tile := on_map(fight)[aim]).walkable or tile.cover):
            raise Refused(f"Nothing can land at {aim}.")
        require_clear(me, what := getattr(aim, "name", aim), line)
        require_within(fight, me, what, line, longest)

    def spared(self, fight: Fight, target: Creature, line: Line) -> bool:
        return DOWNED in target.effects

    def ability(self, use: TalentUse) -> Sequence[Modifier]:
        talent = use.means
        return attribute_bonus(use.user, talent.attribute) if isinstance(talent, Talent) else ()

    def difficulty(self, use: TalentUse, save: str) -> Sum:
        return save_difficulty(use.user, use.means.attribute)

    @contextmanager
    def saving(
        self, play: Play, use: TalentUse, subjects: Subjects, save: str, difficulty: Sum
    ) -> Iterator[dict[Creature, bool]]:
        by = use.user if isinstance(use.means, Talent) else None
        yield {
            who: attempt(play, who, saving_throw(play.fight, who, save), difficulty, by)
            for who in subjects
        }

    def damage(
        self, play: Play, use: TalentUse, who: Creature, parts: Sequence[Part], pierces: bool
    ) -> int:
        return health.suffer(play, who, use.cause, parts, use.source, pierces)

    def usual_type(self, use: TalentUse) -> str:
        return use.means.school if isinstance(use.means, Talent) else "combat"

    def heal(self, play: Play, use: TalentUse, who: Creature, amount: Sum, bar: str) -> None:
        health.restore(play, who, use.cause, bar, amount)

    def raise_barrier(self, play: Play, use: TalentUse, who: Creature, amount: Sum) -> None:
        """What is above its own maximum goes with the fight, or a rest would refill it."""
        if amount.total > who.maxima["barrier"]:
            who.effects.setdefault(OWN_BARRIER, Effect(amount=who.maxima["barrier"]))
        super().raise_barrier(play, use, who, amount)

    def afflict(
        self, play: Play, use: TalentUse, who: Creature, status: Status, effect: Effect
    ) -> None:
        if health.conscious(who):
            afflict(play, who, status.id, effect)

    def reload(self, play: Play, who: Creature, shots: int) -> None:
        if (gun := in_hand(who)).heat:
            key = gun.heat_left
            who.values[key] = min(who.maxima[key], who.values[key] + shots)
            play.note("{who}’s {gun} cools.", who=who, gun=gun)

    def can_move(self, fight: Fight, who: Creature) -> bool:
        return budget.speed(fight, who) > 0

    def summoned_figures(self, step: Summon) -> dict[str, Any]:
        return {
            "health": step.hp,
            "target_number": step.ac,
            "speed": step.speed,
            "immune": MINDLESS,
        }

    def speed(self, fight: Fight, who: Creature, usual: int) -> int:
        return budget.speed(fight, who)

    def can_act(self, fight: Fight, who: Creature) -> bool:
        return budget.can_attack(fight, who) and not holds_fire(fight, who.team)

    def focus(self, fight: Fight, use: TalentUse, target: Creature, worth: float) -> float:
        return estimates.worth_of_points(fight, target, worth / UNFOCUSED)

    def depends_on_others(self, step: Step) -> bool:
        collides = isinstance(step, Push) and step.collision is not None
        return collides or not estimates.OF_POSITION.isdisjoint(step.statuses_named())

    def chance_to_save(self, use: TalentUse, who: Creature, save: str, difficulty: int) -> float:
        return saving_throw(use.fight, who, save).chance(difficulty)

    def worth_of_damage(self, use: TalentUse, who: Creature, amount: float, type: str) -> float:
        worth = estimates.worth_of_damage(use.fight, who, amount, type)
        return -2 * worth if use.side(who) > 0 else worth

    def worth_of_healing(self, use: TalentUse, who: Creature, amount: float, bar: str) -> float:
        return super().worth_of_healing(use, who, amount, bar) if stands(who) else 0

    def worth_of_status(
        self, use: TalentUse, who: Creature, status: Status, amount: int, rounds: int | None
    ) -> float:
        # A bot takes Adrenaline just before an attack, and never for its own sake.
        if status.id in (*who.sheet.immune, "adrenaline") or not health.conscious(who):
            return 0
        if status.id in THIRTEEN and status is STATUSES[status.id]:
            worth = estimates.hindrance(use.fight, who, status.id, rounds or 1)
            return -2 * worth if use.side(who) > 0 else -worth
        return super().worth_of_status(use, who, status, amount, rounds)
