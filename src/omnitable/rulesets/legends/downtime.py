"""Down time: healing by the hour, and fresh Medi-Gel."""

from omnitable.engine.combat.goals import end_fight
from omnitable.engine.combat.time_passing import long_pause, recover
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.modifiers import Modifier, add_up
from omnitable.rulesets.legends.combat.health import restore
from omnitable.rulesets.legends.sheets import Creature, Fight, Play

SLOW_BLOCK = 4  # hours


@special_verb(exploring=True)
def rest(fight: Fight, who: Creature | None = None, *, awake: int = 0, asleep: int = 0) -> Doing:
    """Heal 1 for each hour of rest and 2 for each of sleep, for the party or for one creature."""
    resting = _in_down_time(fight, who)
    if min(awake, asleep) < 0:
        raise Refused("Hours cannot be below 0.")
    play = yield Plan()
    _stand_down(play)
    text = ("{who}" if who else "The party") + " rests for {awake:hour} and sleeps for {asleep}."
    play.note(text, who=who, awake=awake, asleep=asleep, vaguely="{who} rests.")
    if awake or asleep:
        long_pause(play, [who] if who else None)
        recover(play, resting)
    for each in resting:
        if awake or asleep:
            each.effects.pop("bleeding", None)
        block, pace = (SLOW_BLOCK, ", slowly") if "slow-healing" in each.effects else (1, "")
        terms = [
            Modifier(f"Rest{pace}", awake // block),
            Modifier(f"Sleep{pace}", asleep // block * 2),
        ]
        if each.values["hp"] < each.maxima["hp"]:
            restore(play, each, "down time", add_up("Healing", terms))


@special_verb(exploring=True)
def resupply(fight: Fight, who: Creature | None = None) -> Doing:
    """Bring Medi-Gel back to what the sheet lists, for the party or for one creature."""
    supplied = _in_down_time(fight, who)
    play = yield Plan()
    _stand_down(play)
    play.note("{who} restocks Medi-Gel." if who else "The party restocks its Medi-Gel.", who=who)
    for each in supplied:
        each.values["medigel"] = max(each.values["medigel"], each.sheet.medigel)


def _stand_down(play: Play) -> None:
    """Down time ends a fight that has been decided, which sets each one's rate of healing."""
    if not play.fight.exploring:
        play.note("The GM ends the fight.", "fight")
        end_fight(play)


def _in_down_time(fight: Fight, who: Creature | None) -> list[Creature]:
    if not (fight.exploring or fight.outcome):
        raise Refused("There is no down time until the fight is over, or the GM ends it.")
    if who and "dead" in who.effects:
        raise Refused(f"{who.name} is dead.")
    party = (each for each in fight.team(fight.scene.party) if "dead" not in each.effects)
    return [who] if who else list(party)
