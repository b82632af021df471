"""An enemy that the GM makes up from a few numbers."""

from typing import Any

from omnitable.engine.content.stand_in import Numbers, StandIn


def _keys(numbers: Numbers) -> tuple[dict[str, Any], dict[str, Any]]:
    sheet = {"training": numbers.attack, "target_number": numbers.defence}
    return sheet, {"kind": "melee"} if numbers.melee else {"kind": "pistol", "range": 12}


STAND_IN = StandIn(Numbers(12, "1d6", 2, 10), _keys, defence="Target number")
