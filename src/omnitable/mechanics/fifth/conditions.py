"""The conditions. What each one does to rolls and to movement is data, so a game can add more."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from omnitable.engine.effects import Status

ADVANTAGE, DISADVANTAGE = 1, -1
EVERY = "*"
DEADLY_EXHAUSTION = 6


@dataclass(frozen=True, slots=True)
class Condition(Status):
    attacks: int = 0  # ADVANTAGE or DISADVANTAGE, on its own attack rolls
    attacked: int = 0  # on attack rolls against it
    checks: int = 0
    saves: Mapping[str, int] = field(default_factory=dict)  # by the save's name, or EVERY
    fails: tuple[str, ...] = ()  # saves that fail without a roll
    once: bool = False  # the first of its own rolls that it changes uses it up
    incapacitates: bool = False
    roots: bool = False  # its speed is 0
    helpless: bool = False  # a hit from next to it is critical
    unseen: bool = False
    until_it_attacks: bool = False
    lingers: bool = False  # it outlasts the fight

    @property
    def resistible(self) -> bool:
        """Whether it makes sense to be immune to it."""
        return self.harmful and self.by_gm and self.id not in ("dying", "dead")


def _inert(id: str, icon: str, help: str, helpless: bool = False) -> Condition:
    return Condition(
        id,
        icon,
        f"It cannot act or move, and attacks on it have advantage. {help}".strip(),
        attacked=ADVANTAGE,
        fails=("str", "dex"),
        incapacitates=True,
        roots=True,
        helpless=helpless,
    )


_CLOSE_HITS = "A hit from next to it is critical."
_ALL = (
    Condition(
        "blinded", "blind", "Its attacks have disadvantage, and attacks on it have advantage."
    ),
    Condition("charmed", "mind", "It cannot attack whoever charmed it."),
    Condition("deafened", "speak", "It cannot hear."),
    Condition(
        "exhaustion",
        "tired",
        "By level: disadvantage on checks; half speed; disadvantage on attacks and saves; "
        "half its hit points; no speed; death.",
        label="Exhaustion {amount}",
        checks=DISADVANTAGE,
        lingers=True,
    ),
    Condition(
        "frightened",
        "fear",
        "It cannot approach what it fears, and in sight of that has disadvantage on attacks and "
        "checks.",
        attacks=DISADVANTAGE,
        checks=DISADVANTAGE,
    ),
    Condition("grappled", "bound", "It cannot move until it escapes.", roots=True),
    Condition("incapacitated", "stunned", "It takes no action or reaction.", incapacitates=True),
    Condition(
        "invisible",
        "smoke",
        "Its attacks have advantage, and attacks on it have disadvantage.",
        harmful=False,
        unseen=True,
    ),
    _inert("paralyzed", "shock", _CLOSE_HITS, helpless=True),
    _inert("petrified", "object", "It resists all damage, and is immune to poison."),
    Condition(
        "poisoned",
        "wound",
        "Disadvantage on attacks and checks.",
        attacks=DISADVANTAGE,
        checks=DISADVANTAGE,
    ),
    Condition(
        "prone",
        "prone",
        "It crawls, and attacks with disadvantage. Attacks on it have advantage from next to it, "
        "and disadvantage from further off.",
        attacks=DISADVANTAGE,
    ),
    Condition(
        "restrained",
        "bound",
        "It cannot move. Its attacks and Dexterity saves have disadvantage, and attacks on it have "
        "advantage.",
        attacks=DISADVANTAGE,
        attacked=ADVANTAGE,
        saves={"dex": DISADVANTAGE},
        roots=True,
    ),
    _inert("stunned", "stunned", ""),
    _inert("unconscious", "sleep", _CLOSE_HITS, helpless=True),
    Condition("dying", "dying", "It makes a death save as its turn starts.", lingers=True),
    Condition("stable", "aid", "At 0 hit points, but out of danger.", False, lingers=True),
    Condition("dead", "dead", "It is past healing.", incapacitates=True, roots=True, lingers=True),
    Condition("surprised", "alert", "It cannot move, act or react until its first turn is over."),
    Condition(
        "dodging",
        "dodge",
        "Attacks that it can see have disadvantage, and its Dexterity saves have advantage.",
        harmful=False,
        saves={"dex": ADVANTAGE},
    ),
    Condition("disengaged", "flee", "It provokes no opportunity attacks this turn.", False),
    Condition(
        "hiding",
        "cover",
        "Unseen until it attacks, is found or leaves cover.",
        harmful=False,
        unseen=True,
        until_it_attacks=True,
    ),
    Condition(
        "helped",
        "truce",
        "Advantage on its next check, or its next attack on an enemy beside its helper.",
        harmful=False,
        by_gm=False,
        label="Helped by {about}",
        checks=ADVANTAGE,
        once=True,
    ),
    Condition(
        "distracted",
        "truce",
        "The next attack on it by an ally of the helper has advantage.",
        by_gm=False,
        label="Distracted by {about}",
    ),
    Condition("readied", "ready", "It can make one attack as a reaction.", False, False),
    Condition("subduing", "melee", "Whoever its melee attacks drop is knocked out.", False, False),
    Condition("resting", "rest", "It may spend Hit Dice until the next fight.", False, False),
    Condition(
        "summoned", "drone", "It lasts for this fight at most.", False, False, "Serves {about}"
    ),
)
CONDITIONS = {each.id: replace(each, origin="srd") for each in _ALL}

# Not fifth edition's own. A game whose rules can take a whole turn lists it among its statuses.
COMMITTED = Condition(
    "committed",
    "time",
    "Its whole turn has gone on one thing, and left it no movement, action or reaction.",
    harmful=False,
    by_gm=False,
    roots=True,
)
