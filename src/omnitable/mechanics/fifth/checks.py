"""Ability and skill checks, contests and saving throws."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from omnitable.engine.play import AnyPlay
from omnitable.engine.skills import skill_names
from omnitable.engine.state.events import Checked
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.engine.state.statuses import DISADVANTAGE, bonuses, edges, is_changed, used_up
from omnitable.engine.text.names import as_title
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.rolls import D20, Kind, Save, natural
from omnitable.mechanics.fifth.senses import applies, conditions_of, exhaustion


def d20(
    fight: AnyFight, who: AnyCreature, kind: Kind, name: str, label: str, modifiers: list[Modifier]
) -> D20:
    """Any roll of the d20, with what the roller's own conditions and the game do to it."""
    roll = D20(who, kind, name, label, modifiers)
    if who.effects and is_changed(fight, who, kind):
        tags = [name] if kind == "save" else []
        roll.modifiers = [*modifiers, *bonuses(fight, who, kind, tags)]
        for edge in edges(fight, who, kind, tags):
            if applies(fight, who, edge.status):
                roll.lean(edge.lean, edge.status.name)
        roll.uses_up += [(who, id) for id in used_up(fight, who, kind, tags)]
    if kind != "check" and exhaustion(who) >= 3:
        roll.lean(DISADVANTAGE, "Exhaustion")
    rules_of(fight).adjust_roll(fight, roll)
    return roll


def check_roll(fight: AnyFight, who: AnyCreature, name: str) -> D20:
    """`name` is a skill's or an ability's."""
    rules = rules_of(fight)
    label = rules.abilities.get(name) or skill_names(fight).get(name) or as_title(name)
    return d20(fight, who, "check", name, label, rules.bonus(fight, who, "check", name))


def save_roll(fight: AnyFight, who: AnyCreature, name: str) -> D20:
    rules = rules_of(fight)
    label = f"{rules.saves.get(name) or as_title(name)} save"
    return d20(fight, who, "save", name, label, rules.bonus(fight, who, "save", name))


def difficulty(dc: int) -> Sum:
    return Sum("DC", dc)


def passive(fight: AnyFight, who: AnyCreature, skill: str) -> Sum:
    roll = check_roll(fight, who, skill)
    for _, name in roll.uses_up:  # what waits for one roll is no help where none is made
        roll.advantage = [
            each for each in roll.advantage if each != fight.scene.statuses[name].name
        ]
    terms = [Modifier("Base", 10), *roll.modifiers]
    if roll.edge:
        terms.append(Modifier("Advantage" if roll.edge > 0 else "Disadvantage", 5 * roll.edge))
    return Sum(f"Passive {roll.label}", 10 + roll.forecast().total + 5 * roll.edge, terms)


def best_check(fight: AnyFight, who: AnyCreature, names: Sequence[str]) -> D20:
    """Where it may choose among skills, it takes its best."""
    return max((check_roll(fight, who, name) for name in names), key=lambda r: r.forecast().total)


def check(play: AnyPlay, roll: D20, dc: Sum) -> bool:
    """Meeting the DC succeeds. No face succeeds or fails by itself."""
    result = roll.roll(play)
    play.emit(Checked(roll.who, result, dc, passed := result.total >= dc.total))
    return passed


def contest(play: AnyPlay, mine: D20, theirs: D20) -> bool:
    """Whether the first wins. A tie leaves things as they were."""
    result, against = mine.roll(play), theirs.roll(play)
    against = replace(against, label=f"{theirs.who.name}: {against.label}")
    play.emit(Checked(mine.who, result, against, won := result.total > against.total, theirs.who))
    return won


@contextmanager
def saving(
    play: AnyPlay, rolls: Sequence[D20], dc: Sum, source: AnyCreature | None = None
) -> Iterator[list[Save]]:
    """Roll saves. Resolve their effect in the block; whatever they provoke comes after it."""
    saves = [_rolled(play, roll, dc, source) for roll in rolls]
    yield saves
    for each in saves:
        rules_of(play.fight).after_save(play, each)


def save(
    play: AnyPlay, who: AnyCreature, name: str, dc: Sum, source: AnyCreature | None = None
) -> bool:
    """One save, where nothing needs to come between it and what it provokes."""
    with saving(play, [save_roll(play.fight, who, name)], dc, source) as (made,):
        return made.passed


def _rolled(play: AnyPlay, roll: D20, dc: Sum, source: AnyCreature | None) -> Save:
    who = roll.who
    for condition in conditions_of(play.fight, who):
        if roll.name in condition.fails:
            text = "{who} is {state}, and fails its {save}."
            play.note(text, "check", who=who, state=condition.name.lower(), save=roll.label)
            play.cut_short()
            return Save(roll, dc, source, Sum(roll.label, 0), False)
    result = roll.roll(play, lambda r: (r.total >= dc.total, natural(r) == 1, natural(r) == 20))
    made = Save(roll, dc, source, result, result.total >= dc.total)
    rules_of(play.fight).judge_save(play, made)
    play.emit(Checked(who, made.result, dc, made.passed, source))
    return made
