"""Between fights: rest, repair and fresh supplies."""

from omnitable.engine.combat.time_passing import long_pause
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.modifiers import Sum
from omnitable.rulesets.action_points.combat.health import restore
from omnitable.rulesets.action_points.sheets import Creature, Fight


@special_verb(exploring=True)
def rest(fight: Fight, who: Creature | None = None) -> Doing:
    """Restore the vitals and shields of the party, or of one creature. Armour needs repair."""
    resting = _between_fights(fight, who)
    play = yield Plan()
    play.note("{who} rests." if who else "The party rests.", who=who)
    long_pause(play, [who] if who else None)
    for each in resting:
        for bar in ("vitals", "shields"):
            if missing := each.maxima[bar] - each.values[bar]:
                restore(play, each, "rest", bar, Sum("Rest", missing))


@special_verb(exploring=True)
def repair(fight: Fight, who: Creature | None = None) -> Doing:
    """Mend the armour of the party, or of one creature."""
    wearers = _between_fights(fight, who)
    play = yield Plan()
    play.note("Armour is repaired.")
    for each in wearers:
        if missing := each.maxima["armour"] - each.values["armour"]:
            restore(play, each, "repair", "armour", Sum("Repair", missing))


@special_verb(exploring=True)
def resupply(fight: Fight, who: Creature | None = None) -> Doing:
    """Bring magazines, thermal clips, Medi-Gel and grenades back to what the sheet lists."""
    supplied = _between_fights(fight, who)
    play = yield Plan()
    play.note("{who} is resupplied." if who else "The party is resupplied.", who=who)
    for each in supplied:
        full = {key: most for key, most in each.maxima.items() if "." in key}
        full |= {"clips": each.sheet.clips, "medigel": each.sheet.medigel}
        for key, most in full.items():
            each.values[key] = max(each.values[key], most)


def _between_fights(fight: Fight, who: Creature | None) -> list[Creature]:
    if not fight.exploring:
        raise Refused("That must wait until the GM ends the fight.")
    chosen = [who] if who else fight.team(fight.scene.party)
    return [each for each in chosen if "dead" not in each.effects]
