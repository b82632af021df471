"""Each house weapon and power beside others of its kind, in the same hands, in short bouts.

A weapon scores the points that it takes in a round from a target that stands idle. It fails if it
outdoes all its peers, or all of them outdo it.

A power scores what it adds, each round, to its side's lead over enemies who fight back: each bout
is played with it and without it, on the same dice. A few bouts in every setting pick the likeliest,
and fresh dice must then show that it gains there. In the same way, a peer must be shown to beat it
somewhere. A house entry for which either is not shown fails, and the exit status is then 1.

Beside each score is its 95% margin. Weight, stealth and higher ranks are not weighed.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import inf, sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

from benchmarks.bouts import Setting, bout, lead, plain, ranges, settings
from omnitable.engine.content.models import Item, Power, Sheet, Weapon
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import ruleset

FIGHTS = 256  # the most bouts in one setting, for a power whose gain is hard to see
WEAPON_BOUTS = 30
SCOUTING = "abc"  # a seed to a letter, for the bouts that pick the settings
LONG_SCOUTING = "abcdefghijkl"  # for a power whose moment comes too seldom for those
LIKELIEST = 6  # settings that are played further
FIRST_LOOK = 16  # bouts, which then double
SURE = 1.5  # in margins; with hundreds of entries, one margin would pass several by chance
CLEAR = 0.1  # the share by which one weapon must lead another to outdo it
SLIGHT = 0.05  # a gain of less than this share of a soldier's fire counts for nothing

Row = list[list[float]]  # for each target, the score of each bout
Gap = Callable[[str], float]  # by how much one thing leads another, with the dice of a seed


class Edge(NamedTuple):
    where: str
    gaps: list[float]
    shown: bool

    def __str__(self) -> str:
        return (
            f"{fmean(self.gaps):5.1f} ±{margin(self.gaps):4.1f} in {len(self.gaps):3}, {self.where}"
        )


class Trials:
    """One user with some powers, in every setting. No bout is played twice."""

    def __init__(self, places: Sequence[Setting], hands: Sheet, *powers: Power) -> None:
        user = hands.model_copy(update={"powers": powers})
        self.setups = {each.name: bout(each, user) for each in places}
        self.played: dict[tuple[str, str], float] = {}

    def lead(self, place: str, seed: str) -> float:
        if (place, seed) not in self.played:
            self.played[place, seed] = lead(self.setups[place], f"{place}/{seed}")
        return self.played[place, seed]

    def gap(self, other: "Trials", place: str, seed: str) -> float:
        return self.lead(place, seed) - other.lead(place, seed)

    def over(self, other: "Trials") -> dict[str, Gap]:
        return {place: partial(self.gap, other, place) for place in self.setups}


def run(games: Sequence[str], fights: int) -> None:
    failures = []
    for game in games:
        print(f"\n{game}")
        for item, fault in (*weapons(game, min(fights, WEAPON_BOUTS)), *powers(game, fights)):
            if item.origin == "house":
                failures.append(f"{game}: {item.id} {fault}")
    if failures:
        sys.exit("\n".join(["", *failures]))


def by_kind(items: Mapping[str, Item], *keys: str) -> dict[str, list]:
    """Each kind that has a house entry. With no such key, all are of one kind."""
    kinds: dict[str, list[Item]] = {}
    for item in items.values():
        kind = next((getattr(item, key) for key in keys if hasattr(item, key)), "all")
        kinds.setdefault(kind, []).append(item)
    return {kind: its for kind, its in kinds.items() if any(each.origin == "house" for each in its)}


def margin(scores: Sequence[float]) -> float:
    return 1.96 * stdev(scores) / sqrt(len(scores)) if len(scores) > 1 else inf


def weapons(game: str, fights: int) -> Iterator[tuple[Item, str]]:
    """Prints each, and yields those that fail."""
    catalogue = bundled_catalogue(ruleset(game))
    soldier, columns = next(iter(catalogue.squad.values())), [each.name for each in ranges(game)]
    for kind, peers in by_kind(catalogue.weapons, "kind").items():
        print(f"  Weapons, {kind}, with {soldier.name}. Columns: {', '.join(columns)}")
        rows = {each.id: weapon_row(game, soldier, each, fights) for each in peers}
        for weapon in peers:
            row, rest = rows[weapon.id], [rows[id] for id in rows if id != weapon.id]
            fault = verdict(row, rest)
            whole = f"| {fmean(overall(row)):5.1f} ±{margin(overall(row)):4.1f}"
            print(f"    {weapon.id:26}", *(f"{fmean(each):6.1f}" for each in row), whole, fault)
            if fault:
                yield weapon, fault


def weapon_row(game: str, hands: Sheet, weapon: Weapon, fights: int) -> Row:
    armed = hands.model_copy(update={"weapons": (weapon,), "powers": ()})
    setups = {each.name: bout(each, armed) for each in ranges(game)}
    return [
        [lead(setup, f"{name}/{n}", idle=True) for n in range(fights)]
        for name, setup in setups.items()
    ]


def overall(row: Row) -> list[float]:
    return [fmean(each) for each in zip(*row, strict=True)]


def outdoes(one: Row, other: Row) -> bool:
    """Behind in no column, and clearly ahead on the whole by more than chance."""
    if any(fmean(a) < fmean(b) for a, b in zip(one, other, strict=True)):
        return False
    gaps = [a - b for a, b in zip(overall(one), overall(other), strict=True)]
    return fmean(gaps) > max(SURE * margin(gaps), CLEAR * abs(fmean(overall(other))))


def verdict(row: Row, peers: Sequence[Row]) -> str:
    if peers and all(outdoes(row, each) for each in peers):
        return "is BEST everywhere"
    return "is WORST everywhere" if peers and all(outdoes(each, row) for each in peers) else ""


def powers(game: str, fights: int) -> Iterator[tuple[Item, str]]:
    """Prints each, and yields those that fail."""
    catalogue, places = bundled_catalogue(ruleset(game)), settings(game)
    least = least_gain(game)
    for school, peers in by_kind(catalogue.powers, "school", "source").items():
        hands = plain(max(catalogue.squad.values(), key=lambda each: known(each, peers)))
        print(f"  Powers, {school}, with {hands.name}. A gain must reach {least:.1f}.")
        without = Trials(places, hands)
        trials = {each.id: Trials(places, hands, each) for each in peers}
        for power in peers:
            gains = trials[power.id].over(without)
            use = edge(gains, least, fights)
            if not (use and use.shown):
                use = with_an_owner(game, power, least, fights) or use
            if not (use and use.shown):
                use = edge(gains, least, fights, LONG_SCOUTING) or use
            loss = edge(rivals(power.id, trials), least, fights)
            faults = [] if use and use.shown else ["is NOT SHOWN to be of use"]
            faults += [] if loss and loss.shown else ["is NOT SHOWN to be beaten"]
            print(f"    {power.id:20} gains {use or 'nothing'!s:46} loses {loss}", *faults)
            yield from ((power, each) for each in faults)
    print("  Control: no power, and other dice:", control(without, least, fights))


def control(without: Trials, least: float, fights: int) -> str:
    """Luck alone, put to the same test as a power."""

    def luck(place: str, seed: str) -> float:
        return without.lead(place, f"{seed} again") - without.lead(place, seed)

    found = edge({place: partial(luck, place) for place in without.setups}, least, fights)
    return f"PASSED BY CHANCE, {found}" if found and found.shown else "not shown, as it should be"


def least_gain(game: str) -> float:
    soldier = next(iter(bundled_catalogue(ruleset(game)).squad.values()))
    return SLIGHT * fmean(overall(weapon_row(game, soldier, soldier.weapons[0], WEAPON_BOUTS)))


def known(sheet: Sheet, powers: Sequence[Power]) -> int:
    return len({each.id for each in sheet.powers} & {each.id for each in powers})


def with_an_owner(game: str, power: Power, least: float, fights: int) -> Edge | None:
    """A power may need the gun, the skill or the other powers of someone who comes with it."""
    places, gaps = settings(game), {}
    for owner in bundled_catalogue(ruleset(game)).templates.values():
        if known(owner, [power]) and owner.size == 1:
            rest = [each for each in owner.powers if each.id != power.id]
            found = Trials(places, owner, *rest, power).over(Trials(places, owner, *rest))
            gaps |= {f"{place}, with {owner.id}": gap for place, gap in found.items()}
    return edge(gaps, least, fights)


def rivals(id: str, trials: Mapping[str, Trials]) -> dict[str, Gap]:
    """In each setting, the lead over one power of the peer that seems best there."""
    mine, peers, found = trials[id], [each for each in trials if each != id], {}
    for place in mine.setups if peers else ():
        best = max(peers, key=lambda each: sum(trials[each].lead(place, n) for n in SCOUTING))
        found[f"{place}, to {best}"] = partial(trials[best].gap, mine, place)
    return found


def edge(gaps: Mapping[str, Gap], least: float, fights: int, seeds: str = SCOUTING) -> Edge | None:
    """The first place where a lead of `least` or more is shown, or else the nearest miss."""
    scouted = {place: [gap(seed) for seed in seeds] for place, gap in gaps.items()}
    places = [place for place, found in scouted.items() if any(found)]
    places.sort(key=lambda each: fmean(scouted[each]) + median(scouted[each]), reverse=True)
    places, tried, bouts = places[:LIKELIEST], {}, min(FIRST_LOOK, fights)
    while places and bouts <= fights:
        for place in list(places):
            found = [gaps[place](str(n)) for n in range(bouts)]
            if fmean(found) >= max(least, SURE * margin(found)):
                return Edge(place, found, shown=True)
            tried[place] = Edge(place, found, shown=False)
            if fmean(found) <= 0 or fmean(found) + margin(found) / 2 < least:
                places.remove(place)
        bouts *= 2
    return max(tried.values(), key=lambda each: (len(each.gaps), fmean(each.gaps)), default=None)
