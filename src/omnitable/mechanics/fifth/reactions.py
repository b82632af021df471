"""Attacks made as a reaction: on an opportunity, readied, or granted by a game's own rule."""

from collections.abc import Sequence

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Doing, Plan, attack_verb, special_verb, then
from omnitable.engine.content.models import Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import line_between, steps_between
from omnitable.engine.play import AnyPlay, Reaction, ReactionKind
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Until
from omnitable.grid import Square
from omnitable.mechanics.fifth.budget import ACTION, REACTION, can_pay
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.senses import sees

ON_THE_MOVE = "on-the-move"  # with no map, it has walked this turn, and may be leaving someone

PLAIN_ATTACK = "Makes a plain attack, with the first weapon at hand that can."
OPPORTUNITY_ATTACK = ReactionKind("opportunity-attack", "Opportunity attack", PLAIN_ATTACK)
READIED_ATTACK = ReactionKind(
    "readied-attack", "Readied attack", "Makes a plain attack on the first enemy who sets it off."
)


@special_verb("react", off_turn=True, deeds=["attack"])
def _answer(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    *,
    weapon: Weapon,
    name: str,
    stated: Described = UNSTATED,
) -> Doing:
    """One attack as a reaction. No game lists this verb, since only a trigger allows it."""
    doing = rules_of(fight).attack_with(fight, me, target, weapon, REACTION, stated)
    words = name.replace("-", " ")[:80]
    return then(doing, lambda play: play.note("{who} reacts: {name}.", who=me, name=words))


def offer_attack(
    play: AnyPlay,
    me: AnyCreature,
    target: AnyCreature,
    kind: ReactionKind,
    trigger: Note,
    weapons: Sequence[Weapon] | None = None,
    name: str = "",
) -> bool:
    """Offer one attack for the reaction, if any is possible. True if it was made."""
    fight, name = play.fight, name or kind.id
    if target.hidden or not can_pay(fight, me, REACTION):
        return False
    reactions: list[Reaction] = []
    for weapon in rules_of(fight).at_hand(fight, me) if weapons is None else weapons:
        command = Command(me, _answer, {"target": target, "weapon": weapon, "name": name})
        if not command.refusal(fight):
            label = f"Attack {target.name} with {weapon.name}"
            reactions.append(Reaction(weapon.id if reactions else name, label, command))
            others = rules_of(fight).other_answers(me, target, weapon)
            reactions += [each for each in others if not each.command.refusal(fight)]
    return bool(reactions) and play.react(me, trigger, [r._replace(kind=kind) for r in reactions])


def melee_weapons(fight: AnyFight, me: AnyCreature) -> list[Weapon]:
    rules = rules_of(fight)
    return [each for each in rules.at_hand(fight, me) if rules.reach(me, each)]


def provoke(play: AnyPlay, mover: AnyCreature, to: Square, enemies: Sequence[AnyCreature]) -> bool:
    """Opportunity attacks, just before a step that leaves an enemy's reach. True if any is made."""
    fight, rules, struck = play.fight, rules_of(play.fight), False
    for enemy in enemies:
        assert enemy.at
        now = steps_between(fight, enemy, mover)
        then = fight.geometry.distance(enemy.at, to, enemy.sheet.size, mover.sheet.size)
        if then <= now or not rules.conscious(mover):
            continue
        left = [w for w in melee_weapons(fight, enemy) if now <= rules.reach(enemy, w) < then]
        if left and sees(fight, enemy, mover, line_between(fight, enemy, mover)):
            trigger = Note("{who} is leaving {target}’s reach.", {"who": mover, "target": enemy})
            struck |= offer_attack(play, enemy, mover, OPPORTUNITY_ATTACK, trigger, left)
    return struck


@special_verb(off_turn=True)
def opportunity_attack(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, *, weapon: Weapon | None = None
) -> Doing:
    """With no map: strike at an enemy who is said to be leaving your reach."""
    if fight.board:
        raise Refused("On a map, an opportunity attack is offered when it is provoked.")
    if fight.turn != target.id or ON_THE_MOVE not in target.effects:
        raise Refused(f"{target.name} is not moving.")
    if "disengaged" in target.effects:
        raise Refused(f"{target.name} has disengaged.")
    if not sees(fight, me, target, line_between(fight, me, target)):
        raise Refused(f"{me.name} cannot see {target.name}.")
    ready = melee_weapons(fight, me)
    if weapon and weapon not in ready:
        raise Refused(f"An opportunity attack needs a melee weapon at hand, not {weapon.name}.")
    leaving = Described(range=1)  # it is struck as it sets out, wherever it has got to
    return rules_of(fight).attack_with(fight, me, target, weapon or ready[0], REACTION, leaving)


@attack_verb
def ready(fight: AnyFight, me: AnyCreature, trigger: str = "") -> Doing:
    """Hold one attack, to make as a reaction before your next turn."""
    rules = rules_of(fight)
    rules.require_readiable(fight, me, rules.at_hand(fight, me)[0])
    play = yield Plan(ACTION)
    me.effects["readied"] = Effect(Until(me.id, "start"))
    play.note("{who} readies an attack{why}.", who=me, why=trigger and f": {trigger[:80]}")


@special_verb(off_turn=True)
def fire(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, *, stated: Described = UNSTATED
) -> Doing:
    """Make the attack that you readied."""
    if "readied" not in me.effects:
        raise Refused(f"{me.name} has no attack readied.")
    rules = rules_of(fight)
    return rules.attack_with(fight, me, target, rules.at_hand(fight, me)[0], REACTION, stated)


def watchers(fight: AnyFight, actor: AnyCreature) -> list[AnyCreature]:
    """The enemies whose readied attack could be made on it where it stands."""
    return [
        each
        for each in fight.creatures.values()
        if "readied" in each.effects and each.team != actor.team
        if sees(fight, each, actor, line_between(fight, each, actor))
        if not Command(each, fire, {"target": actor}).refusal(fight)
    ]


def offer_readied(
    play: AnyPlay, actor: AnyCreature, trigger: str, but: Sequence[AnyCreature] = ()
) -> bool:
    """True if anyone fires."""
    fight, fired = play.fight, False
    for watcher in watchers(fight, actor):
        if watcher not in but and fight.rules.conscious(actor):
            held = rules_of(fight).at_hand(fight, watcher)[:1]
            fired |= offer_attack(
                play, watcher, actor, READIED_ATTACK, Note(trigger, {"who": actor}), held
            )
    return fired
