"""The game as the engine meets it."""

from collections.abc import Iterable, Sequence

from omnitable.engine.combat.durations import lingering, run_out
from omnitable.engine.commands.verbs import Cost, Plan, Verb
from omnitable.engine.content.display import Gauge, Value
from omnitable.engine.content.forms import Figure
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.gm import overrides
from omnitable.engine.play import ReactionKind
from omnitable.engine.roles import Roles
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.statuses import Status
from omnitable.mechanics.effects.casting import use
from omnitable.mechanics.effects.moments import dismiss_summons, end_turn
from omnitable.mechanics.effects.ruleset import WithEffects
from omnitable.mechanics.initiative import OneAtATime, end
from omnitable.mechanics.sheet_figures import gauge_of, plain_values
from omnitable.rulesets.action_points import downtime
from omnitable.rulesets.action_points.bot import tactics
from omnitable.rulesets.action_points.combat import (
    checks,
    firearms,
    hands,
    health,
    medicine,
    movement,
    readied,
    turns,
)
from omnitable.rulesets.action_points.combat.attack import attack
from omnitable.rulesets.action_points.combat.blind_fire import blind
from omnitable.rulesets.action_points.combat.readied import READIED_FIRE
from omnitable.rulesets.action_points.combat.strikes import COVERS
from omnitable.rulesets.action_points.offers import for_gm, for_travel, off_turn, on_turn
from omnitable.rulesets.action_points.powers.cards import Power
from omnitable.rulesets.action_points.powers.rules import Powers
from omnitable.rulesets.action_points.sheet_figures import workings
from omnitable.rulesets.action_points.sheets import Creature, Fight, Options, Play, Sheet
from omnitable.rulesets.action_points.stand_in import STAND_IN
from omnitable.rulesets.action_points.statuses import ACTED, STATUSES
from omnitable.rulesets.action_points.statuses import Status as OwnStatus
from omnitable.rulesets.action_points.vocabulary import VOCABULARY
from omnitable.rulesets.action_points.weapons import DAMAGE_TYPES, IMPROVISED, UNARMED, Weapon

_FALLEN = ("unconscious", "dying", "stable", "dead")
_DEEDS = {
    "blind": "fire blind",
    "door": "use a door",
    "interact": "use an object",
    "dual": "fire two guns",
    "first-aid": "give first aid",
    "medigel": "apply Medi-Gel",
    "prone": "drop prone",
    "ready": "ready fire",
    "swap": "swap weapons",
    "use": "use a power",
}
_FIGURES = (
    *("fitness", "dexterity", "perception", "intelligence", "willpower"),
    *("medical", "shield_rate", "shield_delay"),
)


class ActionPoints(WithEffects[Sheet, Options], OneAtATime[Sheet, Options]):
    id = "action-points"
    name = "Action Points"
    about = "Mass Effect Tabletop: spend 20 AP a turn, peek from cover and ready your fire."

    sheet_model = Sheet
    weapon_model = Weapon
    power_model = Power
    status_model = OwnStatus
    options_model = Options
    stand_in = STAND_IN
    hazards = Hazards(
        check="intelligence dc=13",
        mine="3d8",
        tank="5d8",
        tank_type="fire",
        tank_health=8,
        save="dexterity",
        guard="eclipse-trooper",
    )
    object_cost = Cost(movement.DOOR_AP, "AP")
    object_keys = {"fitness": 5, "dexterity": 5}
    powers = Powers()

    verbs = (
        *(attack, firearms.dual, blind, readied.ready, readied.fire, use),
        *(hands.aim, hands.swap, hands.reload, movement.peek, movement.duck),
        *(movement.move, movement.dash, movement.crawl, movement.roll),
        *(movement.prone, movement.stand, movement.door),
        *(medicine.medigel, medicine.first_aid, checks.check, turns.defer, end),
    )
    gm_verbs = (
        *overrides.VERBS,
        downtime.rest,
        downtime.repair,
        downtime.resupply,
        checks.call_check,
    )
    bars = health.BARS
    statuses = STATUSES
    roles = Roles(
        end="end",
        attack="attack",
        check="check",
        dead="dead",
        dying="dying",
        prone="prone",
        summoned="summoned",
    )
    marks = ("acted", "holding-still", "recently-hit", "*.cooldown")
    counters = ("ap", "*.ammo", "*.uses")
    each_turn = ("chilled", "staggered", "dying", "stable")
    covers = COVERS
    pace = 10
    abilities = saves = VOCABULARY.saves
    skills = {"medical": ""}  # it is a bonus of its own, with no ability
    stock = {"clips": "Thermal clips", "medigel": "Medi-Gel"}
    damage_types = tuple(DAMAGE_TYPES)

    def outfit(self, creature: Creature) -> None:
        sheet = creature.sheet
        creature.values["ap"], creature.maxima["ap"] = 0, sheet.ap
        for bar in self.bars:
            creature.fill(bar.key, getattr(sheet, bar.key))
        creature.values |= {"clips": sheet.clips, "medigel": sheet.medigel}
        for weapon in sheet.weapons:
            if weapon.is_gun:
                creature.fill(weapon.ammo, weapon.magazine)
        for power in sheet.powers:
            if power.uses:
                creature.fill(power.uses_left, power.uses)

    def order_round(self, play: Play) -> Sequence[str]:
        return turns.roll_initiative(play)

    def begin_turn(self, play: Play, me: Creature) -> None:
        turns.begin_turn(play, me)

    def finish_turn(self, play: Play, me: Creature) -> None:
        me.values["ap"] = 0
        end_turn(play, me)

    def end_combat(self, play: Play) -> None:
        dismiss_summons(play)
        for each in play.fight.creatures.values():
            run_out(play, each, _FALLEN)
            lasting = lingering(play.fight, each)
            lasting += () if self.conscious(each) else (*_FALLEN, "prone")
            each.effects = {name: kept for name, kept in each.effects.items() if name in lasting}
            each.values["ap"] = 0
            each.values.pop("initiative", None)

    def recover(self, creature: Creature) -> None:
        if self.conscious(creature):
            creature.effects.pop("prone", None)
        if creature.sheet.shield_rate:
            creature.values["shields"] = creature.maxima["shields"]

    def idle_turn(self, play: Play, me: Creature) -> None:
        turns.take_its_course(play, me)
        end_turn(play, me)

    offers = staticmethod(on_turn)
    offers_off_turn = staticmethod(off_turn)
    gm_offers = staticmethod(for_gm)

    def afford(self, fight: Fight, me: Creature, verb: Verb, plan: Plan) -> None:
        cost, left = plan.cost.amount, me.values["ap"]
        if cost > left and not fight.exploring:
            raise Refused(f"That costs {cost} AP, and {me.name} has {left}.")

    def pay(self, play: Play, me: Creature, verb: Verb, plan: Plan) -> bool:
        if play.fight.exploring or not plan.cost.unit:
            return True
        me.values["ap"] -= plan.cost.amount
        me.effects[ACTED] = Effect(Until(me.id, "end", 0))
        attacks_its_mark = verb in (attack, use) and hands.aim_on(me, plan.target)
        if not (attacks_its_mark or verb is readied.ready):
            hands.drop_aim(me)
        deed = _DEEDS.get(verb.name, verb.name)
        return readied.interrupt(play, me, "{who} is about to {deed}.", deed=deed)

    def reaction_kinds(self, creature: Creature) -> Iterable[ReactionKind]:
        return [READIED_FIRE]

    moves = staticmethod(for_travel)

    ideas = staticmethod(tactics.ideas)

    def weapons(self, creature: Creature) -> Sequence[Weapon]:
        return (UNARMED, IMPROVISED, *creature.sheet.weapons)

    conscious = staticmethod(health.conscious)  # asked so often that a second call would show

    def has_speed(self, fight: Fight, creature: Creature) -> bool:
        return movement.speed(fight, creature) > 0

    def displaced(self, play: Play, creature: Creature, squares: int) -> None:
        creature.effects.pop("peeking", None)

    def damage(self, play: Play, target: Creature, amount: int, type: str | None) -> None:
        health.suffer(play, target, "the GM", Sum("Damage", amount), type or "physical")

    def heal(self, play: Play, target: Creature, amount: int) -> None:
        bar = next((bar.key for bar in reversed(self.bars) if target.maxima[bar.key]), "vitals")
        health.restore(play, target, "the GM", bar, Sum("Healing", amount))

    roll_save = staticmethod(checks.roll_save)

    def settle(self, play: Play, creature: Creature) -> None:
        health.settle(play, creature)

    def inflict(self, play: Play, target: Creature, status: Status, effect: Effect) -> bool:
        if not status.from_health:
            return super().inflict(play, target, status, effect)
        if effect.until or status.id == "unconscious":
            self._lay_low(target, status.id, effect)
            return True
        # These follow from the bars, so the bars are what the GM's word changes.
        if not target.maxima["vitals"]:
            target.values |= dict.fromkeys((bar.key for bar in self.bars), 0)
        floor = health.death_threshold(target) if status.id == "dead" else 0
        target.values["vitals"] = min(target.values["vitals"], floor)
        target.effects.pop("stable", None)
        self.settle(play, target)
        if status.id == "stable":
            health.stabilise(target)
        return True

    def _lay_low(self, target: Creature, name: str, effect: Effect) -> None:
        """It takes no vitals, so that the creature gets up as it was."""
        if "dead" in target.effects:
            return
        if self.conscious(target) or health.knocked_out(target):
            health.knock_out(target, effect)
        if name != "unconscious":
            target.effects.pop("stable" if name == "dying" else "dying", None)
            target.effects[name] = effect

    def expire(self, play: Play, holder: Creature, name: str, effect: Effect) -> None:
        if name == "unconscious":
            holder.effects.pop("dying", None)
            holder.effects.pop("stable", None)
        elif name == "dying" and holder.values["vitals"] <= 0 < holder.maxima["vitals"]:
            holder.effects["stable"] = Effect()
        elif name == "stable":
            self.settle(play, holder)

    def clear(self, play: Play, target: Creature, status: Status) -> None:
        if status.id == "dying":
            health.stabilise(target)
        elif status.id == "unconscious" and health.knocked_out(target):
            self.expire(play, target, status.id, target.effects.pop(status.id))
        elif status.id in ("unconscious", "dead") and status.id in target.effects:
            self.heal(play, target, 1 - target.values["vitals"])
            self.join(play, target)
        else:
            target.effects.pop(status.id, None)
            self.settle(play, target)

    def statuses_of(self, fight: Fight, creature: Creature) -> list[str]:
        return super().statuses_of(fight, creature) + ["wounded"] * health.wounded(creature)

    def budget(self, fight: Fight, creature: Creature) -> list[Gauge]:
        if fight.turn != creature.id:
            return []
        return [Gauge(label="AP", now=creature.values["ap"], most=creature.maxima["ap"], key="ap")]

    def gauge(self, fight: Fight, creature: Creature, item: Item) -> Gauge | None:
        if isinstance(item, Weapon):
            return gauge_of(creature, "Ammo", item.ammo)
        return gauge_of(creature, "Uses", item.uses_left) if isinstance(item, Power) else None

    def figures(self, creature: Creature) -> list[Value]:
        return plain_values(creature.sheet, _FIGURES)

    def workings(self, creature: Creature, options: Options) -> Iterable[Figure]:
        return workings(creature.sheet)
