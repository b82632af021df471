"""What a creature could do now. Browser, terminal and bots all work from offers.

An offer has no checks of its own: it is open if the verb accepts one of its candidates.
"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from omnitable.engine.combat.exploring import why_stuck
from omnitable.engine.commands import walking
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.getting_away import get_away
from omnitable.engine.commands.interacting import interact
from omnitable.engine.commands.verbs import Verb
from omnitable.engine.content.models import Item
from omnitable.engine.map.space import doors_in_reach, reachable, within_reach
from omnitable.engine.state.aside import has_fled, people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.statuses import forbidding
from omnitable.grid import Square

Group = Literal["start", "attack", "move", "power", "other", "end"]


class Ask(NamedTuple):
    """A parameter that the player fills in. Its kind comes from the verb's signature."""

    name: str
    label: str
    default: Any = None
    least: int | None = None
    most: int | None = None
    choices: Mapping[str, str] | None = None  # value → label


class Targets(NamedTuple):
    """The candidates for one parameter, likeliest first. They are found only when wanted."""

    name: str
    kind: Literal["creature", "square"]
    find: Callable[[], Sequence[AnyCreature] | Sequence[Square]]
    if_none: str
    # A short cut for screens: if the first and last are legal, all these are, and no other is.
    alike: Callable[[], Sequence[Square]] | None = None
    anywhere: bool = False  # any square may be tried, and the candidates are only the nearest


class Offer(Struct):
    verb: Verb
    label: str
    cost: str
    group: Group
    icon: str
    given: Mapping[str, Any] = {}
    targets: Targets | None = None
    asks: Sequence[Ask] = ()
    item: Item | None = None  # the weapon or power that it uses
    pointless: str | None = None  # why it is closed although the rules would allow it

    def command(self, me: AnyCreature | None, target: object = None) -> Command:
        """The command at one target, with every ask at its default."""
        arguments = dict(self.given)
        for ask in self.asks:
            if ask.default is not None:
                arguments[ask.name] = ask.default
        if self.targets:
            arguments[self.targets.name] = target
        return Command(me, self.verb, arguments)

    def trials(self, fight: AnyFight, me: AnyCreature | None) -> Iterator[tuple[Any, str | None]]:
        """Each candidate, with the reason that it is refused, or none if it is legal."""
        for target in self.targets.find() if self.targets else (None,):
            yield target, self.command(me, target).refusal(fight) or self.pointless

    def closed(self, fight: AnyFight, me: AnyCreature | None) -> str | None:
        first = None
        for _, reason in self.trials(fight, me):
            if reason is None:
                return None
            first = first or reason
        return first or (self.targets.if_none if self.targets else None)


def offers_now(fight: AnyFight, among: Container[str] | None = None) -> dict[str, list[Offer]]:
    """The offers of these creatures or of everyone, the active first."""
    among = fight.creatures if among is None else among
    rules = fight.rules
    found = {me.id: list(rules.offers(fight, me)) for me in rules.active(fight) if me.id in among}
    for me in rules.active(fight) if fight.objects else ():
        if me.id in found:
            found[me.id] += _objects_at_hand(fight, me)
    for me in rules.active(fight) if fight.fleeing else ():
        if me.id in found and me.id in fight.fleeing:
            found[me.id].append(Offer(get_away, "Get away", "Free", "move", "flee"))
    for me in people(fight).values():
        if (
            me.id in among
            and me.id not in found
            and (not me.aside or (fight.exploring and not has_fled(me)))
        ):
            awake = rules.conscious(me)
            offers = (
                rules.offers_off_turn(fight, me) if awake else rules.offers_while_down(fight, me)
            )
            free = [*_walking(fight, me), *_objects_at_hand(fight, me)] * (
                awake and fight.exploring
            )
            if listed := [*free, *offers]:
                found[me.id] = listed
    return found


def _objects_at_hand(fight: AnyFight, me: AnyCreature) -> Iterator[Offer]:
    cost = None if fight.exploring else fight.rules.object_cost
    price = fight.rules.price(cost) if cost else "Free"
    for thing in fight.objects.values():
        near = not fight.board or (me.at and within_reach(fight, thing, me.at, me.sheet.size))
        if near and thing.action and thing.state == "unused" and not thing.hidden:
            label = f"{thing.action}: {thing.name}"
            icon = "door" if thing.icon == "lock" else thing.icon  # a padlock marks a closed offer
            yield Offer(interact, label, price, "other", icon, {"object": thing})


def _walking(fight: AnyFight, me: AnyCreature) -> Iterator[Offer]:
    if not (fight.exploring and fight.board and me.at):
        return
    if not (fight.rules.has_speed(fight, me) or forbidding(fight, me, "move")):
        return  # a crate or a turret is offered nothing, and one who is held is told why
    nowhere, stuck = f"{me.name} has nowhere to go.", why_stuck(fight, me)
    squares = Targets("square", "square", lambda: reachable(fight, me, 2), nowhere, anywhere=True)
    yield Offer(walking.move, "Move", "Free", "move", "move", targets=squares, pointless=stuck)
    if near := doors_in_reach(fight, me):
        doors = Targets("square", "square", lambda: near, "")
        yield Offer(walking.door, "Door", "Free", "move", "door", targets=doors)
