"""The attacks that perks add, or put in the place of a plain one."""

from functools import partial

from msgspec.structs import replace

from omnitable.engine.commands.verbs import Doing, Plan, go_ahead, then
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import squares_of
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.modifiers import Modifier, Part, Reason, Sum, add_up
from omnitable.engine.state.statuses import DISADVANTAGE
from omnitable.engine.text.names import counted
from omnitable.mechanics.effects.use import within
from omnitable.mechanics.fifth import checks, grappling, health, senses
from omnitable.mechanics.fifth.budget import REACTION
from omnitable.mechanics.fifth.rolls import D20, Attack, Band, Damage, Hit, by_ruling
from omnitable.rulesets.polyhedron.combat import arms, attacks
from omnitable.rulesets.polyhedron.combat.aiming import aimed, weapon_dc
from omnitable.rulesets.polyhedron.perks import extras, strikes, triggers, turn
from omnitable.rulesets.polyhedron.perks.call import Call
from omnitable.rulesets.polyhedron.perks.held import weapon_tags
from omnitable.rulesets.polyhedron.sheets import Creature
from omnitable.rulesets.polyhedron.weapons import Weapon


def extra_attack(call: Call) -> Doing:
    extra = extras.extra_attack(call.fight, call.me, call.perk, call.action, call.weapon)
    return attacks.granted(call.fight, call.me, call.target, extra, call.stated, call.edges)


def _in_place_of_an_attack(call: Call) -> tuple[Weapon, Attack]:
    me, wanted = call.me, set(call.action.when)
    carried = (arms.in_hand(me), *me.sheet.weapons)
    weapon = call.weapon or next((w for w in carried if wanted & weapon_tags(w)), carried[0])
    call.require(weapon_tags(weapon) | {"short-range"})
    shot = aimed(call.fight, me, call.target, weapon, call.stated, attacks.tags_for(call.cost))
    call.require(strikes.held_for(call.fight, shot).tags)
    return weapon, shot


def headshot(call: Call) -> Doing:
    weapon, shot = _in_place_of_an_attack(call)
    if is_object(shot.target):
        raise Refused("An object has no head.")
    if by_ruling(shot.roll, *call.edges).disadvantage:
        raise Refused(f"{call.me.name} is at disadvantage already: {shot.roll.disadvantage[0]}.")
    shot.roll.lean(DISADVANTAGE, call.perk.name)
    shot.always_critical = True
    reacting = call.cost == REACTION
    cost, extra = (REACTION, None) if reacting else attacks.next_attack(call.fight, call.me, weapon)
    doing = then(attacks.fired(call.fight, shot, weapon, cost), call.announce)
    return then(doing, partial(extra.announce, call.me)) if extra else doing


class _NoRoll(D20):
    """It comes to its modifiers alone."""

    def roll(self, play: AnyPlay, band: Band | None = None) -> Sum:
        return self.forecast()

    def forecast(self) -> Sum:
        total = add_up(self.label, self.modifiers)
        return replace(total, terms=[*total.terms, Reason("No roll", "a sure hit", True)])


def sure_hit(call: Call) -> Doing:
    weapon, shot = _in_place_of_an_attack(call)
    if not senses.sees(call.fight, call.me, shot.target, shot.line):
        raise Refused(f"{call.me.name} cannot see {shot.target.name}.")
    enough = [Modifier(call.perk.name, shot.to_beat().total)]
    shot.roll = _NoRoll(call.me, "attack", weapon.id, "Attack", enough)
    shot.damage = [Damage(each.dice, each.type) for each in shot.damage[:1]]
    shot.always_critical = False
    return then(attacks.fired(call.fight, shot, weapon, call.cost), call.announce)


def volley(call: Call) -> Doing:
    """All of a burst or a spread in one line. A jam stops the rest."""
    fight, me, perk, action = call.fight, call.me, call.perk, call.action
    extra = extras.extra_attack(fight, me, perk, action, call.weapon)
    left = action.times - extras.attacks_made(me, perk)
    for each in call.named:
        extra.require_target(fight, me, each)
    if len(call.named) > left:
        raise Refused(f"{perk.name} has {counted(left, 'more target')} at most.")
    if action.does == "burst" and extra.first:
        targets = [extra.first] * left
    else:
        targets = [call.target, *call.named[1:]]

    def shot(target: Creature) -> Doing:
        now = extras.extra_attack(fight, me, perk, action, call.weapon)
        return attacks.granted(fight, me, target, now, call.stated, call.edges)

    plan, *_ = [next(shot(each)) for each in targets]
    play = yield plan

    def fire(target: Creature) -> None:
        try:
            doing = shot(target)
            next(doing)
        except Refused:
            play.cut_short()  # the shot before has jammed the gun, or killed the target
        else:
            go_ahead(doing, play)

    play.each([partial(fire, target) for target in targets])


def splash(call: Call) -> Doing:
    """With no map, those who stand next to the target are named."""
    fight, me, action = call.fight, call.me, call.action
    call.require(turn.follow_up_tags(fight, me))
    last = turn.last_attack(fight, me)
    if not (last and last.target):
        raise Refused(f"{call.perk.name} must follow an attack on someone who is still here.")
    weapon, centre = last.weapon, last.target
    arms.require_working(me, weapon)
    caught = [
        each
        for each in filter(fight.rules.takes_room, fight.creatures.values())
        if each not in (me, centre)
        if (within(fight, centre, each, 1) if fight.board else each in call.named)
    ]
    if all(each.hidden for each in caught):
        named = "" if fight.board else " With no map, name whoever is."
        raise Refused(f"Nobody is next to {centre.name}.{named}")
    area = [square for each in caught if not each.hidden for square in squares_of(fight, each)]
    play = yield Plan(call.cost, area=area)
    call.announce(play)
    rolls = [checks.save_roll(fight, each, action.save or "combat") for each in caught]
    with checks.saving(play, rolls, checks.difficulty(weapon_dc(me, weapon)), me) as saves:
        failed = [save.who for save in saves if not save.passed]
        if failed and action.damage:
            amount = add_up("Damage", (), play.roll(me, "Damage", action.damage))
            hit = Hit([Part(amount, weapon.type)], me, tags=frozenset(["weapon"]))
            for each in failed:
                health.suffer(play, each, call.perk.name, hit)
        for each in (save.who for save in saves if save.passed):
            triggers.damage_avoided(play, each)


def bull_rush(call: Call) -> Doing:
    call.require(turn.turn_tags(call.fight, call.me))
    roll = checks.check_roll(call.fight, call.me, "athletics")
    roll.modifiers.append(Modifier(call.perk.name, call.action.bonus, "racial"))
    shove = grappling.shoving(
        call.fight, roll, call.target, call.stated, call.cost, call.action.spaces
    )
    return then(shove, call.announce)
