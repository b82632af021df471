"""Spending rank points on powers, and choosing their evolutions."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from omnitable.engine.content.active_packs import cache_by_packs
from omnitable.engine.content.models import Item
from omnitable.engine.text.names import counted
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.entries import NUMERALS
from omnitable.rulesets.polyhedron.characters.build import Build, top_rank
from omnitable.rulesets.polyhedron.characters.choices import EVOLVED, Rank, rank_number
from omnitable.rulesets.polyhedron.characters.question import Question
from omnitable.rulesets.polyhedron.powers.cards import Power

UNLEARNED = "0"


@cache_by_packs(catalogue.GAME)
def held_power(id: str, rank: Rank) -> Power:
    """Until its evolution is chosen, a power of rank IV works as rank III."""
    return catalogue.powers()[id].at(rank if isinstance(rank, str) else min(rank, EVOLVED - 1))


@cache_by_packs(catalogue.GAME)
def _ladder(id: str, least: int) -> Mapping[str, Item]:
    """A power's ranks from `least` up, as options."""
    power = catalogue.powers()[id]
    ladder = {} if least else {UNLEARNED: Item(id=UNLEARNED, name="Not learned", origin="book")}
    for rank in power.every_rank:
        if rank_number(rank) >= least:
            held = held_power(id, rank)
            about = held.effect_text
            ladder[str(rank)] = Item(
                id=str(rank), name=held.title, origin=power.origin, about=about
            )
    return ladder


def _number(option: str) -> int:
    return int(option) if option.isdigit() else EVOLVED


def points_left(build: Build) -> int:
    return build.points_earned.total - build.points_spent


def upgrades(build: Build, ranks: Mapping[str, Rank], points: int) -> list[str]:
    """The class powers whose next rank those points would buy."""
    most = min(build.level, points)
    powers = build.class_.powers if build.class_ else ()
    return [id for id in powers if rank_number(ranks.get(id, 0)) < min(most, top_rank(id))]


def todo(build: Build) -> str | None:
    """Points that buy nothing yet are banked, and are nothing to do."""
    left = points_left(build)
    return f"Spend {counted(left, 'rank point')}." if upgrades(build, build.ranks, left) else None


def questions(build: Build) -> Iterator[Question]:
    own = build.class_.powers if build.class_ else ()
    evolving = [id for id, free in build.free_ranks.items() if free.rank >= EVOLVED]
    for id in dict.fromkeys([*own, *evolving, *build.choices.powers]):
        yield _question(build, id, id in own)


def _question(build: Build, id: str, own: bool) -> Question:
    power, free = catalogue.powers()[id], build.free_rank(id)
    bought = build.choices.powers.get(id, 0)
    now = max(rank_number(bought), free)

    def forbids(option: str) -> str | None:
        rank = _number(option)
        if not option.isdigit() and option not in power.evolutions:
            return "is an evolution of another power"
        if rank <= free:
            return None
        if rank > top_rank(id):
            return f"the highest rank is {NUMERALS[top_rank(id)]}"
        if not own:
            given = build.free_ranks.get(id)
            if given:
                return f"{given.source} gives rank {NUMERALS[free]}, and points cannot raise it"
            return "is not a power of your class"
        if rank > build.level:
            return f"rank {NUMERALS[rank]} needs level {rank}; you are level {build.level}"
        if rank > now:
            cost, left = build.points_for(id, rank) - build.points_for(id, now), points_left(build)
        else:
            cost, left = build.points_for(id, rank), _left_for(build, id)
        return f"needs {counted(cost, 'point')}; you have {max(0, left)}" if cost > left else None

    def note(option: str) -> str | None:
        cost = build.points_for(id, _number(option))
        return counted(cost, "point") if cost else "free" if option != UNLEARNED else None

    held = str(bought if rank_number(bought) >= free else free)
    undecided = held == str(EVOLVED) and not forbids(held)
    return Question(
        f"powers.{id}",
        "powers",
        power.name,
        _ladder(id, free),
        [] if undecided else [held],
        single=True,
        help=power.about,
        waits="" if build.class_ else "choose a class first",
        outside="",
        forbids=forbids,
        pointless=lambda option: "choose its evolution" if undecided and option.isdigit() else None,
        note=note,
        fallback=lambda option: str(min(_number(option) - 1, EVOLVED - 1)),
    )


def _left_for(build: Build, power: str) -> int:
    others = (build.points_for(id, rank) for id, rank in _paid_for(build).items() if id != power)
    return build.points_earned.total - sum(others)


@lru_cache(maxsize=8)
def _paid_for(build: Build) -> dict[str, int]:
    """The legal ranks that the points cover. Those of earlier levels are paid for first."""
    choices, left = build.choices, build.points_earned.total
    own = build.class_.powers if build.class_ else ()
    paid = {id: 0 for id in choices.powers if id in own}
    earlier = [powers for _, powers in sorted(choices.powers_by_level.items())]
    for powers in (*earlier, choices.powers):
        for id in paid:
            held = min(rank_number(powers.get(id, 0)), rank_number(choices.powers[id]))
            for rank in range(paid[id] + 1, min(held, build.level, top_rank(id)) + 1):
                cost = build.points_for(id, rank) - build.points_for(id, paid[id])
                if cost > left:
                    break
                paid[id], left = rank, left - cost
    return paid
