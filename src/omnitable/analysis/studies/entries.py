"""The kinds of creature in a fight, as a sweep names them. An edited one is a kind of its own."""

from typing import NamedTuple

from omnitable.engine.combat.arrivals import new_creature, unused
from omnitable.engine.content.models import Sheet
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.names import as_id


class Entry(NamedTuple):
    name: str
    members: list[AnyCreature]
    plain: bool  # whether they are as their template has them


def entries(fight: AnyFight) -> dict[str, Entry]:
    """By key. A template's id goes to those who are as it has them, or to its only kind."""
    by_template: dict[str, list[list[AnyCreature]]] = {}
    for each in taking_part(fight):
        kinds = by_template.setdefault(each.sheet.id, [])
        if kind := next((kind for kind in kinds if _alike(fight, kind[0], each)), None):
            kind.append(each)
        else:
            kinds.append([each])
    found: dict[str, Entry] = {}
    taken = {*by_template, *fight.creatures, *(each.team for each in fight.creatures.values())}
    for id, kinds in by_template.items():
        plain = [kind for kind in kinds if _as_made(fight, kind[0])]
        foes = [kind for kind in plain if kind[0].team != fight.scene.party]
        usual = kinds[0] if len(kinds) == 1 else next(iter(foes or plain), None)
        for kind in kinds:
            first = kind[0]
            if kind is usual:
                found[id] = Entry(_usual_name(fight, kind), kind, kind in plain)
                continue
            renamed = as_id(first.sheet.name) not in taken and first.name == first.sheet.name
            how = fight.team_name(first.team) if kind in plain else "edited"
            name = first.name if renamed else f"{first.name} ({how})"
            alone = len(kind) == 1 and first.id not in by_template
            key = first.id if alone else unused(as_id(name) or "edited", taken)
            taken.add(key)
            found[key] = Entry(name, kind, kind in plain)
    return found


def health(fight: AnyFight) -> str:
    """The one bar whose maximum no power raises, so that a difference there is the GM's doing."""
    return fight.rules.bars[-1].key


def _usual_name(fight: AnyFight, kind: list[AnyCreature]) -> str:
    names: set[str] = {each.sheet.name for each in kind}
    template: Sheet = fight.scene.templates.get(kind[0].sheet.id, kind[0].sheet)
    return names.pop() if len(names) == 1 else template.name


def _as_made(fight: AnyFight, creature: AnyCreature) -> bool:
    template = fight.scene.templates.get(creature.sheet.id)
    return template is not None and _alike(
        fight, creature, new_creature(fight.rules, "", "", creature.team, template)
    )


def _alike(fight: AnyFight, a: AnyCreature, b: AnyCreature) -> bool:
    """On one side, and differing in nothing but their names and what the fight has done to them."""
    party, bar = fight.scene.party, health(fight)
    return (
        (a.team == party) == (b.team == party)
        and a.maxima[bar] == b.maxima[bar]
        and dict(a.sheet, name="") == dict(b.sheet, name="")
    )
