"""What the table asks when a command pauses, and which reaction an answer means."""

from collections.abc import Mapping, Sequence

from omnitable.engine.combat.secrecy import sighted
from omnitable.engine.errors import Refused
from omnitable.engine.play import Reaction, kind_of
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.engine.text.log_entries import Choice
from omnitable.engine.text.names import hint, loosely
from omnitable.table.view_models.actions import AskedReaction, QuestionView


def at_the_seen(
    fight: AnyFight, who: AnyCreature, trigger: Note, reactions: Sequence[Reaction]
) -> list[Reaction]:
    """The party reacts to what it sees or is done to it, and at nobody whom it cannot see."""
    seen = sighted(fight) | {who.id}

    def in_sight(facts: Mapping[str, object]) -> list[bool]:
        return [each.id in seen for each in facts.values() if isinstance(each, Creature)]

    if not any(in_sight(trigger.facts) or [True]):
        return []
    return [each for each in reactions if all(in_sight(each.command.arguments))]


def question_of_reacting(who: AnyCreature, why: str, reactions: Sequence[Reaction]) -> QuestionView:
    answers = [Choice(value=f"{who.id}: react {r.name}", label=r.label) for r in reactions]
    asked: dict[str, AskedReaction] = {}
    for kind, answer in zip(map(kind_of, reactions), answers, strict=True):
        if kind.id not in asked:
            asked[kind.id] = AskedReaction(
                kind=kind.id, name=kind.name, drastic=kind.drastic, first=answer
            )
    answers.append(Choice(value=f"{who.id}: pass", label="Pass"))
    answers.append(Choice(value=f"{who.id}: pass all", label="Pass for this whole action"))
    text = f"{why} Does {who.name} react?"
    return QuestionView(who=who.id, text=text, answers=answers, reactions=[*asked.values()])


def question_of_dice(who: AnyCreature, purpose: str, count: int, sides: int) -> QuestionView:
    return QuestionView(
        who=who.id,
        text=f"{who.name} rolls {count}d{sides} ({purpose}).",
        answers=[
            Choice(value=f"{who.id}: pass", label="Roll it for me"),
            Choice(value=f"{who.id}: pass all", label="Roll the rest for me"),
        ],
        count=count,
        sides=sides,
    )


def waiting_for(question: QuestionView) -> str:
    verb = "dice F,F" if question.count else "react"
    who = question.who
    return f'The table is waiting. {question.text} Say "{who}: {verb}" or "{who}: pass".'


def chosen(reactions: Sequence[Reaction], name: str) -> Reaction:
    for reaction in reactions:
        if not name or loosely(name) in (loosely(reaction.name), loosely(reaction.label)):
            return reaction
    names = [each.name for each in reactions]
    raise Refused(f'"{name}" is not a reaction on offer.{hint(name, names)}')
