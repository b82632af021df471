"""Worn armor, as data, and the list of it to which a pack may add."""

import tomllib
from functools import cache
from importlib.resources import files

from pydantic import Field

from omnitable.engine.content.active_packs import active_catalogue
from omnitable.engine.content.models import Count, Item, Listing
from omnitable.rulesets.supplement.weapons import Kilograms


class Armor(Item):
    penalty: Count = Field(0, description="Added to encumbrance.")
    threshold: Count = Field(0, title="Damage threshold")
    kg: Kilograms = Field(0, title="Weight, in kg")

    def rules_text(self) -> str:
        return f"Damage threshold {self.threshold}. Encumbrance +{self.penalty}. {self.kg:g} kg."


ARMORS = Listing(
    Armor,
    tomllib.loads((files(__package__) / "content" / "gear" / "armors.toml").read_text("utf-8")),
)


@cache
def bundled_armors() -> dict[str, Item]:
    return {id: Armor(id=id, **table) for id, table in ARMORS.tables.items()}


def armors() -> dict[str, Item]:
    active = active_catalogue("supplement")
    return {**bundled_armors(), **(active.lists.get("armors", {}) if active else {})}
