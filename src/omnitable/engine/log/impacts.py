"""How an event looks as it lands. It is worked out for the log alone, and no rule reads it."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec.structs import astuple
from pydantic import BaseModel

from omnitable.engine.content.models import Item
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.events import Attacked, Damaged, Event, Harm, Landing, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.log_entries import Element, Impact, Shell


class ImpactFacts(BaseModel):
    element: Element | None = None
    breaks: Shell | None = None
    on: str | None = None
    area: list[str] = []
    # Of a burst. Under fog, players are sent the area that it would have on the map they know.
    centre: str | None = None
    radius: int = 0

    def shown(self) -> Impact | None:
        element = self.element if self.on or self.area else None
        if not (element or self.breaks):
            return None
        return Impact(element=element, breaks=self.breaks, on=self.on, area=self.area)


def impact_of(fight: AnyFight, event: Event, damage_type: str = "") -> ImpactFacts | None:
    """`damage_type` is what the GM has stated for this event."""
    match event:
        case Attacked(who, target, means, tone=tone, harm=harm) if harm or tone != "miss":
            return _on(fight, target, _words_of(fight, who.id, means), harm)
        case Damaged(target, cause, harm, by):
            words = [damage_type] if damage_type else _words_of(fight, by, cause)
            return _on(fight, target, words, harm)
        case Note(landing=Landing() as landing):
            return _of_landing(fight.rules, landing)
    return None


def element_of(rules: AnyRuleset, words: Iterable[str]) -> Element | None:
    """The first that the game knows, except that a tech power which burns looks like fire."""
    found = [rules.elements[word] for word in words if word in rules.elements]
    return "fire" if "fire" in found else next(iter(found), None)


def _on(
    fight: AnyFight, target: AnyCreature, words: Sequence[str], harm: Harm | None
) -> ImpactFacts | None:
    element, breaks = element_of(fight.rules, words), _broken(fight.rules, harm)
    return ImpactFacts(element=element, breaks=breaks, on=target.id) if element or breaks else None


def _broken(rules: AnyRuleset, harm: Harm | None) -> Shell | None:
    for change in harm.changes if harm else ():
        look = rules.bar(change.bar).look
        if change.before > 0 >= change.after and (look == "shield" or look == "barrier"):
            return look
    return None


def _of_landing(rules: AnyRuleset, landing: Landing) -> ImpactFacts | None:
    means, on, area, centre, radius = astuple(landing)
    element = element_of(rules, [means] if isinstance(means, str) else means.element_words())
    if element is None:
        return None
    return ImpactFacts(
        element=element,
        on=on.id if on else None,
        area=[str(square) for square in area],
        centre=str(centre) if centre else None,
        radius=radius,
    )


def _words_of(fight: AnyFight, who: str, name: str) -> Sequence[str]:
    """Those of the power, weapon or status that the log calls by this name."""
    me = fight.creatures.get(who)
    owner = me and fight.creatures.get(fight.rules.owner(me))
    sheets = [each.sheet for each in (me, owner) if each]
    items: Iterable[Item] = chain(
        *(each.powers for each in sheets),
        *(each.weapons for each in sheets),
        fight.scene.statuses.values(),
    )
    wanted = name.casefold()
    for item in items:
        if wanted in (item.name.casefold(), getattr(item, "title", "").casefold()):
            return item.element_words()
    return ()
