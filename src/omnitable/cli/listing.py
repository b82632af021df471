"""`omnitable content list`."""

import json
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table

from omnitable.engine.content.models import Item
from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import as_id, hint
from omnitable.engine.text.printable import printable
from omnitable.files.encounters.finding import as_items, bundled_encounters, bundled_missions
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.rulesets import ruleset
from omnitable.table.views.creatures import card


def print_content(kind: str, game: str, as_json: bool) -> None:
    rules = ruleset(game)
    catalogue = catalogue_of(rules)
    kinds: dict[str, Iterable[Item]] = {
        "weapons": catalogue.weapons.values(),
        "powers": catalogue.powers.values(),
        "statuses": catalogue.statuses.values(),
        "skills": catalogue.skills.values(),
        "enemies": catalogue.enemies.values(),
        "squad": catalogue.squad.values(),
        "encounters": as_items(bundled_encounters(rules)),
        "missions": as_items(bundled_missions(rules)),
        **rules.reference(),
    }
    if as_id(kind) not in kinds:
        raise Unusable(f'{rules.name} has no "{kind}" to list.{hint(kind, kinds)}')
    items = kinds[as_id(kind)]
    if as_json:
        fields = {"id", "name", "origin", "automation"}
        print(json.dumps([item.model_dump(include=fields) for item in items]))
        return
    table = Table("Id", "Name", "Origin", "What it is", box=box.SIMPLE_HEAD)
    table.columns[0].no_wrap = True
    for item in items:
        table.add_row(*map(printable, (item.id, item.name, item.origin, card(item).text)))
    Console(markup=False, highlight=False).print(table)
