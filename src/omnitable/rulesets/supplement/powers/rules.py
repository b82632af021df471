"""What steps ask of this game: uses between rests, encumbrance, cover on a save, and objects."""

from collections.abc import Sequence
from typing import Any

from omnitable.dice.odds import mean
from omnitable.engine.commands.targets import require_other
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.map.space import line_between, require_within
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.state.statuses import Status
from omnitable.grid import Line
from omnitable.mechanics.bots.basics import A_STATUS
from omnitable.mechanics.effects.kinds import Summon
from omnitable.mechanics.effects.use import Use
from omnitable.mechanics.fifth import aiming, senses
from omnitable.mechanics.fifth.budget import ACTION, BONUS
from omnitable.mechanics.fifth.powers import FifthPowers
from omnitable.mechanics.fifth.rolls import D20
from omnitable.rulesets.supplement.combat import encumbrance, hands
from omnitable.rulesets.supplement.combat.more_actions import FULL_TURN
from omnitable.rulesets.supplement.powers import steps
from omnitable.rulesets.supplement.powers.cards import Power
from omnitable.rulesets.supplement.sheets import Creature, Fight, Play
from omnitable.rulesets.supplement.statuses import STATUSES
from omnitable.rulesets.supplement.vocabulary import VOCABULARY
from omnitable.rulesets.supplement.weapons import FEET

VOCABULARY.adds(steps.Attack)
VOCABULARY.adds(steps.Shoot)
VOCABULARY.adds(steps.Heal)

COSTS = {"action": ACTION, "bonus": BONUS, "full-turn": FULL_TURN}

_LANDS = 0.9  # of a weapon's dice: some attacks miss, and the rest add a modifier
_TURN_LOST = {"blinded": 0.4, "paralyzed": 1.0, "stunned": 1.0}  # and attackers have advantage


class Powers(FifthPowers[Power, Use]):
    def cost(self, fight: Fight, me: Creature, power: Power) -> Cost:
        return COSTS[power.form.cost]

    def why_not(self, fight: Fight, me: Creature, power: Power) -> str | None:
        if power.uses and not me.values[power.uses_left]:
            return f"{me.name} has no use of {power.name} left until a {power.rest} rest."
        return None

    def line_to_ally(self, use: Use, ally: Creature, longest: int, melee: bool) -> Line | None:
        """Between fights, everyone is at hand."""
        require_other(use.fight, use.user, ally)
        if use.fight.exploring:
            return None
        line = line_between(use.fight, use.user, ally, use.stated, usual=1)
        require_within(use.fight, use.user, ally.name, line, longest, melee)
        return line

    def ability(self, use: Use) -> Sequence[Modifier]:
        return [use.user.sheet.modifier(use.means.ability)] if isinstance(use.means, Power) else ()

    def usual_type(self, use: Use) -> str:
        return "force"

    def difficulty(self, use: Use, save: str) -> Sum:
        return add_up("DC", encumbrance.save_dc(use.user, use.means.ability))

    def save_roll(self, use: Use, who: Creature, save: str) -> D20:
        roll = super().save_roll(use, who, save)
        if save == "dex" and who.id in use.lines:
            roll.modifiers += aiming.cover_bonus(use.lines[who.id].cover)
        return roll

    def push(self, play: Play, source: Creature, who: Creature, squares: int) -> int:
        return 0 if who.sheet.object else super().push(play, source, who, squares)

    def afflict(self, play: Play, use: Use, who: Creature, status: Status, effect: Effect) -> None:
        old = who.effects.get(status.id)
        if old and (not old.until or senses.outlasts(play.fight, old.until, effect.until)):
            return
        if not who.sheet.object:
            held = play.fight.rules.inflict(play, who, status, effect)
            text = "{who} is {state}." if held else "{who} cannot be {state}."
            state = "knocked prone" if status.id == "prone" else status.name.lower()
            play.note(text, "status", who=who, state=state)

    def reload(self, play: Play, who: Creature, shots: int) -> None:
        """A gun with heat loses that much of it."""
        gun, values = hands.in_hand(who), who.values
        if gun.magazine:
            values[gun.ammo_left] = min(gun.magazine, values[gun.ammo_left] + shots)
        if gun.heat:
            values[gun.heat_now] = max(0, values[gun.heat_now] - shots)
        play.fight.rules.settle(play, who)

    def summoned_figures(self, step: Summon) -> dict[str, Any]:
        return {"hp": step.hp, "ac": step.ac, "speed": step.speed * FEET, "death_saves": False}

    def worth_of_status(
        self, use: Use, who: Creature, status: Status, amount: int, rounds: int | None
    ) -> float:
        if status.id in who.sheet.immune:
            return 0
        if status is not STATUSES.get(status.id) or not status.harmful:
            return super().worth_of_status(use, who, status, amount, rounds)
        threat = _LANDS * who.sheet.attacks * mean(hands.in_hand(who).damage)
        points = A_STATUS / 4 if status.id == "prone" else A_STATUS
        return -points - _TURN_LOST.get(status.id, 0) * threat
