"""What can be true of a combatant, besides fifth edition's conditions."""

from dataclasses import replace

from omnitable.engine.state import AnyCreature
from omnitable.mechanics.fifth.conditions import ADVANTAGE, COMMITTED, CONDITIONS, Condition

# In a help text, N is the status's amount.
_BOOK = (
    Condition(
        "bloodied", "wound", "At half its hit points or less, it has no shields.", by_gm=False
    ),
    Condition(
        "marked", "aim", "−2 on attacks that leave out the marker.", label="Marked by {about}"
    ),
    Condition("reaching", "melee", "Its reach is 2 spaces, and it has −2 AC.", harmful=False),
    Condition("jammed", "repair", "Its gun will not fire until it is unjammed."),
    Condition("unshielded", "shock", "It has no shields."),
    Condition("vulnerable", "cold", "It takes double damage from weapons."),
    Condition("burning", "fire", "It takes N fire damage as its turn starts."),
)
_BANES = (
    # The book names these two, and never says what they do.
    Condition("encumbered", "heavy", "It is over its load: −2 speed.", by_gm=False),
    Condition("weakened", "tired", "It deals half damage."),
    Condition("decaying", "biotic", "It takes N damage as its turn starts."),
    Condition("bleeding", "wound", "It takes N damage as its turn starts."),
    Condition("exposed", "aim", "A damaging attack roll that hits it deals N more damage."),
    Condition("sundered", "shield", "It has −N AC."),
    Condition("slowed", "cold", "Its speed is halved."),
    Condition("dazed", "stunned", "It has no bonus action and no reaction."),
    Condition(
        "lifted",
        "lifted",
        "It cannot move and has no cover, and attacks on it have advantage.",
        attacked=ADVANTAGE,
        roots=True,
    ),
    Condition(
        "in-stasis", "time", "It cannot act, move or be hurt.", incapacitates=True, roots=True
    ),
    Condition("dominated", "mind", "It spends its turn attacking its nearest ally."),
    COMMITTED,
)
_BOONS = (
    Condition("fortified", "shield", "It has +N shields, which hold while it is bloodied."),
    Condition("guarded", "cover", "It has +N AC."),
    Condition("warded", "barrier", "It has +N to KC, LC and saves."),
    Condition("hardened", "shield", "It resists physical damage."),
    Condition("empowered", "boost", "Its weapon attacks deal N more damage."),
    Condition("enraged", "melee", "Its melee attacks deal N more damage."),
    Condition("amplified", "boost", "Its powers’ attacks deal N more damage."),
    Condition("focused", "aim", "It has advantage on attack rolls.", attacks=ADVANTAGE),
    Condition("hastened", "run", "It has +N speed."),
    Condition("regenerating", "heal", "It is healed by N as its turn starts."),
    Condition(
        "cloaked",
        "blind",
        "It can still be seen on the map and targeted, but attack rolls against it have "
        "disadvantage. Its next attack ends this: an attack roll has advantage, and adds N to "
        "any damage that it deals.",
        unseen=True,
        until_it_attacks=True,
    ),
)


def _labelled(status: Condition) -> Condition:
    if "N" not in status.help:
        return status
    return replace(status, label=f"{status.name} {{amount}}")


STATUSES = CONDITIONS | {
    status.id: _labelled(status)
    for status in (
        *_BOOK,
        *(replace(each, origin="house") for each in _BANES),
        *(replace(each, origin="house", harmful=False) for each in _BOONS),
    )
}
ONGOING = {"burning": "fire", "decaying": "physical", "bleeding": "physical"}


def has_amount(id: str) -> bool:
    return "N" in STATUSES[id].help


def in_words(id: str, amount: int) -> str:
    """
    >>> in_words("sundered", 2)
    'sundered: it has −2 AC'
    """
    status = STATUSES[id]
    if not (amount and has_amount(id)):
        return status.name.lower()
    effect = status.help[1:].rstrip(".").replace("N", str(amount))
    return f"{status.name.lower()}: {status.help[0].lower()}{effect}"


def amount_of(who: AnyCreature, status: str) -> int:
    effect = who.effects.get(status)
    return effect.amount if effect else 0
