"""The game as the engine meets it."""

from collections.abc import Iterable, Sequence

from omnitable.engine.combat.arrivals import dismiss
from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.verbs import Cost, Plan, Verb
from omnitable.engine.content.display import Gauge, Value
from omnitable.engine.content.forms import Figure
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.gm import overrides
from omnitable.engine.play import Reaction, ReactionKind
from omnitable.engine.roles import Roles
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Part, Sum
from omnitable.engine.state.statuses import Status
from omnitable.mechanics.effects.kinds.summons import SUMMONED
from omnitable.mechanics.effects.ruleset import WithEffects
from omnitable.mechanics.sheet_figures import gauge_of
from omnitable.rulesets.ute import downtime, offers, sheet_figures
from omnitable.rulesets.ute.bot import tactics
from omnitable.rulesets.ute.combat import (
    afflictions,
    budget,
    checks,
    endings,
    health,
    medicine,
    opening,
    truces,
    turns,
)
from omnitable.rulesets.ute.combat.bonus_actions import door, shove, speak, take_cover, use_object
from omnitable.rulesets.ute.combat.devices import drone
from omnitable.rulesets.ute.combat.hands import cool_weapons
from omnitable.rulesets.ute.combat.main_actions import attack, block, dodge, equip, use, vent
from omnitable.rulesets.ute.combat.movement import move, sprint, stand, take_aim
from omnitable.rulesets.ute.combat.reactions import reacting_talents
from omnitable.rulesets.ute.combat.rolls import attempt, saving_throw
from omnitable.rulesets.ute.combat.strikes import COVERS
from omnitable.rulesets.ute.gm_offers import for_gm
from omnitable.rulesets.ute.powers import uses
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.powers.deployment import devices_of
from omnitable.rulesets.ute.powers.rules import Talents
from omnitable.rulesets.ute.powers.saves import DIVE
from omnitable.rulesets.ute.sheets import DAMAGE_TYPES, Creature, Fight, Options, Play, Sheet
from omnitable.rulesets.ute.stand_in import STAND_IN
from omnitable.rulesets.ute.statuses import DOWNED, STATUSES, STRAINS, is_device
from omnitable.rulesets.ute.statuses import Status as OwnStatus
from omnitable.rulesets.ute.vocabulary import VOCABULARY
from omnitable.rulesets.ute.weapons import UNARMED, Weapon


class Ute(WithEffects[Sheet, Options]):
    id = "ute"
    name = "UTE"
    about = "The Unofficial Tabletop Experience: move as a team, match damage to defence, and vent."

    sheet_model = Sheet
    weapon_model = Weapon
    power_model = Talent
    status_model = OwnStatus
    options_model = Options
    stand_in = STAND_IN
    hazards = Hazards(
        check="mind difficulty=12",
        mine="1d4+1",
        tank="2d4",
        tank_health=3,
        save="body",
        save_difficulty=12,
        guard="raider-scout",
    )
    object_cost = budget.BONUS
    object_keys = {"target_number": 5}
    powers = Talents()

    verbs = (
        *(move, take_aim, stand, attack, use, vent, equip, sprint, dodge, block),
        *(medicine.medigel, medicine.repair, shove, take_cover, door, use_object, speak, drone),
        *(truces.truce, endings.flee, checks.check, turns.end),
        *(medicine.revive, medicine.stabilise, medicine.stabilize, medicine.abandon),
    )
    gm_verbs = (
        *overrides.VERBS,
        *(opening.flip, opening.ambush, turns.end_turn, endings.team_flees, truces.call_truce),
        *(checks.call_for_check, downtime.rest, downtime.treat, downtime.resupply),
    )
    bars = health.BARS
    statuses = STATUSES
    roles = Roles(
        end="end",
        attack="attack",
        check="check",
        dead="dead",
        end_for_team="end-turn",
        dying="dying",
        prone="prone",
        fled="fled",
        summoned="summoned",
    )
    marks = (
        *("acted", "burnt", "dived-clear", "done", "downed", "own-barrier", "walked"),
        "*.emergency",
    )
    counters = (
        "bonus",
        "main",
        "movement",
        "reaction",
        "under-way",
        "odd-rounds",
        "*.uses",
        "*.heat",
    )
    covers = COVERS
    abilities = saves = VOCABULARY.saves
    stock = medicine.GELS
    damage_types = DAMAGE_TYPES
    team_turns = True

    def outfit(self, creature: Creature) -> None:
        sheet = creature.sheet
        for bar in ("shields", "barrier", "armour"):
            creature.fill(bar, getattr(sheet, bar))
        creature.fill("health", sheet.health or sheet.natural_health.total)
        creature.values |= {"medigel": sheet.medigel, "omnigel": sheet.omnigel}
        for key, most in (*dict.fromkeys(budget.ACTIONS, 1).items(), ("movement", sheet.speed)):
            creature.fill(key, most)
        cool_weapons(creature)
        uses.renew_talents(creature)

    def start(self, play: Play, order: Sequence[str]) -> None:
        opening.start(play, order)

    def start_by_surprise(
        self, play: Play, order: Sequence[str], caught: Sequence[Creature]
    ) -> None:
        opening.start(play, order, ambushed=caught[0].team)

    active = staticmethod(turns.active)
    is_active = staticmethod(turns.is_active)

    def move_on(self, play: Play) -> None:
        turns.move_on(play)

    def join(self, play: Play, creature: Creature) -> None:
        fight = play.fight
        if creature.team not in fight.order and not creature.aside:
            fight.order += (creature.team,)
            fight.acted = fight.acted and tuple(id for id in fight.acted if id != creature.team)
        turns.drop_empty_teams(fight)

    def leave(self, play: Play, creature: Creature) -> None:
        for device in devices_of(play.fight, creature):
            dismiss(play, device)
        turns.drop_empty_teams(play.fight)

    def end_combat(self, play: Play) -> None:
        downtime.end_combat(play)

    def goes_on(self, creature: Creature) -> bool:
        """The way to the next fight takes more than ten minutes."""
        return super().goes_on(creature) and "dying" not in creature.effects

    def idle_turn(self, play: Play, me: Creature) -> None:
        if DOWNED not in me.effects:
            super().idle_turn(play, me)

    def time_passes(self, play: Play, rounds: int) -> None:
        downtime.count_rounds(play, rounds)

    def minutes_to_live(self, creature: Creature) -> int | None:
        return creature.effects["dying"].amount

    def before_fight(self, play: Play) -> None:
        super().before_fight(play)
        endings.regroup(play)

    def offers(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        return offers.on_turn(fight, me)

    def offers_off_turn(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        return offers.exploring(fight, me) if fight.exploring else ()

    def gm_offers(self, fight: Fight) -> Iterable[Offer]:
        return for_gm(fight)

    def reaction_kinds(self, creature: Creature) -> Iterable[ReactionKind]:
        return [DIVE, *reacting_talents(creature)]

    ideas = staticmethod(tactics.ideas)

    def choose_reaction(
        self, fight: Fight, me: Creature, reactions: Sequence[Reaction]
    ) -> Reaction | None:
        return tactics.choose_reaction(me, reactions)

    def afford(self, fight: Fight, me: Creature, verb: Verb, plan: Plan) -> None:
        if fight.exploring:
            if verb is not checks.check:
                budget.require_free_to(fight, me, "action")
        elif plan.cost.unit:
            if "fled" in me.effects or is_device(me):
                raise Refused(f"{me.name} has no actions of its own in this fight.")
            running = plan.cost.unit == "m" and verb is not take_aim
            budget.require_able(
                fight, me, plan.cost, running or verb is sprint or verb is take_cover
            )

    def pay(self, play: Play, me: Creature, verb: Verb, plan: Plan) -> bool:
        if plan.cost.unit and not play.fight.exploring:
            play.fight.values[turns.UNDER_WAY] = 1
            budget.spend(play.fight, me, plan.cost)
        return True

    def weapons(self, creature: Creature) -> Sequence[Weapon]:
        return creature.sheet.weapons or (UNARMED,)

    conscious = staticmethod(health.conscious)  # asked so often that a second call would show

    stands = staticmethod(endings.stands)

    def has_speed(self, fight: Fight, creature: Creature) -> bool:
        return not is_device(creature) and budget.speed(fight, creature) > 0

    def displaced(self, play: Play, creature: Creature, squares: int) -> None:
        creature.effects.pop("in-cover", None)

    def damage(self, play: Play, target: Creature, amount: int, type: str | None) -> None:
        health.suffer(play, target, "the GM", [Part(Sum("Damage", amount), type or "")])

    def heal(self, play: Play, target: Creature, amount: int) -> None:
        bar = next((bar.key for bar in reversed(self.bars) if target.maxima[bar.key]), "health")
        health.restore(play, target, "the GM", bar, Sum("Healing", amount))

    def roll_save(self, play: Play, who: Creature, name: str, difficulty: Sum) -> bool:
        return attempt(play, who, saving_throw(play.fight, who, name), difficulty)

    def settle(self, play: Play, creature: Creature) -> None:
        budget.keep_movement_as_set(play.fight, creature)
        health.settle(play, creature)

    def inflict(self, play: Play, target: Creature, status: Status, effect: Effect) -> bool:
        afflictions.inflict(play, target, status.id, effect)
        return status.id in target.effects

    def expire(self, play: Play, holder: Creature, name: str, effect: Effect) -> None:
        if name == "dying":
            health.stop_dying(holder)
        if turns.is_active(play.fight, holder):  # an ally's `end` has freed it
            budget.count_movement(play.fight, holder)

    def owner(self, creature: Creature) -> str:
        deployed = creature.effects.get("deployed")
        return deployed.about if deployed else super().owner(creature)

    def clear(self, play: Play, target: Creature, status: Status) -> None:
        if status.id in ("deployed", SUMMONED) and status.id in target.effects:
            health.destroy(play, target)
        elif status.id == "fled" and "fled" in target.effects:
            endings.come_back(play, target)
        else:
            afflictions.clear(play, target, status.id)

    def budget(self, fight: Fight, creature: Creature) -> list[Gauge]:
        if fight.exploring or not self.stands(creature):
            return []
        values = creature.values
        gauges = [Gauge(label="Move", now=values["movement"], most=creature.maxima["movement"])]
        gauges += [
            Gauge(label=key.title(), now=values[key], most=1, key=key) for key in budget.ACTIONS
        ]
        return gauges if creature in turns.active(fight) else gauges[-1:]

    def supplies(self, fight: Fight, creature: Creature) -> list[Gauge]:
        return [] if is_device(creature) else super().supplies(fight, creature)

    def gauge(self, fight: Fight, creature: Creature, item: Item) -> Gauge | None:
        if isinstance(item, Weapon):
            return gauge_of(creature, "Heat left", item.heat_left)
        if not isinstance(item, Talent) or item.resist:
            return None
        note = f"one more inflicts {STRAINS[item.attribute].title()}"
        return gauge_of(creature, "Uses", item.uses_left, note * uses.is_emergency(creature, item))

    def figures(self, creature: Creature) -> list[Value]:
        return sheet_figures.figures(creature.sheet)

    def workings(self, creature: Creature, options: Options) -> Iterable[Figure]:
        return sheet_figures.workings(creature)

    def price(self, cost: Cost) -> str:
        return budget.ACTIONS.get(cost.unit) or super().price(cost)
