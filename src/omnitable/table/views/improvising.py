"""What the GM's controls for blasts, paint, weapons and stand-ins can choose from."""

from collections.abc import Iterator

from omnitable.engine.content.active_packs import available_weapons
from omnitable.engine.content.stand_in import StandIn
from omnitable.engine.gm.painting import PAINTS
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import as_choices
from omnitable.table.view_models.actions import Blank
from omnitable.table.view_models.gm import ImprovisingView
from omnitable.table.views.described import cover_choices
from omnitable.table.views.legend import legend


def improvising_view(fight: AnyFight) -> ImprovisingView:
    rules, names = fight.rules, legend(fight.rules)
    weapons = sorted(available_weapons(fight).values(), key=lambda each: each.name.casefold())
    return ImprovisingView(
        saves=as_choices(rules.saves),
        paints=as_choices({word: names[tile] for word, tile in PAINTS.items()}),
        covers=cover_choices(fight),
        bars=as_choices({bar.key: bar.label for bar in rules.bars}),
        weapons=as_choices({each.id: each.name for each in weapons}),
        stand_in=list(_blanks(rules.stand_in, rules.bars[-1].label)) if rules.stand_in else [],
    )


def _blanks(made: StandIn, health: str) -> Iterator[Blank]:
    usual = made.usual
    yield Blank(kind="number", label=health, template="health={}", default=str(usual.health))
    if made.defence:
        default = str(usual.defence)
        yield Blank(kind="number", label=made.defence, template="defence={}", default=default)
    yield Blank(kind="number", label=made.attack, template="attack={}", default=str(usual.attack))
    yield Blank(kind="text", label="Damage", template="damage={}", default=usual.damage)
    yield Blank(kind="flag", label="Melee", template="melee")
