"""A verb is one rule that a line can call. Its signature is its grammar, its docstring its help.

The rule is a generator. It checks, and raises `Refused`; yields its `Plan`; and is sent the `Play`
if the plan goes ahead. Offers and previews stop at the yield, so they share every check with play.

    @verb
    def stand(fight: Fight, me: Creature) -> Doing:
        '''Get up.'''
        if "prone" not in me.effects:
            raise Refused(f"{me.name} is already standing.")
        play = yield Plan(Cost(4, "AP"))
        del me.effects["prone"]

Positional parameters are the line's words. Keyword-only ones are `key=value`, or a bare word if
they are `bool`. A rule without `me` is the GM's.
"""

import inspect
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

from msgspec import Struct

from omnitable.engine.commands.arguments import COVER, FLAG, NUMBER, SQUARE, TEXT, Kind, kinds_of
from omnitable.engine.commands.groups import Several
from omnitable.engine.commands.lines import Line
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.text.names import hint, loosely
from omnitable.grid import Line as Sightline
from omnitable.grid import Square

LONGEST_NAME = 8  # in words


class Cost(Struct, frozen=True):
    amount: int
    unit: str


FREE = Cost(0, "")


class Plan(Struct):
    """What a legal command will cost, and what a preview shows of it."""

    cost: Cost = FREE
    target: AnyCreature | None = None
    line: Sightline | None = None
    path: Sequence[Square] = ()
    area: Sequence[Square] = ()
    forecast: Callable[[], Sequence[Sum]] | None = None  # the roll's modifiers, then the defence
    leaps: bool = False  # over all of the path but its last square
    caught: Sequence[AnyCreature] = ()  # by one of the GM's commands
    origin: AnyCreature | None = None  # whom a stated range is from, if another acts for it


Doing = Generator[Plan, AnyPlay, None]
Rule = Callable[..., Doing]
P = TypeVar("P", bound=AnyPlay)


def go_ahead(doing: Generator[Plan, P, None], play: P) -> None:
    """Carry out a rule that has made its plan."""
    try:  # noqa: SIM105 (`suppress` is ten times slower, and turns end through here)
        doing.send(play)
    except StopIteration:
        pass


def then(doing: Doing, first: Callable[[AnyPlay], None]) -> Doing:
    """Another rule, with something more done once it has been paid for."""
    play = yield next(doing)
    first(play)
    go_ahead(doing, play)


class Parameter(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    positional: bool
    required: bool

    @property
    def word(self) -> str:
        return self.name.rstrip("_").replace("_", "-")

    @property
    def usage(self) -> str:
        if self.kinds == (FLAG,):
            return f"[{self.word}]"
        if self.positional:
            text = self.word.upper()
        else:
            text = f"{self.word}={'N' if self.kinds == (NUMBER,) else self.kinds[0].noun.upper()}"
        return text if self.required else f"[{text}]"

    def read(self, fight: AnyFight, me: AnyCreature | None, text: str) -> Any:
        refusals, kinds = [], self.kinds
        # Ids are written in lower case, so C4 is the square even if someone is called c4.
        if SQUARE in kinds and text.lower() in fight.creatures and fight.board and text.isupper():
            kinds = (SQUARE, *kinds)
        for kind in kinds:
            try:
                return kind.read(fight, me, text)
            except Refused as refusal:
                refusals.append(refusal)
        raise refusals[0]


_DESCRIBED = (
    Parameter("range", (NUMBER,), False, False),
    Parameter("cover", (COVER,), False, False),
)
_DIRECTED = (
    Parameter("toward", kinds_of(Several), False, False),
    Parameter("away", kinds_of(Several), False, False),
    Parameter("sideways", (FLAG,), False, False),
)
DIRECTIONS = frozenset(each.name for each in _DIRECTED)  # of a move with no map


@dataclass(frozen=True, eq=False)
class Verb:
    rule: Rule
    name: str
    off_turn: bool = False  # it may be used on another's turn
    exploring: bool = False  # it may be used with no fight on
    override: bool = False  # the log marks it as the GM's word
    while_down: bool = False  # the unconscious may use it
    deeds: Sequence[str] = ()  # what it counts as, for a status that forbids: "move", "attack"
    on_objects: bool = False  # it may name an object where it takes a creature

    @property
    def help(self) -> str:
        return " ".join((self.rule.__doc__ or "").split())

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(each.usage for each in self.parameters.values())])

    @cached_property
    def described(self) -> str | None:
        """The parameter that takes `range=` and `cover=`, if it has one."""
        hints = get_type_hints(self.rule)
        return next((name for name, kind in hints.items() if kind is Described), None)

    @cached_property
    def destination(self) -> str | None:
        """The parameter that takes a square or, with no map, a distance, if it has one."""
        hints = get_type_hints(self.rule).items()
        return next((name for name, kind in hints if {Square, int} <= {*get_args(kind)}), None)

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        hints = get_type_hints(self.rule, include_extras=True)
        found = [
            Parameter(
                name,
                kinds_of(hints[name]),
                positional=each.kind is not each.KEYWORD_ONLY,
                required=each.default is each.empty,
            )
            for name, each in inspect.signature(self.rule).parameters.items()
            if name not in ("fight", "campaign", "me", self.described)
        ]
        found += _DESCRIBED if self.described else ()
        found += _DIRECTED if self.destination else ()
        return {each.name: each for each in found}

    def read(self, fight: AnyFight, me: AnyCreature | None, line: Line) -> dict[str, Any]:
        """Look up a line's words and keys."""
        line = _with_direction_as_key(line) if self.destination else line
        arguments = self._read_words(fight, me, line.words)
        for name, value in self.read_keys(fight, me, line.keys).items():
            if name in arguments:
                raise self._misused(f"{self.parameters[name].word} is given twice.")
            arguments[name] = value
        for parameter in self.parameters.values():
            if parameter.required and parameter.name not in arguments:
                raise self._misused(f"{self.name} needs {parameter.usage}.")
        if self.destination and not DIRECTIONS.isdisjoint(arguments):
            _require_direction(fight, me, arguments)
        return arguments

    def read_keys(
        self, fight: AnyFight, me: AnyCreature | None, keys: Mapping[str, str]
    ) -> dict[str, Any]:
        by_word = {loosely(each.word): each for each in self.parameters.values()}
        arguments = {}
        for key, text in keys.items():
            if not (parameter := by_word.get(loosely(key))):
                raise self._misused(f"{self.name} has no {key}=.", key)
            arguments[parameter.name] = parameter.read(fight, me, text)
        return arguments

    def call(self, fight: AnyFight, me: AnyCreature | None, arguments: Mapping[str, Any]) -> Doing:
        if ("range" in arguments or "cover" in arguments) and self.described:
            arguments = dict(arguments)
            stated = Described(arguments.pop("range", None), arguments.pop("cover", None))
            arguments[self.described] = stated
        if fight.board is None and self.destination:
            arguments = {name: each for name, each in arguments.items() if name not in DIRECTIONS}
        return self.rule(fight, me, **arguments) if me else self.rule(fight, **arguments)

    def _read_words(
        self, fight: AnyFight, me: AnyCreature | None, words: Sequence[str]
    ) -> dict[str, Any]:
        waiting = [each for each in self.parameters.values() if each.positional]
        flags = {loosely(p.word): p.name for p in self.parameters.values() if p.kinds == (FLAG,)}
        arguments = {}
        while words:
            flag = flags.get(loosely(words[0]))
            if waiting:
                try:
                    value, words = _take(fight, me, waiting[0], words, last=len(waiting) == 1)
                except Refused:
                    if not flag:
                        raise
                else:
                    arguments[waiting.pop(0).name] = value
                    continue
            if not flag:
                raise self._misused(f'{self.name} does not take "{words[0]}".', words[0])
            arguments[flag], words = True, words[1:]
        return arguments

    def _misused(self, problem: str, typed: str = "") -> Refused:
        likely = hint(typed, (each.word for each in self.parameters.values()))
        return Refused(f"{problem}{likely if likely.endswith('?') else ''} Use: {self.usage}")


def _with_direction_as_key(line: Line) -> Line:
    """People say `move 3 toward merc` and `move 3 away from merc`."""
    for place, word in enumerate(map(str.lower, line.words)):
        key, whom = word.removesuffix("s"), line.words[place + 1 :]
        if key in ("toward", "away") and whom and key not in line.keys:
            whom = whom[1:] if whom[1:] and whom[0].lower() == "from" else whom
            return replace(line, words=line.words[:place], keys={**line.keys, key: " ".join(whom)})
    return line


def _require_direction(
    fight: AnyFight, me: AnyCreature | None, arguments: Mapping[str, Any]
) -> None:
    if fight.board:
        raise Refused("On a map, name the square to go to, and no direction.")
    nearer, further = (set(arguments[k].ids if k in arguments else ()) for k in ("toward", "away"))
    if me and {me.id} in (nearer, further):
        raise Refused(f"{me.name} cannot move toward or away from itself.")
    if nearer & further or (arguments.get("sideways") and (nearer or further)):
        raise Refused("A move cannot go two ways at once.")


def _take(
    fight: AnyFight, me: AnyCreature | None, parameter: Parameter, words: Sequence[str], last: bool
) -> tuple[Any, Sequence[str]]:
    """Read the longest run of words that names something, since a name may have spaces in it."""
    if parameter.kinds == (TEXT,):
        return (" ".join(words), ()) if last else (words[0], words[1:])
    for length in range(min(len(words), LONGEST_NAME), 1, -1):
        try:
            value = parameter.read(fight, me, " ".join(words[:length]))
        except Refused:
            continue
        # "merc 2" is merc-2 only if the 2 is not needed for what comes next.
        if last or length < len(words) or not words[-1].lstrip("+-−").isdigit():
            return value, words[length:]
    return parameter.read(fight, me, words[0]), words[1:]


def verb(rule: Rule) -> Verb:
    """Make a rule into a verb of the same name, for a creature's own turn."""
    return special_verb()(rule)


def special_verb(
    name: str = "",
    *,
    off_turn: bool = False,
    exploring: bool = False,
    override: bool = False,
    while_down: bool = False,
    deeds: Sequence[str] = (),
    on_objects: bool = False,
) -> Callable[[Rule], Verb]:
    """As `verb`, under another name or at other times."""
    when = off_turn, exploring, override, while_down
    return lambda rule: Verb(
        rule, name or rule.__name__.replace("_", "-"), *when, deeds, on_objects
    )


move_verb, attack_verb = special_verb(deeds=["move"]), special_verb(deeds=["attack"])
at_any_time = special_verb(exploring=True)
override = special_verb(exploring=True, override=True)
override_on_objects = special_verb(exploring=True, override=True, on_objects=True)
