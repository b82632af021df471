"""Blows: armed, improvised, unarmed, heavy and unseen."""

from omnitable.engine.commands.targets import require_other
from omnitable.engine.commands.verbs import Doing, Plan
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described
from omnitable.engine.map.space import on_map, require_reach, standing_on, steps_to
from omnitable.engine.state.modifiers import Modifier, Times, add_up
from omnitable.engine.state.statuses import bonuses
from omnitable.grid import Square
from omnitable.rulesets.action_points.combat import hands
from omnitable.rulesets.action_points.combat.afflictions import MELEE_STAGGER, stagger
from omnitable.rulesets.action_points.combat.cover import in_smoke
from omnitable.rulesets.action_points.combat.strikes import Strike, killed_meanwhile
from omnitable.rulesets.action_points.sheets import Creature, Fight
from omnitable.rulesets.action_points.weapons import Weapon

HEAVY_AP = 10
HEAVY_STAGGER = 5


def swing(
    fight: Fight,
    me: Creature,
    weapon: Weapon,
    target: Creature | Square,
    heavy: bool,
    unseen: bool,
    stated: Described,
) -> Doing:
    if heavy and "heavy-melee" not in weapon.properties:
        raise Refused(f"{weapon.name} does not have the Heavy Melee property.")
    cost = hands.ap((HEAVY_AP if heavy else weapon.ap) + hands.swap_cost(me, weapon))
    if isinstance(target, Square):
        square, found = target, _in_that_direction(fight, me, target)
        if found is None:
            play = yield Plan(cost, area=[square])
            hands.draw(play, me, weapon)
            play.note("{who} swings at {square} and hits nothing.", who=me, square=square)
            play.cut_short()
            return
        target, unseen = found, True
    require_other(fight, me, target)
    line = require_reach(fight, me, target, stated)
    strike = _blow(fight, me, weapon, target, heavy, unseen or in_smoke(fight, target))
    play = yield Plan(cost, target, line, forecast=strike.forecast)
    hands.draw(play, me, weapon)
    if killed_meanwhile(play, me, target):
        return
    tires_attacker = heavy and fight.options.heavy_melee == "attacker"
    if strike.land(play, me, target, strike.roll(play, me)):
        stagger(play, target, HEAVY_STAGGER if heavy and not tires_attacker else MELEE_STAGGER)
    if tires_attacker:
        stagger(play, me, HEAVY_STAGGER)


def _blow(
    fight: Fight, me: Creature, weapon: Weapon, target: Creature, heavy: bool, unseen: bool
) -> Strike:
    accuracy = me.sheet.accuracy(weapon)
    if unseen:
        accuracy.append(Modifier("Unseen target", -5))
    scores = [
        Modifier("Fitness score", target.sheet.fitness, "score"),
        Modifier("Dexterity score", target.sheet.dexterity, "score"),
    ]
    return Strike(
        weapon.name,
        accuracy,
        add_up("Defence", scores + bonuses(fight, target, "defence", ["melee"])),
        weapon.damage,
        threshold=min(weapon.critical, me.sheet.critical),
        bonuses=[Modifier("Fitness score", me.sheet.fitness)],
        factors=[Times("Heavy melee", 2)] if heavy else [],
    ).by(fight, me, melee=True)


def _in_that_direction(fight: Fight, me: Creature, square: Square) -> Creature | None:
    board = on_map(fight, square)
    assert me.at
    if steps_to(fight, me, square) != 1:
        raise Refused(f"{square} is not next to {me.name}.")
    if not board.line(me.at, square, me.sheet.size).effect:
        raise Refused(f"Something solid is between {me.name} and {square}.")
    return next(iter(standing_on(fight, [square])), None)
