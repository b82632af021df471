"""The GM's commands that decide what the players know."""

from typing import Literal

from omnitable.engine.combat.engaging import join_in
from omnitable.engine.combat.objects import put
from omnitable.engine.combat.secrecy import sighted
from omnitable.engine.commands.verbs import Doing, Plan, override, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import on_map
from omnitable.engine.state.fight import AnyCreature, AnyFight, Numbers
from omnitable.engine.state.objects import SceneObject

NUMBERS: dict[Numbers, str] = {
    "all": "Shown",
    "bars": "Bars only",
    "none": "Secret",
}


@override
def hide(fight: AnyFight, who: SceneObject | AnyCreature) -> Doing:
    """Keep a creature or an object from the players."""
    play = yield Plan()
    if isinstance(who, SceneObject):
        put(fight, who._replace(hidden=True))
        play.note("{thing} is hidden from the players.", thing=who.name, for_gm=True)
        return
    who.hidden = True
    play.note("{who} is hidden from the players.", who=who)


@override
def reveal(fight: AnyFight, who: SceneObject | AnyCreature) -> Doing:
    """Stop hiding a creature or an object. Under fog, the party must still have it in sight."""
    play = yield Plan()
    if isinstance(who, SceneObject):
        put(fight, who._replace(hidden=False))
        play.note("{thing} comes into view.", thing=who.name, at=who.square)
        return
    who.hidden = False
    play.note("{who} comes into view.", who=who)


@special_verb(override=True)
def spring(fight: AnyFight, who: AnyCreature) -> Doing:
    """Bring an ambusher out to act now or, where teams take turns, with its team."""
    if not fight.rules.conscious(who):
        raise Refused(f"{who.name} is down, and cannot spring an ambush.")
    play = yield Plan()
    who.hidden = False
    if who.id not in fight.known.met:  # or, round a corner, it would go on lying in wait
        fight.known = fight.known._replace(met=(*fight.known.met, who.id))
    play.note("{who} springs an ambush!", who=who)
    if who.aside:
        join_in(play, who)
    fight.rules.cut_in(play, who)


@override
def fog(fight: AnyFight, setting: Literal["on", "off", "reset"]) -> Doing:
    """Show players only what the party sees or has explored. `reset` makes it forget the rest."""
    on_map(fight)
    play = yield Plan()
    falls = setting == "reset" or (setting == "on" and not fight.secrecy.fog)
    fight.secrecy = fight.secrecy._replace(fog=setting != "off")
    if falls:
        known, seen = fight.known, sighted(fight)
        met = tuple(id for id in known.met if id in seen)
        chart = None if setting == "reset" else known.chart
        fought = known.fought and (bool(met) or not known.at_large)
        if setting == "reset":
            known = known._replace(objects=(), locks=frozenset())
        fight.known = known._replace(chart=chart, met=met, fought=fought)
    play.note("The fog of war {does}.", does="lifts" if setting == "off" else "comes down")


@override
def numbers(fight: AnyFight, shown: Literal["all", "bars", "none"]) -> Doing:
    """Choose how much of an enemy's numbers the players see."""
    play = yield Plan()
    fight.secrecy = fight.secrecy._replace(numbers=shown)
    play.note("Enemy numbers: {shown}.", shown=NUMBERS[shown].lower())


@override
def prowl(fight: AnyFight, setting: Literal["on", "off"]) -> Doing:
    """Let enemies whom the party has not met take turns and react. The players see the pause."""
    play = yield Plan()
    fight.secrecy = fight.secrecy._replace(prowling=setting == "on", for_this_fight=False)
    does = "take their turns" if setting == "on" else "lie in wait"
    play.note("Enemies whom the party has not met {does}.", does=does, for_gm=True)


VERBS = (hide, reveal, spring, fog, numbers, prowl)
