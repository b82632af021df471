"""Everything that the book asks of a character, in the order in which answers depend on others."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from omnitable.engine.content.active_packs import active_skills
from omnitable.engine.content.models import Item
from omnitable.engine.text.names import as_title, counted, listed
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.elements import Grant, Perk
from omnitable.rulesets.polyhedron.book.entries import Needs
from omnitable.rulesets.polyhedron.book.loading import ROLL_TWICE, book
from omnitable.rulesets.polyhedron.book.words import WEAPON_GROUPS
from omnitable.rulesets.polyhedron.catalogue import GAME
from omnitable.rulesets.polyhedron.characters import abilities, ranks, shop
from omnitable.rulesets.polyhedron.characters.build import SPECIES_KEYS, Build, reached
from omnitable.rulesets.polyhedron.characters.choices import entries
from omnitable.rulesets.polyhedron.characters.question import Fault, Question

_KINDS = {"weapon": "weapon group", "trained-skill": "skill"}
_SPECIES_STEPS = {"skill": "skills", "talent": "talent", "power": "powers"}


@lru_cache(maxsize=8)
def questions(build: Build) -> list[Question]:
    asked = [
        *_origins(build),
        *abilities.questions(build),
        *_species_grants(build),
        *_training(build),
        _talents(build),
        *_exploits(build),
        *ranks.questions(build),
        *shop.questions(build),
    ]
    return [each for each in asked if each.count or each.chosen]


def faults(build: Build, asked: Iterable[Question]) -> list[Fault]:
    return [*abilities.faults(build), *(fault for each in asked for fault in each.faults())]


def _origins(build: Build) -> Iterator[Question]:
    species, option = build.species, build.choices.human_option
    yield Question(
        "species", "species", "Species", book().species, build.answered("species"), 1, True
    )
    yield Question(
        "human_option",
        "species",
        "Human option",
        book().species["human"].options,
        [str(option)] if option else [],
        count=int(bool(species and species.options)),
        single=True,
        waits="" if species else "choose a species first",
        too_many="is only for a human",
    )
    yield Question("class", "class", "Class", book().classes, build.answered("class_"), 1, True)
    yield Question(
        "theme",
        "theme",
        "Theme",
        book().themes,
        build.answered("theme"),
        single=True,
        help="Your past. It gives a proficiency, and a power that grows at levels 5, 10 and 15.",
    )


def _among(kind: str, ids: Iterable[str]) -> Mapping[str, Item]:
    every = entries(_KINDS.get(kind, kind))
    return {id: every[id] for id in ids} or every


def _already(build: Build, id: str, key: str) -> str | None:
    """Why picking that proficiency would add nothing."""
    giver = next((each for each in build.training if each.id == id and each.key != key), None)
    return f"you have it from {giver.source}" if giver else None


def _species_grants(build: Build) -> Iterator[Question]:
    given = {key: (perk, grant) for perk, grant, key in build.grants()}
    for kind, key in SPECIES_KEYS.items():
        perk, grant = given.get(key, (None, None))
        question = Question(
            key,
            _SPECIES_STEPS[kind],
            perk.name if perk else f"Species {kind}",
            _among(kind, grant.of if grant else ()),
            build.answered(key),
            count=grant.choose if grant else 0,
            single=kind != "skill",
            help=perk.about if perk else "",
            waits="" if build.species else "choose a species first",
            too_many="" if grant else f"your species has no {kind} to choose",
        )
        if kind == "skill":
            question.pointless = lambda id: _already(build, id, "species_skills")
        yield question


def _training(build: Build) -> Iterator[Question]:
    class_ = build.class_
    waits = "" if class_ else "choose a class first"
    # A proficiency that comes twice is made good by one more from the class's list.
    exploits = {each.name for each in build.exploits}
    times = Counter(gift.id for gift in build.training if gift.source not in exploits)
    twice = [as_title(id) for id, count in times.items() for _ in range(count - 1)]
    yield Question(
        "skills",
        "skills",
        "Class skills",
        _among("skill", (*class_.skills, *active_skills(GAME)) if class_ else ()),
        build.choices.skills,
        count=(class_.skill_choices if class_ else 1) + len(twice),
        help=f"You are given {listed(twice)} twice over, so you choose {len(twice)} more."
        * bool(twice),
        waits=waits,
        outside="is not on your class’s list",
        pointless=lambda id: _already(build, id, "skills"),
    )
    yield Question(
        "weapon_groups",
        "skills",
        "Weapon training",
        entries("weapon group"),
        build.choices.weapon_groups,
        count=class_.weapon_choices if class_ else 0,
        help="You add your proficiency bonus to attacks with these.",
        waits=waits,
        too_many="" if class_ and class_.weapon_choices else "your class has none to choose",
        forbids=lambda id: "your class has it already" if class_ and id in class_.trained else None,
        pointless=lambda id: _already(build, id, "weapon_groups"),
    )


def _talents(build: Build) -> Question:
    free_choice = build.held.total("talents")
    inborn = {gift.id: gift.source for gift in build.gifts("talent")}
    twice = ROLL_TWICE in build.choices.talents

    def forbids(id: str) -> str | None:
        if id == ROLL_TWICE and free_choice:
            return "you choose your talents, and do not roll"
        return f"you have it from {inborn[id]}" if id in inborn else None

    return Question(
        "talents",
        "talent",
        "Talent",
        entries("talent"),
        build.choices.talents,
        count=1 + (free_choice or 2 * twice),
        help="Choose freely." if free_choice else "Roll here, or pick what your own d% shows.",
        forbids=forbids,
        note=lambda id: str(book().talents[id].roll),
    )


def _exploits(build: Build) -> Iterator[Question]:
    count = reached(book().progress.exploits, build.level) + build.held.total("exploits")
    chosen = build.choices.exploits
    # An only exploit cannot be the prerequisite of the one that takes its place.
    swaps = count == 1 and any(each.grant for each in build.exploits)

    def forbids(id: str) -> str | None:
        basis = build.changed({"exploits": []}) if swaps and id not in chosen else build
        return unmet(book().exploits[id].needs, basis) or _too_early(build, id)

    yield Question(
        "exploits",
        "exploits",
        "Exploits",
        book().exploits,
        chosen,
        count,
        too_many=f"level {build.level} allows {counted(count, 'exploit')}",
        repeats=[each.id for each in build.exploits if each.repeats],
        forbids=forbids,
    )
    asking = {perk.id: (perk, grant) for perk, grant, key in build.grants() if "." in key}
    for perk, grant in asking.values():
        yield _exploit_choice(build, perk, grant)
    for id, answers in build.choices.exploit_choices.items():
        if id not in asking:
            name = book().exploits[id].name
            reason = f"{name} asks for no choice" if id in chosen else f"you do not have {name}"
            key = f"exploit_choices.{id}"
            yield Question(key, "exploits", name, {}, answers, count=0, too_many=reason)


def _too_early(build: Build, id: str) -> str | None:
    """An exploit that needs a level must be one of those gained at that level or later."""

    def least(id: str) -> int:
        return book().exploits[id].needs.level

    if least(id) == 1:
        return None
    slots = list(book().progress.exploits)
    for each in sorted(dict.fromkeys([*build.choices.exploits, id]), key=least):
        slot = next((level for level in slots if level >= least(each)), None)
        if each == id:
            break
        if slot and least(each) > 1:
            slots.remove(slot)
    if slot and slot <= build.level:
        return None
    later = f"; the next comes at level {slot}" if slot else ""
    return f"must be an exploit gained at level {least(id)} or later{later}"


def _exploit_choice(build: Build, perk: Perk, grant: Grant) -> Question:
    key = f"exploit_choices.{perk.id}"

    def forbids(id: str) -> str | None:
        if grant.what == "trained-skill":
            return None if id in build.trained else "you are not trained in it"
        if grant.what == "theme":
            return "it is your own theme" if id == build.choices.theme else None
        return _already(build, id, key)

    count = grant.choose * build.choices.exploits.count(perk.id)
    options = _among(grant.what, grant.of)
    return Question(
        key,
        "exploits",
        perk.name,
        options,
        build.answered(key),
        count,
        help=perk.about,
        forbids=forbids,
    )


def unmet(needs: Needs, build: Build) -> str | None:
    """The first prerequisite that is lacking."""
    if needs.species and needs.species != build.choices.species:
        return f"only for {'an' if needs.species[0] == 'a' else 'a'} {needs.species}"
    if needs.exploit and needs.exploit not in build.choices.exploits:
        return f"needs {book().exploits[needs.exploit].name}"
    if build.level < needs.level:
        return f"needs level {needs.level}; you are level {build.level}"
    if needs.trained and needs.trained not in build.trained:
        how = "with" if needs.trained in WEAPON_GROUPS else "in"
        return f"needs proficiency {how} {as_title(needs.trained)}"
    if needs.talent and needs.talent not in build.talents:
        return f"needs the {as_title(needs.talent)} talent"
    if needs.power and all(catalogue.powers()[id].source != needs.power for id in build.ranks):
        return f"needs a {needs.power.capitalize()} power"
    for ability, least in needs.scores.items():
        if build.scores[ability] < least:
            return f"needs {ability.capitalize()} {least}; you have {build.scores[ability]}"
    if needs.either and all(unmet(each, build) for each in needs.either):
        return f"needs {' or '.join(map(str, needs.either))}"
    return None
