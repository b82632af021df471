"""A creature as a screen draws it."""

from math import ceil

from omnitable.engine.combat.durations import ending
from omnitable.engine.content.models import Item
from omnitable.engine.log.facts import signed
from omnitable.engine.play import ONE_OFF
from omnitable.engine.state.aside import status_ids, status_named
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.statuses import Status
from omnitable.table.view_models import BarView, Card, CreatureView, StatusView
from omnitable.table.views.cache import remembered


def creature_view(fight: AnyFight, creature: AnyCreature) -> CreatureView:
    rules, sheet = fight.rules, creature.sheet
    statuses = status_ids(fight, creature)
    badges = [_badge(fight, creature, status_named(fight, name)) for name in statuses]
    badges += _labels(fight, creature, timed=True)
    if one_off := creature.effects.get(ONE_OFF):
        label, why = f"Next roll {signed(one_off.amount)}", one_off.about or "From the GM."
        harmful = one_off.amount < 0
        badges.append(StatusView(id=ONE_OFF, label=label, help=why, icon="dice", harmful=harmful))

    def carried(item: Item) -> Card:
        gauge = rules.gauge(fight, creature, item)
        in_hand, plain = item.id == creature.holding, card(item)
        if not (gauge or in_hand):
            return plain
        return plain.model_copy(update={"in_hand": in_hand, "gauge": gauge})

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
            BarView(key=key, label=label, look=look, now=creature.values[key], most=most)
            for key, label, look, _ in rules.bars
            if (most := creature.maxima[key])
        ],
        badges=badges,
        budget=rules.budget(fight, creature),
        supplies=rules.supplies(fight, creature),
        weapons=[carried(each) for each in sheet.weapons],
        powers=[carried(each) for each in sheet.powers],
        sheet=rules.figures(creature),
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
