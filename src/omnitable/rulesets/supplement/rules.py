"""The game as the fifth-edition base meets it."""

from collections.abc import Iterable, Mapping, Sequence

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.verbs import Cost, Doing, Plan, Verb
from omnitable.engine.content.display import ELEMENTS, Gauge, Value
from omnitable.engine.content.forms import Figure
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.content.models import Item, Listing, Pool
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described
from omnitable.engine.play import Reaction, ReactionKind
from omnitable.engine.state.events import Harm
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.state.statuses import total
from omnitable.mechanics.effects import moments
from omnitable.mechanics.effects.casting import use
from omnitable.mechanics.fifth import health, senses
from omnitable.mechanics.fifth.rolls import Attack, Hit, Kind, Save, Soaked
from omnitable.mechanics.fifth.rules import GM_VERBS, VERBS, Fifth
from omnitable.rulesets.supplement import offers, sheet_figures
from omnitable.rulesets.supplement.armor import ARMORS, armors
from omnitable.rulesets.supplement.bot.tactics import Bot
from omnitable.rulesets.supplement.combat import (
    criticals,
    defenses,
    encumbrance,
    hands,
    more_actions,
    set_ups,
)
from omnitable.rulesets.supplement.combat.attack import aimed, attack, firing
from omnitable.rulesets.supplement.combat.inspiration import inspiration, inspire
from omnitable.rulesets.supplement.powers.cards import Power
from omnitable.rulesets.supplement.powers.rules import Powers
from omnitable.rulesets.supplement.sheets import (
    REPLACED_SKILLS,
    SKILLS,
    Creature,
    Fight,
    Options,
    Play,
    Sheet,
)
from omnitable.rulesets.supplement.stand_in import STAND_IN
from omnitable.rulesets.supplement.statuses import STATUSES, Status
from omnitable.rulesets.supplement.weapons import ABILITIES, DAMAGE_TYPES, FEET, UNARMED, Weapon

_BOT = Bot()


class Supplement(Fifth[Sheet, Options]):
    id = "supplement"
    name = "Supplement"
    about = (
        "Mass Effect Supplement: 5e with shields, barriers, hot guns and every kilogram counted."
    )

    sheet_model = Sheet
    weapon_model = Weapon
    power_model = Power
    status_model = Status
    options_model = Options
    stand_in = STAND_IN
    hazards = Hazards(
        check="decryption dc=13",
        mine="2d6",
        tank="4d6",
        tank_type="fire",
        save="dex",
        guard="blue-suns-trooper",
    )
    object_keys = {"object": True, "ac": 5}
    powers = Powers()

    verbs = (
        *(attack, use, hands.reload, hands.set_up),
        *(inspiration, more_actions.free_action, more_actions.full_turn, *VERBS),
    )
    gm_verbs = (*GM_VERBS, inspire)
    bars = (*defenses.POOLS, *health.BARS)
    statuses = STATUSES
    marks = ("step-by-score", "strayed", "*.locked", "*.fired")
    counters = ("inspiration", "damage at *", "*.heat", "*.ammo", "*.uses")
    damage_types = DAMAGE_TYPES
    elements = ELEMENTS | {"lightning": "tech"}
    stock = {"clips": "Thermal clips"}
    abilities = saves = ABILITIES
    skills = SKILLS
    old_skills = REPLACED_SKILLS
    unarmed = UNARMED

    # Numbers

    def bonus(self, fight: Fight, who: Creature, kind: Kind, name: str) -> list[Modifier]:
        return encumbrance.bonus(who, kind, name, fight.scene.skills.get(name))

    def ability_modifier(self, who: Creature, ability: str) -> Modifier:
        return who.sheet.modifier(ability)

    def defence(self, fight: Fight, who: Creature, name: str) -> list[Modifier]:
        return encumbrance.armor_class(who)

    def speed(self, fight: Fight, who: Creature) -> int:
        return encumbrance.speed(who)

    # The turn

    def outfit(self, creature: Creature) -> None:
        super().outfit(creature)
        sheet = creature.sheet
        for pool in defenses.POOLS:
            creature.fill(pool.key, getattr(sheet, pool.key))
        creature.values |= {"clips": sheet.clips, "inspiration": sheet.inspiration}
        for weapon in sheet.weapons:
            if weapon.heat:
                creature.fill(weapon.heat_now, Pool(0, weapon.heat))
            if weapon.magazine:
                creature.fill(weapon.ammo_left, weapon.magazine)
        for power in sheet.powers:
            if power.uses:
                creature.fill(power.uses_left, power.uses)
        encumbrance.weigh(creature)

    def begin_turn(self, play: Play, me: Creature) -> None:
        super().begin_turn(play, me)
        moments.start_turn(play, me)
        for each in play.fight.creatures.values():
            # A timed restraint may have stood in for its load's.
            if "encumbered" in each.effects and encumbrance.excess(each):
                encumbrance.settle(play, each)

    def finish_turn(self, play: Play, me: Creature) -> None:
        moments.end_turn(play, me)
        super().finish_turn(play, me)
        hands.cool(play, me)

    def end_combat(self, play: Play) -> None:
        for each in play.fight.creatures.values():
            each.values |= {w.heat_now: 0 for w in each.sheet.weapons if w.heat}
        super().end_combat(play)

    def idle_turn(self, play: Play, me: Creature) -> None:
        super().idle_turn(play, me)
        hands.cool(play, me)

    def rest(self, play: Play, who: Creature, long: bool) -> None:
        """Any rest restores defense points and ammunition. Only a long one finds fresh clips."""
        sheet, values = who.sheet, who.values
        keys = [pool.key for pool in defenses.POOLS]
        keys += [each.ammo_left for each in sheet.weapons if each.magazine]
        keys += [p.uses_left for p in sheet.powers if p.uses and (long or p.rest == "short")]
        values |= {key: who.maxima[key] for key in keys}
        values |= {each.heat_now: 0 for each in sheet.weapons if each.heat}
        if long:
            values["clips"] = max(values["clips"], sheet.clips)
        self.settle(play, who)

    def pays_for(self, unit: str) -> Sequence[str]:
        return more_actions.TRADES.get(unit, (unit,))

    def afford(self, fight: Fight, me: Creature, verb: Verb, plan: Plan) -> None:
        if me.sheet.object:
            raise Refused(f"{me.name} is an object.")
        if plan.cost == more_actions.FULL_TURN:
            more_actions.require_whole_turn(fight, me)
        else:
            super().afford(fight, me, verb, plan)

    def pay(self, play: Play, me: Creature, verb: Verb, plan: Plan) -> bool:
        actions = me.values["action"]
        if plan.cost == more_actions.FULL_TURN:
            more_actions.spend_whole_turn(play.fight, me)
        else:
            super().pay(play, me, verb, plan)
        if me.values["action"] < actions:
            me.effects.pop("setting-up", None)  # its two actions must be consecutive
        return True

    def after_move(self, play: Play, who: Creature, squares: int, forced: bool) -> None:
        set_ups.note_movement(play, who, squares)

    def offers(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        *common, end = super().offers(fight, me)
        return [*offers.on_turn(fight, me), *common, *offers.tasks(fight, me), end]

    def offers_off_turn(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        if me.sheet.object or "summoned" in me.effects:
            return ()
        return [*offers.off_turn(fight, me), *super().offers_off_turn(fight, me)]

    def offers_while_down(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        return offers.while_down(fight, me)

    def gm_offers(self, fight: Fight) -> Iterable[Offer]:
        return [*super().gm_offers(fight), *offers.for_gm(fight)]

    def ideas(self, fight: Fight, me: Creature) -> Iterable[Command]:
        return _BOT.ideas(fight, me)

    def reaction_kinds(self, creature: Creature) -> Iterable[ReactionKind]:
        return [*super().reaction_kinds(creature), criticals.COUNTERATTACK, criticals.ON_A_FRIEND]

    def choose_reaction(
        self, fight: Fight, me: Creature, reactions: Sequence[Reaction]
    ) -> Reaction | None:
        """A critical save allows an attack on a friend who threw the grenade. Bots decline."""
        first = reactions[0]
        return None if first.command.arguments["target"].team == me.team else first

    # Attacks, saves and damage

    def attack_with(
        self,
        fight: Fight,
        me: Creature,
        target: Creature,
        weapon: Weapon,
        cost: Cost,
        stated: Described,
    ) -> Doing:
        return firing(fight, me, aimed(fight, me, target, weapon, stated), cost)

    def reach(self, who: Creature, weapon: Weapon) -> int:
        return weapon.range[1] // FEET if weapon.melee else 0

    def at_hand(self, fight: Fight, who: Creature) -> Sequence[Weapon]:
        return hands.at_hand(fight, who)

    def require_readiable(self, fight: Fight, who: Creature, weapon: Weapon) -> None:
        reason = hands.why_not_ready(fight, who, weapon)
        if reason and not hands.about_to_unlock(who, weapon):
            raise Refused(reason)

    def after_attack(self, play: Play, attacks: Sequence[Attack]) -> None:
        for each in attacks:
            if each.hit:
                moments.after_hit(play, each.who, each.target, each.melee, each.tags)
        criticals.after_attack(play, attacks[0])

    def after_damage(self, play: Play, target: Creature, hit: Hit, harm: Harm) -> None:
        moments.after_harm(play, target, harm, hit.source)

    def judge_save(self, play: Play, save: Save) -> None:
        criticals.judge_save(save)

    def after_save(self, play: Play, save: Save) -> None:
        criticals.after_save(play, save)

    def soak(self, fight: Fight, target: Creature, hit: Hit) -> Soaked:
        return defenses.soak(fight, target, hit)

    def settle(self, play: Play, creature: Creature) -> None:
        if creature.sheet.object and not creature.values["hp"]:
            creature.values["death_failures"] = 3
        super().settle(play, creature)
        if "dead" not in creature.effects:
            encumbrance.settle(play, creature)
            for weapon in creature.sheet.weapons:
                if weapon.heat:
                    hands.settle_lock(play, creature, weapon)
            if creature.sheet.object:
                creature.effects["object"] = Effect()
            else:
                creature.effects.pop("object", None)

    def epitaph(self, who: Creature) -> str:
        return "{who} is destroyed." if who.sheet.object else super().epitaph(who)

    def stands(self, creature: Creature) -> bool:
        return super().stands(creature) and not creature.sheet.object

    def has_speed(self, fight: Fight, creature: Creature) -> bool:
        return super().has_speed(fight, creature) and not creature.sheet.object

    def takes_turns(self, creature: Creature) -> bool:
        return super().takes_turns(creature) and not creature.sheet.object

    # Describing

    def values_of(self, fight: Fight, creature: Creature) -> dict[str, int]:
        return super().values_of(fight, creature) | {
            "ac": sum(each.amount for each in encumbrance.armor_class(creature))
            + total(fight, creature, "defence"),
            "speed": senses.speed(fight, creature),
            "encumbrance": encumbrance.penalty(creature),
        }

    def statuses_of(self, fight: Fight, creature: Creature) -> list[str]:
        hot = any(hands.overheated(creature, each) for each in creature.sheet.weapons)
        return super().statuses_of(fight, creature) + ["overheated"] * hot

    def supplies(self, fight: Fight, creature: Creature) -> list[Gauge]:
        if creature.sheet.object:
            return []
        values, shown = creature.values, super().supplies(fight, creature)
        if any(each.takes_clips for each in creature.sheet.weapons):
            shown.append(Gauge(label="Thermal clips", now=values["clips"], key="clips"))
        if values["inspiration"]:
            shown.append(Gauge(label="Inspiration", now=values["inspiration"], key="inspiration"))
        return shown

    def gauge(self, fight: Fight, creature: Creature, item: Item) -> Gauge | None:
        note = "Overheated" * (isinstance(item, Weapon) and hands.overheated(creature, item))
        for label in ("Uses",) if isinstance(item, Power) else ("Ammo", "Heat"):
            if (key := f"{item.id}.{label.lower()}") in creature.values:
                now, most = creature.values[key], creature.maxima[key]
                return Gauge(label=label, now=now, most=max(now, most), note=note, key=key)
        return None

    def figures(self, creature: Creature) -> list[Value]:
        return list(sheet_figures.figures(creature))

    def follow_options(self, creature: Creature, options: Options) -> None:
        encumbrance.weigh_under(options, creature)

    def workings(self, creature: Creature, options: Options) -> Iterable[Figure]:
        return sheet_figures.workings(creature)

    def reference(self) -> Mapping[str, Sequence[Item]]:
        return {"armors": list(armors().values())}

    def listings(self) -> Mapping[str, Listing]:
        return {"armors": ARMORS}

    def price(self, cost: Cost) -> str:
        return "Full turn" if cost == more_actions.FULL_TURN else super().price(cost)
