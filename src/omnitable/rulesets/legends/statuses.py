"""What can be true of a combatant."""

from omnitable.engine.effects import Status


def _derived(id: str, icon: str, help: str, label: str = "", harmful: bool = True) -> Status:
    return Status(id, icon, help, harmful, by_gm=False, label=label)


def _wound(level: str, share: int, penalty: int) -> Status:
    help = f"Below {share}% of its hit points: −{penalty} to every roll."
    return _derived(f"{level}-wounded", "wound", help, f"{level.capitalize()} wounded −{penalty}")


def _cover(share: str, help: str) -> Status:
    help += " It lasts until the creature moves, or the cover is destroyed."
    return Status(f"{share}-cover", "cover", help, harmful=False)


_ALL = (
    _wound("moderately", 75, 3),
    _wound("severely", 50, 6),
    _wound("gravely", 25, 9),
    Status("incapacitated", "sleep", "It takes no actions, as at 0 hit points."),
    Status("dead", "dead", "Past healing. Only the GM says so.", origin="house"),
    Status("prone", "prone", "It cannot move until it spends an action to get up."),
    Status("surprised", "alert", "Its enemies each take one action first, which it cannot dodge."),
    _cover("quarter", "+3 to its defense."),
    _cover("half", "+6 to its defense."),
    _cover("three-quarters", "+12 to its defense."),
    _cover("full", "It cannot be hit, and leans out to three-quarters cover if it attacks."),
    Status("bleeding", "wound", "First Aid or Medicine stops it."),
    Status("poisoned", "tired", "First Aid of 20, or Medicine of 15, removes it."),
    Status("diseased", "tired", "First Aid of 15, or Medicine of 10, cures it."),
    Status("lifted", "lifted", "It cannot move, and has no cover or Dodge.", origin="house"),
    Status("warped", "biotic", "Its armor stops nothing.", origin="house"),
    Status("overheated", "fire", "The gun in its hand is cooling, and cannot be fired."),
    Status("heat-sink-full", "reload", "The gun in its hand takes two actions to reload."),
    Status("disarmed", "shove", "It has dropped its weapon. Picking one up is an action."),
    _derived("aiming", "aim", "Until its turn ends.", "Aiming at {about}", harmful=False),
    _derived("lining-up", "aim", "The shot comes next round.", "Lining up on {about}", False),
    _derived(
        "biotic-barrier",
        "barrier",
        "This much of its barrier is biotic. Keeping it up is −3 on every action.",
        "Biotic barrier {amount}",
        harmful=False,
    ),
    _derived(
        "quick-draw",
        "ready",
        "Its initiative is higher this round, and its shots are worse by three times as much.",
        "Quick Draw +{amount}",
        harmful=False,
    ),
    _derived(
        "poised",
        "ready",
        "It has announced a Quick Draw for the next round.",
        "Quick Draw +{amount} next round",
        harmful=False,
    ),
    _derived("slow-healing", "rest", "Rest heals it at a quarter of the rate, until Medicine."),
)
STATUSES = {status.id: status for status in _ALL}

# Marks that rules leave for themselves.
ACTED = "acted"  # it has taken an action this turn
AIM_AT_OBJECT = "aim-at-object"
CAPPED = "capped"  # it has been gravely wounded in this fight
SPRUNG = "sprung"  # it has had a turn since its enemies were surprised
UNTREATED = "untreated"  # its grave wounds have had no Medicine since that fight
WOUND = "wound"  # amount: the wound level that the log last told of
