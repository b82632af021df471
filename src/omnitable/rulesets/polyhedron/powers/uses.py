"""One use of a power, or of a special weapon: who is behind it, and with what numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.modifiers import Modifier, Sum, add_up
from omnitable.engine.state import Until
from omnitable.grid import Line, Square
from omnitable.mechanics.fifth.rolls import EVEN, Edges
from omnitable.rulesets.polyhedron import arms
from omnitable.rulesets.polyhedron.aiming import weapon_dc
from omnitable.rulesets.polyhedron.book.words import SAVE_TAGS
from omnitable.rulesets.polyhedron.perks.held import Held, power_tags
from omnitable.rulesets.polyhedron.powers.model import ABILITIES, Power
from omnitable.rulesets.polyhedron.powers.steps import Step, every_step
from omnitable.rulesets.polyhedron.sheets import Creature
from omnitable.rulesets.polyhedron.weapons import Weapon, ability, attack_ability

_SKILLS = {"biotic": ("biotics",), "tech": ("electronics", "decryption"), "combat": ()}


@dataclass(slots=True)
class Use:
    user: Creature
    means: Power | Weapon
    modifier: Modifier  # of the ability behind it
    origin: Creature  # the user, or its drone
    centre: Square | None = None  # where it was aimed
    lines: Mapping[str, Line] = field(default_factory=dict)  # to its own targets, by id
    near: Sequence[Creature] = ()  # with no map, whoever is said to be close by
    stated: Described = UNSTATED
    edges: Edges = EVEN
    tags: frozenset[str] = frozenset()
    waited: bool = False  # as a zone, a trigger or a drone

    @property
    def tree(self) -> Sequence[Step]:
        means = self.means
        return means.form.every_step if isinstance(means, Power) else tuple(every_step(means.hit))

    def key_of(self, step: Step) -> str:
        """The name of the effect in which a lasting step waits."""
        place = next(n for n, each in enumerate(self.tree) if each is step)
        return f"{self.means.id}#{place}#{self.user.id}"

    def dc(self, save: str) -> int:
        if isinstance(self.means, Weapon):
            return weapon_dc(self.user, self.means)
        return power_dc(self.held, self.modifier, save, arms.in_hand(self.user)).total

    @property
    def held(self) -> Held:
        """The user's perks, as they bear on this power."""
        held: Held = self.user.sheet.held
        return held.when(*power_tags(self.means)) if isinstance(self.means, Power) else held

    def until(self, rounds: int) -> Until:
        return Until(self.user.id, "end", rounds)

    def attack_terms(self) -> list[Modifier]:
        sheet, source = self.user.sheet, getattr(self.means, "source", "combat")
        skills = {str(id): bonus for id, bonus in sheet.skills.items()}
        return power_attack(source, skills, self.modifier, sheet.proficiency)


def power_attack(
    source: str, skills: Mapping[str, int], modifier: Modifier, proficiency: int
) -> list[Modifier]:
    """Biotics, or the better of Electronics and Decryption. A stat block is proficient."""
    known = [Modifier(id.capitalize(), skills[id]) for id in _SKILLS[source] if id in skills]
    if known:
        return [max(known, key=lambda term: term.amount)]
    return [modifier, Modifier("Proficiency", proficiency)]


def power_dc(held: Held, modifier: Modifier, save: str, in_hand: Weapon | None) -> Sum:
    perks = (*held.perks, *in_hand.mods) if in_hand else held.perks
    more = held._replace(perks=perks).when(SAVE_TAGS[save]).terms("power-dc")
    base = [Modifier("Base", 8), Modifier("Proficiency", held.proficiency), modifier]
    return add_up("DC", base + more)


def power_use(me: Creature, power: Power) -> Use:
    scores = me.sheet.abilities
    if power.form.shot:
        modifier = attack_ability(arms.in_hand(me), scores)
    else:
        modifier = ability(scores, *ABILITIES[power.source])
    return Use(me, power, modifier, me, tags=frozenset(["power", power.source, *power.keywords]))


def weapon_use(me: Creature, weapon: Weapon) -> Use:
    return Use(me, weapon, attack_ability(weapon, me.sheet.abilities), me)
