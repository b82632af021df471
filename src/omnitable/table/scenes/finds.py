"""What was in an object goes to the party's stash when the object is used."""

from omnitable.engine.state.events import Event, Note, ObjectUsed
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.objects import Contents
from omnitable.table.scenes.stash import Goods, LooseWeapon, require_stash_capacity


def as_goods(loot: Contents) -> Goods:
    weapons = {str(place): LooseWeapon(each, each) for place, each in enumerate(loot.weapons)}
    return Goods(loot.credits, loot.supplies, weapons, loot.belongings)


def stash_gains(things: list[str]) -> Note:
    return Note("The party’s stash gains {things}.", {"things": things, "milestone": "loot"})


def with_finds(stash: Goods, before: AnyFight, events: list[Event]) -> Goods:
    """The stash after a command. Each find is put among its events."""
    for place, event in reversed([*enumerate(events)]):
        thing = before.objects.get(event.object) if isinstance(event, ObjectUsed) else None
        if thing and thing.loot and (things := as_goods(thing.loot).in_words(before.rules)):
            stash = stash.plus(as_goods(thing.loot))
            require_stash_capacity(stash)
            events.insert(place + 1, stash_gains(things))
    return stash
