"""Sensible, legal choices for whatever a player has left open. None that is made is changed."""

from collections.abc import Iterator
from random import Random

from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.entries import Exploit
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.rulesets.polyhedron.book.words import WEAPON_GROUPS
from omnitable.rulesets.polyhedron.characters import abilities, gear, ranks
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.choices import ARMOR, EVOLVED, Rank, rank_number
from omnitable.rulesets.polyhedron.characters.edits import Changes, mended, rolled_talents
from omnitable.rulesets.polyhedron.characters.question import Question
from omnitable.rulesets.polyhedron.characters.questions import faults, questions
from omnitable.rulesets.polyhedron.mods import fits
from omnitable.rulesets.polyhedron.perks.held import weapon_tags

SELDOM = 0.02
LIGHTER_ARMORS = ("tactical-armor", "basic-armor")


def finished(build: Build, rng: Random) -> Build:
    spare = faults(build, questions(build))
    unequipped = not (build.choices.weapons or build.choices.armor or build.choices.mods)
    while changes := next(_next_choices(build, rng), None):
        build = build.changed(changes)
        if unequipped and "weapons" in changes:
            build = _with_free_mod(_lightened(build), rng)
    # A class chosen here may rule out a pick that was waiting for one.
    build, dropped = mended(build, spare)
    return finished(build, rng) if dropped else build


def _next_choices(build: Build, rng: Random) -> Iterator[Changes]:
    """What is open, in an order that lets each choice suit those before it."""
    choices, asked = build.choices, questions(build)

    def answers(*steps: str) -> Iterator[Changes]:
        for question in asked:
            if question.step in steps and question.key != "method" and question.missing:
                yield {question.key: _answer(build, question, rng)}

    yield from answers("species", "class", "theme")
    if build.species and not choices.name:
        yield {"name": rng.choice(build.species.names)}
    if not choices.method:
        yield {"method": "rolled" if choices.scores else "point-buy"}
    if abilities.todo(build):
        yield _scores(build, rng)
    yield from answers("abilities", "skills", "talent")
    if not (choices.weapons and choices.armor):
        kit = gear.kit_choices(build)
        if kit["weapons"] or not choices.armor:
            yield {"armor": kit["armor"]} if choices.weapons else kit
    yield from answers("powers")
    if ranks.todo(build):
        yield {"powers": _spent(build, rng)}
    yield from answers("exploits")


def _scores(build: Build, rng: Random) -> Changes:
    if build.choices.method == "point-buy":
        return {"scores": abilities.bought(build)}
    rolled = abilities.rolled(build, rng)
    return {"scores": rolled["scores"] | build.choices.scores} if build.choices.scores else rolled


def _answer(build: Build, question: Question, rng: Random) -> object:
    if question.key == "talents":
        return rolled_talents(build, list(question.chosen), rng)
    weights = {option: _weight(build, question, option) for option in question.open_options()}
    picks = []
    # An exploit changes which others are open, so they are taken one at a time.
    for _ in range(1 if question.key == "exploits" else min(question.missing, len(weights))):
        picks += rng.choices(list(weights), list(weights.values()))
        del weights[picks[-1]]
    return picks[0] if question.single else [*question.chosen, *picks]


def _weight(build: Build, question: Question, option: str) -> float:
    if question.step == "abilities":
        place = abilities.priorities(build).index(option)
        return (3 if build.scores[option] % 2 else 1) * 0.1**place
    if question.key == "exploits":
        return _worth(build, book().exploits[option])
    if option in WEAPON_GROUPS and build.class_:
        kit = (catalogue.weapons()[id].group for ids in build.class_.kit.weapons for id in ids)
        return 50 if option in kit else 1
    if option in book().skills:
        return 2.0 ** (build.scores[book().skills[option].ability] // 2)
    return 1


def _worth(build: Build, exploit: Exploit) -> float:
    """Little, if it is for a weapon or an armor that the character does not have."""
    weapons = [catalogue.weapons()[id] for id in build.choices.weapons]
    owned = build.armor_tags.union(*map(weapon_tags, weapons))
    gear_tags = {
        *WEAPON_GROUPS,
        "brawling",
        "unarmed",
        "light-armor",
        "medium-armor",
        "heavy-armor",
    }
    elements = (*exploit.modify, *exploit.dice, *exploit.action, *exploit.trigger)
    wanted = {tag for element in elements for tag in element.when if tag in gear_tags}
    pistols = sum(weapon.group == "pistols" for weapon in weapons)
    one_pistol = pistols < 2 and any(action.does == "off-hand" for action in exploit.action)
    if wanted - owned or one_pistol or exploit.automation == "manual":
        return SELDOM
    return 3 if wanted or exploit.needs.power or exploit.needs.exploit else 1


def _spent(build: Build, rng: Random) -> dict[str, Rank]:
    """Points go mostly to a few powers, but a first rank in another is never out of the running."""
    held, bought, left = dict(build.ranks), dict(build.choices.powers), ranks.points_left(build)
    while open := ranks.upgrades(build, held, left):
        (id,) = rng.choices(open, [1 + rank_number(held.get(each, 0)) for each in open])
        rank = rank_number(held.get(id, 0)) + 1
        evolution = rng.choice([*catalogue.powers()[id].evolutions] or [""])
        held[id] = bought[id] = evolution if rank == EVOLVED else rank
        left -= rank
    return bought


def _lightened(build: Build) -> Build:
    """The kit, with as little of it left behind as lets the character walk freely."""
    weapons = build.choices.weapons
    guns = [id for id in weapons if "consumable" not in catalogue.weapons()[id].properties]
    armors = [id for id in LIGHTER_ARMORS if book().armors[id].load < build.armor.load]
    lightest = sorted(guns, key=lambda id: catalogue.weapons()[id].load)[:1]
    for kept in (weapons, guns, lightest):
        for armor in (build.armor.id, *armors):
            lighter = build.changed({"weapons": kept, "armor": armor})
            if not gear.load(lighter, list(gear.carried(lighter))).encumbered:
                return lighter
    return build


def _with_free_mod(build: Build, rng: Random) -> Build:
    assert build.class_
    worth = max((voucher.worth for voucher in build.class_.kit.vouchers), default=None)
    mods = [
        (holder, mod.id)
        for holder, known in (
            (ARMOR, book().armor_mods),
            *((weapon, book().weapon_mods) for weapon in build.choices.weapons[:1]),
        )
        for mod in known.values()
        if holder == ARMOR or fits(mod.id, catalogue.weapons()[holder])
        if mod.price == worth and not any(each.what.endswith("-load") for each in mod.modify)
    ]
    if not mods:
        return build
    holder, mod = rng.choice(mods)
    return build.changed({f"mods.{holder}": [mod]})
