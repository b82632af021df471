"""What the GM gives one creature or takes from it, and what that makes of its sheet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from omnitable.engine.content.models import LARGEST, Item, Sheet, Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyCreature
from omnitable.files.packs.catalogue import build_sheet, catalogue_of, look_up
from omnitable.files.sheets.sections import entry_for
from omnitable.table.characters.gifts import Gift


class Loot(NamedTuple):
    """A number below 0 takes away."""

    credits: int = 0
    supplies: Mapping[str, int] = {}
    weapons: Sequence[str] = ()
    belongings: Sequence[str] = ()
    taken: Sequence[str] = ()  # belongings
    dropped: Sequence[str] = ()  # weapons

    @property
    def changes_the_sheet(self) -> bool:
        return any((self.credits, self.weapons, self.belongings, self.taken, self.dropped))

    def announce(self, play: AnyPlay, who: AnyCreature) -> None:
        rules = play.fight.rules
        require_supplies(rules, self.supplies)
        credits = f"{abs(self.credits):,} credit{'s' * (abs(self.credits) != 1)}"
        amounts = [(credits, self.credits)]
        amounts += [(f"{rules.stock[key]} × {abs(n):,}", n) for key, n in self.supplies.items()]
        gains = [*(text for text, n in amounts if n > 0), *self._found(rules), *self.belongings]
        losses = [*(text for text, n in amounts if n < 0), *self._lost(who.sheet), *self.taken]
        if not (gains or losses):
            raise Refused("There is nothing to give.")
        if gains:
            milestone = "loot" if who.team == play.fight.scene.party else None
            play.note("{who} gets {things}.", who=who, things=gains, milestone=milestone)
        if losses:
            play.note("{who} parts with {things}.", who=who, things=losses)

    def resupply(self, rules: AnyRuleset, who: AnyCreature) -> None:
        for key, n in self.supplies.items():
            who.values[key] = _added(who.name, who.values[key], n, rules.stock[key])

    def on_sheet(self, rules: AnyRuleset, sheet: Sheet, purse: int | None = None) -> Sheet:
        """A character's `purse` is in the roster, where its player may have spent from it."""
        _added(sheet.name, sheet.credits if purse is None else purse, self.credits, "credits")
        kept = [each for each in sheet.weapons if each not in self._lost(sheet)]
        table = {key: value for key, value in sheet if key in sheet.model_fields_set} | {
            "credits": min(max(0, sheet.credits + self.credits), LARGEST),
            "belongings": self._belongings(sheet),
            "weapons": [*kept, *self._found(rules)],
        }
        return build_sheet(rules, catalogue_of(rules), sheet.id, table, sheet.name)

    def as_gift(self, rules: AnyRuleset, sheet: Sheet) -> Gift:
        """For the character who has this sheet in the campaign."""
        known = dict[str, Item](catalogue_of(rules).weapons)
        found = [each.id for each in self._found(rules)]
        lost = [entry_for(each, known) or each.id for each in self._lost(sheet)]
        return Gift(self.credits, 0, found, lost, self.belongings, self.taken)

    def _found(self, rules: AnyRuleset) -> list[Weapon]:
        return [look_up(name, catalogue_of(rules).weapons, "weapon") for name in self.weapons]

    def _lost(self, sheet: Sheet) -> list[Weapon]:
        carried = {each.id: each for each in sheet.weapons}
        if missing := set(self.dropped) - carried.keys():
            raise Refused(f'{sheet.name} carries no "{min(missing)}".')
        return [each for id, each in carried.items() if id in self.dropped]

    def _belongings(self, sheet: Sheet) -> list[str]:
        belongings = [*sheet.belongings, *self.belongings]
        for thing in self.taken:
            if thing not in belongings:
                raise Refused(f'{sheet.name} has no "{thing}".')
            belongings.remove(thing)
        return belongings


def require_supplies(rules: AnyRuleset, supplies: Mapping[str, int]) -> None:
    if unknown := supplies.keys() - rules.stock.keys():
        raise Refused(f'{rules.name} has no supply "{min(unknown)}".')


def _added(name: str, has: int, more: int, noun: str) -> int:
    if more < 0 and has + more < 0:
        raise Refused(f"{name} cannot part with {-more:,} {noun}, having {has:,}.")
    if has + more > LARGEST:
        raise Refused(f"{name} can hold {LARGEST:,} {noun} at most.")
    return has + more
