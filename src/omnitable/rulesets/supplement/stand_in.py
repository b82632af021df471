"""An enemy that the GM makes up from a few numbers."""

from typing import Any

from omnitable.engine.content.stand_in import Numbers, StandIn


def _keys(numbers: Numbers) -> tuple[dict[str, Any], dict[str, Any]]:
    sheet = {"proficiency": numbers.attack, "ac": numbers.defence, "death_saves": False}
    return sheet, {"type": "slashing"} if numbers.melee else {"range": (50, 150)}


STAND_IN = StandIn(Numbers(15, "1d10", 3, 12), _keys, defence="AC")
