"""The button for a power, and the uses of it that a bot weighs."""

from collections.abc import Iterator, Sequence

from omnitable.engine.commands.offers import Offer, Targets
from omnitable.engine.commands.targets import creatures, enemies
from omnitable.engine.commands.verbs import Verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square
from omnitable.mechanics.effects.areas import ALSO, landing_places
from omnitable.mechanics.effects.casting import Aim, Cast, prepare, takes_enemy
from omnitable.mechanics.effects.kinds import Summon, Zone
from omnitable.mechanics.effects.power import Power
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import Subjects, worth
from omnitable.mechanics.effects.use import known


def power_offer(
    fight: AnyFight, me: AnyCreature, verb: Verb, power: Power, cost: str, icon: str
) -> Offer:
    """`icon` is for a power that has none of its own."""
    asks = [ALSO] if power.form.spreads and not fight.board else []
    given, targets = {"power": power}, _targets(fight, me, power)
    return Offer(verb, power.title, cost, "power", power.icon or icon, given, targets, asks, power)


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
    game = powers_of(fight)
    for aim in () if game.why_not(fight, me, power) else _aims(fight, me, power, foes):
        use, gain = game.use_of(fight, me, power), None
        if power.form.only_helps_one and not isinstance(aim, Square):
            gain = worth(use, power.steps, known([aim or me]))
            if gain <= 0:
                continue
        try:
            cast = prepare(use, aim)
        except Refused:
            continue
        yield gain or worth(use, power.steps, known(cast.subjects)), cast


def _aims(fight: AnyFight, me: AnyCreature, power: Power, foes: Subjects) -> Sequence[Aim]:
    form, board = power.form, fight.board
    if form.target == "ally":
        return fight.team(me.team)
    if form.target == "space" and form.has(Summon) and me.at and board:
        return [square for square in board.around(me.at, me.sheet.size) if board.fits(square)][:2]
    if not takes_enemy(fight, form):
        return [me.at if form.target == "space" else None]
    whom = fight.team(me.team) if form.is_area and form.affects == "allies" else foes
    on_squares = board and (form.is_area or (form.target == "space" and form.has(Zone)))
    return [each.at for each in whom] if on_squares else whom
