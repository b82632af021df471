"""The parts of the sheet that are read in full: weapons, powers, perks and gear."""

from collections.abc import Iterator

from omnitable.engine.content.active_packs import cache_by_packs
from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.content.models import BUILT_IN, Item
from omnitable.engine.log.facts import signed
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.text.log_entries import Term
from omnitable.engine.text.names import as_title, listed
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.book.entries import NUMERALS
from omnitable.rulesets.polyhedron.book.loading import NO_ARMOR, book, difficulties_in_words
from omnitable.rulesets.polyhedron.characters import gear, ranks
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.choices import Rank
from omnitable.rulesets.polyhedron.characters.numbers import Numbers
from omnitable.rulesets.polyhedron.characters.showing import edges, figure_of, sources_of, throw
from omnitable.rulesets.polyhedron.perks.held import power_tags
from omnitable.rulesets.polyhedron.perks.weapon_rolls import Rolls, basic_rolls
from omnitable.rulesets.polyhedron.powers.cards import ABILITIES as POWER_ABILITIES
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.uses import power_dc
from omnitable.rulesets.polyhedron.weapons import (
    Weapon,
    ability,
    attack_ability,
    save_dc,
    trained_with,
)


def weapon_rolls(build: Build, weapon: Weapon) -> Rolls:
    return basic_rolls(build.held, weapon, trained_with(weapon, build.trained), build.options)


def weapon_card(build: Build, weapon: Weapon) -> Figure:
    rolls = weapon_rolls(build, weapon)
    helped, hindered = edges(build.held.when("weapon"), "attack")
    sources = sources_of(rolls.attack, "To hit: ") + sources_of(rolls.damage, "Damage: ")
    throws = [
        throw(f"{weapon.name} attack", rolls.attack.total, helped - hindered),
        Throw(label=f"{weapon.name} damage", notation=rolls.damage_roll),
    ]
    value = f"{signed(rolls.attack.total)} to hit, {rolls.damage_roll}" if rolls.dice else ""
    if weapon.hit:
        dc = save_dc(weapon, build.scores, build.proficiency.total)
        value = f"{value}, DC {dc}" if value else f"DC {dc}"
    return Figure(
        key=f"weapon.{weapon.id}",
        label=weapon.name,
        value=value,
        text=" ".join([weapon.rules_under(build.options), *map(_mod_in_words, weapon.mods)])
        + f" {BUILT_IN}" * weapon.built_in,
        sources=sources,
        throws=throws if rolls.dice else [],
        link=f"weapons/{gear.copies(build.choices.weapons)[weapon.id]}",
    )


def _mod_in_words(mod: Perk) -> str:
    usual = (book().weapon_mods | book().armor_mods)[mod.id]
    stronger = mod.modify != usual.modify or mod.trigger != usual.trigger
    stronger = stronger and all(not each.what.endswith("-load") for each in mod.modify)
    return f"{mod.name}: {mod.about}" + " Powerful Mods adds 1 to that." * stronger


def power_cards(numbers: Numbers) -> Iterator[Figure]:
    build = numbers.build
    for id, rank in build.ranks.items():
        power = ranks.held_power(id, rank)
        free, points = build.free_ranks.get(id), build.points_for(id, rank)
        sources = [Term(source=free.source, amount=f"rank {free.rank}")] if free else []
        sources += [Term(source="Rank points", amount=str(points))] if points else []
        text, saves = _power_text(id, rank)
        held = build.held.when(*power_tags(power))
        for save in saves:
            dc = power_dc(
                held, _power_ability(numbers, power), save, next(iter(numbers.weapons), None)
            )
            text += f" {save.capitalize()} save DC {dc.total}."
            sources += sources_of(dc, f"{save.capitalize()} DC: ")
        if power.form.is_ranged:
            text += "".join(f" {t.source}: +{t.amount} range." for t in held.terms("power-range"))
        yield Figure(
            key=f"power.{id}",
            label=power.name,
            value=NUMERALS[power.tier] if isinstance(rank, int) else f"IV, {power.title}",
            text=text,
            sources=sources,
            origin=power.origin,
            link=f"powers/{id}",
        )


def _power_ability(numbers: Numbers, power: Power) -> Modifier:
    scores = numbers.build.scores
    if power.form.shot and numbers.weapons:
        return attack_ability(numbers.weapons[0], scores)
    return ability(scores, *POWER_ABILITIES[power.source])


@cache_by_packs(catalogue.GAME)
def _power_text(id: str, rank: Rank) -> tuple[str, list[str]]:
    """Its rules, and the kinds of save that it forces."""
    power = ranks.held_power(id, rank)
    kinds = (getattr(s, "save", None) or getattr(s, "ends", None) for s in power.form.every_step)
    return power.rules_text(), [kind for kind in dict.fromkeys(kinds) if kind]


def perk_card(build: Build, perk: Perk, kind: str, link: str | None) -> Figure:
    value = ", ".join(map(as_title, build.answers(perk)))
    if perk.uses:
        value = f"{build.held.most_uses(perk)} per {perk.uses.per.replace('-', ' ')}"
    origin = None if perk.origin == "book" else perk.origin
    return Figure(
        key=f"{kind}.{perk.id}",
        label=perk.name,
        value=value,
        text=perk.about,
        origin=origin,
        link=link,
    )


def _card(key: str, item: Item, text: str, link: str, value: str = "") -> Figure:
    return Figure(key=key, label=item.name, value=value, text=text, link=f"{link}/{item.id}")


def training_cards(build: Build) -> Iterator[Figure]:
    if theme := build.theme:
        yield _card("theme", theme, f"Theme. {theme.about} {theme.rules_text()}", "themes")
    if others := sorted(id for id in build.trained if id not in book().skills):
        text = f"{listed(map(as_title, others))}."
        sources = [Term(source=build.trained[id], amount=as_title(id)) for id in others]
        yield Figure(key="weapon-training", label="Weapon training", text=text, sources=sources)
    if build.class_:
        text = f"{listed(build.class_.armor).capitalize()}."
        yield Figure(key="armor-training", label="Armor training", text=text)
    yield Figure(key="difficulties", label="Skill DCs", text=difficulties_in_words())
    for id in build.talents:
        text = "Talent. Advantage on a skill roll where the GM finds that it helps."
        yield _card(f"talent.{id}", book().talents[id], text, "talents")


def equipment_cards(numbers: Numbers) -> Iterator[Figure]:
    build, load = numbers.build, numbers.load
    if build.armor is not NO_ARMOR:
        text = " ".join([build.armor.rules_text(), *map(_mod_in_words, build.armor_mods)])
        yield _card(f"armor.{build.armor.id}", build.armor, text, "armors")
    yield from (perk_card(build, each, "hindrance", None) for each in build.hindrances)
    if build.class_ and (items := build.class_.kit.gear):
        yield Figure(key="gear", label="Gear", text=f"{listed(items)}.")
    if unspent := gear.unspent_vouchers(build):
        yield Figure(key="free-mod", label="Free mod", text=gear.vouchers_in_words(unspent))
    if owned := build.choices.belongings:
        yield Figure(key="belongings", label="Belongings", text=", ".join(owned))
    burden = "Encumbered: −2 speed, by a house rule." if load.encumbered else ""
    capacity = figure_of(
        build, "capacity", load.capacity, f"{load.carried:g} of {load.capacity.total}", burden
    )
    capacity.label = "Load"
    capacity.sources = [
        *(Term(source=name, amount=f"{each:g}") for name, each in load.items.items() if each),
        *sources_of(load.capacity, "Capacity: "),
    ]
    yield capacity
    purse = gear.purse(build)
    yield Figure(
        key="credits", label="Credits", value=f"{purse.total:,}", sources=sources_of(purse)
    )
