"""The button for a power, and the uses of it that a bot weighs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple, TypeVar

from omnitable.engine.commands.offers import Offer, Targets
from omnitable.engine.commands.targets import creatures, enemies
from omnitable.engine.commands.verbs import Cost, Verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import line_between, steps_between
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.mechanics.bots.basics import points_left
from omnitable.mechanics.effects.areas import ALSO, landing_places
from omnitable.mechanics.effects.casting import Aim, Cast, aimed_at, cost_of, takes_enemy
from omnitable.mechanics.effects.kinds import Zone
from omnitable.mechanics.effects.power import Form, Power
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import Subjects, worth
from omnitable.mechanics.effects.use import Use, known

P = TypeVar("P", bound=Power)


class Guess(NamedTuple):
    worth: float  # in points of damage
    aim: Aim
    use: Use


def power_offer(
    fight: AnyFight, me: AnyCreature, verb: Verb, power: Power, cost: str, icon: str
) -> Offer:
    """`icon` is for a power that has none of its own."""
    cost = "Free" if fight.exploring else cost
    asks = [ALSO] if power.form.spreads and not fight.board else []
    given, targets = {"power": power}, _targets(fight, me, power)
    return Offer(verb, power.title, cost, "power", power.icon or icon, given, targets, asks, power)


def usable_now(fight: AnyFight, powers: Iterable[P]) -> list[P]:
    """With no fight on, only those that hurt nobody get a button."""
    known = fight.scene.statuses
    return [each for each in powers if not (fight.exploring and each.form.hurts(known))]


def _targets(fight: AnyFight, me: AnyCreature, power: Power) -> Targets | None:
    form, game = power.form, powers_of(fight)
    on_ground = form.blast or (form.target != "self" and (form.is_area or form.target == "space"))
    if fight.board and on_ground:
        places = landing_places(fight, me, form.blast or game.range_of(me, power))
        if game.why_not(fight, me, power):  # one refusal says why, as well as a mapful would
            return places._replace(find=lambda: places.find()[:1])
        return places
    if form.target == "ally" or (form.is_area and form.affects == "allies" and not fight.board):
        return creatures(fight, me, lambda each: each.team == me.team, "")
    return enemies(fight, me) if takes_enemy(fight, form) else None


def weighed(
    fight: AnyFight, me: AnyCreature, power: Power, foes: Subjects
) -> Iterator[tuple[float, Cast]]:
    """Each legal use of it on these enemies or on a friend, with its worth in points of damage.

    Help that would do no good is left out.
    """
    aims = _aims(fight, me, power, foes)
    if not aims or (cost := _cost(fight, me, power)) is None:
        return
    game, steps, only_helps = powers_of(fight), power.steps, power.form.only_helps_one
    for aim in aims:
        use, gain = game.use_of(fight, me, power), None
        if only_helps and (gain := worth(use, steps, _only(me, aim))) <= 0:
            continue
        if cast := _legal(use, cost, aim):
            yield gain or worth(use, steps, known(cast.subjects)), cast


def guessed(fight: AnyFight, me: AnyCreature, power: Power, foes: Subjects) -> list[Guess]:
    """Quicker than `weighed`, since a use on one creature is left for the rules to refuse."""
    if not power.form.acts_on_one:
        foes = _in_company(fight, power.form, foes)
        return [Guess(gain, cast.aim, cast.use) for gain, cast in weighed(fight, me, power, foes)]
    aims = _aims(fight, me, power, foes)
    if not aims or _cost(fight, me, power) is None:
        return []
    game, steps, found = powers_of(fight), power.steps, []
    for aim in aims:
        use = game.use_of(fight, me, power)
        if isinstance(aim, Creature) and aim.team != me.team:
            use.line = line_between(fight, me, aim)
            use.lines = {aim.id: use.line}  # cover may help a save
        if (gain := worth(use, steps, _only(me, aim))) > 0:
            found.append(Guess(gain, aim, use))
    return found


def best_use(
    fight: AnyFight, me: AnyCreature, power: Power, foes: Subjects, to_beat: float
) -> Guess | None:
    """The legal use that is worth most, if that is enough."""
    game, is_checked = powers_of(fight), not power.form.acts_on_one
    enough = [each for each in guessed(fight, me, power, foes) if each.worth > to_beat]
    for guess in sorted(enough, key=attrgetter("worth"), reverse=True):
        if is_checked or _legal(guess.use, game.cost(fight, me, power), guess.aim):
            return guess
    return None


def _in_company(fight: AnyFight, form: Form, foes: Subjects) -> Subjects:
    """Those on whom a burst would catch another too. Failing any, it is tried on just one."""
    if not (fight.board and form.burst and len(foes) > 1):
        return foes
    near = [pair for pair in combinations(foes, 2) if steps_between(fight, *pair) <= form.burst]
    if not near:
        return [min(foes, key=lambda each: points_left(fight, each))]
    return [each for each in foes if any(each in pair for pair in near)]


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


def _aims(fight: AnyFight, me: AnyCreature, power: Power, foes: Subjects) -> Sequence[Aim]:
    form, board = power.form, fight.board
    if form.target == "ally":
        return fight.team(me.team)
    if not takes_enemy(fight, form):
        return [me.at if form.target == "space" else None]
    whom = fight.team(me.team) if form.is_area and form.affects == "allies" else foes
    if form.is_ranged and not form.shot:  # this is far quicker than a refusal
        longest = powers_of(fight).range_of(me, power)
        whom = [each for each in whom if steps_between(fight, me, each) <= longest]
    if form.nature and not form.is_area:
        whom = [each for each in whom if powers_of(fight).is_so(fight, each, form.nature)]
    on_squares = board and (form.is_area or (form.target == "space" and form.has(Zone)))
    return [each.at for each in whom] if on_squares else whom
