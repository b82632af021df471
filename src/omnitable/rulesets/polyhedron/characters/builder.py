"""Polyhedron's character builder, as the rest of the table meets it."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from omnitable.engine.content import forms
from omnitable.engine.content.active_packs import cache_by_packs
from omnitable.engine.content.forms import Creator, Edited, Field, Remark, Review
from omnitable.engine.content.models import LARGEST, Pool
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.text.names import as_title, hint, loosely
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.words import WEAPON_GROUPS
from omnitable.rulesets.polyhedron.characters import abilities, consumables, gear, ranks, trading
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.cards import weapon_rolls
from omnitable.rulesets.polyhedron.characters.choices import Choices
from omnitable.rulesets.polyhedron.characters.edits import edited
from omnitable.rulesets.polyhedron.characters.fields import STEPS, fields
from omnitable.rulesets.polyhedron.characters.figures import sections
from omnitable.rulesets.polyhedron.characters.finishing import finished
from omnitable.rulesets.polyhedron.characters.numbers import Numbers, totals
from omnitable.rulesets.polyhedron.characters.question import Question
from omnitable.rulesets.polyhedron.characters.questions import faults, questions
from omnitable.rulesets.polyhedron.weapons import trained_with


class Builder(Creator):
    steps = STEPS
    can_finish = True
    earned = ("level", "earnings", "budget")
    gm_only = ("overrides",)

    def blank(self) -> forms.Choices:
        return {"level": 1, "method": "point-buy"}

    def fields(self, choices: forms.Choices, step: str) -> list[Field]:
        if step not in STEPS:
            raise Refused(f'There is no step "{step[:80]}".{hint(step, STEPS)}')
        return fields(read(choices), step)

    def edit(self, choices: forms.Choices, key: str, value: str, rng: Random) -> Edited:
        build, dropped = edited(read(choices), key, value, rng)
        return Edited(build.choices.table(), dropped)

    def finish(self, choices: forms.Choices, rng: Random) -> forms.Choices:
        return finished(read(choices), rng).choices.table()

    def credits(self, choices: forms.Choices) -> int:
        return gear.purse(read(choices)).total

    def given(self, choices: forms.Choices, weapon: str) -> forms.Choices:
        armed = super().given(read(choices).choices.table(), weapon)
        return self.edit(armed, "credits", str(self.credits(choices)), Random()).choices

    def taken(self, choices: forms.Choices, weapon: str) -> forms.Choices:
        sold = self.edit(choices, "sell", weapon, Random()).choices
        return self.edit(sold, "credits", str(self.credits(choices)), Random()).choices

    def taken_back(self, choices: forms.Choices, weapon: str) -> forms.Choices:
        """Mods that were bought for it are refunded. If it was sold, so is the sale."""
        if weapon in read(choices).choices.weapons:
            choices = self.edit(choices, "sell", weapon, Random()).choices
        build = read(choices)
        left = gear.purse(build, [*build.choices.weapons, weapon]).total
        return self.edit(choices, "credits", str(left), Random()).choices

    def mods_on_each(self, choices: forms.Choices, weapon: str) -> list[tuple[str, ...]]:
        copies = trading.mods_by_copy(read(choices), weapon)
        return [tuple(dict.fromkeys(mods)) for mods in copies.values()]

    def received(self, choices: forms.Choices, weapon: str, mods: tuple[str, ...]) -> forms.Choices:
        return _with_purse(trading.with_weapon(read(choices), weapon, mods), self.credits(choices))

    def handed_over(
        self, choices: forms.Choices, weapon: str, mods: tuple[str, ...]
    ) -> forms.Choices:
        build, due = trading.without_weapon(read(choices), weapon, mods)
        return _with_purse(build, self.credits(choices) + due)

    def discard_used_up(self, creature: AnyCreature) -> None:
        consumables.discard_used_up(creature)

    def review(self, choices: forms.Choices) -> Review:
        build = read(choices)
        numbers, asked = Numbers(build), questions(build)
        rolls = {weapon.id: weapon_rolls(build, weapon) for weapon in numbers.weapons}
        weapons = {
            id: {"attack": each.attack.total, "damage": each.damage_roll}
            for id, each in rolls.items()
        }
        return Review(
            _tagline(build),
            sections(numbers),
            todo=sorted(_todo(build, asked), key=lambda each: list(STEPS).index(each.step)),
            problems=[Remark(step=each.step, text=each.text) for each in faults(build, asked)],
            warnings=list(_warnings(numbers)),
            report=numbers.report() | {"weapons": weapons},
        )

    def combatant(self, choices: forms.Choices, changes: Mapping[str, Any]) -> dict[str, Any]:
        build = read(choices)
        if problems := faults(build, questions(build)):
            raise Unusable(" ".join(each.text for each in problems))
        numbers = Numbers(build)
        keys = _fighting_keys(numbers)
        for key, value in changes.items():
            own = next((each for each in keys if loosely(each) == loosely(key)), key)
            if own == "hp" and "/" not in str(value):
                keys |= _wounded(numbers, value)
                continue
            if own == "hp":
                keys["hp_by_hit_dice"] = 0
            elif isinstance(value, dict) and isinstance(keys.get(own), dict):
                value = keys[own] | {name.lower(): each for name, each in value.items()}
            keys[own] = value
        return keys


def read(choices: forms.Choices) -> Build:
    return _read(json.dumps(choices, default=str))


@cache_by_packs(catalogue.GAME, size=32)
def _read(text: str) -> Build:
    """A screen asks about the same choices once for each pick that it shows."""
    return Build(Choices.read(json.loads(text)))


def _with_purse(build: Build, credits: int) -> forms.Choices:
    return edited(build, "credits", str(credits), Random())[0].choices.table()


def _tagline(build: Build) -> str:
    words = [each.name.lower() for each in (build.species, build.class_) if each]
    return f"Level {build.level} {' '.join(words) or 'character'}"


def _todo(build: Build, asked: list[Question]) -> Iterator[Remark]:
    if not build.choices.name:
        yield Remark(step="species", text="Choose a name.")
    for question in asked:
        if missing := question.missing:
            how_many = "one" if question.just_one else missing
            more = " more" if question.chosen else ""
            what = "an evolution" if question.key.startswith("powers.") else f"{how_many}{more}"
            text = f"{question.label}: choose {what}."
            yield Remark(step=question.step, text=text, field=question.key)
    for step, left in (("abilities", abilities.todo(build)), ("powers", ranks.todo(build))):
        if left:
            yield Remark(step=step, text=left)
    if not build.choices.weapons:
        yield Remark(step="equipment", text="Take the starting kit, or buy a weapon.")


def _warnings(numbers: Numbers) -> Iterator[Remark]:
    build, load = numbers.build, numbers.load
    gifts = Counter(gift.id for gift in build.gifts("power"))
    for id in (id for id, times in gifts.items() if times > 1):
        text = f"{catalogue.powers()[id].name} is granted twice, and the second adds nothing."
        yield Remark(step="powers", text=text)
    texts = [f"{each.name}. {each.about}" for each in build.hindrances]
    if build.class_:
        groups = (each.group for each in numbers.weapons if not trained_with(each, build.trained))
        texts += [
            f"You are not trained with {as_title(group).lower()}, and add no proficiency to them."
            for group in dict.fromkeys(groups)
        ]
        if (credits := gear.purse(build).total) < 0:
            texts.append(f"This gear costs {-credits:,} credits more than you have had.")
    if load.encumbered:
        texts.append(f"Encumbered: a load of {load.carried:g} is over your {load.capacity.total}.")
    yield from (Remark(step="equipment", text=text) for text in texts)


def _most_hp(numbers: Numbers) -> dict[str, int]:
    """Under both rulings, since a fight's options can change."""
    rulings = {"hp": "as-written", "hp_by_hit_dice": "hit-dice"}
    return {key: max(1, numbers.hp_under(ruling).total) for key, ruling in rulings.items()}


def _wounded(numbers: Numbers, hp: object) -> dict[str, str]:
    try:
        now = Pool.parse(f"{hp}/{max(1, numbers.hp().total)}").now
    except ValueError as error:
        raise Unusable(f"hp: {error}") from None
    return {key: f"{min(now, most)}/{most}" for key, most in _most_hp(numbers).items()}


def _fighting_keys(numbers: Numbers) -> dict[str, Any]:
    build, class_ = numbers.build, numbers.build.class_
    named = {"name": build.choices.name} if build.choices.name else {}
    trained = [id for id in build.trained if id in (*WEAPON_GROUPS, "thrown")]
    return named | {
        "about": f"{_tagline(build)}.",
        "icon": class_.icon if class_ else "soldier",
        "level": build.level,
        "scores": dict(build.scores),
        "proficiency": build.proficiency.total,
        **_most_hp(numbers),
        "hit_dice": build.level,
        "hit_die": class_.hit_die if class_ else 6,
        "death_saves": True,
        **totals(numbers.defences),
        "speed": numbers.speed(encumbered=False).total,
        "load": numbers.load.carried,
        "capacity": numbers.load.capacity.total,
        "saves": totals(numbers.saves),
        "skills": totals(numbers.skills),
        "attacks": 1 + build.held.total("attacks"),
        "trained": trained,
        "weapons": numbers.weapons,
        "credits": min(max(0, gear.purse(build).total), LARGEST),
        "belongings": build.choices.belongings,
        "powers": list(build.ranks),
        "ranks": {id: ranks.held_power(id, rank).rank for id, rank in build.ranks.items()},
        "perks": [perk.plain() for perk in build.held.perks if perk.matters_in_a_fight],
    }
