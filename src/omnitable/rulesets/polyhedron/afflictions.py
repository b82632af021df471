"""Giving statuses, marks, ongoing damage, and the saves that end them."""

from typing import NamedTuple

from omnitable.engine.events import Figure
from omnitable.engine.modifiers import Sum
from omnitable.engine.state import Effect, Until
from omnitable.mechanics.fifth import checks, health, senses
from omnitable.mechanics.fifth.rolls import Hit, Part
from omnitable.mechanics.fifth.seams import rules_of
from omnitable.rulesets.polyhedron.sheets import Creature, Play
from omnitable.rulesets.polyhedron.statuses import ONGOING, STATUSES, amount_of, in_words

_ENDS = ".ends"  # beside a status: the DC, and the kind, of the save that ends it
_DELAY = ".delay"  # beside a status: its first save to end is skipped
_ONGOING = frozenset(["ongoing"])


class Ending(NamedTuple):
    save: str
    dc: int


def afflict(
    play: Play,
    target: Creature,
    status: str,
    source: Creature,
    *,
    amount: int = 0,
    until: Until | None = None,
    ending: Ending | None = None,
    extended: bool = False,
) -> None:
    """The newer replaces the older, unless that is stronger, or would have lasted longer."""
    old = target.effects.get(status)
    if old and status != "marked":
        longer = status + _ENDS not in target.effects and (
            not old.until or senses.outlasts(play.fight, old.until, until)
        )
        if old.amount > amount or (longer and old.amount == amount):
            return
    effect = Effect(until, amount, source.id, play.fight.rules.owner(source))
    if not rules_of(play.fight).afflict(play, target, status, effect):
        return
    if ending:
        target.effects[status + _ENDS] = Effect(until, ending.dc, ending.save)
    if ending and extended:
        target.effects[status + _DELAY] = Effect()
    if not old or old.amount != amount or (status == "marked" and old.about != source.id):
        ends = " A {save} save ends it." if ending else ""
        facts = {"state": Figure(in_words(status, amount)), "plain": in_words(status, 0)}
        facts |= {"vaguely": "{who} is {plain}." + ends}
        save = ending and ending.save.capitalize()
        play.note("{who} is {state}." + ends, "status", who=target, save=save, **facts)


def mark(play: Play, by: Creature, target: Creature, until: Until) -> None:
    afflict(play, target, "marked", by, until=until)


def forget_ending(who: Creature, status: str) -> None:
    who.effects.pop(status + _ENDS, None)
    who.effects.pop(status + _DELAY, None)


def ending_of(who: Creature, status: str) -> Ending | None:
    effect = who.effects.get(status + _ENDS)
    return Ending(effect.about, effect.amount) if effect else None


def relieve(play: Play, who: Creature, status: str) -> None:
    forget_ending(who, status)
    if who.effects.pop(status, None):
        play.note("{status} ends for {who}.", "status", status=STATUSES[status], who=who)


def drop_marks_of(play: Play, marker: Creature) -> None:
    for each in play.fight.creatures.values():
        if (held := each.effects.get("marked")) and held.about == marker.id:
            relieve(play, each, "marked")


def start_turn(play: Play, me: Creature) -> None:
    if not me.effects:
        return
    for status, type in ONGOING.items():
        if amount := amount_of(me, status):
            effect, present = me.effects[status], play.fight.creatures
            source = present.get(effect.about) or present.get(effect.by)  # or a lost drone's owner
            hit = Hit([Part(Sum(STATUSES[status].name, amount), type)], source, tags=_ONGOING)
            health.suffer(play, me, status, hit)
    healing = amount_of(me, "regenerating")
    if healing and 0 < me.values["hp"] < health.most_hp(me):
        health.restore(play, me, "regeneration", Sum("Regenerating", healing))


def roll_to_end(play: Play, me: Creature) -> None:
    """At the end of its turn, one save for each effect that a save ends."""
    for key in [key for key in me.effects if key.endswith(_ENDS)]:
        status = key.removesuffix(_ENDS)
        if status not in me.effects or key not in me.effects:
            forget_ending(me, status)
            continue
        if me.effects.pop(status + _DELAY, None):
            continue
        ending, source = me.effects[key], play.fight.creatures.get(me.effects[status].about)
        roll = checks.save_roll(play.fight, me, ending.about)
        roll.label += f" ({STATUSES[status].name.lower()})"
        with checks.saving(play, [roll], checks.difficulty(ending.amount), source) as (made,):
            if made.passed:
                relieve(play, me, status)
                if status in ONGOING:
                    rules_of(play.fight).damage_avoided(play, me)
