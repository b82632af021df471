"""The slash commands of chat, under the names that other tables have taught."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import hint, loosely
from omnitable.table.seats import Seat
from omnitable.table.story.posts.post import Voice
from omnitable.table.story.posts.voices import Candidate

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
    "say": (),
    "ooc": (),
    "ic": (),
    "as": (),
    "narrate": ("desc",),
    "do": (),
}
_COMMANDS = {word: name for name, others in _SPELLINGS.items() for word in (name, *others)}
_COMMAND = re.compile(r"/\s*([^\W\d]*)\s*(.*)", re.DOTALL)
_BRACKETED = re.compile(r'(?:"([^"]*)"|“([^”]*)”|\[([^]]*)])[\s:,]*(.*)', re.DOTALL)
_MOST_COMMANDS = 3  # a whisper, a voice, and a roll or an action

T = TypeVar("T")
Names = Sequence[Mapping[str, set[T]]]  # what each name could mean; an earlier mapping wins


class Sender(NamedTuple):
    """Who is typing, and whom they could name."""

    seat: Seat | None
    seats: Sequence[Seat]
    where: Callable[[Seat], AnyFight]  # the scene that a seat is in
    candidates: Callable[[], Sequence[Candidate]]


class Understood(NamedTuple):
    """What was typed, once it is understood."""

    text: str
    aside: str | None  # as in a post
    voice: Voice = "ooc"
    who: Candidate | None = None
    dice: str | None = None


def understand(chosen: Understood, sender: Sender, depth: int = 1) -> Understood:
    """`chosen` has the typed text, and the readers and voice that its commands may overrule."""
    typed, seat = chosen.text, sender.seat
    command = _COMMAND.fullmatch(typed)
    if command is None or typed.startswith("//"):
        return _words(chosen._replace(text=typed.removeprefix("/")))
    if depth > _MOST_COMMANDS:
        raise Refused("That has too many slash commands, so nothing was sent.")
    word, said = command[1].lower(), chosen._replace(text=command[2])
    match name := _COMMANDS.get(word):
        case "roll" | "publicroll" | "gmroll" | "blindroll" | "selfroll":
            dice, _, why = said.text.partition("#")
            return said._replace(text=why.strip(), aside=_told(name, seat, said.aside), dice=dice)
        case "w":
            reader, rest = _addressed(said.text, sender)
            said = understand(said._replace(text=rest, aside=reader), sender, depth + 1)
            if said.aside != reader:
                raise Refused("That names its readers twice. After /w NAME, use /roll.")
            return said
        case "ooc" | "ic" | "as" | "narrate":
            return understand(_in_voice(name, said, sender), sender, depth + 1)
        case "me":
            return _words(said._replace(voice="emote", who=said.who or _own_character(sender)))
        case "say":
            return _words(said)
        case "do":
            raise Refused("/do plays a command and must come first, so nothing was sent.")
    likely = hint(f"/{word}", [f"/{name}" for name in _COMMANDS])
    advice = likely if likely.endswith("?") else " Try /roll, /w NAME, /me, or /do and a command."
    raise Refused(f"/{word[:40]} is not a chat command, so nothing was sent.{advice}")


def starts_with_a_command(line: str) -> bool:
    command = _COMMAND.fullmatch(line)
    return command is not None and command[1].lower() in _COMMANDS


def _words(said: Understood) -> Understood:
    if not said.text:
        raise Refused("There is nothing to send.")
    return said


def _told(roll: str, seat: Seat | None, aside: str | None) -> str | None:
    """Who reads each kind of roll."""
    if roll == "selfroll" and seat:
        raise Refused("The GM sees every roll. Use /gmroll to keep it from the others.")
    with_the_gm = seat.id if seat else GM_ALONE
    return {"roll": aside, "publicroll": None, "gmroll": with_the_gm}.get(roll, GM_ALONE)


def _in_voice(command: str, said: Understood, sender: Sender) -> Understood:
    if command == "ooc":
        return said._replace(voice="ooc", who=None)
    if command == "narrate":
        if sender.seat:
            raise Refused("Only the GM narrates. Say what you do with /me.")
        return said._replace(voice="narrator", who=None)
    if command == "as":
        who, rest = _spoken_as(said.text, sender)
        return said._replace(text=rest, voice="ic", who=who)
    if own := said.who or _own_character(sender):
        return said._replace(voice="ic", who=own)
    raise Refused(
        "You have no character to speak as yet." if sender.seat else "Say as whom, with /as NAME."
    )


def _own_character(sender: Sender) -> Candidate | None:
    return next(iter(sender.candidates()), None) if sender.seat else None


def _spoken_as(text: str, sender: Sender) -> tuple[Candidate, str]:
    if not text:
        raise Refused("Say as whom and what, as in /as Vega Hold the line.")
    voices = sender.candidates()
    ids: dict[str, set[int]] = {}
    for place, who in enumerate(voices):
        ids.setdefault(loosely(who.creature.id), {place})  # another scene may use the id again
    names, words = _by_name((who.creature.name, place) for place, who in enumerate(voices))
    if found := _named(text, [names | ids, words], "creature"):
        return voices[found[0]], found[1]
    whose = "of yours" if sender.seat else "here"
    raise Refused(f'Nobody {whose} is called "{_splits(text)[-1][0][:40]}", so nothing was sent.')


def _addressed(text: str, sender: Sender) -> tuple[str, str]:
    if not text:
        raise Refused("Say to whom and what, as in /w gm I pocket it.")
    seat = sender.seat
    known: list[tuple[str, str]] = []
    for each in () if seat else (each for each in sender.seats if not each.watcher):
        fight = sender.where(each)
        played = [fight.creatures[id] for id in each.combatants if id in fight.creatures]
        for name in (each.name, *(one.name for one in played), *(one.id for one in played)):
            known.append((name, each.id))
    names, words = _by_name(known)
    gm = {name: {seat.id if seat else GM_ALONE} for name in ("gm", "dm", "thegm")}
    if found := _named(text, [names | gm, words], "player"):
        return found
    if seat:
        raise Refused("A player whispers only to the GM, as in /w gm I pocket it.")
    raise Refused(f'Nobody called "{_splits(text)[-1][0][:40]}" has a seat, so nothing was sent.')


def _by_name(known: Iterable[tuple[str, T]]) -> tuple[dict[str, set[T]], dict[str, set[T]]]:
    """By whole names, and by single words of them."""
    names: dict[str, set[T]] = {}
    words: dict[str, set[T]] = {}
    for name, meant in known:
        names.setdefault(loosely(name), set()).add(meant)
        for word in name.split():
            words.setdefault(loosely(word), set()).add(meant)
    return names, words


def _named(text: str, names: Names[T], noun: str) -> tuple[T, str] | None:
    """Whom the first words name, and the rest."""
    for known in names:
        for name, rest in _splits(text):
            found = known.get(loosely(name), set())
            if len(found) > 1:
                raise Refused(f'"{name}" could be more than one {noun}. Give the whole name.')
            if found:
                return next(iter(found)), rest
    return None


def _splits(text: str) -> list[tuple[str, str]]:
    """Each way to read it as a name and the rest, the longest name first."""
    if bracketed := _BRACKETED.fullmatch(text):
        return [("".join(filter(None, bracketed.groups()[:3])), bracketed[4])]
    words = list(re.finditer(r"\S+", text.partition("\n")[0]))[:LONGEST_NAME]
    # A name ends in a word, and not in the dash or the dots that follow it.
    lasts = [word for word in words if loosely(word[0])] or words[:1]
    return [(text[: word.end()], text[word.end() :].lstrip()) for word in reversed(lasts)]
