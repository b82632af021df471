"""The order of play: rolled once, and bent for a round by Quick Draw or surprise."""

from collections.abc import Iterable, Sequence
from functools import partial

from omnitable.engine.combat.secrecy import is_sighted
from omnitable.engine.state.events import Checked
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.engine.state.order import change_order, rest_of_round
from omnitable.mechanics.initiative import OneAtATime, by_initiative, roll_for_order
from omnitable.rulesets.legends.combat.health import conscious
from omnitable.rulesets.legends.combat.rolls import skill_roll
from omnitable.rulesets.legends.combat.surprise import attackers_first, has_more_to_do
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.skills import SKILLS

BEGUN = "begun"  # among the fight's values: the last round in which anyone did anything
_RESEATED = "reseated"  # there too, once the GM’s order stands over the scores


def round_is_fresh(fight: Fight) -> bool:
    return fight.values.get(BEGUN) != fight.round


def roll_initiative(play: Play) -> list[Creature]:
    everyone = list(play.fight.creatures)

    def tie_breaks(me: Creature) -> tuple[int, ...]:
        # With no dice of Perception, a roll-off could never end.
        return *_tie_breaks(me), 0 if me.sheet.perception.dice else -1 - everyone.index(me.id)

    order = roll_for_order(play, partial(_roll, play), tie_breaks)
    seat(play.fight, order)
    play.fight.values.pop(_RESEATED, None)
    return order


def _roll(play: Play, me: Creature, purpose: str) -> Sum:
    roll = skill_roll(me, "perception", action=False)
    talents = [Modifier(each.name, each.initiative) for each in me.sheet.powers if each.initiative]
    return play.check(me, purpose, roll.code.pool(), [*roll.modifiers, *talents])


def _tie_breaks(me: Creature) -> tuple[int, ...]:
    sheet = me.sheet
    ratings = (sheet.rating(SKILLS[id]) for id in ("perception", "search", "dodge"))
    return any(each.acts_first for each in sheet.powers), *ratings, sheet.initiative_edge


def seat(fight: Fight, order: Iterable[Creature]) -> None:
    """Give each the spot that it keeps for the whole fight."""
    fight.values |= {f"{each.id}.spot": spot for spot, each in enumerate(order)}


def reseat(fight: Fight, order: Iterable[str]) -> None:
    seat(fight, (fight.creatures[id] for id in order))
    fight.values[_RESEATED] = 1


def follow_score(fight: Fight, me: Creature) -> None:
    usual = [each.id for each in _standing(fight, fight.order)]
    reseat(fight, by_initiative(fight, usual, me))
    change_order(fight, this_round(fight, usual))


def seat_newcomer(play: Play, me: Creature) -> None:
    """It rolls for its spot. Where the order was given and not rolled, it goes last."""
    fight = play.fight
    order, place = _standing(fight, fight.order), len(fight.order)
    if any("initiative" in each.values for each in order):
        roll = _roll(play, me, "Initiative")
        me.values["initiative"] = roll.total
        play.emit(Checked(me, roll))
        place = _place_among(fight, me, order)
    ahead_of = fight.order.index(order[place].id) if order[place:] else place
    fight.order = (*fight.order[:ahead_of], me.id, *fight.order[ahead_of:])
    seat(fight, [*order[:place], me, *order[place:]])


def seat_last(fight: Fight, me: Creature) -> None:
    seat(fight, [*(each for each in _standing(fight, fight.order) if each is not me), me])


def _spot(fight: Fight, me: Creature) -> int:
    return fight.values.get(f"{me.id}.spot", len(fight.creatures))


def _standing(fight: Fight, ids: Iterable[str]) -> list[Creature]:
    """The usual order."""
    by_score = _RESEATED not in fight.values
    return sorted(
        (fight.creatures[id] for id in ids),
        key=lambda each: (-each.values.get("initiative", 0) * by_score, _spot(fight, each)),
    )


def score(fight: Fight, me: Creature) -> int:
    """Before any Quick Draw. With no roll for initiative, a point is a place."""
    return me.values["initiative"] if "initiative" in me.values else -_spot(fight, me)


def _rank(fight: Fight, me: Creature, more: int = 0) -> tuple[int, ...]:
    bonus = me.effects.get("quick-draw", Effect()).amount + more
    return score(fight, me) + bonus, *(_tie_breaks(me) if "initiative" in me.values else [bonus])


def bonus_to_pass(fight: Fight, me: Creature, other: Creature) -> int:
    """The least Quick Draw that would put it ahead."""
    theirs = _rank(fight, other)
    level = max(1, theirs[0] - score(fight, me))
    return level + (_rank(fight, me, level) <= theirs)


def _place_among(fight: Fight, me: Creature, others: Sequence[Creature]) -> int:
    mine = _rank(fight, me)
    beaten = (place for place, each in enumerate(others) if _rank(fight, each) < mine)
    return next(beaten, len(others))


def this_round(fight: Fight, ids: Iterable[str], first: str | None = None) -> list[str]:
    order = _standing(fight, ids)
    if first:
        order.sort(key=lambda each: each.id != first)
    for me in [each for each in order if "quick-draw" in each.effects]:
        place = _place_among(fight, me, order[: order.index(me)])
        order.remove(me)
        order.insert(place, me)
    return [each.id for each in attackers_first(order)]


def rearrange(play: Play) -> None:
    """Put those who have yet to finish their turns in the order that now holds."""
    fight = play.fight
    if fight.turn is None:
        return
    me, waiting = fight.creatures[fight.turn], rest_of_round(fight)
    # The GM's new order does not take the turn from whoever is acting.
    order = this_round(fight, waiting, first=None if fight.acted is None else me.id)
    if tuple(order) == waiting:
        return
    if order[0] != me.id and has_more_to_do(me):
        play.note("{who}’s other actions wait for its own spot in the order.", who=me)
    else:
        tell_order(play, waiting, order)
    assert isinstance(fight.rules, OneAtATime)
    fight.rules.reorder(play, order)


def tell_order(play: Play, before: Sequence[str], order: Sequence[str]) -> None:
    """Only of a change that the players could see, so that it gives nobody hidden away."""

    def seen(ids: Sequence[str]) -> list[Creature]:
        creatures = (play.fight.creatures[id] for id in ids)
        return [each for each in creatures if conscious(each) and is_sighted(play.fight, each)]

    if tuple(before) != tuple(order) and seen(before) != seen(order):
        play.note("This round the order is {order}.", order=seen(order))


def roll_afresh(play: Play) -> None:
    fight = play.fight
    order = this_round(fight, [each.id for each in roll_initiative(play)])
    if fight.turn:
        waiting = rest_of_round(fight)
        assert isinstance(fight.rules, OneAtATime)
        fight.rules.reorder(play, sorted(waiting, key=[*order, *waiting].index))
