"""Loot and levels. A character gets them in the roster and in the campaign, in one step."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.content.models import Sheet
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.text.names import listed
from omnitable.files.sheets.editor import creator_of
from omnitable.table.characters.gifts import Gift
from omnitable.table.characters.in_campaign import fighting_sheet, is_current, refit
from omnitable.table.characters.loot import Loot
from omnitable.table.characters.store import Saved
from omnitable.table.party.carrying import carried
from omnitable.table.party.changes import PartyChanges
from omnitable.table.party.character_views import character_summary
from omnitable.table.scenes.joining import bring_in
from omnitable.table.scenes.party import Placed, everyone, played_as, within
from omnitable.table.scenes.play import CampaignPlay


class Rewards(PartyChanges):
    def give(self, who: Sequence[str], loot: Loot) -> None:
        self._reward("loot", who, partial(self.hand_over, loot=loot))

    def advance(self, who: Sequence[str], about: str) -> None:
        """In a game with levels they gain one. In any game, their players then pick what is new."""

        def promote(play: AnyPlay, creature: AnyCreature) -> None:
            saved = self.character(play.fight, creature) or self._adopt(play.fight, creature)
            if saved is None:
                raise Refused(
                    f"{creature.name} has a sheet that only this encounter knows, so it cannot "
                    "advance. Make a character, and add it to the party."
                )
            level = level_of(fighting_sheet(saved))
            if level is None:
                play.note("{who} advances.", who=creature, milestone="level")
            else:
                # Refused, at the highest level.
                creator_of(self._rules).edit(
                    saved.character.choices, "level", str(level + 1), Random(0)
                )
                text = "{who} reaches level {level}."
                play.note(text, who=creature, level=level + 1, milestone="level")
            # Other edits wait for the end of the fight, and then the level waits with them.
            due = play.fight.exploring or is_current(creature, saved)
            revised = self._give(saved, Gift(levels=int(level is not None)), {"about": about})
            own = {"id": saved.id}
            sheet = fighting_sheet(revised) if due else creature.sheet.model_copy(update=own)
            refit(play, creature, sheet)

        self._reward("a level", who, promote)

    def advancing(self) -> dict[str, str]:
        """The characters whose players have yet to pick, and what the GM told each."""
        return {id: kept["about"] for id, kept in self._ledger.advances.all().items()}

    def picked(self, character: str) -> None:
        self._ledger.advances.remove(character)

    def bring_in(self, saved: Saved) -> None:
        """Until it joins, its player can give it anything, so the GM is told what it brings."""

        def join(play: CampaignPlay) -> None:
            is_new = played_as(play.state, saved) is None
            bring_in(play, saved)
            if is_new and (found := played_as(play.state, saved)):
                things = carried(self._rules, found.creature).in_words(self._rules)
                if things:
                    text, name = "{name} brings {things}.", found.creature.name
                    play.note(text, name=name, things=things, for_gm=True)

        self._step(f"bringing in {saved.character.name}", join)

    def take_up_picks(self) -> None:
        """Before a fight, for players who have picked and not said that they are ready."""
        for saved in filter(None, map(self._roster.find, self.advancing())):
            summary, found = character_summary(saved), played_as(self._campaign.state, saved)
            if found and not (summary.problems or is_current(found.creature, saved)):
                self.bring_in(saved)
                if not summary.todo:
                    self.picked(saved.id)

    def _reward(
        self, what: str, who: Sequence[str], change: Callable[[AnyPlay, AnyCreature], None]
    ) -> None:
        """For members wherever they are, or for any other creature on the table."""
        table, party = self._campaign.settled, everyone(self._campaign.state)
        found = (party.get(id) or Placed(table, CREATURE.read(table, None, id)) for id in who)
        names = {(place.id, each.id): each.name for place, each in found}

        def for_each(play: CampaignPlay) -> None:
            for place, id in names:
                with within(play, place) as there:
                    change(there, there.fight.creatures[id])

        self._step(f"{what} for {listed(names.values())}", for_each)


def level_of(sheet: Sheet) -> int | None:
    """None in a game without levels."""
    return getattr(sheet, "level", None)
