"""The game as the engine meets it."""

from collections.abc import Iterable, Sequence

from omnitable.engine.combat.durations import lingering
from omnitable.engine.combat.time_passing import ROUNDS_A_MINUTE, recover
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Cost, Plan, Verb
from omnitable.engine.content.display import Gauge, Value
from omnitable.engine.content.forms import Figure
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.content.models import Item
from omnitable.engine.content.models import Weapon as BaseWeapon
from omnitable.engine.errors import Refused
from omnitable.engine.gm import overrides
from omnitable.engine.log.facts import signed
from omnitable.engine.map.described import forget_cover
from omnitable.engine.roles import Roles
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted
from omnitable.mechanics.effects.moments import dismiss_summons, end_turn, start_turn
from omnitable.mechanics.effects.ruleset import WithEffects
from omnitable.mechanics.initiative import OneAtATime, end
from omnitable.rulesets.legends import downtime, sheet_figures
from omnitable.rulesets.legends.bot import tactics
from omnitable.rulesets.legends.combat import (
    cover,
    hands,
    health,
    heat_sinks,
    initiative,
    medicine,
    movement,
    quick_draw,
    surprise,
)
from omnitable.rulesets.legends.combat.actions import ACTION, declare, penalty_for, require_actions
from omnitable.rulesets.legends.combat.attack import aim, attack
from omnitable.rulesets.legends.combat.objects import attack_object
from omnitable.rulesets.legends.combat.rolls import call_check, check, roll_save
from omnitable.rulesets.legends.offers import for_gm, off_turn, on_turn
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.rulesets.legends.powers.rules import POWERS
from omnitable.rulesets.legends.powers.verbs import drop_barrier, use
from omnitable.rulesets.legends.sheets import Creature, Fight, Options, Play, Sheet
from omnitable.rulesets.legends.skills import ATTRIBUTES, SKILLS, Skills
from omnitable.rulesets.legends.stand_in import STAND_IN
from omnitable.rulesets.legends.statuses import ACTED, CAPPED, SPRUNG, STATUSES, UNTREATED, WOUND
from omnitable.rulesets.legends.statuses import Status as OwnStatus
from omnitable.rulesets.legends.vocabulary import VOCABULARY
from omnitable.rulesets.legends.weapons import UNARMED, Weapon


class Legends(WithEffects[Sheet, Options], OneAtATime[Sheet, Options]):
    id = "legends"
    name = "Legends"
    about = "Mass Effect: Legends. Dice pools with a Wild Die, and as many actions as you dare."

    sheet_model = Sheet
    weapon_model = Weapon
    power_model = Power
    status_model = OwnStatus
    options_model = Options
    stand_in = STAND_IN
    hazards = Hazards(
        check="electronics moderate",
        mine="3D",
        tank="5D",
        tank_health=8,
        save="dodge",
        save_difficulty=15,
        guard="blue-suns-trooper",
    )
    object_cost = ACTION
    powers = POWERS

    verbs = (
        *(declare, attack, aim, attack_object, use, drop_barrier),
        *(hands.swap, hands.reload, quick_draw.quick_draw, medicine.heal, check),
        *(movement.move, movement.take_cover, movement.stand, movement.door, end),
    )
    gm_verbs = (
        *overrides.VERBS,
        *(surprise.surprise, quick_draw.initiative, downtime.rest, downtime.resupply),
        call_check,
    )
    bars = health.BARS
    statuses = STATUSES
    roles = Roles(
        end="end", attack="attack", check="check", dead="dead", prone="prone", summoned="summoned"
    )
    marks = (
        *("acted", "aim-at-object", "called-shot", "capped", "lined-up-now", "poised.attacks"),
        *("sprung", "untreated", "wound", "*.dropped", "*.heat-sink-full", "*.overheated"),
        "*.cooling",
    )
    counters = ("actions", "begun", "movement", "reseated", "*.damage", "*.spot")
    abilities = {id: SKILLS[id].name for id in ATTRIBUTES}
    skills = {
        key: SKILLS.get(key.replace("_", "-"), SKILLS["ranged"]).attribute
        for key in Skills.model_fields
    }
    saves = VOCABULARY.saves
    covers = cover.COVERS
    pace = movement.MOVE
    stock = {"medigel": "Medi-Gel"}

    # Turns

    def outfit(self, creature: Creature) -> None:
        sheet = creature.sheet
        creature.fill("hp", sheet.hp)
        creature.fill("barrier", sheet.barrier)
        creature.values["medigel"] = sheet.medigel
        _refresh(creature)

    def start(self, play: Play, order: Sequence[str]) -> None:
        fight = play.fight
        if order:
            everyone = dict.fromkeys([*order, *(each.id for each in taking_part(fight))])
            initiative.seat(fight, (fight.creatures[id] for id in everyone))
            order = initiative.this_round(fight, everyone)
        super().start(play, order)

    def start_by_surprise(
        self, play: Play, order: Sequence[str], caught: Sequence[Creature]
    ) -> None:
        for each in caught:
            surprise.catch(play.fight, each)
        self.start(play, order)

    def order_round(self, play: Play) -> Sequence[str]:
        fight = play.fight
        usual = fight.order or [each.id for each in initiative.roll_initiative(play)]
        for each in fight.creatures.values():
            quick_draw.draw(play, each)
        order = initiative.this_round(fight, usual)
        initiative.tell_order(play, usual, order)
        return order

    def begin_turn(self, play: Play, me: Creature) -> None:
        start_turn(play, me)

    def finish_turn(self, play: Play, me: Creature) -> None:
        if self.conscious(me):
            play.fight.values[initiative.BEGUN] = play.fight.round
        end_turn(play, me)
        for name in (ACTED, "quick-draw"):
            me.effects.pop(name, None)
        surprise.finish_turn(play.fight, me)
        hands.drop_aim(me)
        _refresh(me)

    def move_on(self, play: Play) -> None:
        if surprise.anyone_surprised(play.fight):
            initiative.rearrange(play)
        super().move_on(play)

    def join(self, play: Play, creature: Creature) -> None:
        fight = play.fight
        if creature.id not in fight.order and self.has_turns(creature) and not fight.exploring:
            initiative.seat_newcomer(play, creature)

    def join_last(self, play: Play, creature: Creature) -> None:
        super().join_last(play, creature)
        initiative.seat_last(play.fight, creature)
        if surprise.anyone_surprised(play.fight):
            creature.effects[SPRUNG] = Effect()  # it had no part in the surprise

    def set_order(self, fight: Fight, order: Sequence[str]) -> None:
        initiative.reseat(fight, order)
        super().set_order(fight, order)

    def follow_initiative(self, fight: Fight, creature: Creature) -> None:
        if creature.id in fight.order:
            initiative.follow_score(fight, creature)

    def cut_in(self, play: Play, creature: Creature) -> None:
        creature.effects.pop(SPRUNG, None)  # the turns that it let go were not its first action
        super().cut_in(play, creature)

    def end_combat(self, play: Play) -> None:
        dismiss_summons(play)
        for each in play.fight.creatures.values():
            health.drop_barrier(each)
            if CAPPED in each.effects and each.values["hp"] < each.maxima["hp"]:
                each.effects[UNTREATED] = Effect()
            lasting = [WOUND, UNTREATED, *lingering(play.fight, each)]
            each.effects = {name: kept for name, kept in each.effects.items() if name in lasting}
            if health.wound_level(each) >= health.GRAVE and self.takes_turns(each):
                each.effects["slow-healing"] = Effect()
            hands.end_trouble(each, "disarmed")
            each.values.pop("initiative", None)
            _refresh(each)

    def recover(self, creature: Creature) -> None:
        """A biotic barrier shares the bar, and what it has lost stays lost."""
        if "biotic-barrier" not in creature.effects:
            creature.values["barrier"] = creature.maxima["barrier"]

    def time_passes(self, play: Play, rounds: int) -> None:
        if rounds >= ROUNDS_A_MINUTE:
            recover(play, play.fight.creatures.values())

    # Commands

    offers = staticmethod(on_turn)
    offers_off_turn = staticmethod(off_turn)
    gm_offers = staticmethod(for_gm)

    ideas = staticmethod(tactics.ideas)

    def early_ideas(self, fight: Fight) -> Iterable[Command]:
        return tactics.early_ideas(fight)

    def afford(self, fight: Fight, me: Creature, verb: Verb, plan: Plan) -> None:
        if plan.cost.amount and not fight.exploring:
            only_a_shot = verb in (attack, attack_object) and plan.cost.amount == 1
            if "quick-draw" in me.effects and not only_a_shot:
                raise Refused(f"{me.name} is making a Quick Draw, so its actions are all shots.")
            require_actions(me, plan.cost.amount)

    def pay(self, play: Play, me: Creature, verb: Verb, plan: Plan) -> bool:
        fight = play.fight
        if fight.exploring:
            return True
        if plan.cost.amount:
            me.values["actions"] -= plan.cost.amount
            me.effects[ACTED] = Effect()
        if plan.cost.amount or verb is movement.move or verb is movement.take_cover:
            fight.values[initiative.BEGUN] = fight.round
        return True

    def weapons(self, creature: Creature) -> Sequence[Weapon]:
        return (UNARMED, *creature.sheet.weapons)

    # Creatures

    conscious = staticmethod(health.conscious)  # asked so often that a second call would show

    def has_speed(self, fight: Fight, creature: Creature) -> bool:
        return movement.stride(fight, creature).whole > 0

    def displaced(self, play: Play, creature: Creature, squares: int) -> None:
        cover.leave_cover(creature)

    def damage(self, play: Play, target: Creature, amount: int, type: str | None) -> None:
        health.suffer(play, target, "the GM", Sum("Damage", amount))

    def heal(self, play: Play, target: Creature, amount: int) -> None:
        health.restore(play, target, "the GM", Sum("Healing", amount))

    roll_save = staticmethod(roll_save)

    def receive_weapon(self, creature: Creature, weapon: BaseWeapon) -> None:
        creature.effects.pop(f"{weapon.id}.dropped", None)

    def settle(self, play: Play, creature: Creature) -> None:
        health.settle(play, creature)

    def inflict(self, play: Play, target: Creature, status: Status, effect: Effect) -> bool:
        fight, until = play.fight, effect.until
        if status.id in cover.COVER_STATUSES:
            # An encounter's own cover stands in for its map.
            if fight.round or fight.exploring or not fight.board:
                cover.get_behind(target, status.id, until, effect.ending)
                forget_cover(fight, target)
        elif status.id in hands.TROUBLES:
            hands.cause_trouble(play, target, status.id, effect)
        elif status.id == "surprised":
            surprise.catch(fight, target, until)
        elif status.id == "incapacitated" and until:
            target.effects[status.id] = Effect(until)  # it keeps its hit points, to get up with
            self.settle(play, target)
        elif status.id in ("incapacitated", "dead"):
            target.values["hp"] = 0
            self.settle(play, target)
            if status.id == "dead":
                health.die(target)
        else:
            super().inflict(play, target, status, effect)
        return True

    def expire(self, play: Play, holder: Creature, name: str, effect: Effect) -> None:
        if holder.holding is None:
            hands.recover(play, holder, name)

    def clear(self, play: Play, target: Creature, status: Status) -> None:
        if status.id == "biotic-barrier":
            health.drop_barrier(target)
        elif status.id in hands.TROUBLES:
            hands.end_trouble(target, status.id)
        elif status.id == "incapacitated" and not target.values["hp"] and self.takes_turns(target):
            self.heal(play, target, 1)
        super().clear(play, target, status)
        self.join(play, target)

    # Describing

    def statuses_of(self, fight: Fight, creature: Creature) -> list[str]:
        if "dead" in creature.effects:
            return ["dead"]
        wound = health.WOUNDS[health.wound_level(creature)]
        given = [each for each in super().statuses_of(fight, creature) if each != wound]
        return [wound] * bool(wound) + given + hands.troubles(creature)

    def budget(self, fight: Fight, creature: Creature) -> list[Gauge]:
        if fight.turn != creature.id:
            return []
        values, declared = creature.values, creature.maxima["actions"]
        penalty, stride = penalty_for(declared), movement.stride(fight, creature)
        cost = f"{signed(penalty)} to every roll" if penalty else "no penalty"
        free = f"{stride.free} m free" if stride.free else ""
        return [
            Gauge(label="Actions", now=values["actions"], most=declared, note=cost, key="actions"),
            Gauge(label="Move", now=stride.left, most=stride.whole, note=free, key="movement"),
        ]

    def gauge(self, fight: Fight, creature: Creature, item: Item) -> Gauge | None:
        if isinstance(item, Weapon) and heat_sinks.sink_full(creature, item):
            return Gauge(label="Heat sink", now=0, most=1, note="reload")
        if isinstance(item, Weapon):
            wait = heat_sinks.cooling(creature, item)
        else:
            wait = creature.effects.get(item.cooling) if isinstance(item, Power) else None
        if wait is None or wait.until is None:
            return None
        rounds = heat_sinks.rounds_left(wait) + 1
        return Gauge(label="Ready in", now=rounds, note="round" if rounds == 1 else "rounds")

    def figures(self, creature: Creature) -> list[Value]:
        return list(sheet_figures.figures(creature))

    def workings(self, creature: Creature, options: Options) -> Iterable[Figure]:
        return sheet_figures.workings(creature)

    def price(self, cost: Cost) -> str:
        return counted(cost.amount, "action") if cost.amount else "Free"


def _refresh(creature: Creature) -> None:
    """Ready its next turn: one action unless it declares more, and a whole move."""
    creature.fill("actions", 1)
    creature.fill("movement", movement.MOVE)
