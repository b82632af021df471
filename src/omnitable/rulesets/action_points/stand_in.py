"""An enemy that the GM makes up from a few numbers."""

from typing import Any

from omnitable.engine.content.stand_in import Numbers, StandIn


def _keys(numbers: Numbers) -> tuple[dict[str, Any], dict[str, Any]]:
    gun = {"kind": "heavy-pistol", "ap": 4, "magazine": 12, "reload": 3}
    return {}, ({"kind": "melee"} if numbers.melee else gun) | {"precision": numbers.attack}


STAND_IN = StandIn(Numbers(40, "2d6", 2), _keys)
