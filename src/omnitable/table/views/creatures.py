"""A creature as a screen draws it."""

from dataclasses import fields
from functools import lru_cache
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from omnitable.engine.combat.durations import ending
from omnitable.engine.content.display import Value
from omnitable.engine.content.models import Item
from omnitable.engine.log.facts import signed
from omnitable.engine.play import ONE_OFF
from omnitable.engine.state.aside import status_ids, status_named
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature, Effect
from omnitable.engine.state.statuses import Status
from omnitable.table.view_models.creatures import BarView, Card, CreatureView, StatusView
from omnitable.table.views.cache import remembered


class _Before(NamedTuple):
    """The costly parts of a creature's last view. Most commands leave most creatures alone."""

    state: tuple[object, ...]
    figures: list[Value]
    cards: dict[int, Card]  # by the `id` of an item of its sheet


_bar = lru_cache(maxsize=4096)(BarView)
_state_of = attrgetter(*(each.name for each in fields(Creature)))


@remembered
def _by_sheet(sheet: object) -> dict[str, _Before]:
    """By id, the creatures that have this very sheet."""
    return {}


def _before(fight: AnyFight, creature: AnyCreature) -> _Before:
    alike = _by_sheet(creature.sheet)
    before = alike.get(creature.id)
    if before is None or before.state != _state_of(creature):
        before = _Before(_state_of(creature.copy()), fight.rules.figures(creature), {})
        alike[creature.id] = before
    return before


def creature_view(fight: AnyFight, creature: AnyCreature) -> CreatureView:
    rules, sheet = fight.rules, creature.sheet
    statuses = status_ids(fight, creature)
    badges = [_badge(fight, creature, status_named(fight, name)) for name in statuses]
    badges += _labels(fight, creature, timed=True)
    if one_off := creature.effects.get(ONE_OFF):
        label, why = f"Next roll {signed(one_off.amount)}", one_off.about or "From the GM."
        harmful = one_off.amount < 0
        badges.append(StatusView(id=ONE_OFF, label=label, help=why, icon="dice", harmful=harmful))

    before = _before(fight, creature)

    def carried(item: Item) -> Card:
        gauge = rules.gauge(fight, creature, item)
        in_hand, plain = item.id == creature.holding, card(item)
        if not (gauge or in_hand):
            return plain
        last = before.cards.get(id(item))
        if not (last and (last.in_hand, last.gauge) == (in_hand, gauge)):
            last = plain.model_copy(update={"in_hand": in_hand, "gauge": gauge})
            before.cards[id(item)] = last
        return last

    return CreatureView(
        name=creature.name,
        team=creature.team,
        at=str(creature.at) if creature.at else None,
        size=sheet.size,
        icon=sheet.icon,
        about=sheet.about,
        origin=sheet.origin,
        hidden=creature.hidden,
        down=not rules.conscious(creature),
        aside=creature.aside.why if creature.aside else None,
        statuses=statuses,
        values=rules.values_of(fight, creature),
        bars=[
            _bar(key=key, label=label, look=look, now=creature.values[key], most=most)
            for key, label, look, _ in rules.bars
            if (most := creature.maxima[key])
        ],
        badges=badges,
        budget=rules.budget(fight, creature),
        supplies=rules.supplies(fight, creature),
        weapons=[carried(each) for each in sheet.weapons],
        powers=[carried(each) for each in sheet.powers],
        sheet=before.figures,
    )


def veiled_view(fight: AnyFight, creature: AnyCreature, with_bars: bool) -> CreatureView:
    """An enemy whose numbers are secret: only what anyone could tell by looking."""
    rules, sheet = fight.rules, creature.sheet
    statuses = status_ids(fight, creature)
    tenths = [
        BarView(key=key, label=label, look=look, now=ceil(10 * left / most), most=10, exact=False)
        for key, label, look, _ in (rules.bars if with_bars else ())
        if (most := creature.maxima[key])
        for left in [min(max(creature.values[key], 0), most)]
    ]
    return CreatureView(
        name=creature.name,
        team=creature.team,
        at=str(creature.at) if creature.at else None,
        size=sheet.size,
        icon=sheet.icon,
        about="",
        origin=sheet.origin,
        hidden=False,
        down=not rules.conscious(creature),
        aside=creature.aside.why if creature.aside else None,
        statuses=statuses,
        values={},
        bars=tenths,
        badges=[status_view(status_named(fight, name)) for name in statuses]
        + _labels(fight, creature, timed=False),
        budget=[],
        supplies=[],
        weapons=[
            Card(id=each.id, name=each.name, origin=each.origin, text="", in_hand=True)
            for each in sheet.weapons
            if each.id == creature.holding
        ],
        powers=[],
        sheet=[],
    )


@remembered
def card(item: Item) -> Card:
    text = " ".join(filter(None, [item.about, item.rules_text()]))
    return Card(id=item.id, name=item.name, origin=item.origin, text=text)


def status_view(status: Status) -> StatusView:
    help = status.help + " House." * (status.origin == "house")
    return StatusView(
        id=status.id, label=status.name, help=help, icon=status.icon, harmful=status.harmful
    )


def _badge(fight: AnyFight, holder: AnyCreature, status: Status) -> StatusView:
    effect, view = holder.effects.get(status.id, Effect()), status_view(status)
    about = fight.creatures[effect.about].name if effect.about in fight.creatures else "someone"
    view.label = status.badge(effect.amount, about)
    view.ends = ending(fight, holder, effect.until) if effect.until else None
    return view


def _labels(fight: AnyFight, holder: AnyCreature, timed: bool) -> list[StatusView]:
    return [
        StatusView(
            id=name,
            label=effect.label,
            help="The GM says what it does.",
            icon="label",
            harmful=False,
            ends=ending(fight, holder, effect.until) if timed and effect.until else None,
        )
        for name, effect in holder.labels.items()
    ]
