"""Checks that the GM has called for. Each waits for its player, while play goes on."""

from collections.abc import Sequence
from datetime import UTC, datetime
from random import Random
from secrets import token_hex

from pydantic import BaseModel

from omnitable.dice import random_draw
from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.commands.command import Command, understand
from omnitable.engine.commands.lines import GM, Line, parse_line, quoted, without_comment
from omnitable.engine.commands.offers import Offer
from omnitable.engine.content.active_packs import with_new_homebrew
from omnitable.engine.errors import Refused
from omnitable.engine.log.narration import narrate
from omnitable.engine.roles import Called
from omnitable.engine.state.events import Checked
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.driver import Attempt, Result, run, run_unattended
from omnitable.table.play.host import Unknown
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store

MOST_CALLS = 10


class Roller(Shown):
    who: str
    name: str
    rolled: bool = False
    total: int | None = None
    passed: bool | None = None


class CallView(Shown):
    id: str
    label: str  # "Perception check"; the difficulty is not told
    about: str
    rollers: list[Roller]


class DiceWanted(Shown):
    text: str
    count: int
    sides: int


class _Played(BaseModel):
    """Where to find a roll among the campaign's steps, to see whether it has been undone."""

    after: int  # the campaign's version
    line: str


class _Call(BaseModel):
    scene: str  # the id of the one in which it was called
    verb: str
    terms: str  # the rest of the line, after the creature
    label: str
    about: str
    rollers: list[Roller]
    played: dict[str, _Played] = {}
    difficulty: int | None = None  # once anyone has rolled against it
    called: str = ""  # when, in ISO 8601

    def present(self, fight: AnyFight) -> list[Roller]:
        """The id of one who has left may be someone else's."""
        here = {(each.id, each.name) for each in fight.creatures.values()}
        return [each for each in self.rollers if (each.who, each.name) in here]


class CalledChecks:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self._campaign, self._documents = campaign, Documents(store, "calls", campaign.record.id)
        self._store = store

    def seen_by(self, seat: Seat | None) -> list[CallView]:
        """A player is told only of their own rolls."""
        if not self._campaign.on_table(self._campaign.scene_for(seat)):
            return []
        views = []
        for id, call in self._all().items():
            present = call.present(self._campaign.fight)
            if rollers := [each for each in present if seat is None or each.who in seat.combatants]:
                views.append(CallView(id=id, label=call.label, about=call.about, rollers=rollers))
        return views

    def outstanding(self) -> list[tuple[str, str]]:
        """Each creature that has yet to roll, with the time at which it was called on."""
        return [
            (each.who, call.called)
            for call in self._all().values()
            for each in call.present(self._campaign.fight)
            if not each.rolled
        ]

    def call(self, kind: Called, who: Sequence[str], terms: str, about: str) -> None:
        """It takes the place of those that everyone has answered."""
        fight = with_new_homebrew(self._campaign.settled)
        verb, creatures, label = _understood(fight, kind, who, terms)
        for id, old in self._all().items():
            if all(each.rolled for each in old.present(fight)):
                self.close(id)
        for id, kept in self._documents.all().items():
            if kept["scene"] != self._campaign.settled.id:
                self._documents.remove(id)
        if len(self._documents.all()) >= MOST_CALLS:
            raise Refused(f"{MOST_CALLS} checks are waiting already. Close one first.")
        rollers = [Roller(who=each.id, name=each.name) for each in creatures]
        call = _Call(
            scene=self._campaign.settled.id,
            verb=verb,
            terms=terms,
            label=label,
            about=about,
            rollers=rollers,
            called=datetime.now(UTC).isoformat(),
        )
        self._documents.put(token_hex(6), call.model_dump())

    def roll(
        self, id: str, who: str, seat: Seat | None, faces: Sequence[int] | None, rng: Random
    ) -> DiceWanted | None:
        """With `faces`, nothing is played until they are all that the rules ask for."""
        self._campaign.require_at_table(seat)
        fight, call = with_new_homebrew(self._campaign.fight), self._all().get(id)
        if seat and who not in seat.combatants:
            raise Forbidden("That roll is not yours to make.")
        roller = call and next((each for each in call.present(fight) if each.who == who), None)
        if not (call and roller):
            raise Unknown("The GM is no longer asking for that roll.")
        if roller.rolled:
            return None
        if self._campaign.pause:
            raise Refused("The table is waiting for an answer. Roll once it has been given.")
        line = _line(call.verb, who, call.terms)
        try:
            _command(fight, line).plan(fight)
        except Refused:
            if seat:  # the reason may name someone hidden
                raise Refused("That roll can no longer be made. Ask the GM.") from None
            raise
        result = _tried(fight, line, faces, rng)
        if (question := result.question) and question.count:
            return DiceWanted(text=question.text, count=question.count, sides=question.sides)
        roller.rolled = True
        checks = [e for e in result.events if isinstance(e, Checked) and e.who.id == who]
        if checks and not question:  # a reaction may yet change it
            roller.total, roller.passed = checks[-1].result.total, checks[-1].passed
        if checks and checks[0].against:
            call.difficulty = checks[0].against.total
        call.played[who] = _Played(after=self._campaign.record.version, line=result.attempt.line)
        self._documents.put(id, call.model_dump())
        self._campaign.play(result.attempt.line, called_for=call.about)
        return None

    def close(self, id: str) -> None:
        """Only now are the players told what their rolls were up against."""
        call, fight = self._all().get(id), self._campaign.fight
        self._documents.remove(id)
        if call and call.difficulty is not None and fight.secrecy.numbers == "all":
            ours = {each.id for each in fight.team(fight.scene.party) if not each.hidden}
            if any(each.rolled and each.who in ours for each in call.rollers):
                why = f" ({call.about})" if call.about else ""
                said = f"The {call.label}{why} was against {call.difficulty}."
                self._campaign.announce(said, call.scene)

    def _all(self) -> dict[str, _Call]:
        """Those of this scene, in which a roll that has been undone is still to be made."""
        calls = {id: _Call(**kept) for id, kept in self._documents.all().items()}
        calls = {id: call for id, call in calls.items() if call.scene == self._campaign.settled.id}
        for call in calls.values():
            undone = [who for who, played in call.played.items() if not self._stands(played)]
            call.rollers = [
                Roller(who=each.who, name=each.name) if each.who in undone else each
                for each in call.rollers
            ]
        return calls

    def _stands(self, played: _Played) -> bool:
        campaign = self._campaign
        if self._store.stands(campaign.record.id, played.after, played.line):
            return True
        return campaign.pause is not None and campaign.pause.attempt.line == played.line


def rolled_in_secret(
    fight: AnyFight, kind: Called, who: Sequence[str], terms: str, rng: Random
) -> list[Entry]:
    """On a copy of the fight, since any change to it could be noticed."""
    fight = with_new_homebrew(fight)
    verb, creatures, _ = _understood(fight, kind, who, terms)
    entries: list[Entry] = []
    for creature in creatures:
        # Nobody can react to a roll that they are not told of.
        result = run_unattended(fight, _line(verb, creature.id, terms), rng)
        entries += (narrate(fight, event) for event in result.events)
    return entries


def check_offers(fight: AnyFight) -> list[Offer]:
    return [
        offer
        for offer in fight.rules.gm_offers(with_new_homebrew(fight))
        if fight.rules.roles.called(offer.verb.name)
    ]


def _understood(
    fight: AnyFight, kind: Called, who: Sequence[str], terms: str
) -> tuple[str, list[AnyCreature], str]:
    """The game's verb, who is to roll, and what the roll is called."""
    verb: str = getattr(fight.rules.roles, kind)
    offer = next((each for each in check_offers(fight) if each.verb.name == verb), None)
    if offer is None:
        raise Refused(f"{fight.rules.name} has no {kind} to call for.")
    creatures = list(dict.fromkeys(CREATURE.read(fight, None, each) for each in who))
    commands = [_command(fight, _line(verb, each.id, terms)) for each in creatures]
    for command in commands:
        command.plan(fight)
    arguments, subject = commands[0].arguments, offer.asks[0]
    tested = getattr(arguments[subject.name], "id", arguments[subject.name])
    noun = "save" if arguments.get("save") else kind
    return verb, creatures, f"{(subject.choices or {}).get(tested, tested.title())} {noun}"


def _line(verb: str, who: str, terms: str) -> str:
    return without_comment(f"{GM}: {verb} {quoted(who)} {terms}")


def _command(fight: AnyFight, text: str) -> Command:
    line = parse_line(text)
    assert isinstance(line, Line)
    if line.faces:
        raise Refused("The dice are for whoever rolls to give.")
    return understand(fight, line)


def _tried(fight: AnyFight, line: str, typed: Sequence[int] | None, rng: Random) -> Result:
    """Every face is written into the line, so that it plays out the same when it is for real."""
    faces = list(typed or ())
    while True:
        dice = f" dice={','.join(map(str, faces))}" if faces else ""
        result = run(fight, Attempt(line + dice, by_hand=True), rng)
        question = result.question
        if typed is not None or not (question and question.count):
            return result
        faces += random_draw(rng)(question.count, question.sides)
