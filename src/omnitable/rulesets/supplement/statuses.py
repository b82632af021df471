"""What this game adds to the conditions."""

from omnitable.mechanics.fifth.conditions import ADVANTAGE, COMMITTED, CONDITIONS, EVERY, Condition

_OWN = (
    Condition(
        "encumbered",
        "heavy",
        "It comes off proficiency, and then off d20 rolls, AC, save DCs and speed.",
        by_gm=False,
        label="Encumbrance {amount}",
    ),
    Condition(
        "inspired",
        "boost",
        "Its next attack roll, check or save has advantage.",
        harmful=False,
        attacks=ADVANTAGE,
        checks=ADVANTAGE,
        saves={EVERY: ADVANTAGE},
        once=True,
        lingers=True,
        origin="srd",
    ),
    COMMITTED,
    Condition("set-up", "turret", "Until it moves more than 5 ft in a round.", False, False),
    Condition("setting-up", "time", "Its next action can finish the set-up.", False, False),
    Condition("overheated", "fire", "A weapon is locked until it has no heat.", by_gm=False),
    Condition("object", "object", "It takes no turns.", False, False, incapacitates=True),
)
STATUSES = CONDITIONS | {each.id: each for each in _OWN}
