"""What the words on a weapon's or a power's card mean."""

from omnitable.engine.content.models import keywords

KEYWORDS = {
    **keywords(
        "book",
        {
            "Great": "Attack with the better of Dexterity and Strength.",
            "Quick": "Clearing a jam, which a natural 1 causes, takes a bonus action and not an "
            "action.",
            "Rapid Fire": "After an Attack action with it, a bonus action makes one more attack.",
            "Consumable": "One use destroys it.",
            "Scatter": "Roll to hit the square first, against 10 unless the GM says otherwise. On "
            "a miss it lands in a neighbouring space, chosen by a d8, or by a d6 on hexagons.",
            "Shots": "It fires that many times. An action then loads one shot.",
        },
    ),
    **keywords(
        "srd",
        {
            "Finesse": "Attack and damage use the better of Strength and Dexterity.",
            "Thrown": "It can be thrown as far as its range.",
        },
    ),
    **keywords(
        "house",
        {
            "Burst": "It covers a space and all within that many spaces of it.",
            "Blast": "It covers a block next to you, that many spaces on a side. On "
            "hexagons it is a cone of that length.",
            "Encounter": "Using the power spends it. As your turn ends, roll a d6 for one spent "
            "power: it recharges on 4 or more. A rest recharges them all.",
            "Firearm": "The power is a shot from the gun in hand. It takes that gun’s range, and a "
            "natural 1 jams the gun.",
        },
    ),
}
