"""What could come next in a half-typed line, for the terminal and the command box."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from omnitable.engine.commands.arguments import CREATURE, FLAG
from omnitable.engine.commands.lines import GM
from omnitable.engine.commands.verbs import DIRECTIONS, Parameter, Verb
from omnitable.engine.commands.walking import creature_verbs
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.play.campaign import Campaign
from omnitable.table.scenes.state import CampaignState
from omnitable.table.scenes.verbs import VERBS as SCENE_VERBS
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import as_seen
from omnitable.table.view_models.actions import Completion
from omnitable.table.views.scene_lines import scene_values

MOST = 40
TABLE_VERBS = {"undo": "Take back the last command.", "redo": "Bring back what was undone."}


def completions(
    campaign: Campaign, text: str, seat: Seat | None = None, scene: str | None = None
) -> list[Completion]:
    fight, typed = as_seen(campaign.scene_for(seat, scene), seat), text.lower()
    question = campaign.on_table(fight) and campaign.pause and campaign.pause.question
    if question and (seat is None or question.who in seat.combatants):
        answers = (each for each in question.answers if each.value.startswith(typed))
        if found := [Completion(line=a.value, word=a.value, help=a.label) for a in answers]:
            return found
    who, colon, rest = text.partition(":")
    if colon:
        *words, begun = rest.split(" ")
        given = [word for word in words if word]
        choices = _after_speaker(campaign.state, fight, seat, who.strip(), given, begun)
        before = text[: len(text) - len(begun)] + ("" if words else " ")
    else:
        begun, before, choices = text.lstrip(), "", _speakers(fight, seat)
    return [
        Completion(line=f"{before}{word}{'' if word.endswith('=') else ' '}", word=word, help=help)
        for word, help in choices.items()
        if word.startswith(begun.lower())
    ][:MOST]


def _speakers(fight: AnyFight, seat: Seat | None) -> dict[str, str]:
    everyone = [*fight.rules.active(fight), *fight.creatures.values()]
    names = {
        f"{each.id}:": each.name for each in everyone if not seat or each.id in seat.combatants
    }
    return names | ({} if seat else {f"{GM}:": "The GM"}) | {"roll": "Roll any dice, such as 2d6+1"}


def _after_speaker(
    state: CampaignState, fight: AnyFight, seat: Seat | None, who: str, words: list[str], begun: str
) -> Mapping[str, str]:
    try:
        me = None if who.lower() == GM else CREATURE.read(fight, None, who)
    except Refused:
        return {}
    if seat and not (me and me.id in seat.combatants):
        return {}  # another's powers, and the GM's templates, are not for a player to list
    verbs = {verb.name: verb for verb in (creature_verbs(fight) if me else fight.rules.gm_verbs)}
    verbs |= {} if me else {verb.name: verb for verb in SCENE_VERBS}
    if not words:
        return {name: verb.help for name, verb in verbs.items()} | ({} if me else TABLE_VERBS)
    if not (verb := verbs.get(words[0].lower())):
        return {}

    def values(parameter: Parameter) -> Iterable[tuple[str, str]]:
        if verb not in SCENE_VERBS:
            return _values(fight, me, parameter)
        return islice(scene_values(state, verb, parameter, begun.lower().rpartition("=")[2]), MOST)

    return dict(_arguments(fight, me, verb, values, words[1:], begun))


def _arguments(
    fight: AnyFight,
    me: AnyCreature | None,
    verb: Verb,
    values: Callable[[Parameter], Iterable[tuple[str, str]]],
    given: list[str],
    begun: str,
) -> Iterator[tuple[str, str]]:
    parameters = list(verb.parameters.values())
    key, equals, _ = begun.lower().partition("=")
    if equals:
        for parameter in parameters:
            if parameter.word == key:
                yield from ((f"{key}={id}", name) for id, name in values(parameter))
        return
    waiting = [each for each in parameters if each.positional]
    waiting = waiting[sum("=" not in word for word in given) :]
    if waiting:
        yield from values(waiting[0])
        if waiting[0].required:
            return
    used = {word.partition("=")[0].lower() for word in given}
    for parameter in parameters:
        from_the_map = fight.board and (
            (verb.described and parameter.name in ("range", "cover"))
            or (verb.destination and parameter.name in DIRECTIONS)
        )
        if not (parameter.positional or parameter.word in used or from_the_map):
            yield parameter.word + ("" if parameter.kinds == (FLAG,) else "="), verb.usage
    if me and "dice" not in used:
        yield "dice=", "Faces rolled by hand, such as dice=15,3,4"


def _values(
    fight: AnyFight, me: AnyCreature | None, parameter: Parameter
) -> Iterator[tuple[str, str]]:
    for kind in parameter.kinds:
        for id, value in kind.known(fight, me).items():
            yield id, getattr(value, "name", "")
