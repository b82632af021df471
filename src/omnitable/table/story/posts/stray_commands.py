"""Telling when words that are about to be posted were probably meant as a command."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from omnitable.engine.commands.lines import GM
from omnitable.engine.commands.walking import creature_verbs
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import loosely
from omnitable.table.scenes.verbs import VERBS as SCENE_VERBS
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import ANSWERS, as_seen
from omnitable.table.story.posts.slash_commands import starts_with_a_command

_START = r"[\\.?]?\s*(?:do\s+)?"  # what is left of a mistyped /do
_WITH_COLON = re.compile(rf"{_START}([\w' -]{{1,40}})[:;]\s*([\w-]+)", re.IGNORECASE)
_WITHOUT = re.compile(rf"{_START}([\w-]+) +([\w-]+)")
_ROLL = re.compile(r"!?r(?:oll)?\s+\d*d[\d%]", re.IGNORECASE)


def refuse_a_command(text: str, fight: AnyFight, seat: Seat | None) -> None:
    """Any line of it counts, since several commands may have been pasted at once."""
    lines = [line.strip() for line in text.split("\n")]
    if any(map(starts_with_a_command, lines[1:])):
        raise Refused("A slash command must start its post, so nothing was sent. Send it alone.")
    if text.startswith("/"):
        return
    if _ROLL.match(text):
        raise Refused("That looks like a roll. Start it with /roll, or with /say to post it.")
    seen = as_seen(fight, seat)
    names = {
        GM,
        *(loosely(name) for each in seen.creatures.values() for name in (each.id, each.name)),
    }
    verbs = {each.name for each in (*creature_verbs(seen), *seen.rules.gm_verbs, *SCENE_VERBS)}
    verbs |= {"undo", "redo", *ANSWERS}
    if any(_is_like_one(line, names, verbs, seat is None) for line in lines):
        raise Refused(
            "That looks like a command, so it was not posted. "
            "Start it with /do to play it, or with /say to post it."
        )


def _is_like_one(line: str, names: Collection[str], verbs: Collection[str], by_gm: bool) -> bool:
    """The GM's commands hold secrets, so for the GM a looser likeness is enough."""
    if found := _WITH_COLON.match(line):
        who, verb = loosely(found[1]), found[2].lower()
        if not by_gm:
            return who in names and verb in verbs
        # Dialogue, as in "Merc: Drop it!", starts with a capital.
        if verb in verbs or who == GM or (who in names and found[2].islower()):
            return True
    if not (by_gm and (found := _WITHOUT.match(line))):
        return False
    first, second = found[1].lower(), found[2]
    if first == GM:
        return bool(get_close_matches(second.lower(), verbs, cutoff=0.7))
    if loosely(first) in names:
        return second in verbs
    return first in verbs and second.islower() and loosely(second) in names
