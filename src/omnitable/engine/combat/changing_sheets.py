"""A creature takes another sheet in the middle of play."""

from random import Random

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.content.models import Sheet
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight


def refitted(fight: AnyFight, old: AnyCreature, sheet: Sheet) -> AnyCreature:
    """Each value moves by as much as the sheet has, so wounds and spent supplies are kept."""
    rules = fight.rules
    was, now = _unhurt(fight, old, old.sheet), _unhurt(fight, old, sheet)
    new, bars = old.copy(), {bar.key for bar in rules.bars}
    new.sheet = sheet
    new.name = sheet.name if sheet.name != old.sheet.name else old.name
    if all(each.id != old.holding for each in rules.weapons(new)):
        new.holding = now.holding
    for key in was.values.keys() - now.values.keys():
        new.values.pop(key, None)
        new.maxima.pop(key, None)
    for key, most in now.maxima.items():
        new.maxima[key] = max(0, old.maxima.get(key, 0) + most - was.maxima.get(key, 0))
    for key, fresh in now.values.items():
        value = old.values.get(key, 0) if key in was.values else 0
        if key not in bars or rules.conscious(old):
            # A smaller sheet is no wound, so it fells nobody.
            least = min(value, int(key in bars), fresh)
            value = max(least, value + fresh - was.values.get(key, 0))
        new.values[key] = min(value, new.maxima.get(key, value))
    return new


def _unhurt(fight: AnyFight, old: AnyCreature, sheet: Sheet) -> AnyCreature:
    """As it would enter this fight, whose rulings may bear on its maxima."""
    trial = fight.copy()
    fresh = trial.creatures[old.id] = new_creature(fight.rules, old.id, old.name, old.team, sheet)
    fresh.at = old.at
    fight.rules.settle(SeededPlay(trial, Random(0)), fresh)
    return fresh
