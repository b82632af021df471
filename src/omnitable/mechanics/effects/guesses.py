"""The uses of a power that a bot weighs, and what it guesses that each is worth."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from omnitable.engine.commands.verbs import Cost
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import line_between, steps_between
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.mechanics.bots.basics import A_STATUS, foes
from omnitable.mechanics.bots.bursts import best_burst
from omnitable.mechanics.bots.duels import Duels
from omnitable.mechanics.effects.casting import Aim, Cast, aimed_at, cost_of, takes_enemy
from omnitable.mechanics.effects.kinds import Zone
from omnitable.mechanics.effects.power import IN_SIGHT, Form, Power
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import Subjects, worth
from omnitable.mechanics.effects.use import Use, known

_AT_BEST = 2  # times a rough worth, with a status on top


class Guess(Struct, frozen=True):
    worth: float  # in points of damage
    aim: Aim
    use: Use  # perhaps a stand-in's


class _Remembered(Struct, frozen=True):
    """What a power does to the target of a duel."""

    damage: float  # the part of its worth that grows as a target nears its end
    more: float
    use: Use
    longest: int
    unless: frozenset[str]  # the real target has one of these, and the stand-in has not
    is_rough: bool  # its worth turns on the map or on others, of which stand-ins know nothing


def weighed(
    fight: AnyFight, me: AnyCreature, power: Power, targets: Subjects
) -> Iterator[tuple[float, Cast]]:
    """Each legal use of it on these enemies or on a friend, with its worth in points of damage.

    Help that would do no good is left out.
    """
    aims = _aims(fight, me, power, targets)
    if not aims or (cost := _cost(fight, me, power)) is None:
        return
    game, steps, only_helps = powers_of(fight), power.steps, power.form.only_helps_one
    for aim in aims:
        use, gain = game.use_of(fight, me, power), None
        if only_helps and (gain := worth(use, steps, _only(me, aim))) <= 0:
            continue
        if cast := _legal(use, cost, aim):
            yield gain or worth(use, steps, known(cast.subjects)), cast


def guessed(
    fight: AnyFight, me: AnyCreature, power: Power, duels: Duels, to_beat: float = 0
) -> list[Guess]:
    """Far quicker than `weighed`, since most is remembered or left for the rules to refuse."""
    form, found = power.form, []
    if not form.is_thrown_at_one:
        return _worked_out(fight, me, power, [*duels], to_beat)
    for target, duel in duels.items():
        usual = None if duel.me is me else duel.answer(_remembered, power)
        if usual and usual.is_rough:
            if A_STATUS + _AT_BEST * (usual.damage + usual.more) > to_beat:
                found += _worked_out(fight, me, power, [target], to_beat)
        elif usual is None or (usual.unless and not usual.unless.isdisjoint(target.effects)):
            found += _worked_out(fight, me, power, [target], to_beat)
        elif guess := _recalled(fight, me, form, target, usual):
            if guess.worth > to_beat:
                found.append(guess)
            if form.burst:
                break  # it has been tried on every enemy
    return found if found and _cost(fight, me, power) else []


def best_use(
    fight: AnyFight, me: AnyCreature, power: Power, duels: Duels, to_beat: float
) -> Guess | None:
    found = guessed(fight, me, power, duels, to_beat)
    return max(found, key=attrgetter("worth")) if found else None


def _recalled(
    fight: AnyFight, me: AnyCreature, form: Form, target: AnyCreature, usual: _Remembered
) -> Guess | None:
    """Everyone whom a burst catches is taken to be like this target."""
    damage, more, use, longest = usual.damage, usual.more, usual.use, usual.longest
    if damage + more <= 0 or steps_between(fight, me, target) > longest:
        return None
    gain = more + (damage and use.game.focus(fight, use, target, damage))
    if not form.burst:
        return Guess(gain, target, use)
    aim, caught = best_burst(fight, me, target, form.burst, longest, form.affects)
    return Guess(gain * caught, aim, use) if caught else None


def _remembered(fight: AnyFight, me: AnyCreature, target: AnyCreature, power: Power) -> _Remembered:
    form, game = power.form, powers_of(fight)
    is_rough = any(map(game.depends_on_others, form.every_step))
    use = _use_on(fight, me, power, target)
    works = not form.nature or game.is_so(fight, target, form.nature)
    damage = whole = worth(use, form.steps, [target]) if works else 0
    if (named := frozenset(power.statuses_named())) and whole:
        damage = worth(replace(use, for_damage=True), form.steps, [target])
    longest = IN_SIGHT if form.shot else game.range_of(me, power)  # the rules know its weapon's
    unless = named.difference(target.effects)
    return _Remembered(damage, whole - damage, use, longest, unless, is_rough)


def _worked_out(
    fight: AnyFight, me: AnyCreature, power: Power, targets: Subjects, to_beat: float
) -> list[Guess]:
    form, found = power.form, []
    if not form.acts_on_one:
        casts = () if _would_catch_nobody(fight, me, power) else weighed(fight, me, power, targets)
        return [Guess(gain, cast.aim, cast.use) for gain, cast in casts if gain > to_beat]
    for aim in _aims(fight, me, power, targets):
        use = _use_on(fight, me, power, aim)
        if (gain := worth(use, form.steps, _only(me, aim))) > to_beat:
            found.append(Guess(gain, aim, use))
    return found if found and _cost(fight, me, power) else []


def _use_on(fight: AnyFight, me: AnyCreature, power: Power, aim: Aim) -> Use:
    use: Use = powers_of(fight).use_of(fight, me, power)
    if isinstance(aim, Creature) and aim.team != me.team:
        use.line = line_between(fight, me, aim)
        use.lines = {aim.id: use.line}  # cover may help a save
    return use


def _would_catch_nobody(fight: AnyFight, me: AnyCreature, power: Power) -> bool:
    """For a burst round its user that is meant for enemies."""
    form = power.form
    if not (form.target == "self" and form.burst and form.affects != "allies"):
        return False
    return all(steps_between(fight, me, each) > form.burst for each in foes(fight, me))


def _cost(fight: AnyFight, me: AnyCreature, power: Power) -> Cost | None:
    try:
        return cost_of(fight, me, power)
    except Refused:
        return None


def _legal(use: Use, cost: Cost, aim: Aim) -> Cast | None:
    try:
        return aimed_at(use, cost, aim)
    except Refused:
        return None


def _only(me: AnyCreature, aim: Aim) -> Subjects:
    """The subjects of a power that acts on one creature."""
    who = aim if isinstance(aim, Creature) else me
    return () if who.hidden else (who,)


def _aims(fight: AnyFight, me: AnyCreature, power: Power, targets: Subjects) -> Sequence[Aim]:
    form, board = power.form, fight.board
    if form.target == "ally":
        return fight.team(me.team)
    if not takes_enemy(fight, form):
        return [me.at if form.target == "space" else None]
    whom = fight.team(me.team) if form.is_area and form.affects == "allies" else targets
    if form.is_ranged and not form.shot:  # this is far quicker than a refusal
        longest = powers_of(fight).range_of(me, power)
        whom = [each for each in whom if steps_between(fight, me, each) <= longest]
    if form.nature and not form.is_area:
        whom = [each for each in whom if powers_of(fight).is_so(fight, each, form.nature)]
    on_squares = board and (form.is_area or (form.target == "space" and form.has(Zone)))
    return [each.at for each in whom] if on_squares else whom
