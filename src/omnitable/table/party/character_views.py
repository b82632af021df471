"""A character as a screen draws it: one step's fields, and the sheet beside them."""

from functools import cache
from random import Random

from omnitable.engine.content.forms import (
    Choices,
    Creator,
    Field,
    Figure,
    Pick,
    Remark,
    Review,
    Section,
)
from omnitable.engine.content.models import Options
from omnitable.engine.content.options import IN_FORCE, changed_options, ruling_fields
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.glossary import KEYWORDS
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import counted
from omnitable.files.characters import options_of, under_options
from omnitable.files.sheets.editor import creator_of
from omnitable.table.characters.store import Saved

DETAILS = "details"  # the step that every game has: a portrait and notes
RULINGS = "rulings"  # the step of a character that is in no campaign, whose options it would follow
MOST_CHANGES = 5


class CharacterSummary(Shown):
    id: str
    name: str
    rules: str
    game: str
    tagline: str
    portrait: str
    changed: str  # when, in ISO 8601
    deleted: bool
    todo: list[Remark]
    problems: list[Remark]


class StepView(Shown):
    id: str
    label: str


class CharacterView(CharacterSummary):
    revision: int
    notes: str
    steps: list[StepView]
    step: str
    fields: list[Field]
    level: Field | None
    sections: list[Section]
    warnings: list[Remark]
    dropped: list[str] = []  # what the latest edit cost
    granted: str = ""  # the GM's word with a level that its player has yet to take up
    campaign_options: dict[str, str] | None  # those not the default; none outside a campaign
    can_finish: bool
    can_undo: bool
    can_redo: bool


def character_summary(saved: Saved, review: Review | None = None) -> CharacterSummary:
    character = saved.character
    try:
        review = review or creator_of(character.rules).review(character.choices)
    except Unusable as error:  # one that can no longer be read must not hide the others
        review = Review("", [], [], [Remark(step=DETAILS, text=str(error))], [], {})
    return CharacterSummary(
        id=saved.id,
        name=character.name,
        rules=character.rules.id,
        game=character.rules.name,
        tagline=review.tagline,
        portrait=character.portrait,
        changed=saved.changed,
        deleted=saved.deleted,
        todo=review.todo,
        problems=review.problems,
    )


def character_view(saved: Saved, step: str = "", options: Options | None = None) -> CharacterView:
    """With no step given, it opens at the first that has work left.

    The `options` are those of its campaign, if it is in one.
    """
    rules, choices, notes, _ = saved.character
    choices = choices if options is None else under_options(choices, options)
    creator = creator_of(rules)
    review = creator.review(choices)
    steps = {**creator.steps, **({RULINGS: "Rulings"} if options is None else {}), DETAILS: "Notes"}
    if step not in steps:
        unfinished = {each.step for each in (*review.problems, *review.todo)}
        step = next((each for each in steps if each in unfinished), next(iter(steps)))
    fields = creator.fields(choices, step) if step in creator.steps else []
    if step == RULINGS:
        help = "These hold for its sheet until it joins a campaign, whose rulings it then follows."
        heading = Field(key=RULINGS, kind="actions", label=steps[step], help=help)
        fields = [heading, *ruling_fields(options_of(rules, choices))]
    for field in fields:
        for pick in field.picks:
            pick.changes = pick.changes or _tried(creator, choices, review, field, pick)
    return CharacterView(
        **dict(character_summary(saved, review)),
        revision=saved.revision,
        notes=notes,
        steps=[StepView(id=id, label=label) for id, label in steps.items()],
        step=step,
        fields=fields,
        level=level_field(creator, choices),
        sections=[each for each in review.sections if each.figures],
        warnings=review.warnings,
        campaign_options=None if options is None else changed_options(options),
        can_finish=creator.can_finish,
        can_undo=saved.can_undo,
        can_redo=saved.can_redo,
    )


def level_field(creator: Creator, choices: Choices) -> Field | None:
    step = _level_step(creator)
    fields = creator.fields(choices, step) if step else []
    return next((field for field in fields if field.key == "level"), None)


@cache
def _level_step(creator: Creator) -> str | None:
    for step in creator.steps if creator.can_finish else ():
        if any(field.key == "level" for field in creator.fields(creator.blank(), step)):
            return step
    return None


def _tried(creator: Creator, choices: Choices, now: Review, field: Field, pick: Pick) -> list[str]:
    """What a pick would change. One that rolls dice gives nothing away."""
    if field.plain or pick.closed or pick.chosen:
        return []
    rng = Random(0)
    unrolled = rng.getstate()
    try:
        after, dropped = creator.edit(choices, field.key, pick.value, rng)
    except Refused as refusal:
        pick.closed = str(refusal)
        return []
    if rng.getstate() != unrolled:
        return []
    changes = differences(now, creator.review(after), pick.label)
    # A figure that the edit itself would report is no dropped choice, and must not be cut off.
    reported = [each for each in changes if any(text.startswith(each) for text in dropped)]
    changes.sort(key=lambda each: each not in reported)
    if len(changes) > MOST_CHANGES:
        changes[MOST_CHANGES - 1 :] = [f"and {len(changes) - MOST_CHANGES + 1} more"]
    lost = len(dropped) - len(reported)
    return changes + [f"Drops {counted(lost, 'other choice')}"] * bool(lost)


def differences(before: Review, after: Review, obvious: str = "") -> list[str]:
    """Numbers that change come first, then what is gained. `obvious` needs no naming."""
    old, new = _figures(before), _figures(after)
    changed = [
        f"{figure.label} {was} → {now}"
        for key, figure in new.items()
        if key in old and (was := _briefly(old[key])) != (now := _briefly(figure))
        if now != obvious
    ]
    had = {figure.label for figure in old.values()}
    gained = []
    for figure in (each for key, each in new.items() if key not in old and each.label not in had):
        if figure.label != obvious:
            gained.append(f"+ {figure.label} {figure.value}".strip())
        elif any(map(str.isdigit, figure.value)):
            gained.append(f"For you: {figure.value}")
    return changed + gained


def _briefly(figure: Figure) -> str:
    """A score without the modifier that follows it in brackets."""
    return figure.value.partition(" (")[0] or "none"


def _figures(review: Review) -> dict[str, Figure]:
    sections = (each for each in review.sections if each.title not in (KEYWORDS, IN_FORCE))
    return {figure.key: figure for section in sections for figure in section.figures}
