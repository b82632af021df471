"""A trigger read back as a sentence, for the GM's screen and the editor."""

from collections.abc import Mapping

from omnitable.engine.commands.arguments import FLAG, TEXT
from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.commands.verbs import Verb
from omnitable.engine.content.active_packs import available_weapons
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.triggers import WHO, Trigger
from omnitable.engine.text.names import as_typed, counted, listed, loosely

LONGEST_QUOTE = 80

# `{0}` is the name of what the line's first word stands for, and `{1}` its second word as typed.
_DEEDS = {
    "add": "bring in {0}",
    "arrive": "bring in {0}",
    "blast": "set off a blast of {1} at {0}",
    "clear": "clear {1} from {0}",
    "cut": "turn the table to {0}",
    "damage": "deal {1} damage to {0}",
    "door": "open or shut the door at {0}",
    "end-combat": "end the fight",
    "engage": "have {0} join the fight",
    "go": "send the party to {0}",
    "heal": "heal {0} by {1}",
    "hide": "hide {0}",
    "label": "label {0} “{1}”",
    "lock": "lock {0}",
    "move": "move {0} to {1}",
    "paint": "turn {0} into {1}",
    "remove": "take {0} away",
    "reset": "reset {0}",
    "reveal": "reveal {0}",
    "rout": "have {0} flee",
    "show": "show {0}",
    "spring": "have {0} spring an ambush",
    "start-combat": "start a fight",
    "status": "make {0} {1}",
    "surrender": "have {0} surrender",
    "trigger": "{1} {0}",
    "unlock": "unlock {0}",
    "victory": "give the victory to {0}",
}


def read_back(fight: AnyFight, trigger: Trigger, names: Mapping[str, str] = {}) -> str:
    """As in "When someone enters C1–C3, deal 6 damage to them, then start a fight."

    `names`, by id, are of any that the scene does not hold. A line need not be one that works.
    """
    known = {**_names(fight), **names}
    *most, last = [_deed(fight, each, known) for each in trigger.lines] or ["do nothing"]
    most = [each[:-2] + "”" if each.endswith(".”") else each for each in most]
    deeds = f"{', '.join(most)}, then {last}" if most else last
    ended = deeds.endswith((".”", "!”", "?”", "…”"))
    return f"{_occasion(fight, trigger, known)}, {deeds}{'' if ended else '.'}"


def _occasion(fight: AnyFight, trigger: Trigger, names: Mapping[str, str]) -> str:
    when, about = "Whenever" if trigger.repeat else "When", trigger.about
    match trigger.when:
        case "round" if trigger.repeat:
            return f"As each round starts, from round {trigger.round} on"
        case "round":
            return f"When round {trigger.round} starts"
        case "enters":
            return f"{when} someone enters {about}"
        case "failed":
            return f"{when} someone fails at {_named(about, names)}"
        case "won":
            return f"{when} the fight is won by {_named(about, names)}"
        case "down":
            team = about not in fight.creatures and (
                about == fight.scene.party or fight.team(about)
            )
            return f"{when} {'one of ' if team else ''}{_named(about, names)} goes down"
    return f"{when} {_named(about, names)} is {trigger.when}"


def _deed(fight: AnyFight, text: str, names: Mapping[str, str]) -> str:
    as_written = f"play “{text.strip()}”"
    try:
        line = parse_line(text)
    except Refused:
        return as_written
    if not isinstance(line, Line):
        return as_written
    verb = next((e for e in fight.rules.gm_verbs if loosely(e.name) == loosely(line.verb)), None)
    name = verb.name if verb else line.verb
    if name == "narrate":
        prose = " ".join(" ".join(line.words).split())
        return f"narrate “{prose[:LONGEST_QUOTE].rstrip()}{'…' * (len(prose) > LONGEST_QUOTE)}”"
    if name == "give" and line.words:
        return f"give {_loot(fight, line.keys)} to {_named(' '.join(line.words), names)}"
    template = _DEEDS.get(name)
    if not template or (parts := _parts(verb, line, template.count("{"))) is None:
        return as_written
    words, rest = parts
    deed = template.format(*(_named(each, names) for each in words[:1]), *words[1:])
    details = [*rest, *(f"{key} {value}" for key, value in line.keys.items())]
    return f"{deed} ({', '.join(details).replace(WHO, 'them')})" if details else deed


def _parts(verb: Verb | None, line: Line, spoken: int) -> tuple[list[str], list[str]] | None:
    """The words that a phrase takes, and the others. None if it cannot tell which are which."""
    parameters = verb.parameters.values() if verb else ()
    flags = {each.word for each in parameters if each.kinds == (FLAG,)}
    places = [each for each in parameters if each.positional]
    words = [each for each in line.words if each not in flags]
    if len(words) > len(places) and (len(places) < 2 or places[-1].kinds == (TEXT,)):
        last = max(0, len(places) - 1)
        words = [*words[:last], " ".join(words[last:])]
    if not spoken <= len(words) <= max(len(places), spoken):
        return None
    return words[:spoken], [*words[spoken:], *(each for each in line.words if each in flags)]


def _loot(fight: AnyFight, keys: Mapping[str, str]) -> str:
    weapon, supply = keys.get("weapon", ""), keys.get("supply", "")
    known = available_weapons(fight).get(weapon) if weapon else None
    things = (
        known.name if known else weapon,
        keys.get("thing"),
        fight.rules.stock.get(supply, supply),
    )
    times = f" × {keys['count']}" if "count" in keys else ""
    credits = keys.get("credits", "")
    money = [counted(int(credits), "credit")] if credits.isdecimal() else []
    return listed([*money, *(each + times for each in things if each)]) or "nothing"


def _named(word: str, names: Mapping[str, str]) -> str:
    parts = filter(None, map(str.strip, word.split(",")))
    return listed(names.get(each.lower()) or as_typed(each).replace(":", "–") for each in parts)


def _names(fight: AnyFight) -> dict[str, str]:
    return {
        **{id: each.name for id, each in fight.scene.templates.items()},
        **{id: f"“{each.name}”" for id, each in fight.handouts.items()},
        **{id: f"“{each.title}”" for id, each in fight.triggers.items()},
        **{each.team: fight.team_name(each.team) for each in fight.creatures.values()},
        fight.scene.party: "the party",
        "stash": "the stash",
        **{id: each.name for id, each in fight.objects.items()},
        **{each.creature.id: each.creature.name for each in fight.late},
        **{id: each.name for id, each in fight.creatures.items()},
        WHO: "them",
    }
