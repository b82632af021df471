"""This game's words for steps and statuses."""

from omnitable.engine.text.names import counted
from omnitable.mechanics.effects.kinds import shared_kinds
from omnitable.mechanics.effects.vocabulary import Selector, Vocabulary
from omnitable.mechanics.fifth.conditions import DEEDS, selectors

SAVES = {"biotic": "Biotic", "combat": "Combat", "tech": "Tech"}
_DEFENCES = {"ac": "AC", "kc": "KC", "lc": "LC"}

VOCABULARY = Vocabulary(
    shared_kinds(),
    saves=SAVES,
    bars={"hp": "hit points"},
    costs={"action": "Action", "bonus": "Bonus action"},
    damage_types=("physical", "fire", "cold", "electricity"),
    defences=_DEFENCES,
    states=("synthetic", "organic", "shielded", "bloodied"),
    selectors=selectors(SAVES)
    | {
        "defence": Selector("its defences", tags={id: f"its {id.upper()}" for id in _DEFENCES}),
        "damage-dealt": Selector("all the damage that it deals", ("times",)),
        "shields": Selector("its shields"),
    },
    deeds=DEEDS | {"cover": "use cover", "shields": "use shields"},
    length=lambda squares: counted(squares, "space"),
    barrier="temporary hit points",
    attack_adds_ability=True,
)
