"""Using a perk. Each kind of deed is one rule, whichever perks do it."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Doing, Plan, Verb, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import line_between
from omnitable.engine.play import Reaction
from omnitable.engine.state.fight import Effect, Until
from omnitable.grid import Board
from omnitable.mechanics.fifth import actions, health
from omnitable.mechanics.fifth.budget import BONUS, require
from omnitable.rulesets.polyhedron.book.elements import Deed
from omnitable.rulesets.polyhedron.combat import afflictions, turns
from omnitable.rulesets.polyhedron.perks import attacks, turn, uses
from omnitable.rulesets.polyhedron.perks.call import Call
from omnitable.rulesets.polyhedron.perks.triggers import TOPPLES
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.weapons import Weapon

QUICKENED: Mapping[str, Verb] = {
    "dodge": actions.dodge,
    "disengage": actions.disengage,
    "hide": actions.hide,
    "recover": turns.recover,
}


AT_ANY_TIME = ("recharge", "story")
WITH_NO_FIGHT = (*AT_ANY_TIME, "switch")
_IN_PLACE_OF_AN_ATTACK = ("headshot", "sure-hit")


def perform(call: Call) -> Doing:
    uses.require_one(call.me, call.perk)
    if not call.fight.exploring and call.action.cost != "attack":  # whatever pays for that checks
        turn.require_able(call.fight, call.me, call.action)
    return _DEEDS.get(call.action.does, _passive)(call)


def as_reactions(me: Creature, target: Creature, weapon: Weapon) -> Iterator[Reaction]:
    """What may take the place of an attack on its turn may do so in a reaction too."""
    for perk, action in me.sheet.held.actions():
        if action.does in _IN_PLACE_OF_AN_ATTACK and weapon.id == me.holding:
            command = Command(me, _answer, {"target": target, "weapon": weapon, "name": perk.id})
            yield Reaction(perk.id, f"{perk.name} on {target.name}", command)


@special_verb("react", off_turn=True)
def _answer(fight: Fight, me: Creature, target: Creature, *, weapon: Weapon, name: str) -> Doing:
    perk, action = next(
        (perk, action)
        for perk, action in me.sheet.held.actions()
        if perk.id == name and action.does in _IN_PLACE_OF_AN_ATTACK
    )
    action = action.model_copy(update={"cost": "reaction"})
    return perform(Call(fight, me, perk, action, target, weapon=weapon))


def _passive(call: Call) -> Doing:
    raise Refused(f"{call.perk.name} needs no command. {call.perk.about}")


def _quick_action(call: Call) -> Doing:
    call.require(turn.turn_tags(call.fight, call.me))
    require(call.fight, call.me, BONUS)
    return QUICKENED[call.action.does].rule(call.fight, call.me)


_around = lru_cache(maxsize=256)(Board.around)


def _mark(call: Call) -> Doing:
    """Walls are no bar. With no map, those who are named, or else every enemy."""
    fight, me, spaces = call.fight, call.me, call.action.spaces
    foes = [
        each
        for each in fight.creatures.values()
        if each.team != me.team and fight.rules.takes_room(each) and not each.aside
        if health.conscious(each) and (fight.board or each in (call.named or [each]))
        if line_between(fight, me, each, call.stated).distance <= spaces
    ]
    if all(each.hidden for each in foes):
        raise Refused(f"No enemy is within {spaces} spaces.")
    area = _around(fight.board, me.at, me.sheet.size, spaces) if fight.board and me.at else ()
    play = yield Plan(call.cost, area=area)
    call.announce(play)
    for each in foes:
        afflictions.mark(play, me, each, Until(me.id, call.action.until or "end"))


def _reach(call: Call) -> Doing:
    if "reaching" in call.me.effects:
        raise Refused(f"{call.me.name} is already reaching.")
    play = yield Plan(call.cost)
    call.announce(play)
    call.me.effects["reaching"] = Effect(Until(call.me.id, "start"))


def _recharge(call: Call) -> Doing:
    spent = recharge.spent(call.me)
    power = call.aim if isinstance(call.aim, Power) else next(iter(spent), None)
    if power not in spent or power is None:
        raise Refused(f"{power.name} is not spent." if power else "No power is spent.")
    play = yield Plan(call.cost)
    call.announce(play)
    recharge.restore(play, call.me, power)


def _switch(call: Call) -> Doing:
    play = yield Plan()
    if call.me.effects.pop(TOPPLES, None):
        play.note("{who}’s {perk} will push.", who=call.me, perk=call.perk)
    else:
        call.me.effects[TOPPLES] = Effect()
        play.note("{who}’s {perk} will knock prone.", who=call.me, perk=call.perk)


def _story(call: Call) -> Doing:
    play = yield Plan(call.cost)
    call.announce(play)


_DEEDS: Mapping[Deed, Callable[[Call], Doing]] = {
    "dodge": _quick_action,
    "disengage": _quick_action,
    "hide": _quick_action,
    "recover": _quick_action,
    "attack": attacks.extra_attack,
    "off-hand": attacks.extra_attack,
    "headshot": attacks.headshot,
    "sure-hit": attacks.sure_hit,
    "burst": attacks.volley,
    "spread": attacks.volley,
    "splash": attacks.splash,
    "bull-rush": attacks.bull_rush,
    "mark": _mark,
    "reach": _reach,
    "recharge": _recharge,
    "switch": _switch,
    "story": _story,
}
