"""This game's words for steps and statuses."""

from typing import get_args

from omnitable.engine.state.statuses import DEEDS
from omnitable.mechanics.effects.kinds import shared_kinds
from omnitable.mechanics.effects.vocabulary import SELECTORS, Selector, Vocabulary
from omnitable.rulesets.action_points.weapons import DAMAGE_TYPES, Ability

VOCABULARY = Vocabulary(
    shared_kinds(),
    saves={name: name.capitalize() for name in get_args(Ability)},
    bars={name: name for name in ("shields", "barrier", "armour", "vitals")},
    costs={"action": "Action", "bonus": "Quick action", "passive": "Always on"},
    damage_types=tuple(DAMAGE_TYPES),
    states=("shielded", "bloodied", "synthetic", "organic"),
    summoned="{hp} armour, Fitness {ac}",
    selectors=SELECTORS
    | {
        "attack": Selector("its accuracy", tags={"aimed": "its accuracy against that target"}),
        "defence": Selector(
            "its defence", tags={"dodge": "its dodge", "melee": "its defence in melee"}
        ),
        "ap": Selector("the AP of its turn", ("by", "once")),
    },
    deeds=DEEDS | {"cover": "use cover", "dodge": "dodge"},
    pierced="shields and barriers",
)
