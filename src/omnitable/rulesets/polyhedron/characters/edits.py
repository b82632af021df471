"""Changing one choice, and letting go of the later ones that it makes illegal."""

import re
from collections.abc import Callable
from random import Random
from typing import Any

from omnitable import dice
from omnitable.engine.content.options import with_option
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.text.names import counted
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.loading import ROLL_TWICE, book
from omnitable.rulesets.polyhedron.book.words import ABILITIES
from omnitable.rulesets.polyhedron.characters import abilities, gear
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.choices import find
from omnitable.rulesets.polyhedron.characters.question import Fault, Question
from omnitable.rulesets.polyhedron.characters.questions import faults, questions
from omnitable.rulesets.polyhedron.options import Options

Changes = dict[str, Any]


def edited(build: Build, key: str, value: str, rng: Random) -> tuple[Build, list[str]]:
    asked = questions(build)
    try:
        after = build.changed(_changes(build, asked, key, value.strip(), rng))
    except (Unusable, ValueError) as error:
        raise Refused(str(error)) from None
    after, dropped = mended(after, spare=faults(build, asked))
    if after.level < build.level:
        after = after.changed({"powers_by_level": _earlier_powers(after)})
    return after, dropped + _change_of_kit(build, after)


def _change_of_kit(before: Build, after: Build) -> list[str]:
    was, now = gear.purse(before).total, gear.purse(after).total
    if not before.class_ or before.class_ is after.class_ or was == now:
        return []
    return [f"Credits {was:,} → {now:,}: each class has its own starting credits and kit."]


def mended(build: Build, spare: list[Fault]) -> tuple[Build, list[str]]:
    """Drop what is illegal, last first. Faults that a file came with are its owner's to settle."""
    old = {(fault.key, fault.what) for fault in spare}
    dropped: dict[tuple[str, str], str] = {}
    while new := [
        each for each in faults(build, questions(build)) if (each.key, each.what) not in old
    ]:
        fault = next(each for each in reversed(new) if each.key == new[0].key)
        # A score or a rank may step down several times, and is still one loss.
        steps_down = fault.key.startswith(("scores.", "powers."))
        dropped.setdefault((fault.key, "" if steps_down else fault.what), fault.text)
        build = build.changed({fault.key: fault.mended})
    return build, list(dict.fromkeys(dropped.values()))


def _changes(build: Build, asked: list[Question], key: str, value: str, rng: Random) -> Changes:
    name, _, part = key.partition(".")
    if name == "scores" and part:
        return _score(build, find("ability", part), _whole(value))
    if name == "overrides" and part:
        return {f"overrides.{find('figure', part)}": _whole(value) if value else None}
    if name == "options" and part:
        return {"options": with_option(Options, build.choices.options, part, value) or None}
    if key == "roll":
        return _roll(build, value, rng)
    if key == "again":
        return _again(build, asked, find("exploit", value))
    if key in _EDITS:
        return _EDITS[key](build, value)
    question = next((each for each in asked if each.key == key), None)
    if question is None:
        raise Refused(f'"{key[:80]}" is not a choice that this character has.')
    answer = question.answered(value) if value else None
    if key == "method" and answer != build.choices.method:
        return {key: answer, "rolls": None}
    return {key: answer}


def _whole(text: str) -> int:
    try:
        return int(text.replace("−", "-").replace(",", ""))
    except ValueError:
        raise Refused(f'"{text[:80]}" is not a whole number.') from None


def _score(build: Build, ability: str, score: int) -> Changes:
    scores, legal = build.base_scores, abilities.allowed(build)
    if score not in legal:
        raise Refused(f"Before species, a score is from {legal[0]} to {legal[-1]}.")
    if build.choices.method == "point-buy":
        left = abilities.points_left(scores, abilities.budget(build))
        after = abilities.points_left(scores | {ability: score}, abilities.budget(build))
        if after < min(0, left):
            raise Refused(f"That needs {counted(left - after, 'point')}; you have {max(0, left)}.")
    changes: Changes = {f"scores.{ability}": score}
    if build.choices.rolls and score != scores[ability]:
        other = next((id for id in ABILITIES if scores[id] == score), None)
        changes |= {f"scores.{other}": scores[ability]} if other else {"rolls": None}
    return changes


def _roll(build: Build, what: str, rng: Random) -> Changes:
    if what == "scores":
        return abilities.rolled(build, rng)
    if what == "talent":
        return {"talents": rolled_talents(build, [], rng)}
    raise Refused('What can be rolled is "scores" or "talent".')


def rolled_talents(build: Build, kept: list[str], rng: Random) -> list[str]:
    """Roll for those still wanted. A talent that is held already is rolled again."""
    table = {each.roll: each.same_as or each.id for each in book().talents.values()}
    held = {gift.id for gift in build.gifts("talent")}
    free_choice, talents = build.held.total("talents"), list(kept)
    while len(talents) < 1 + (free_choice or 2 * (ROLL_TWICE in talents)):
        id = table[dice.parse("d%").roll(dice.random_draw(rng)).total]
        if id not in (*held, *talents) and not (id == ROLL_TWICE and free_choice):
            talents.append(id)
    return talents


def _again(build: Build, asked: list[Question], id: str) -> Changes:
    question = next(each for each in asked if each.key == "exploits")
    if reason := "cannot be taken again" if id not in question.repeats else question.full:
        raise Refused(f"{book().exploits[id].name}: {reason}.")
    return {"exploits": [*question.chosen, id]}


def _level(build: Build, value: str) -> Changes:
    """Going up remembers the powers, so that coming back down gives up the newest ranks first."""
    level, powers = _whole(value), build.choices.powers
    if level > build.level and powers:
        earlier = _earlier_powers(build) | {str(build.level): powers}
        return {"level": level, "powers_by_level": earlier}
    return {"level": level}


def _earlier_powers(build: Build) -> Changes:
    return {str(at): held for at, held in build.choices.powers_by_level.items() if at < build.level}


def _buy(build: Build, name: str) -> Changes:
    weapon = catalogue.weapons()[find("weapon", name)]
    weapons = [*build.choices.weapons, weapon.id]
    if reason := gear.too_dear(build, gear.purse(build, weapons)):
        raise Refused(f"{weapon.name}: {reason}.")
    return {"weapons": weapons, "sold_from_kit": gear.still_sold(build, weapons)}


def _carried(build: Build, name: str) -> str:
    id = find("weapon", name)
    if id not in build.choices.weapons:
        raise Refused(f"You do not carry the {catalogue.weapons()[id].name}.")
    return id


def _take_in_hand(build: Build, name: str) -> Changes:
    id, weapons = _carried(build, name), list(build.choices.weapons)
    weapons.remove(id)
    return {"weapons": [id, *weapons]}


def _kit(build: Build, _: str) -> Changes:
    if not build.class_:
        raise Refused("Choose a class first: each has its own kit.")
    return gear.kit_choices(build)


def _credits(build: Build, value: str) -> Changes:
    return {"earnings": build.choices.earnings + _whole(value) - gear.purse(build).total}


def _suggest(build: Build, _: str) -> Changes:
    afresh: Changes = {"method": "point-buy", "rolls": None, "scores": None}
    return afresh | {"scores": abilities.bought(build.changed(afresh))}


_EDITS: dict[str, Callable[[Build, str], Changes]] = {
    "name": lambda _, value: {"name": value},
    "level": _level,
    "levelling": _level,
    "budget": lambda _, value: {"budget": _whole(value)},
    "suggest": _suggest,
    "type-scores": lambda _, value: {"rolls": None},
    "kit": _kit,
    "credits": _credits,
    "belongings": lambda _, value: {"belongings": re.findall(r"[^,\s][^,]*", value)},
    "buy": _buy,
    "sell": lambda build, name: gear.sale(build, _carried(build, name)),
    "in-hand": _take_in_hand,
}
