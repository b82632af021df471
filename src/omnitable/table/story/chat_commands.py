"""The slash commands of chat, under the names that other tables have taught."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import hint, loosely
from omnitable.table.seats import Seat

GM_ALONE = "gm"
LONGEST_NAME = 8  # in words

_SPELLINGS = {
    "roll": ("r",),
    "gmroll": ("gr", "gmr"),
    "publicroll": ("pr",),
    "blindroll": ("br", "broll"),
    "selfroll": ("sr",),
    "w": ("whisper", "tell", "msg"),
    "me": ("em", "emote"),
    "say": ("ooc", "ic"),
}
_COMMANDS = {word: name for name, others in _SPELLINGS.items() for word in (name, *others)}
_COMMAND = re.compile(r"/\s*([^\W\d]*)\s*(.*)")
_BRACKETED = re.compile(r'(?:"([^"]*)"|“([^”]*)”|\[([^]]*)])[\s:,]*(.*)')

Where = Callable[[Seat], AnyFight]  # the scene that a seat is in


class Understood(NamedTuple):
    """What was typed, once it is understood."""

    text: str
    aside: str | None  # as in a message
    dice: str | None = None


def understand(
    typed: str, seat: Seat | None, aside: str | None, seats: Sequence[Seat], where: Where
) -> Understood:
    """`aside` is whom the sender had chosen. A command that names its readers overrules that."""
    if not typed:
        raise Refused("There is nothing to send.")
    command = _COMMAND.fullmatch(typed)
    if command is None or typed.startswith("//"):
        return Understood(typed.removeprefix("/"), aside)
    word, rest = command[1].lower(), command[2]
    with_the_gm = seat.id if seat else GM_ALONE
    match _COMMANDS.get(word):
        case "roll":
            return _roll(rest, aside)
        case "publicroll":
            return _roll(rest, None)
        case "gmroll":
            return _roll(rest, with_the_gm)
        case "blindroll":
            return _roll(rest, GM_ALONE)
        case "selfroll" if seat:
            raise Refused("The GM sees every roll. Use /gmroll to keep it from the others.")
        case "selfroll":
            return _roll(rest, GM_ALONE)
        case "w":
            reader, rest = _addressed(rest, _readers(seat, seats, where), by_gm=seat is None)
            post = understand(rest, seat, reader, seats, where)
            if post.aside != reader:
                raise Refused("That names its readers twice. After /w NAME, use /roll.")
            return post
        case "me" | "say" if not rest:
            raise Refused("There is nothing to send.")
        case "me":
            return Understood(f"{seat.name if seat else 'The GM'} {rest}", aside)
        case "say":
            return Understood(rest, aside)
    likely = hint(f"/{word}", [f"/{name}" for name in _COMMANDS])
    advice = likely if likely.endswith("?") else " Try /roll, /gmroll, /w NAME or /me."
    raise Refused(f"/{word[:40]} is not a chat command, so nothing was sent.{advice}")


def _roll(rest: str, aside: str | None) -> Understood:
    dice, _, why = rest.partition("#")
    return Understood(why.strip(), aside, dice)


def _readers(seat: Seat | None, seats: Sequence[Seat], where: Where) -> list[dict[str, set[str]]]:
    """The asides that each name could mean: whole names, and then single words of them."""
    gm = {name: {seat.id if seat else GM_ALONE} for name in ("gm", "dm", "thegm")}
    names: dict[str, set[str]] = {}
    words: dict[str, set[str]] = {}
    for each in () if seat else (each for each in seats if not each.watcher):
        fight = where(each)
        played = [fight.creatures[id] for id in each.combatants if id in fight.creatures]
        for name in (each.name, *(one.name for one in played), *(one.id for one in played)):
            names.setdefault(loosely(name), set()).add(each.id)
            for word in name.split():
                words.setdefault(loosely(word), set()).add(each.id)
    return [names | gm, words]


def _addressed(
    text: str, readers: Sequence[Mapping[str, set[str]]], by_gm: bool
) -> tuple[str, str]:
    """The reader whom the first words name, and the rest."""
    words = text.split()
    if not words:
        raise Refused("Say to whom and what, as in /w gm I pocket it.")
    if bracketed := _BRACKETED.fullmatch(text):
        splits = [("".join(filter(None, bracketed.groups()[:3])), bracketed[4])]
    else:
        longest = min(len(words), LONGEST_NAME)
        splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(longest, 0, -1)]
        # A name ends in a word, and not in the dash or the dots that follow it.
        splits = [split for split in splits if loosely(split[0].split()[-1])] or splits[-1:]
    for known in readers:
        for name, rest in splits:
            found = known.get(loosely(name), set())
            if len(found) > 1:
                raise Refused(f'"{name}" could be more than one player. Give the whole name.')
            if found:
                return next(iter(found)), rest
    if not by_gm:
        raise Refused("A player whispers only to the GM, as in /w gm I pocket it.")
    raise Refused(f'Nobody called "{splits[-1][0][:40]}" has a seat, so nothing was sent.')
