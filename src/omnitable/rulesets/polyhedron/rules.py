"""The game as the engine and the fifth-edition base meet it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.verbs import Cost, Doing
from omnitable.engine.content.display import ELEMENTS, Gauge, Value
from omnitable.engine.content.forms import Figure
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.content.models import Item, Listing
from omnitable.engine.content.models import Weapon as BaseWeapon
from omnitable.engine.map.described import Described
from omnitable.engine.state.events import Harm
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted
from omnitable.mechanics.bots.duels import Heeded
from omnitable.mechanics.effects import moments
from omnitable.mechanics.fifth import offers as base_offers
from omnitable.mechanics.fifth.rolls import Attack, Hit, Kind, Soaked
from omnitable.mechanics.fifth.rules import VERBS
from omnitable.mechanics.sheet_figures import gauge_of
from omnitable.rulesets.polyhedron import offers
from omnitable.rulesets.polyhedron.book import loading
from omnitable.rulesets.polyhedron.bot import tactics
from omnitable.rulesets.polyhedron.characters.builder import Builder
from omnitable.rulesets.polyhedron.combat import afflictions, arms, attacks, damage, figures, turns
from omnitable.rulesets.polyhedron.perks.frailty import treat
from omnitable.rulesets.polyhedron.perks.hooks import WithPerks
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.rules import Powers
from omnitable.rulesets.polyhedron.powers.verb import use
from omnitable.rulesets.polyhedron.sheet_figures import workings
from omnitable.rulesets.polyhedron.sheets import (
    Creature,
    Fight,
    Options,
    Play,
    Sheet,
    follow_the_ruling_on_hit_points,
)
from omnitable.rulesets.polyhedron.stand_in import STAND_IN
from omnitable.rulesets.polyhedron.statuses import STATUSES
from omnitable.rulesets.polyhedron.statuses import Status as OwnStatus
from omnitable.rulesets.polyhedron.vocabulary import VOCABULARY
from omnitable.rulesets.polyhedron.weapons import ABILITIES, Weapon, ability


class Polyhedron(WithPerks):
    id = "polyhedron"
    name = "Polyhedron"
    about = (
        "Fifth edition with eight species, six classes, three defences and powers that recharge."
    )

    sheet_model = Sheet
    weapon_model = Weapon
    power_model = Power
    status_model = OwnStatus
    options_model = Options
    stand_in = STAND_IN
    hazards = Hazards(
        check="decryption dc=13",
        mine="2d6",
        tank="3d6",
        tank_type="fire",
        save="combat",
        guard="blue-suns-trooper",
    )
    object_keys = {"ac": 5}
    powers = Powers()
    creator = Builder()

    verbs = (
        *(attacks.attack, use, arms.unjam, arms.reload, turns.recover, treat, turns.end),
        *(each for each in VERBS if each.name != "end"),
    )
    statuses = STATUSES
    heeded = Heeded(its={"hardened", "in-stasis", "vulnerable"})
    marks = (
        *("charged", "countered", "frail", "last-attack", "recharging", "sneaked", "stays"),
        *("topples", "*.made", "*.used", "*.uses", "*.jammed"),
    )
    counters = ("*.ammo", "*.uses", "*.charge")
    each_turn = ("dying", "dominated")
    damage_types = VOCABULARY.damage_types
    elements = ELEMENTS | {"electricity": "tech"}
    usual_damage = fall_damage = "physical"
    abilities = ABILITIES
    saves = VOCABULARY.saves
    perception, initiative = "alertness", "initiative"
    unit, per_square = "spaces", 1
    unarmed = arms.unarmed()

    @cached_property
    def skills(self) -> Mapping[str, str]:  # type: ignore[override]
        return {id: skill.ability for id, skill in loading.bundled_book().skills.items()}

    def measure(self, amount: int) -> str:
        return counted(amount, "space")

    def reference(self) -> Mapping[str, Sequence[Item]]:
        return loading.reference()

    def listings(self) -> Mapping[str, Listing]:
        return loading.listings()

    def vouch(self, item: Item) -> None:
        loading.book().vouch(item)

    # Turns

    def outfit(self, creature: Creature) -> None:
        super().outfit(creature)
        arms.outfit(creature)
        recharge.fill_all(creature)

    def begin_turn(self, play: Play, me: Creature) -> None:
        super().begin_turn(play, me)
        turns.begin_turn(play, me)

    def finish_turn(self, play: Play, me: Creature) -> None:
        turns.finish_turn(play, me)
        super().finish_turn(play, me)

    def idle_turn(self, play: Play, me: Creature) -> None:
        super().idle_turn(play, me)
        if self.conscious(me):
            recharge.roll(play, me)

    def rest(self, play: Play, who: Creature, long: bool) -> None:
        super().rest(play, who, long)
        recharge.fill_all(who)
        for weapon in who.sheet.weapons:
            if weapon.ammo or (long and weapon.shots):
                who.values[weapon.ammo_left] = weapon.shots

    # Commands

    def offers(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        return [
            *offers.attacks(fight, me),
            *offers.powers(fight, me),
            *offers.upkeep(fight, me),
            *(each for each in super().offers(fight, me) if each is not base_offers.END),
            offers.ending(me),
        ]

    def offers_off_turn(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        if "summoned" in me.effects:
            return ()
        usual = super().offers_off_turn(fight, me)
        if not fight.exploring:
            return usual
        return [*offers.powers(fight, me), *offers.upkeep(fight, me), *usual]

    def ideas(self, fight: Fight, me: Creature) -> Iterable[Command]:
        return tactics.BOT.ideas(fight, me)

    # Numbers

    def bonus(self, fight: Fight, who: Creature, kind: Kind, name: str) -> list[Modifier]:
        return figures.bonus(who, kind, name, fight.scene.skills.get(name))

    def ability_modifier(self, who: Creature, name: str) -> Modifier:
        return ability(who.sheet.abilities, name)

    def defence(self, fight: Fight, who: Creature, name: str) -> list[Modifier]:
        return [Modifier(name, figures.base_defence(who.sheet, name))]

    def speed(self, fight: Fight, who: Creature) -> int:
        return figures.speed(who)

    # Attacks

    def weapons(self, creature: Creature) -> Sequence[Weapon]:
        return arms.arsenal(creature)

    def at_hand(self, fight: Fight, who: Creature) -> Sequence[Weapon]:
        return arms.at_hand(who)

    def reach(self, who: Creature, weapon: Weapon) -> int:
        return figures.touch(who) * (weapon.group == "melee")

    def attack_with(
        self,
        fight: Fight,
        me: Creature,
        target: Creature,
        weapon: Weapon,
        cost: Cost,
        stated: Described,
    ) -> Doing:
        return attacks.attack_with(fight, me, target, weapon, cost, stated)

    def after_attack(self, play: Play, attacks: Sequence[Attack]) -> None:
        me, weapon = attacks[0].who, attacks[0].means
        if 1 in [each.natural for each in attacks] and isinstance(weapon, Weapon):
            arms.misfire(play, me, weapon)
        for each in attacks:
            if each.hit:
                moments.after_hit(play, each.who, each.target, each.melee, each.tags)
        super().after_attack(play, attacks)

    # Damage and statuses

    def soak(self, fight: Fight, target: Creature, hit: Hit) -> Soaked:
        return damage.soak(fight, target, hit)

    def after_damage(self, play: Play, target: Creature, hit: Hit, harm: Harm) -> None:
        close_by = None if "ongoing" in hit.tags else hit.source
        if damage.dropped(harm):
            moments.set_off(play, target, ["drops"], close_by)
        elif damage.became_bloodied(target, harm):
            play.note("{who} is bloodied.", "status", who=target)
            moments.set_off(play, target, ["bloodied"], close_by)
        super().after_damage(play, target, hit, harm)

    def settle(self, play: Play, creature: Creature) -> None:
        follow_the_ruling_on_hit_points(play.fight.options, creature)
        super().settle(play, creature)
        if not self.conscious(creature):
            afflictions.drop_marks_of(play, creature)
        if "jammed" in creature.effects:  # it may have parted with the gun
            arms.settle_jams(creature)

    def receive_weapon(self, creature: Creature, weapon: BaseWeapon) -> None:
        arms.settle_jams(creature)

    def epitaph(self, who: Creature) -> str:
        return "{who} is destroyed." if who.sheet.synthetic else "{who} dies."

    def inflict(self, play: Play, target: Creature, status: Status, effect: Effect) -> bool:
        if status.id == "jammed":
            if "jammed" not in target.sheet.immune and "dead" not in target.effects:
                arms.jam(play, target, arms.in_hand(target), effect.until, effect.ending)
            return False
        if not super().inflict(play, target, status, effect):
            return False
        if status.id in ("dazed", "dominated") and not play.fight.exploring:
            target.values |= {"bonus": 0, "reaction": 0}
        return True

    def clear(self, play: Play, target: Creature, status: Status) -> None:
        for gun in arms.jammed(target) if status.id == "jammed" else ():
            arms.clear_jam(play, target, gun)
        super().clear(play, target, status)

    # Describing

    def statuses_of(self, fight: Fight, creature: Creature) -> list[str]:
        found = super().statuses_of(fight, creature)
        if "dead" in creature.effects:
            return found
        found += ["bloodied"] * figures.bloodied(creature)
        return found + ["encumbered"] * figures.encumbered(creature)

    def supplies(self, fight: Fight, creature: Creature) -> list[Gauge]:
        now = figures.shields(fight, creature)
        most = max(now, creature.sheet.shields)
        shields = [Gauge(label="Shields", now=now, most=most)] if most else []
        return shields + super().supplies(fight, creature)

    def gauge(self, fight: Fight, creature: Creature, item: Item) -> Gauge | None:
        if not isinstance(item, Weapon):
            return gauge_of(creature, "Charge", item.charge) if isinstance(item, Power) else None
        note = "Jammed" * (item.jam in creature.effects)
        if note and not item.shots:
            return Gauge(label=note, now=0, most=1)
        return gauge_of(creature, "Shots", item.ammo_left, note)

    def figures(self, creature: Creature) -> list[Value]:
        return figures.shown(creature)

    def follow_options(self, creature: Creature, options: Options) -> None:
        follow_the_ruling_on_hit_points(options, creature)

    def workings(self, creature: Creature, options: Options) -> Iterable[Figure]:
        return workings(creature, options)
