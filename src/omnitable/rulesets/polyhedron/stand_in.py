"""An enemy that the GM makes up from a few numbers."""

from typing import Any

from omnitable.engine.content.stand_in import Numbers, StandIn


def _keys(numbers: Numbers) -> tuple[dict[str, Any], dict[str, Any]]:
    sheet = {"proficiency": numbers.attack, "ac": numbers.defence}
    return sheet, {"group": "melee"} if numbers.melee else {"range": (10, 35)}


STAND_IN = StandIn(Numbers(12, "1d8", 3, 12), _keys, defence="AC")
