"""This game's words for steps and statuses."""

from typing import Literal, get_args

from omnitable.engine.state.statuses import DEEDS
from omnitable.mechanics.effects.kinds import shared_kinds
from omnitable.mechanics.effects.vocabulary import SELECTORS, Selector, Vocabulary
from omnitable.rulesets.ute.weapons import DamageType

Attribute = Literal["body", "mind", "will"]


def _by_attribute(rolls: str) -> dict[str, str]:
    return {name: f"its {name.title()} {rolls}" for name in get_args(Attribute)}


def _selector(rolls: str) -> Selector:
    tags = _by_attribute(rolls) | {"sight": f"its {rolls} that need sight"}
    return Selector(f"its {rolls}", ("by", "edge"), tags)


VOCABULARY = Vocabulary(
    shared_kinds(),
    saves={name: name.title() for name in get_args(Attribute)},
    bars={name: name for name in ("shields", "barrier", "armour", "health")},
    costs={"action": "Main action", "bonus": "Bonus action", "reaction": "Reaction"},
    damage_types=get_args(DamageType),
    selectors=SELECTORS
    | {
        "attack": Selector("its attacks", ("by", "edge", "once"), _by_attribute("attacks")),
        "attacked": Selector("attacks against it", ("edge",)),
        "defence": Selector("its target number"),
        "check": _selector("checks"),
        "save": _selector("saves"),
        "speed": Selector("its speed", ("by", "times"), {"grounded": "its speed unless it flies"}),
    },
    deeds=DEEDS
    | {
        "cover": "use cover",
        "action": "take any action",
        "all-but-running": "do anything but move, sprint and take cover",
    },
    attack_adds_ability=True,
)
