"""What can be true of a combatant."""

from omnitable.engine.effects import Status

_ALL = (
    Status("prone", "prone", "+3 dodge. It can move only by crawling.", harmful=False),
    Status("peeking", "peek", "It can fire past its cover, which counts half.", harmful=False),
    Status("dashing", "run", "+2 dodge.", harmful=False),
    Status("rolling", "roll", "+4 dodge.", harmful=False),
    Status("aiming", "aim", "+3 accuracy at that target.", False, False, "Aiming at {about}"),
    Status(
        "aiming-high",
        "head",
        "One more natural roll is a headshot on that target.",
        harmful=False,
        by_gm=False,
        label="Aiming at {about}’s head",
    ),
    Status("readied", "ready", "It can interrupt with fire.", False, False, "Readied: {amount}"),
    Status("two-guns", "guns", "A gun in each hand: no aiming, and no free hand.", harmful=False),
    Status("hand-occupied", "bound", "It fires one-handed, cannot aim, and has no free hand."),
    Status(
        "staggered", "stunned", "It loses AP on its next turn.", label="Staggered: −{amount} AP"
    ),
    Status("chilled", "cold", "It loses 2 AP on its next turn.", origin="house"),
    Status("burning", "fire", "It takes 1d10 fire damage as its turn starts.", origin="house"),
    Status("lifted", "lifted", "It cannot move, and has no cover or dodge.", origin="house"),
    Status("wounded", "wound", "Below half its vitals. The book gives no penalty.", by_gm=False),
    Status("unconscious", "sleep", "It has no AP and cannot act, as at 0 vitals or below."),
    Status("dying", "dying", "It loses 1d20 vitals as its turn starts."),
    Status("stable", "aid", "It regains 1d20 vitals as its turn starts, up to 1.", harmful=False),
    Status("dead", "dead", "Its vitals fell to minus half of their maximum."),
)
STATUSES = {status.id: status for status in _ALL}
AIMS = ("aiming", "aiming-high")

# Marks that rules leave for themselves.
ACTED = "acted"
HOLDING_STILL = "holding-still"  # it has fired its readied shots
RECENTLY_HIT = "recently-hit"  # its amount counts the turns that have started since
