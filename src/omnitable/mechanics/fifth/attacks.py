"""Resolving an attack, from the d20 to the last point of damage."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from omnitable.dice import Dice
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Attacked, Harm
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.state.modifiers import Modifier, Part, Sum, Times, add_up, net, scaled
from omnitable.mechanics.damage_types import by_type
from omnitable.mechanics.fifth.health import conscious, reel, take
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.reactions import offer_readied
from omnitable.mechanics.fifth.rolls import D20, Attack, Band, Damage, Hit, natural
from omnitable.mechanics.fifth.senses import conditions_of

_MISSED = Times("Half on a miss", 0.5)


def strike(
    play: AnyPlay, attacks: Sequence[Attack], riders: Callable[[], None] | None = None
) -> None:
    """Resolve one attack, on one target or several: each distinct roll, then damage once.

    `riders` does whatever else the attack does, which comes before anyone can answer it.
    """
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
    _give_away(play, me)
    for attack, hit in hits.items():
        if attack.harm and attack.target.id in fight.creatures:
            reel(play, attack.target, hit, attack.harm)
    rules.after_attack(play, attacks)
    if riders:
        riders()
    _let_answer(play, me, [each.target for each in attacks])


@contextmanager
def attacking(play: AnyPlay, me: AnyCreature, targets: Sequence[AnyCreature]) -> Iterator[None]:
    """Any attack, even with no attack roll, gives its maker away, and may then be answered."""
    _give_away(play, me)
    yield
    _let_answer(play, me, targets)


def _give_away(play: AnyPlay, me: AnyCreature) -> None:
    for condition in conditions_of(play.fight, me):
        if condition.until_it_attacks:
            del me.effects[condition.id]
            play.note("{who} is no longer {state}.", "status", who=me, state=condition.name.lower())


def _let_answer(play: AnyPlay, me: AnyCreature, targets: Sequence[AnyCreature]) -> None:
    rules_of(play.fight).answer_attack(play, me, targets)
    if conscious(me) and play.fight.turn == me.id:
        offer_readied(play, me, "{who} has attacked.")


def judge(attack: Attack) -> None:
    """Set its tone from its result. Meeting the defence hits; a 20 always does, and a 1 never."""
    assert attack.result
    face = attack.natural
    if face != 20 and (face == 1 or attack.result.total < net(attack.defence)):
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


def _hits(play: AnyPlay, attacks: Sequence[Attack]) -> dict[Attack, Hit]:
    rolled = play.together(lambda: _DamageRolls(play, attacks).parts, _by_type)
    pairs = zip(attacks, rolled, strict=True)
    return {each: Hit(parts, each.who, each) for each, parts in pairs if parts}


def _by_type(rolled: list[list[Part]]) -> Hashable:
    """Defences meet each type's total, whichever dice it came from."""
    totals: dict[tuple[int, str], int] = defaultdict(int)
    for place, parts in enumerate(rolled):
        for part in parts:
            totals[place, part.type] += part.amount.total
    return tuple(totals.values())


class _DamageRolls:
    """One roll serves every target. If only some are hit critically, they share the second."""

    def __init__(self, play: AnyPlay, attacks: Sequence[Attack]) -> None:
        self._play = play
        self._doubled = attacks[0].tone == "critical" and all(c.tone == "critical" for c in attacks)
        self._rolled: dict[tuple[int, Dice, bool], tuple[Sum, list[Modifier]]] = {}
        self.parts = [self._parts(each) if each.damage else [] for each in attacks]

    def _parts(self, attack: Attack) -> list[Part]:
        parts: list[Part] = []
        for each in self._typed(attack):
            parts.append(self._part(attack, len(parts), each))
        if parts[0].amount.total < 0 or len(parts) > 1:
            parts = _at_least_nothing(parts)
        return parts if attack.hit else scaled(parts, [_MISSED])

    def _typed(self, attack: Attack) -> Iterator[Damage]:
        """Dice whose labels name types are split by them. The modifiers go with the first."""
        for damage in attack.damage:
            typed = by_type(damage.dice, damage.type, self._play.fight.rules.damage_types)
            if typed == [(damage.dice, damage.type)]:
                yield damage
                continue
            for place, (dice, type) in enumerate(typed):
                modifiers = [] if place else damage.modifiers
                yield Damage(dice, type, modifiers, f"{type.capitalize()} damage")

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
    for part in parts:
        amount, type = part.amount, part.type
        if owed:
            terms = [*amount.terms, Modifier("Penalty left over", owed)]
            amount = replace(amount, total=amount.total + owed, terms=terms)
        owed = min(0, amount.total)
        result.append(Part(replace(amount, total=0) if owed else amount, type))
    return result


def _harms(attack: Attack) -> bool:
    return attack.hit or (attack.half_on_miss and attack.natural != 1)


def _why_unhurt(harm: Harm) -> str:
    last = harm.working[-1].terms[-1:] if harm.working[1:] else ()
    return "".join(term.source.lower() for term in last)


def _report(attack: Attack) -> Attacked:
    assert attack.result
    remark = ""
    if attack.tone == "critical":
        remark = "a critical hit"
    elif attack.natural == 1:
        remark = "a natural 1"
    elif attack.harm and not attack.harm.changes:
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
