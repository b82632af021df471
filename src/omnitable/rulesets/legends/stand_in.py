"""An enemy that the GM makes up from a few numbers."""

from typing import Any

from omnitable.engine.content.stand_in import Numbers, StandIn


def _keys(numbers: Numbers) -> tuple[dict[str, Any], dict[str, Any]]:
    skills = {"melee" if numbers.melee else "ranged": numbers.attack, "dodge": numbers.defence}
    return {"skills": skills}, {"kind": "melee" if numbers.melee else "pistol"}


STAND_IN = StandIn(Numbers(24, "4D", 8, 2), _keys, "Attack skill", "Dodge skill")
