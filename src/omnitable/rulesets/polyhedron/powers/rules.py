"""What steps ask of this game: charges, perks, shields and jams."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from omnitable.dice import Dice
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.content.models import Item
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.engine.state.statuses import Status
from omnitable.mechanics.bots.basics import foes, points_left
from omnitable.mechanics.effects.kinds import Summon
from omnitable.mechanics.effects.step import Step, Subjects
from omnitable.mechanics.fifth import checks
from omnitable.mechanics.fifth.budget import ACTION, BONUS
from omnitable.mechanics.fifth.powers import FifthPowers
from omnitable.rulesets.polyhedron.combat import afflictions, arms, figures
from omnitable.rulesets.polyhedron.perks import casting
from omnitable.rulesets.polyhedron.perks.extras import quickened
from omnitable.rulesets.polyhedron.perks.held import power_tags
from omnitable.rulesets.polyhedron.perks.weapon_rolls import rerolling_ones
from omnitable.rulesets.polyhedron.powers import recharge, steps
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.uses import Use, use_of
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play
from omnitable.rulesets.polyhedron.statuses import STATUSES
from omnitable.rulesets.polyhedron.vocabulary import VOCABULARY
from omnitable.rulesets.polyhedron.weapons import Weapon

VOCABULARY.adds(steps.Attack)
VOCABULARY.adds(steps.Shoot)
VOCABULARY.adds(steps.Summon)

_EACH_POINT = 1.7  # of a status's amount, to a bot
_WORTH = {
    **{"dominated": 12.0, "paralyzed": 12.0, "stunned": 8.0, "vulnerable": 7.0, "in-stasis": 4.5},
    **{"lifted": 3.0, "restrained": 4.0, "jammed": 3.5, "focused": 3.0, "hardened": 4.0},
    **{"weakened": 2.5, "cloaked": 3.0, "slowed": 0.5, "prone": 1.0, "dazed": 1.0},
}


class Powers(FifthPowers[Power, Use]):
    def use_of(self, fight: Fight, me: Creature, means: Item) -> Use:
        return use_of(fight, me, means)

    def cost(self, fight: Fight, me: Creature, power: Power) -> Cost:
        return ACTION if power.form.cost == "action" and not quickened(fight, me, power) else BONUS

    def why_not(self, fight: Fight, me: Creature, power: Power) -> str | None:
        if recharge.charged(me, power):
            return None
        when = "the GM lets time pass" if fight.exploring else f"{me.name}’s turn ends"
        return f"{power.name} is spent. It may recharge as {when}."

    def spend(self, play: Play, use: Use) -> None:
        recharge.spend(use.user, use.means)

    def goes_ahead(self, play: Play, use: Use, reached: Subjects) -> bool:
        return casting.goes_ahead(play, use.user, use.means, use.cost, reached)

    def range_of(self, me: Creature, power: Power) -> int:
        usual = figures.touch(me) if power.form.range == 1 else power.form.range
        if not me.sheet.perks:
            return usual
        return usual + int(me.sheet.held.when(*power_tags(power)).total("power-range"))

    def is_so(self, fight: Fight, who: Creature, word: str) -> bool:
        match word:
            case "synthetic" | "organic":
                return who.sheet.synthetic == (word == "synthetic")
            case "shielded":
                return figures.shields(fight, who) > 0
            case "bloodied":
                return figures.bloodied(who)
        return word in who.effects

    def ability(self, use: Use) -> Sequence[Modifier]:
        return [use.modifier]

    def roll(self, play: Play, use: Use, label: str, dice: Dice, harmful: bool) -> Sum:
        perks_count = harmful and not isinstance(use.means, Status)
        dice = rerolling_ones(use.held, dice) if perks_count else dice
        return super().roll(play, use, label, dice, harmful)

    def difficulty(self, use: Use, save: str) -> Sum:
        return checks.difficulty(use.dc(save))

    @contextmanager
    def saving(
        self, play: Play, use: Use, subjects: Subjects, save: str, difficulty: Sum
    ) -> Iterator[dict[Creature, bool]]:
        if save == "biotic" and isinstance(use.means, Weapon):  # a power was opposed as it was used
            against = use.user, use.means, difficulty.total
            subjects = [c for c in subjects if not casting.counters_effect(play, c, *against)]
        with super().saving(play, use, subjects, save, difficulty) as passed:
            yield passed

    def heal(self, play: Play, use: Use, who: Creature, amount: Sum, bar: str) -> None:
        if who.values["hp"] or not isinstance(use.means, Status):  # regeneration wakes nobody
            super().heal(play, use, who, amount, bar)

    def afflict(self, play: Play, use: Use, who: Creature, status: Status, effect: Effect) -> None:
        if longer := use.held.total("power-duration") * status.harmful:
            until, ending = effect.until, effect.ending
            effect = replace(
                effect,
                until=until and replace(until, turns=until.turns + longer),
                ending=ending and replace(ending, delayed=True),
            )
        afflictions.give(play, who, status, effect)

    def relieve(self, play: Play, who: Creature, status: Status) -> None:
        for gun in arms.jammed(who) if status.id == "jammed" else ():
            arms.clear_jam(play, who, gun)
        afflictions.relieve(play, who, status.id)

    def recharge(self, play: Play, use: Use, who: Creature, powers: int) -> None:
        for power in [each for each in recharge.spent(who) if each.id != use.means.id][:powers]:
            recharge.restore(play, who, power)

    def reload(self, play: Play, who: Creature, shots: int) -> None:
        for gun in arms.jammed(who):
            arms.clear_jam(play, who, gun)
        for gun in arms.short_of_shots(who):
            arms.load_shots(play, who, gun, shots)

    def summoned_figures(self, step: Summon) -> dict[str, Any]:
        return {"hp": step.hp, "ac": step.ac, "speed": step.speed, "synthetic": True}

    def dismiss(self, play: Play, who: Creature) -> None:
        afflictions.drop_marks_of(play, who)
        super().dismiss(play, who)

    def depends_on_others(self, step: Step) -> bool:
        return "in-stasis" in step.statuses_named()

    def worth_of_status(
        self, use: Use, who: Creature, status: Status, amount: int, rounds: int | None
    ) -> float:
        fight = use.fight
        if status is not STATUSES.get(status.id):
            return super().worth_of_status(use, who, status, amount, rounds)
        if status.id == "in-stasis" and who.team != use.user.team:
            weakest = min(foes(fight, use.user), key=lambda c: points_left(fight, c), default=None)
            if who is weakest:  # it would only be sheltered
                return 0
        unshields = status.id == "unshielded"
        amount = figures.shields(fight, who) if unshields else amount
        points = _WORTH.get(status.id, 0 if amount or unshields else 2) + _EACH_POINT * amount
        return -points if status.harmful else points
