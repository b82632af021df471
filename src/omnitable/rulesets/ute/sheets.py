"""A character's sheet, and the rulings that a table can change."""

from functools import cached_property
from itertools import permutations
from typing import Annotated, Literal, get_args

from pydantic import Field

from omnitable.engine import play
from omnitable.engine.content import models
from omnitable.engine.content.models import (
    EMPTY,
    Bonus,
    Count,
    Id,
    Loose,
    OneOrMore,
    Points,
    one_of,
    or_homebrew,
    ruling,
)
from omnitable.engine.skills import SkillBonuses
from omnitable.engine.state import fight
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.rulesets.ute.powers.cards import DamageTypes, Talent
from omnitable.rulesets.ute.statuses import THIRTEEN
from omnitable.rulesets.ute.weapons import DamageType, Metres, Weapon

DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
DEFENCE_ORDERS = {"-".join(each): each for each in permutations(("shields", "barrier", "armour"))}

Immunities = Annotated[
    tuple[Id, ...],
    OneOrMore,
    or_homebrew("statuses", "a damage type or a status", (*DAMAGE_TYPES, *THIRTEEN, "unconscious")),
]


class Sheet(models.Sheet):
    body: Bonus = 0
    mind: Bonus = 0
    will: Bonus = 0
    level: Annotated[int, Field(ge=1, le=100)] = 1
    health: Points | None = Field(None, description="Left out, it is 5 + 5 for each point of Body.")
    shields: Points = EMPTY
    barrier: Points = EMPTY
    armour: Points = EMPTY
    speed: Metres = Field(6, description="Metres in a turn.")
    flies: bool = Field(False, description="Wings or thrusters keep it moving while Lifted.")
    training: Bonus = Field(0, title="Weapon training", description="Added to weapon attacks.")
    attack_bonus: Bonus = Field(0, description="Added to every attack.")
    target_number: Bonus = Field(10, description="What an attack on it must beat.")
    skills: SkillBonuses = {}
    medigel: Count = Field(0, title="Medi-Gel")
    omnigel: Count = Field(0, title="Omni-Gel")
    resist: DamageTypes = Field((), title="Resistances")
    weak: DamageTypes = Field((), title="Weaknesses")
    immune: Immunities = Field((), title="Immunities")
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Talent, ...] = Field((), title="Talents")

    @property
    def natural_health(self) -> Sum:
        return add_up("Health", [Modifier("Base", 5), Modifier("5 × Body", 5 * max(self.body, 0))])

    @cached_property
    def ranged_talents(self) -> list[Talent]:
        """The main actions that attack from afar, and not through a gun."""
        hostile = (each for each in self.powers if each.takes == "main" and each.form.is_hostile)
        return [each for each in hostile if each.form.is_ranged and not each.form.shot]

    def resists(self, type: str) -> bool:
        return type in self._resisted

    @cached_property
    def _resisted(self) -> frozenset[str]:
        return frozenset(self.resist).union(*(talent.resist for talent in self.powers))


class Options(models.Options):
    revival: Annotated[Literal["after-combat", "in-combat"], Loose] = ruling(
        "When Medi-Gel revives the fallen",
        {"after-combat": "Only after the fight", "in-combat": "In the fight too"},
    )
    overflow: Annotated[Literal["plain", "doubled"], Loose] = ruling(
        "Doubled damage that breaks through a defence",
        {"plain": "Goes on undoubled", "doubled": "Stays doubled"},
    )
    tie: Annotated[Literal["miss", "hit"], Loose] = ruling(
        "An attack of exactly 10", {"miss": "Misses", "hit": "Hits"}
    )
    defences: Annotated[Id, one_of("an order of the three defences", *DEFENCE_ORDERS)] = ruling(
        "The order of defences",
        {key: ", ".join(order).capitalize() for key, order in DEFENCE_ORDERS.items()},
    )
    talent_uses: Annotated[Literal["each", "shared"], Loose] = ruling(
        "Talent uses are counted",
        {"each": "For each talent", "shared": "For all talents of a kind together"},
    )
    failed_stabilise: Annotated[Literal["one-minute", "five-minutes", "no-time"], Loose] = ruling(
        "A failed try to stabilise takes",
        {"one-minute": "One minute", "five-minutes": "Five minutes", "no-time": "No time"},
    )


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Options]
Play = play.Play[Sheet, Options]
