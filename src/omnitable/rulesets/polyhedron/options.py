"""The rulings that a table can change."""

from typing import Annotated, Literal

from omnitable.engine.content import models
from omnitable.engine.content.models import Loose, ruling


class Options(models.Options):
    heavy_weapons: Annotated[Literal["dice-only", "perception"], Loose] = ruling(
        "Damage of heavy weapons",
        {"dice-only": "Their dice alone, as in the table", "perception": "Dice and Perception"},
    )
    hit_points: Annotated[Literal["as-written", "hit-dice"], Loose] = ruling(
        "Hit points gained at each level",
        {"as-written": "1 + Constitution", "hit-dice": "The Hit Die’s average + Constitution"},
    )
    sneak_attack: Annotated[Literal["every-attack", "once-a-turn"], Loose] = ruling(
        "Sneak Attack",
        {"every-attack": "On every attack that qualifies", "once-a-turn": "Once a turn"},
    )
