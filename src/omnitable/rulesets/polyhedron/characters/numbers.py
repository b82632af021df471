"""The figures on a character's sheet, each with its sources."""

from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from msgspec import structs

from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.rulesets.polyhedron.book.loading import NO_ARMOR, book
from omnitable.rulesets.polyhedron.book.words import SOURCES, Selector
from omnitable.rulesets.polyhedron.characters import gear
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.combat.figures import ENCUMBRANCE
from omnitable.rulesets.polyhedron.weapons import ability

USUAL_SPEED = 6
ENCUMBERED = Modifier("Encumbered", -ENCUMBRANCE)


class Numbers:
    def __init__(self, build: Build) -> None:
        self.build = build
        self.weapons = list(gear.carried(build))
        self.load = gear.load(build, self.weapons)

    def hp(self) -> Sum:
        return self.hp_under(self.build.options.hit_points)

    def hp_under(self, ruling: str) -> Sum:
        """A level gives 1 + CON, or under the other ruling a Hit Die's average + CON."""
        build, class_ = self.build, self.build.class_
        con = self._ability("con")
        terms = [Modifier(class_.name, class_.hp), con] if class_ else [Modifier("No class", 1)]
        if class_ and build.level > 1:
            each = max(1, class_.hp_a_level(ruling) + con.amount)
            label = f"Levels 2 to {build.level}, {each} each" if build.level > 2 else "Level 2"
            terms.append(Modifier(label, each * (build.level - 1)))
        return self._figure("hp", "Hit points", terms)

    @cached_property
    def defences(self) -> dict[str, Sum]:
        armor, base = self.build.armor, Modifier("Base", 10)
        strength = structs.replace(self._ability("str"), stack="ability")
        shields = [] if armor is NO_ARMOR else [Modifier(armor.name, armor.shields)]
        return {
            "ac": self._figure("ac", "AC", [Modifier(armor.name, armor.ac), *self._armor_dex()]),
            "kc": self._figure("kc", "KC", [base, strength]),
            "lc": self._figure("lc", "LC", [base, self._ability("int")]),
            "shields": self._figure("shields", "Shields", shields),
        }

    def speed(self, encumbered: bool) -> Sum:
        build, species = self.build, self.build.species
        terms = [
            Modifier(species.name, species.speed) if species else Modifier("Base", USUAL_SPEED)
        ]
        if penalty := build.armor.penalty:
            terms.append(Modifier(build.armor.name, -penalty))
            if eased := penalty - int(build.held.adjusted("armor-penalty", penalty)):
                terms.append(Modifier(", ".join(build.held.changers("armor-penalty")), eased))
        terms += [*build.held.terms("speed"), *[ENCUMBERED] * encumbered]
        if (total := sum(term.amount for term in terms)) < 0:
            terms.append(Modifier("No less than 0", -total))
        return build.total("speed", "Speed", terms)

    @cached_property
    def saves(self) -> dict[str, Sum]:
        class_ = self.build.class_
        return {
            source: self._figure(
                cast(Selector, f"{source}-save"),
                f"{source.capitalize()} save",
                [Modifier(class_.name, class_.saves[source])]
                if class_ and source in class_.saves
                else [],
            )
            for source in SOURCES
        }

    @cached_property
    def skills(self) -> dict[str, Sum]:
        build, found = self.build, {}
        for id, skill in book().skills.items():
            terms = [self._ability(skill.ability)]
            if id in build.trained:
                source = f"Proficiency ({build.trained[id]})"
                terms.append(Modifier(source, build.proficiency.total))
            if chosen := [each for each in build.exploits if id in build.answers(each)]:
                terms += replace(build.held, perks=chosen).terms("chosen-skills")
            found[id] = self._figure(cast(Selector, id), skill.name, terms)
        return found

    def report(self) -> dict[str, Any]:
        build, load = self.build, self.load
        return {
            "level": build.level,
            "scores": build.scores,
            "proficiency": build.proficiency.total,
            "hp": max(1, self.hp().total),
            **totals(self.defences),
            "speed": self.speed(load.encumbered).total,
            "saves": totals(self.saves),
            "skills": totals(self.skills),
            "rank_points": {"earned": build.points_earned.total, "spent": build.points_spent},
            "powers": build.ranks,
            "load": {
                "carried": load.carried,
                "capacity": load.capacity.total,
                "encumbered": load.encumbered,
            },
            "credits": gear.purse(build).total,
        }

    def _armor_dex(self) -> list[Modifier]:
        armor, dex = self.build.armor, self._ability("dex")
        if armor.group == "heavy":
            return []
        most = dex.amount if armor.dex is None else self.build.held.adjusted("armor-dex", armor.dex)
        return [dex if dex.amount <= most else Modifier(f"Dexterity, up to {most:g}", int(most))]

    def _ability(self, id: str) -> Modifier:
        return ability(self.build.scores, id)

    def _figure(self, what: Selector, label: str, terms: list[Modifier]) -> Sum:
        return self.build.total(what, label, terms + self.build.held.terms(what))


def totals(sums: dict[str, Sum]) -> dict[str, int]:
    return {key: each.total for key, each in sums.items()}
