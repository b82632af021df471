"""The GM's lines that a mission needs: narration, handouts, loot, and triggers by hand.

A handout and loot reach beyond the scene, so here they are only checked and left to the table.
"""

from typing import Annotated, Literal

from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.groups import Group, Several
from omnitable.engine.commands.triggers import set_armed
from omnitable.engine.commands.verbs import Doing, Plan, at_any_time
from omnitable.engine.content.active_packs import available_weapons
from omnitable.engine.content.models import Weapon
from omnitable.engine.errors import AlreadySo, Refused
from omnitable.engine.state.events import Giving, Showing, TriggerCalled
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.objects import Contents
from omnitable.engine.state.triggers import WHO, SceneHandout, Trigger
from omnitable.engine.text.printable import on_one_line, printable

LONGEST_THING = 80
MOST_COPIES = 20  # of a weapon or a thing, in one line


@at_any_time
def narrate(fight: AnyFight, words: str) -> Doing:
    """Tell everyone in the scene what happens. The rest of the line is read as you typed it."""
    if not (text := printable(words).strip()):
        raise Refused("There is nothing to narrate.")
    play = yield Plan()
    play.note("{words}", "narration", words=text)


@at_any_time
def show(
    fight: AnyFight,
    handout: Annotated[SceneHandout, Named("handout", lambda fight, me: fight.handouts)],
) -> Doing:
    """Hold up a handout for those who are here: one of this scene’s file, or one of your own."""
    play = yield Plan()
    play.emit(Showing(handout=handout))


@at_any_time
def give(
    fight: AnyFight,
    who: Several | Literal["stash"],
    *,
    credits: int = 0,
    weapon: Annotated[Weapon, Named("weapon", lambda fight, me: available_weapons(fight))]
    | None = None,
    thing: str = "",
    supply: Annotated[
        str, Named("supply", lambda fight, me: {k: k for k in fight.rules.stock})
    ] = "",
    count: int = 1,
) -> Doing:
    """Give loot to each of WHO, or to the `stash`. `count` is of the weapon, thing or supply."""
    thing = on_one_line(thing)
    if credits < 0 or count < 1:
        raise Refused("This only gives. To take something away, use the party’s page.")
    if not (credits or weapon or thing or supply):
        raise Refused("Say what to give: credits=, weapon=, thing= or supply=.")
    if len(thing) > LONGEST_THING:
        raise Refused(f"A thing’s name has {LONGEST_THING} characters at most.")
    if count > MOST_COPIES and (weapon or thing):
        raise Refused(f"One line gives {MOST_COPIES} of a weapon or a thing at most.")
    takers = who.among(fight) if isinstance(who, Group) else []
    loot = Contents(
        credits,
        {supply: count} if supply else {},
        (weapon,) * count if weapon else (),
        (thing,) * count if thing else (),
    )
    play = yield Plan(caught=takers)
    play.emit(Giving(takers=tuple(each.id for each in takers), loot=loot))


@at_any_time
def trigger(
    fight: AnyFight,
    id: Annotated[Trigger, Named("trigger", lambda fight, me: fight.triggers)],
    action: Literal["fire", "disarm", "arm"],
    who: AnyCreature | None = None,
) -> Doing:
    """Set a trigger off now, as WHO would, or disarm or arm it."""
    if action == "fire":
        if id.needs_someone and not who:
            raise Refused(f"Its lines say {WHO}. Name who that is: gm: trigger {id.id} fire WHO")
        play = yield Plan()
        play.emit(TriggerCalled(trigger=id.id, by=who))
        return
    if who:
        raise Refused("Only fire takes a creature.")
    if id.armed == (action == "arm"):
        raise AlreadySo(f"“{id.title}” is {action}ed already.")
    play = yield Plan()
    set_armed(fight, id, action == "arm")
    play.note("The GM {does}s “{name}”.", "trigger", does=action, name=id.title, for_gm=True)


VERBS = (narrate, show, give, trigger)
