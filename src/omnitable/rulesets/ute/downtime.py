"""After the fight: the clock, rests, a doctor and fresh supplies."""

from typing import Literal

from msgspec.structs import replace

from omnitable.engine.combat.arrivals import dismiss
from omnitable.engine.combat.durations import lingering, run_out
from omnitable.engine.combat.time_passing import ROUNDS_A_MINUTE, long_pause
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.content.models import Pool
from omnitable.engine.errors import Refused
from omnitable.engine.state.aside import people
from omnitable.engine.state.modifiers import Sum
from omnitable.mechanics.effects.moments import dismiss_summons
from omnitable.rulesets.ute.combat import budget, health
from omnitable.rulesets.ute.combat.afflictions import EIGHT_HOURS
from omnitable.rulesets.ute.combat.hands import cool_weapons
from omnitable.rulesets.ute.powers import uses
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import DONE, OWN_BARRIER, STRAINS

ODD_ROUNDS = "odd-rounds"  # among the fight's values

_NEED_A_LONG_REST = ("injured", *STRAINS.values())
_OUTLAST_A_REST = ("dying", "unconscious", "abandoned", "fled")


def end_combat(play: Play) -> None:
    fight = play.fight
    dismiss_summons(play)
    _dismiss_devices(play)
    for each in people(fight).values():
        run_out(play, each, ("dying", "unconscious"))
        cool_weapons(each)
        lasting = lingering(fight, each)
        for status in (DONE, *fight.rules.statuses_of(fight, each)):
            if status not in lasting:
                each.effects.pop(status, None)
        if own := each.effects.pop(OWN_BARRIER, None):
            each.fill("barrier", Pool(min(each.values["barrier"], own.amount), own.amount))
        budget.renew(fight, each)
    for hidden in (False, True):
        there = (each for each in people(fight).values() if each.hidden is hidden)
        if dying := [each for each in there if "dying" in each.effects]:
            play.note("Untreated, {dying} will die in 10 minutes.", "status", dying=dying)


def pass_time(play: Play, minutes: int) -> None:
    play.note("{minutes:minute} later…", minutes=minutes)
    _count_down(play, minutes)


def count_rounds(play: Play, rounds: int) -> None:
    """This game's clock keeps minutes, so odd rounds are kept until they make one."""
    values = play.fight.values
    minutes, values[ODD_ROUNDS] = divmod(rounds + values.get(ODD_ROUNDS, 0), ROUNDS_A_MINUTE)
    _count_down(play, minutes)


@special_verb(exploring=True)
def rest(fight: Fight, length: Literal["short", "long"] = "short") -> Doing:
    """A short rest restores talents, shields and barriers, and a long rest everything.
    Either is too long for the dying."""
    require_ended(fight)
    play = yield Plan()
    long = length == "long"
    play.note(
        "The party takes a {length} rest of {hours:hour}.", length=length, hours=8 if long else 1
    )
    long_pause(play)
    _dismiss_devices(play)
    _count_down(play, EIGHT_HOURS if long else 60)
    for me in _living_party(fight):
        uses.renew_talents(me)
        for status in fight.rules.statuses_of(fight, me):
            if status not in _OUTLAST_A_REST and (long or status not in _NEED_A_LONG_REST):
                del me.effects[status]
        for bar in health.BARS if long else health.BARS[:2]:
            if missing := me.maxima[bar.key] - me.values[bar.key]:
                health.restore(play, me, "the rest", bar.key, Sum("Rest", missing))
        if long and me.values["health"] and not health.conscious(me):
            health.wake(play, me)
        budget.count_movement(fight, me)


@special_verb(exploring=True)
def treat(fight: Fight, who: Creature) -> Doing:
    """A medical professional removes Injured, and stabilises the dying."""
    require_ended(fight)
    if "dead" in who.effects or "injured" not in who.effects:
        raise Refused(f"{who.name} is {'dead' if 'dead' in who.effects else 'not Injured'}.")
    play = yield Plan()
    del who.effects["injured"]
    health.stop_dying(who)
    play.note("A doctor treats {who}, who is no longer Injured.", "status", who=who)


@special_verb(exploring=True)
def resupply(fight: Fight) -> Doing:
    """Bring the party's Medi-Gel and Omni-Gel back to what their sheets list."""
    require_ended(fight)
    play = yield Plan()
    for me in _living_party(fight):
        for gel in ("medigel", "omnigel"):
            me.values[gel] = max(me.values[gel], getattr(me.sheet, gel))
    play.note("The party stocks up on Medi-Gel and Omni-Gel.")


def require_ended(fight: Fight) -> None:
    if not fight.exploring:
        raise Refused("There is no time for that until the GM ends the fight.")


def _dismiss_devices(play: Play) -> None:
    for each in tuple(people(play.fight).values()):
        if "deployed" in each.effects:
            dismiss(play, each)


def _living_party(fight: Fight) -> list[Creature]:
    return [each for each in fight.team(fight.scene.party) if "dead" not in each.effects]


def _count_down(play: Play, minutes: int) -> None:
    """The amount of Dying, and of a timed Unconscious, is the minutes that it has left."""
    for me in people(play.fight).values():
        for status, expired in (("dying", health.die), ("unconscious", health.wake)):
            if (effect := me.effects.get(status)) and effect.amount:
                if effect.amount > minutes:
                    me.effects[status] = replace(effect, amount=effect.amount - minutes)
                else:
                    expired(play, me)
