"""One thing about a fight, changed: how many of an enemy, a value, a weapon or a ruling."""

import re
from collections.abc import Callable, Iterator
from random import Random

from omnitable.analysis.studies.entries import entries, health
from omnitable.analysis.view_models import Variable
from omnitable.engine.combat.arrivals import dismiss, new_creature, recruit
from omnitable.engine.combat.morale import name_of
from omnitable.engine.combat.waves import as_they_come, with_everyone
from omnitable.engine.commands.arguments import whole_number
from omnitable.engine.commands.command import settle_after
from omnitable.engine.content.models import Weapon
from omnitable.engine.content.options import altered, rulings
from omnitable.engine.errors import Refused
from omnitable.engine.gm.values import with_value
from omnitable.engine.map.space import has_room, on_map
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.fight import MOST_CREATURES, AnyCreature, AnyFight, Latecomer
from omnitable.engine.state.morale import MOST_PERCENT, BreakingPoint, with_point
from omnitable.engine.text.log_entries import Choice
from omnitable.engine.text.names import as_id, hint
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.catalogue import catalogue_of, look_up
from omnitable.grid import Square

MOST_VALUES = 100


class NoRoom(Refused):
    """There are more than the map or a fight can hold."""


def parse_sweep(text: str) -> tuple[str, list[str]]:
    """
    >>> parse_sweep("varren.count = 1..3, 8")
    ('varren.count', ['1', '2', '3', '8'])
    """
    key, _, listed = text.partition("=")
    values: list[str] = []
    for part in filter(None, map(str.strip, listed.split(","))):
        if span := re.fullmatch(r"(\d{1,6})\s*\.\.\s*(\d{1,6})", part):
            values += map(str, range(int(span[1]), int(span[2]) + 1)[: MOST_VALUES + 1])
        else:
            values.append(part)
    if not 1 <= len(values) <= MOST_VALUES:
        raise Refused(f"A sweep is KEY=A,B,C with 1 to {MOST_VALUES} values, as varren.count=1..4.")
    return key.strip().lower(), values


def varied(setup: Setup, key: str, value: str) -> Setup:
    """`key` is options.RULING, WHO.count, WHO.morale, WHO.weapon, WHO.VALUE or ITEM.KEY.

    WHO is a combatant, a team, or the key of one of the `entries`.
    """
    fight = setup.fight.copy()
    subject, _, what = key.partition(".")
    subject = as_id(subject)
    if subject == "options":
        fight.options = altered(fight.options, what, value)
    elif what == "count":
        _set_count(fight, subject, whole_number(value))
    elif what == "morale" and (members := _chosen(with_everyone(fight), subject)):
        _set_morale(fight, subject, members, whole_number(value))
    elif chosen := {each.id for each in _chosen(with_everyone(fight), subject)}:
        _change(fight, chosen, lambda each: _changed(fight, each, what, value))
    elif not _change_item(fight, subject, what, value):
        known = [variable.key.partition(".")[0] for variable in variables(fight)]
        raise Refused(f'There is no "{subject}" to vary.{hint(subject, dict.fromkeys(known))}')
    return _mended(setup._replace(fight=fight))


def variables(fight: AnyFight) -> Iterator[Variable]:
    kinds = entries(with_everyone(fight))
    for id, (name, members, _) in kinds.items():
        if members[0].team != fight.scene.party:
            numbers, label = _numbers(range(len(members) + 4)), f"Number of {name}"
            yield Variable(key=f"{id}.count", label=label, kind="count", choices=numbers)
    available_weapons = [Choice(value=id, label=each.name) for id, each in _armoury(fight).items()]
    for id, (name, members, _) in kinds.items():
        for bar in fight.rules.bars:
            if most := members[0].maxima[bar.key]:
                numbers = _numbers(sorted({max(1, most * n // 4) for n in (2, 3, 4, 6, 8)}))
                label = f"{name}: {bar.label.lower()}"
                yield Variable(key=f"{id}.{bar.key}", label=label, kind="value", choices=numbers)
        label = f"{name}: weapon"
        yield Variable(key=f"{id}.weapon", label=label, kind="weapon", choices=available_weapons)
    shares = _numbers([0, 25, 50, 75])
    for point in fight.breaking_points:
        label = f"{name_of(fight, point)}: breaks at % {'lost' if point.of_team else 'health'}"
        yield Variable(key=f"{point.who}.morale", label=label, kind="value", choices=shares)
    for key, label, _, choices in rulings(fight.options):
        readings = [Choice(value=word, label=text) for word, text in choices.items()]
        yield Variable(key=f"options.{key}", label=label, kind="option", choices=readings)


def number_of(fight: AnyFight, who: str) -> int:
    """As WHO.count would count them."""
    return len(_chosen(with_everyone(fight), as_id(who)))


def _armoury(fight: AnyFight) -> dict[str, Weapon]:
    everyone = with_everyone(fight).creatures.values()
    carried = (weapon for each in everyone for weapon in each.sheet.weapons)
    return {**catalogue_of(fight.rules).weapons, **{each.id: each for each in carried}}


def _numbers(numbers: range | list[int]) -> list[Choice]:
    return [Choice(value=str(each), label=str(each)) for each in numbers]


def _chosen(fight: AnyFight, subject: str) -> list[AnyCreature]:
    if entry := entries(fight).get(subject):
        return entry.members
    return [each for each in taking_part(fight) if subject in (each.id, each.team)]


def _late(fight: AnyFight) -> dict[str, Latecomer]:
    """By the ids that `with_everyone` gives them."""
    ids = (each.id for each in as_they_come(fight, fight.late))
    return dict(zip(ids, fight.late, strict=True))


def _change(fight: AnyFight, ids: set[str], how: Callable[[AnyCreature], AnyCreature]) -> None:
    fight.late = tuple(
        each._replace(creature=how(each.creature.copy())) if id in ids else each
        for id, each in _late(fight).items()
    )
    fight.creatures |= {id: how(each) for id, each in fight.creatures.items() if id in ids}


def _set_morale(fight: AnyFight, subject: str, members: list[AnyCreature], percent: int) -> None:
    """A team's share lost, or else each one's share of health. They flee, unless it says not."""
    if not 0 <= percent <= MOST_PERCENT:
        raise Refused(f"A breaking point is a percentage up to {MOST_PERCENT}, and 0 is none.")
    late, was = _late(fight), {(each.who, each.of_team): each for each in fight.breaking_points}
    ids = [late[each.id].creature.id if each.id in late else each.id for each in members]
    of_team = members[0].team == subject and subject not in ids
    for who in [subject] if of_team else ids:
        point = was.get((who, of_team), BreakingPoint(who, of_team, 0))
        fight.breaking_points = with_point(fight.breaking_points, point._replace(percent=percent))


def _set_count(fight: AnyFight, subject: str, count: int) -> None:
    """Of a team, it is the rank and file who come and go. Each wave has its share of more."""
    whole, late = with_everyone(fight), _late(fight)
    present = _chosen(whole, subject)
    if not 0 <= count <= MOST_CREATURES - len(whole.creatures) + len(present):
        refusal = NoRoom if 0 < count <= MOST_CREATURES else Refused
        raise refusal(f"A fight holds from 0 to {MOST_CREATURES} creatures.")
    kinds = {each.id: entry for entry in entries(whole).values() for each in entry.members}
    usual = max(
        present, key=lambda each: (kinds[each.id].plain, len(kinds[each.id].members)), default=None
    )
    if usual and not kinds[usual.id].plain:
        sheet = usual.sheet
    else:
        sheet = look_up(usual.sheet.id if usual else subject, fight.scene.templates, "enemy")
    foes = [each for each in taking_part(whole) if each.team != fight.scene.party]
    beside = present or foes or list(whole.creatures.values())
    acting, bar = fight.rules.active(whole), health(fight)
    ranked = sorted(present, key=lambda each: (kinds[each.id].plain, each not in acting))
    spare = [each.id for each in ranked[count:]]
    fight.late = tuple(each for id, each in late.items() if id not in spare)
    for each in [fight.creatures[id] for id in spare if id not in late]:
        dismiss(SeededPlay(fight, Random(0)), each)  # if it was its turn, the turn passes
    for number in range(len(present), count):
        model = beside[number % len(beside)]
        creature = recruit(whole, sheet, model.team if present or foes else "enemies")
        if usual and usual.maxima[bar] != creature.maxima[bar]:
            creature.fill(bar, usual.maxima[bar])
        creature.at = model.at and _room(whole, creature, model.at)
        whole.creatures[creature.id] = creature
        own = (
            p for p in fight.breaking_points if usual and (p.who, p.of_team) == (usual.id, False)
        )
        fight.breaking_points += tuple(each._replace(who=creature.id) for each in own)
        if model.id in late:
            fight.late += (Latecomer(creature, late[model.id].round),)
        else:
            fight.creatures[creature.id] = creature


def _room(fight: AnyFight, me: AnyCreature, near: Square) -> Square:
    """The shortest walk away, then through doors, then wherever anyone else can walk.

    Ground that nobody can reach is left empty, since a fight with someone there could not end.
    """
    board = on_map(fight)
    for ground, limit in ((board, 4), (board, None), (board.opened(), None)):
        cost = ground.reach(near, limit=limit).cost
        for square in sorted(cost, key=cost.__getitem__):
            if has_room(fight, me, square):
                return square
    elsewhere: set[Square] = set()
    for each in fight.creatures.values():
        if each.at and each.at not in elsewhere:
            elsewhere.update(board.opened().reach(each.at).cost)
    for square in sorted(
        elsewhere, key=lambda square: (board.geometry.distance(near, square), square)
    ):
        if has_room(fight, me, square):
            return square
    raise NoRoom(f"The map has no room for another {me.sheet.name}.")


def _changed(fight: AnyFight, creature: AnyCreature, what: str, value: str) -> AnyCreature:
    if what == "weapon":
        weapon = look_up(value, _armoury(fight), "weapon")
        others = (each for each in creature.sheet.weapons[1:] if each.id != weapon.id)
        return _refitted(fight, creature, weapons=(weapon, *others))
    if any(bar.key == what for bar in fight.rules.bars):
        creature = with_value(fight, creature, f"{what}.max", value)
    return with_value(fight, creature, what, value)


def _change_item(fight: AnyFight, item: str, what: str, value: str) -> bool:
    def kinds(creature: AnyCreature) -> list[str]:
        return [
            kind
            for kind in ("weapons", "powers")
            if any(each.id == item for each in getattr(creature.sheet, kind))
        ]

    def changed(creature: AnyCreature) -> AnyCreature:
        gear = {
            kind: tuple(
                altered(each, what, value) if each.id == item else each
                for each in getattr(creature.sheet, kind)
            )
            for kind in kinds(creature)
        }
        return _refitted(fight, creature, **gear)

    carriers = {id for id, each in with_everyone(fight).creatures.items() if kinds(each)}
    _change(fight, carriers, changed)
    return bool(carriers)


def _refitted(fight: AnyFight, old: AnyCreature, **gear: object) -> AnyCreature:
    """With new gear, loaded, and all else as it was."""
    sheet = old.sheet.model_validate({**dict(old.sheet), **gear})
    new = new_creature(fight.rules, old.id, old.name, old.team, sheet)
    new.at, new.hidden, new.effects, new.aside = old.at, old.hidden, old.effects, old.aside
    for table, before in ((new.values, old.values), (new.maxima, old.maxima)):
        table |= {key: value for key, value in before.items() if "." not in key}
    return new


def _mended(setup: Setup) -> Setup:
    """Newcomers act last, and those who have gone leave no gap in the order."""
    fight = setup.fight
    by_team = fight.rules.team_turns
    present = dict.fromkeys(each.team if by_team else each.id for each in taking_part(fight))
    if fight.round:
        order = [*fight.order, *(each for each in present if each not in fight.order)]
        fight.order = tuple(each for each in order if each in present)
        settle_after(SeededPlay(fight, Random(0)))
    statuses = [pair for pair in setup.statuses if pair[0] in fight.creatures]
    opening = tuple(each for each in setup.order if each in present)
    return Setup(fight, opening, statuses, surprised=setup.surprised)
