"""What a step of a campaign does to a character's choices, as a change that can be reversed.

Its player may edit them at any time, so no step puts back the choices as they once were.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from omnitable.engine.content.forms import Choices, Creator
from omnitable.engine.content.models import LARGEST
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.packs.catalogue import build_sheet, catalogue_of
from omnitable.files.sheets.editor import creator_of
from omnitable.table.text_merging import merged_list

Modded = tuple[str, tuple[str, ...]]  # the ids of a weapon and of its mods
Picks = dict[str, tuple[Any, Any]]  # by key: a choice as the gift alone leaves it, and as it was


class Gift(NamedTuple):
    """A number below 0 takes away. Weapons are the catalogue's ids."""

    credits: int = 0
    levels: int = 0
    weapons: Sequence[str] = ()
    dropped: Sequence[str] = ()
    belongings: Sequence[str] = ()
    taken: Sequence[str] = ()
    # Weapons that change hands within the party, and so take their mods with them.
    received: Sequence[Modded] = ()
    handed_over: Sequence[Modded] = ()

    @property
    def opposite(self) -> "Gift":
        credits, levels, weapons, dropped, belongings, taken, received, handed_over = self
        return Gift(-credits, -levels, dropped, weapons, taken, belongings, handed_over, received)

    def plus(self, more: "Gift") -> "Gift":
        lists = ([*one, *other] for one, other in zip(self[2:], more[2:], strict=True))
        return Gift._make([self.credits + more.credits, self.levels + more.levels, *lists])

    def on(self, rules: AnyRuleset, choices: Choices, undoing: bool = False) -> Choices:
        """As much of it as still applies: what has been spent or sold cannot be handed over."""
        creator, known, rng = creator_of(rules), catalogue_of(rules).weapons, Random(0)
        credits = min(purse(rules, choices) + self.credits, LARGEST)
        if creator.credits(choices) is None:  # only a game with a shop knows of debt
            credits = max(0, credits)
        choices = creator.edit(choices, "credits", str(credits), rng).choices
        if self.levels:
            level = level_in(rules, choices) + self.levels
            with suppress(Refused):  # the GM has since set it to the lowest or the highest
                choices = creator.edit(choices, "level", str(level), rng).choices
        for id in filter(known.__contains__, self.dropped):
            owned = not undoing and id in choices.get("weapons", ())
            choices = (creator.taken if owned else creator.taken_back)(choices, id)
        for id in filter(known.__contains__, self.weapons):
            choices = creator.given(choices, id)
        for id, mods in self.handed_over:
            choices = creator.handed_over(choices, id, tuple(mods)) if id in known else choices
        for id, mods in self.received:
            choices = creator.received(choices, id, tuple(mods)) if id in known else choices
        if self.belongings or self.taken:
            has = [*choices.get("belongings", ()), *self.belongings]
            choices = choices | {"belongings": merged_list(self.taken, has, [])}
        return choices

    def cost(self, rules: AnyRuleset, before: Choices, after: Choices) -> Picks:
        """What its opposite would not bring back: a lost level's picks, a lost weapon's mods."""
        back = self.opposite.on(rules, after, undoing=True)
        pairs = {key: (back.get(key), before.get(key)) for key in back | before}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def with_picks(creator: Creator, choices: Choices, picks: Picks) -> Choices:
    """Each comes back unless what the player has chosen since forbids it."""
    if not picks:
        return choices
    problems = len(creator.review(choices).problems)

    def tried(choices: Choices, keys: Sequence[str]) -> Choices | None:
        table = choices | {key: _merged(*picks[key], choices.get(key)) for key in keys}
        table = {key: value for key, value in table.items() if value is not None}
        with suppress(Unusable):
            return table if len(creator.review(table).problems) <= problems else None
        return None

    if whole := tried(choices, list(picks)):
        return whole
    for key in picks:
        choices = tried(choices, [key]) or choices
    return choices


def purse(rules: AnyRuleset, choices: Choices) -> int:
    kept = creator_of(rules).credits(choices)
    return _stated(rules, choices, "credits") if kept is None else kept


def level_in(rules: AnyRuleset, choices: Choices) -> int:
    """For choices that an edit has spelt right."""
    return int(choices.get("level") or _stated(rules, choices, "level"))


def _stated(rules: AnyRuleset, choices: Choices, key: str) -> int:
    sheet = build_sheet(rules, catalogue_of(rules), "character", {"character": choices}, "")
    return int(getattr(sheet, key))


def _merged(base: Any, wanted: Any, now: Any, counted: bool = True) -> Any:
    """`now`, changed as `base` was to make `wanted`. Where both differ, `now` stands.

    >>> _merged({"warp": 1}, {"warp": 2}, {"warp": 1, "pull": 1}), _merged(100, 40, 500)
    ({'warp': 2, 'pull': 1}, 440)
    """
    if now == base:
        return wanted
    kinds = {type(each) for each in (base, wanted, now) if each is not None}
    if kinds == {dict}:
        base, wanted, now = base or {}, wanted or {}, now or {}
        table = {k: _merged(base.get(k), wanted.get(k), now.get(k), False) for k in now | wanted}
        return {key: value for key, value in table.items() if value is not None}
    if kinds == {list}:
        return merged_list(base or [], now or [], wanted or [])
    if kinds == {int} and counted:
        return (now or 0) + (wanted or 0) - (base or 0)
    return now
