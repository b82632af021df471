"""One thing said at the table, aloud or aside, with any dice that were rolled in it."""

from collections.abc import Iterator
from typing import Literal

from omnitable.engine.text.log_entries import Entry, Shown

# Out of character, in character, an action as with `/me`, or the GM telling the story.
Voice = Literal["ooc", "ic", "emote", "narrator"]


class Speaker(Shown):
    """A creature as it was when it spoke. One that its readers did not know is "A voice"."""

    name: str
    id: str | None = None
    portrait: str | None = None  # the id of its picture


class InlineRoll(Shown):
    """Dice written between a post's words, as `[[2d6+1]]`."""

    start: int  # of its brackets in the text, in code points
    end: int
    notation: str
    total: int
    by_hand: bool = False  # its author typed faces
    entry: Entry


class Post(Shown):
    """It holds nothing that any of its readers may not know."""

    id: str  # random, since a player could count the gaps in a series
    at: str  # when, in ISO 8601
    by: str  # the person who sent it
    seat: str | None  # its sender's; none for the GM
    aside: str | None  # the seat that shares it with the GM, or "gm"; none if it is said aloud
    text: str
    markdown: bool = False  # if not, every sign in the text stands for itself
    voice: Voice = "ooc"
    speaker: Speaker | None = None
    roll: Entry | None = None  # of `/roll`, which the text explains
    rolls: list[InlineRoll] = []
    edits: int = 0  # how often its words have been changed
    edited: str | None = None  # when they last were

    @property
    def name(self) -> str:
        """Whom it is from, in the story."""
        if self.speaker:
            return self.speaker.name
        return "Narrator" if self.voice == "narrator" else self.by

    @property
    def has_words(self) -> bool:
        return any(isinstance(part, str) and part.strip() for part in self.parts())

    @property
    def has_dice(self) -> bool:
        return bool(self.all_rolls)

    @property
    def all_rolls(self) -> list[Entry]:
        return [each.entry for each in self.rolls] + ([self.roll] if self.roll else [])

    def parts(self) -> Iterator[str | InlineRoll]:
        """Its text, cut at each roll."""
        place = 0
        for roll in self.rolls:
            yield from (self.text[place : roll.start], roll)
            place = roll.end
        yield self.text[place:]
