"""The character sheet: all that is needed to play, each number with its sources."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from omnitable.engine.content.active_packs import active_catalogue, active_skills
from omnitable.engine.content.forms import Figure, Section, Throw
from omnitable.engine.content.options import rulings_section
from omnitable.engine.glossary import glossary_of
from omnitable.engine.log.facts import signed
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.engine.text.log_entries import Term
from omnitable.engine.text.names import listed
from omnitable.mechanics.fifth.sheets import modifier_of
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.rulesets.polyhedron.book.words import Selector
from omnitable.rulesets.polyhedron.catalogue import GAME
from omnitable.rulesets.polyhedron.characters import ranks
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.cards import (
    equipment_cards,
    perk_card,
    power_cards,
    training_cards,
    weapon_card,
)
from omnitable.rulesets.polyhedron.characters.numbers import Numbers, totals
from omnitable.rulesets.polyhedron.characters.showing import edges, figure_of, sources_of, throw
from omnitable.rulesets.polyhedron.powers.cards import ABILITIES as POWER_ABILITIES
from omnitable.rulesets.polyhedron.powers.uses import power_attack
from omnitable.rulesets.polyhedron.weapons import ability


def sections(numbers: Numbers) -> list[Section]:
    build = numbers.build
    species = f"species/{build.choices.species}"
    class_ = f"classes/{build.choices.class_}"
    exploits = (perk_card(build, each, "exploit", f"exploits/{each.id}") for each in build.exploits)
    every = [
        Section(title="Abilities", look="tiles", figures=list(_abilities(build))),
        Section(title="Defences", look="tiles", figures=list(_defences(numbers))),
        Section(title="Saving throws", look="tiles", figures=list(_saves(numbers))),
        Section(
            title="Weapons",
            look="cards",
            figures=[weapon_card(build, each) for each in numbers.weapons],
        ),
        Section(title="Skills", look="rows", figures=list(_skills(numbers))),
        Section(title="Using powers", look="rows", figures=list(_power_numbers(numbers))),
        Section(title="Powers", look="cards", figures=list(power_cards(numbers))),
        Section(
            title="Class features",
            look="cards",
            figures=[perk_card(build, each, "feature", class_) for each in build.features],
        ),
        Section(
            title="Species traits",
            look="cards",
            figures=[perk_card(build, each, "trait", species) for each in build.traits],
        ),
        Section(title="Exploits", look="cards", figures=list(exploits)),
        Section(title="Training", look="cards", figures=list(training_cards(build))),
        Section(title="Equipment", look="cards", figures=list(equipment_cards(numbers))),
        glossary_of(
            [*numbers.weapons, *(ranks.held_power(*each) for each in build.ranks.items())],
            active.statuses if (active := active_catalogue(GAME)) else {},
        ),
        rulings_section(build.options),
    ]
    return [each for each in every if each.figures]


def _abilities(build: Build) -> Iterator[Figure]:
    for id, total in build.score_sums.items():
        bonus = modifier_of(total.total)
        value = f"{total.total} ({signed(bonus)})"
        helped, hindered = edges(build.held, cast(Selector, id))
        check = throw(f"{total.label} check", bonus, helped - hindered)
        yield figure_of(build, id, total, value, throws=[check])


def _defences(numbers: Numbers) -> Iterator[Figure]:
    build, hp = numbers.build, numbers.hp()
    yield figure_of(build, "hp", hp, text=f"Bloodied at {hp.total // 2} or less.")
    texts = {
        "kc": "Against being moved. The formula is a house rule.",
        "lc": "Against Tech powers and mind tricks. The formula is a house rule.",
        "shields": "Taken off each physical hit, until you are bloodied.",
    }
    for key, total in numbers.defences.items():
        yield figure_of(build, key, total, text=texts.get(key, ""))
    yield figure_of(
        build, "speed", numbers.speed(numbers.load.encumbered), text="In spaces of 5 ft."
    )
    yield figure_of(build, "proficiency", build.proficiency, signed(build.proficiency.total))
    if build.class_:
        die, con = build.class_.hit_die, modifier_of(build.scores["con"])
        yield Figure(
            key="hit-dice",
            label="Hit Dice",
            value=f"{build.level}d{die}",
            text="Recover spends one, to regain its roll + Con.",
            sources=[Term(source=f"{build.class_.name}, each level", amount=f"1d{die}")],
            throws=[Throw(label="Recover", notation=f"1d{die}{con:+}".replace("+0", ""))],
        )


def _saves(numbers: Numbers) -> Iterator[Figure]:
    for source, total in numbers.saves.items():
        throws = [throw(total.label, total.total)]
        yield figure_of(numbers.build, f"{source}-save", total, signed(total.total), throws=throws)


def _skills(numbers: Numbers) -> Iterator[Figure]:
    build = numbers.build
    for id, total in numbers.skills.items():
        homebrew = active_skills(GAME).get(id)
        yield _skill(
            id,
            replace(total, terms=tuple(total.terms)),
            edges(build.held, cast(Selector, homebrew.ability if homebrew else id)),
            tuple(build.talents),
            trained=id in build.trained,
            overridden=id in build.choices.overrides,
        )


@lru_cache(maxsize=1024)
def _skill(
    id: str,
    total: Sum,
    edges: tuple[bool, bool],
    talents: tuple[str, ...],
    trained: bool,
    overridden: bool,
) -> Figure:
    """Few picks change a skill, and a screen draws the sheet again to preview each one."""
    helped, hindered = edges
    throws = [throw(total.label, total.total, helped - hindered)]
    if talents and not helped:
        apt = [each.name for each in map(book().talents.__getitem__, talents) if id in each.helps]
        label = f"{total.label}, with {listed(apt, 'or') or 'a talent'}"
        throws.append(throw(label, total.total, 1 - hindered))
    return Figure(
        key=id,
        label=total.label,
        value=signed(total.total),
        text="Trained" if trained else "",
        sources=sources_of(total),
        throws=throws,
        link=f"skills/{id}",
        override=f"overrides.{id}",
        overridden=overridden,
    )


def _power_numbers(numbers: Numbers) -> Iterator[Figure]:
    build = numbers.build
    powers = [ranks.held_power(id, rank) for id, rank in build.ranks.items()]
    for source in dict.fromkeys(each.source for each in powers if not each.form.shot):
        modifier = ability(build.scores, *POWER_ABILITIES[source])
        terms = power_attack(source, totals(numbers.skills), modifier, build.proficiency.total)
        attack = add_up(f"{source.capitalize()} attack", terms)
        yield Figure(
            key=f"{source}-attack",
            label=attack.label,
            value=signed(attack.total),
            sources=sources_of(attack),
            throws=[throw(attack.label, attack.total)],
        )
    earned = build.points_earned
    yield figure_of(build, "rank-points", earned, f"{build.points_spent} of {earned.total} spent")
