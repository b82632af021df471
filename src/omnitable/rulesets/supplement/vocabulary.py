"""This game's words for steps and statuses."""

from omnitable.mechanics.effects.kinds import shared_kinds
from omnitable.mechanics.effects.vocabulary import Vocabulary
from omnitable.mechanics.fifth.conditions import DEEDS, selectors
from omnitable.rulesets.supplement.weapons import ABILITIES, DAMAGE_TYPES, FEET

VOCABULARY = Vocabulary(
    shared_kinds(),
    saves=ABILITIES,
    bars={
        "shields": "shield points",
        "barrier": "barrier points",
        "armor-points": "armor points",
        "hp": "hit points",
    },
    costs={"action": "Action", "bonus": "Bonus action", "full-turn": "Full turn"},
    damage_types=DAMAGE_TYPES,
    defences={"ac": "AC"},
    selectors=selectors(ABILITIES),
    deeds=DEEDS,
    length=lambda squares: f"{squares * FEET} ft",
    barrier="temporary hit points",
    pierced="defense points",
)
