"""The attack, from choosing a target to the last point of damage."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from omnitable.dice import Dice
from omnitable.engine.arguments import Described
from omnitable.engine.content import Item
from omnitable.engine.errors import Refused
from omnitable.engine.events import Attacked, Harm
from omnitable.engine.modifiers import Modifier, Sum, Times, add_up
from omnitable.engine.play import AnyPlay
from omnitable.engine.space import USUAL_RANGE, line_between, neighbours, steps_between
from omnitable.engine.state import AnyCreature, AnyFight
from omnitable.engine.targets import require_other
from omnitable.grid import Line
from omnitable.mechanics.fifth.checks import d20
from omnitable.mechanics.fifth.conditions import ADVANTAGE, DISADVANTAGE
from omnitable.mechanics.fifth.health import conscious, reel, scaled, take
from omnitable.mechanics.fifth.reactions import offer_readied
from omnitable.mechanics.fifth.rolls import D20, Attack, Band, Damage, Hit, Part, natural
from omnitable.mechanics.fifth.seams import rules_of
from omnitable.mechanics.fifth.senses import applies, conditions_of, incapacitated, sees, unseen

COVERS = ("Half cover", "Half cover", "Three-quarters cover")
_COVER_BONUS = (2, 2, 5)
_CROWDED = "An enemy is adjacent"
_MISSED = Times("Half on a miss", 0.5)


def cover_bonus(level: int) -> list[Modifier]:
    """To a defence, and to a Dexterity save."""
    return [Modifier(COVERS[level - 1], _COVER_BONUS[level - 1])] if level else []


def require_target(me: AnyCreature, target: AnyCreature) -> None:
    require_other(me, target)
    if (charm := me.effects.get("charmed")) and charm.about == target.id:
        raise Refused(f"{me.name} is charmed by {target.name}, and cannot attack it.")


def line_to(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    stated: Described,
    longest: int,
    melee: bool = False,
) -> Line:
    """The line to a target that can be attacked, seen or not. `longest` is in squares."""
    require_target(me, target)
    line = line_between(fight, me, target, stated, 1 if melee else min(USUAL_RANGE, longest))
    if rules_of(fight).wholly_covered(target, line):
        line = line._replace(effect=False)
    require_within(fight, me, target.name, line, longest, melee)
    return line


def require_within(
    fight: AnyFight, me: AnyCreature, what: object, line: Line, longest: int, melee: bool = False
) -> None:
    if line.distance > longest:
        away, most = fight.rules.length(line.distance), fight.rules.length(longest)
        raise Refused(f"{what} is {away} away, past a {'reach' if melee else 'range'} of {most}.")
    if not line.effect:
        raise Refused(f"{what} has total cover from {me.name}.")


def attack_roll(
    fight: AnyFight,
    me: AnyCreature,
    means: Item,
    modifiers: list[Modifier],
    line: Line,
    short: int | None,
) -> D20:
    """What does not depend on the target. `short` is the normal range, or none in melee."""
    roll = d20(fight, me, "attack", means.id, "Attack", modifiers)
    if short is not None:
        if line.distance > short:
            roll.lean(DISADVANTAGE, "Long range")
        if _crowded(fight, me, line):
            roll.lean(DISADVANTAGE, _CROWDED)
    return roll


def aim(
    fight: AnyFight,
    roll: D20,
    target: AnyCreature,
    means: Item,
    line: Line,
    damage: list[Damage],
    *,
    melee: bool = False,
    against: str = "AC",
    tags: Iterable[str] = (),
    shared: bool = False,
) -> Attack:
    """Point a roll at a target. One that is `shared` was aimed at a point: see `aim_at_point`."""
    rules = rules_of(fight)
    defence = rules.defence(fight, target, against) + cover_bonus(line.cover)
    attack = Attack(roll, target, means, line, melee, against, defence, damage, set(tags))
    if not shared:
        _weigh_target(fight, attack)
    rules.adjust_attack(fight, attack)
    return attack


def aim_at_point(fight: AnyFight, roll: D20, line: Line) -> None:
    """A roll that several targets share takes no advantage from the state of any."""
    if unseen(fight, roll.who):
        roll.lean(ADVANTAGE, "Unseen attacker")
    if not line.sight or "blinded" in roll.who.effects:
        roll.lean(DISADVANTAGE, "Unseen target")


def strike(play: AnyPlay, attacks: Sequence[Attack]) -> None:
    """Resolve one attack, on one target or several: each distinct roll, then damage once."""
    fight = play.fight
    rules, me = rules_of(fight), attacks[0].who
    rules.before_attack(play, attacks)
    results: dict[int, Sum] = {}
    for attack in attacks:
        if id(attack.roll) not in results:
            results[id(attack.roll)] = attack.roll.roll(play, _band(attack.roll, attacks))
        attack.result = results[id(attack.roll)]
        judge(attack)

    hits = _hits(play, harmful) if (harmful := [*filter(_harms, attacks)]) else {}
    for attack in attacks:
        if attack in hits:
            attack.harm = take(fight, attack.target, hits[attack])
        if attack.target.id in fight.creatures:  # scenery is for the game to report
            play.emit(_report(attack))
    with attacking(play, me, [each.target for each in attacks]):
        for attack, hit in hits.items():
            if attack.harm and attack.target.id in fight.creatures:
                reel(play, attack.target, hit, attack.harm)
        rules.after_attack(play, attacks)


@contextmanager
def attacking(play: AnyPlay, me: AnyCreature, targets: Sequence[AnyCreature]) -> Iterator[None]:
    """Any attack, even with no attack roll, gives its maker away, and may then be answered."""
    fight = play.fight
    for condition in conditions_of(fight, me):
        if condition.until_it_attacks:
            del me.effects[condition.id]
            play.note("{who} is no longer {state}.", "status", who=me, state=condition.name.lower())
    yield
    rules_of(fight).answer_attack(play, me, targets)
    if conscious(me) and fight.turn == me.id:
        offer_readied(play, me, "{who} has attacked.")


def judge(attack: Attack) -> None:
    """Set its tone from its result. Meeting the defence hits; a 20 always does, and a 1 never."""
    assert attack.result
    face = attack.natural
    if face != 20 and (face == 1 or attack.result.total < attack.to_beat().total):
        attack.tone = "miss"
    else:
        attack.tone = "critical" if face == 20 or attack.always_critical else "hit"


def break_cover(play: AnyPlay, me: AnyCreature) -> None:
    if me.effects.pop("hiding", None):
        play.note("{who} is no longer hiding.", "status", who=me)


def _band(roll: D20, attacks: Sequence[Attack]) -> Band:
    """Rolls are alike if they hit the same targets, and are not a 1 or a 20."""

    def band(result: Sum) -> Hashable:
        if (face := natural(result)) in (1, 20):
            return face
        return tuple(result.total >= each.to_beat().total for each in attacks if each.roll is roll)

    return band


def _crowded(fight: AnyFight, me: AnyCreature, line: Line) -> bool:
    if fight.board is None:
        return line.distance <= 1 and not unseen(fight, me)
    for enemy in neighbours(fight, me):
        if enemy.team == me.team or enemy.hidden or incapacitated(fight, enemy):
            continue
        if sees(fight, enemy, me, line_between(fight, enemy, me)):
            return True
    return False


def _weigh_target(fight: AnyFight, attack: Attack) -> None:
    roll, me, target, line = attack.roll, attack.who, attack.target, attack.line
    noticed = sees(fight, target, me, line)
    if not noticed:
        roll.lean(ADVANTAGE, "Unseen attacker")
    if fight.board is None and _CROWDED in roll.disadvantage:
        # With no map, the target is the only one that is known to be adjacent.
        threatens = noticed and target.team != me.team and not incapacitated(fight, target)
        if not threatens:
            roll.disadvantage.remove(_CROWDED)
    if not sees(fight, me, target, line):
        roll.lean(DISADVANTAGE, "Unseen target")
    if not (me.effects or target.effects):
        return
    for condition in conditions_of(fight, target):
        edge = condition.attacked
        if condition.id == "prone":
            edge = ADVANTAGE if _close(attack) else DISADVANTAGE
        elif condition.id == "dodging" and noticed and applies(fight, target, condition):
            edge = DISADVANTAGE
        if edge:
            roll.lean(edge, f"Target is {condition.name.lower()}")
        if condition.helpless and _close(attack):
            attack.always_critical = True
    for holder, name in ((me, "helped"), (target, "distracted")):
        helper = name in holder.effects and fight.creatures.get(holder.effects[name].about)
        if not helper or helper is me or helper.team != me.team:
            continue
        if name == "distracted" or steps_between(helper, target) <= 1:
            roll.lean(ADVANTAGE, "Help")
            roll.uses_up.append((holder, name))


def _close(attack: Attack) -> bool:
    """The line of a burst ends at its centre, which is not where the target is."""
    me = attack.who
    return (steps_between(me, attack.target) if me.at else attack.line.distance) <= 1


def _hits(play: AnyPlay, attacks: Sequence[Attack]) -> dict[Attack, Hit]:
    rolled = play.together(lambda: _DamageRolls(play, attacks).parts, _by_type)
    pairs = zip(attacks, rolled, strict=True)
    return {each: Hit(parts, each.who, each) for each, parts in pairs if parts}


def _by_type(rolled: list[list[Part]]) -> Hashable:
    """Defences meet each type's total, whichever dice it came from."""
    totals: dict[tuple[int, str], int] = defaultdict(int)
    for place, parts in enumerate(rolled):
        for amount, type in parts:
            totals[place, type] += amount.total
    return tuple(totals.values())


class _DamageRolls:
    """One roll serves every target. If only some are hit critically, they share the second."""

    def __init__(self, play: AnyPlay, attacks: Sequence[Attack]) -> None:
        self._play = play
        self._doubled = {each.tone for each in attacks} == {"critical"}
        self._rolled: dict[tuple[int, Dice, bool], tuple[Sum, list[Modifier]]] = {}
        self.parts = [self._parts(each) if each.damage else [] for each in attacks]

    def _parts(self, attack: Attack) -> list[Part]:
        parts = [self._part(attack, place, each) for place, each in enumerate(attack.damage)]
        if parts[0].amount.total < 0 or len(parts) > 1:
            parts = _at_least_nothing(parts)
        return parts if attack.hit else scaled(parts, [_MISSED])

    def _part(self, attack: Attack, place: int, damage: Damage) -> Part:
        if self._doubled:
            damage = replace(damage, dice=damage.dice.doubled())
        amount = self._roll(attack, place, damage, again=False)
        if attack.tone == "critical" and not self._doubled:
            roll = self._roll(attack, place, replace(damage, modifiers=[]), again=True).roll
            extra = sum(die.face for die in roll.faces if die.kept) if roll else 0
            terms = [*amount.terms, Modifier("Critical dice", extra)]
            amount = Sum(amount.label, amount.total + extra, terms, amount.roll)
        return Part(amount, damage.type)

    def _roll(self, attack: Attack, place: int, damage: Damage, again: bool) -> Sum:
        key = (place, damage.dice, again)
        if key not in self._rolled:
            amount = rules_of(self._play.fight).roll_damage(self._play, attack, damage)
            self._rolled[key] = amount, damage.modifiers
        amount, modifiers = self._rolled[key]
        if modifiers == damage.modifiers:
            return amount
        return add_up(damage.label, damage.modifiers, amount.roll)


def _at_least_nothing(parts: Sequence[Part]) -> list[Part]:
    """A penalty larger than its own dice comes off the extra dice, and no part is below 0."""
    owed, result = 0, []
    for amount, type in parts:
        if owed:
            terms = [*amount.terms, Modifier("Penalty left over", owed)]
            amount = amount._replace(total=amount.total + owed, terms=terms)
        owed = min(0, amount.total)
        result.append(Part(amount._replace(total=0) if owed else amount, type))
    return result


def _harms(attack: Attack) -> bool:
    return attack.hit or (attack.half_on_miss and attack.natural != 1)


def _why_unhurt(harm: Harm) -> str:
    if harm.changes:
        return "already at 0 hit points"
    last = harm.working[-1].terms[-1:] if harm.working[1:] else ()
    return "".join(term.source.lower() for term in last)


def _report(attack: Attack) -> Attacked:
    assert attack.result
    remark = ""
    if attack.tone == "critical":
        remark = "a critical hit"
    elif attack.natural == 1:
        remark = "a natural 1"
    elif attack.harm and not attack.harm.points:
        remark = _why_unhurt(attack.harm)
    elif attack.harm and not attack.hit:
        remark = "half damage"
    return Attacked(
        attack.who,
        attack.target,
        attack.means.name,
        attack.result,
        attack.to_beat(),
        attack.tone,
        attack.harm,
        remark,
    )
