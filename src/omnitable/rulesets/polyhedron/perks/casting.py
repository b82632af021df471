"""What perks do as a power is used: Counter Biotics, and the openings that a power makes."""

from collections.abc import Mapping, Sequence

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Cost, Doing, Plan, Verb, special_verb
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.play import Reaction
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import Effect
from omnitable.mechanics.effects.kinds import Attack
from omnitable.mechanics.fifth import checks
from omnitable.mechanics.fifth.budget import BONUS, REACTION, can_pay
from omnitable.mechanics.fifth.rolls import D20
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.perks import turn
from omnitable.rulesets.polyhedron.perks.held import Tags, power_tags
from omnitable.rulesets.polyhedron.perks.reaction_kinds import countering
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.uses import use_of
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play
from omnitable.rulesets.polyhedron.weapons import ability

_COUNTERED = "countered"


def goes_ahead(
    play: Play, me: Creature, power: Power, cost: Cost, subjects: Sequence[Creature]
) -> bool:
    """The power is paid for. False if one of its targets has negated it."""
    if cost == BONUS and power.form.cost == "action":
        me.values["attacks_left"] = 0  # Firearm Expert follows a single attack
    if any(_counters(play, each, me, power) for each in subjects):
        play.cut_short()
        return False
    if power.id == "charge" and me.sheet.perks:
        turn.for_this_turn(play.fight, me, turn.CHARGED)
    return True


def counters_effect(play: Play, me: Creature, user: Creature, effect: Item, dc: int) -> bool:
    """Whether it negates something Biotic that is no power, such as a Biotic Kick."""
    against = {"effect": effect.name, "dc": dc}
    return _offer(play, me, user, effect, frozenset(["biotic"]), _counter_effect, against)


def _counters(play: Play, me: Creature, user: Creature, incoming: Power) -> bool:
    against = {"user": user, "incoming": incoming}
    return _offer(play, me, user, incoming, power_tags(incoming), _counter, against)


def _offer(
    play: Play,
    me: Creature,
    user: Creature,
    incoming: Item,
    tags: Tags,
    verb: Verb,
    against: Mapping[str, object],
) -> bool:
    if me.team == user.team or user.hidden or not me.sheet.perks:
        return False
    held = me.sheet.held.when(*tags)
    perk = next((perk for perk, _ in held.triggers("targeted")), None)
    if not (perk and can_pay(play.fight, me, REACTION) and arms.has_free_hand(play.fight, me)):
        return False
    ready = (p for p in me.sheet.powers if p.source == "biotic" and me.values.get(p.charge))
    answers = [
        Reaction(
            power.id if place else perk.id,
            f"{perk.name}, spending {power.title}",
            Command(me, verb, {**against, "power": power}),
            countering(perk),
        )
        for place, power in enumerate(sorted(ready, key=lambda power: power.tier))
    ]
    facts = {"who": user, "power": incoming, "target": me}
    if answers:
        play.react(me, Note("{who} is using {power} on {target}.", facts), answers)
    return me.effects.pop(_COUNTERED, None) is not None


@special_verb("react", off_turn=True)
def _counter(fight: Fight, me: Creature, user: Creature, incoming: Power, *, power: Power) -> Doing:
    """Oppose a power that has an attack roll with a contest, and any other against its DC."""
    _require_charged(me, power)
    play = yield Plan(REACTION)
    mine = _spend(play, me, power)
    use = use_of(fight, user, incoming)
    if incoming.form.has(Attack) or incoming.form.shot:
        use.modifier = ability(user.sheet.abilities, "cha")  # even if a gun delivers the power
        theirs = checks.d20(fight, user, "check", "biotics", "Biotics", use.attack_terms())
        negated = checks.contest(play, mine, theirs)
    else:
        negated = checks.check(play, mine, checks.difficulty(use.dc("biotic")))
    if negated:
        _negate(play, me, incoming.name)


@special_verb("react", off_turn=True)
def _counter_effect(fight: Fight, me: Creature, effect: str, dc: int, *, power: Power) -> Doing:
    """Oppose a Biotic effect against the DC of its save."""
    _require_charged(me, power)
    play = yield Plan(REACTION)
    if checks.check(play, _spend(play, me, power), checks.difficulty(dc)):
        _negate(play, me, effect)


def _require_charged(me: Creature, power: Power) -> None:
    if power.source != "biotic" or not me.values.get(power.charge):
        raise Refused(f"{power.name} is not a charged Biotic power.")


def _spend(play: Play, me: Creature, power: Power) -> D20:
    """It gives the check that opposes."""
    recharge.spend(me, power)
    play.note("{who} counters with {power}.", who=me, power=power)
    return checks.check_roll(play.fight, me, "biotics")


def _negate(play: Play, me: Creature, name: str) -> None:
    me.effects[_COUNTERED] = Effect()
    play.note("{power} is negated.", power=name)
