"""This game's words for steps and statuses."""

from omnitable.engine.state.statuses import DEEDS
from omnitable.mechanics.effects.kinds import shared_kinds
from omnitable.mechanics.effects.vocabulary import SELECTORS, Selector, Vocabulary
from omnitable.rulesets.legends.skills import SKILLS

VOCABULARY = Vocabulary(
    shared_kinds(),
    saves={id: skill.name for id, skill in SKILLS.items()},
    bars={"barrier": "barrier", "hp": "hit points"},
    costs={"action": "Action", "bonus": "Action"},  # the book has only one size of action
    states=("shielded", "bloodied", "synthetic", "organic"),
    selectors=SELECTORS
    | {
        "defence": Selector("its Defense Values"),
        "check": Selector("its checks", tags={"action": "its checks that are actions"}),
        "speed": Selector("the metres of its move"),
        "armor": Selector("its armor", ("by", "times")),
    },
    deeds=DEEDS
    | {"reaction": "Quick Draw", "stand": "get up", "cover": "use cover", "dodge": "use Dodge"},
    barrier="biotic barrier",
    pierced="barriers, armor and DR",
)
