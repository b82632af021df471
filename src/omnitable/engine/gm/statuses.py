"""The GM gives and clears statuses, and labels: conditions in the GM's words, with no rule."""

from typing import Annotated

from omnitable.engine.combat.durations import as_given, for_rounds
from omnitable.engine.combat.engaging import join_in, rally
from omnitable.engine.commands.arguments import STATUS, TEXT
from omnitable.engine.commands.groups import Several
from omnitable.engine.commands.verbs import Doing, Plan, override
from omnitable.engine.errors import Refused
from omnitable.engine.play import ONE_OFF, AnyPlay
from omnitable.engine.state.aside import is_fleeing
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import loosely
from omnitable.engine.text.printable import on_one_line

LONGEST_LABEL = 40
MOST_LABELS = 10


@override
def status(fight: AnyFight, who: AnyCreature, name: Status, *, rounds: int | None = None) -> Doing:
    """Give a status, until it is cleared or for some rounds."""
    require_givable(fight, name, rounds)
    play = yield Plan()
    give(play, who, name, rounds)


@override
def label(fight: AnyFight, who: Several, words: str, *, rounds: int | None = None) -> Doing:
    """Give a condition in your own words, with no rule behind it. `clear` takes it away."""
    words, bearers = on_one_line(words), who.among(fight)
    if not 0 < len(words) <= LONGEST_LABEL:
        raise Refused(f"A label has from 1 to {LONGEST_LABEL} characters.")
    if rounds is not None and rounds < 1:
        raise Refused("A label lasts 1 round or more.")
    key = _key(words)
    for each in bearers:
        if key not in each.effects and len(each.labels) >= MOST_LABELS:
            raise Refused(f"{each.name} has {MOST_LABELS} labels, which is the most. Clear one.")
    play = yield Plan(caught=bearers)
    for each in bearers:
        until = for_rounds(fight, each, rounds) if rounds else None
        each.effects[key] = Effect(until, label=words)
        text = "The GM labels {who} “{label}”" + _lasting(rounds)
        play.note(text, who=each, label=words, rounds=rounds)


@override
def clear(fight: AnyFight, who: AnyCreature, name: Annotated[Status | str, STATUS, TEXT]) -> Doing:
    """Take a status or a label away."""
    if key := _own_mark(fight, who, name):
        play = yield Plan()
        words = who.effects.pop(key).label
        text = "The GM clears “{label}” from {who}." if words else "{who}’s next roll is as usual."
        play.note(text, who=who, label=words)
        return
    word = loosely(name if isinstance(name, str) else name.id)
    if who.aside and word == loosely(who.aside.why) and word not in who.effects:
        join_in((yield Plan()), who)
        return
    if word == "fleeing" and is_fleeing(fight, who):
        rally((yield Plan()), who)
        return
    if isinstance(name, str):
        name = STATUS.read(fight, None, name)
    assert isinstance(name, Status)
    derived = name.id not in who.effects and name.id in fight.rules.statuses_of(fight, who)
    if derived and not name.by_gm:
        raise Refused(f"{name.name} follows from {who.name}’s values. Change those instead.")
    play = yield Plan()
    play.note("The GM clears {status} from {who}.", who=who, status=name)
    fight.rules.clear(play, who, name)


def require_givable(fight: AnyFight, status: Status, rounds: int | None) -> None:
    if not status.by_gm:
        raise Refused(f"{status.name} follows from the rules, and cannot be given by hand.")
    if rounds is not None and rounds < 1:
        raise Refused("A status lasts 1 round or more.")
    if rounds and status.id == fight.rules.roles.dead:
        raise Refused("Death does not wear off. Give it with no rounds, and clear it by hand.")


def give(play: AnyPlay, who: AnyCreature, status: Status, rounds: int | None) -> None:
    text = "The GM gives {who} {status}" + _lasting(rounds)
    play.note(text, who=who, status=status, rounds=rounds)
    play.fight.rules.inflict(play, who, status, as_given(play.fight, who, status, rounds))


def _lasting(rounds: int | None) -> str:
    return " for {rounds:round}." if rounds else "."


def _key(words: str) -> str:
    """No id has a colon, so a label never stands in for a status or a rule's own mark."""
    return f"label:{words.casefold()}"


def _own_mark(fight: AnyFight, who: AnyCreature, name: Status | str) -> str | None:
    """The label or the one-off modifier that is meant. A status that it has comes first."""
    if isinstance(name, Status):
        if name.id in fight.rules.statuses_of(fight, who):
            return None
        name = name.name
    if name == ONE_OFF and name in who.effects:
        return name
    labels = who.labels
    exact = (key for key in (name, _key(name)) if key in labels)
    close = (key for key, each in labels.items() if loosely(each.label) == (loosely(name) or None))
    return next(exact, None) or next(close, None)
