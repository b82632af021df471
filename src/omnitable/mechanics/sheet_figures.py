"""Numbers that several games show on a sheet in the same way."""

from collections.abc import Iterable, Sequence

from omnitable.engine.content.display import Gauge, Value
from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.content.models import Sheet
from omnitable.engine.log.facts import signed, step
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.state.modifiers import Modifier, add_up


def plain_values(sheet: Sheet, keys: Iterable[str]) -> list[Value]:
    """Each as the sheet has it, under the name of its key."""
    return [
        Value(label=key.replace("_", " ").capitalize(), value=str(getattr(sheet, key)), key=key)
        for key in keys
    ]


def gauge_of(who: AnyCreature, label: str, key: str, note: str = "") -> Gauge | None:
    """Of a value with a maximum, if it has that value."""
    if key not in who.values:
        return None
    return Gauge(label=label, now=who.values[key], most=who.maxima[key], note=note, key=key)


def d20_figure(key: str, label: str, modifiers: Sequence[Modifier]) -> Figure:
    bonus = add_up(label, modifiers)
    throws = [Throw(label=label, notation=f"1d20{bonus.total:+}")]
    sources = step(bonus).terms
    return Figure(key=key, label=label, value=signed(bonus.total), sources=sources, throws=throws)
