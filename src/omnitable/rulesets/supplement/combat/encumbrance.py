"""Gradual encumbrance, and every number that it wears down."""

from functools import lru_cache
from math import ceil

from omnitable.engine.skills import Skill
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier
from omnitable.mechanics.fifth.rolls import Kind
from omnitable.rulesets.supplement.sheets import SKILLS, Creature, Options, Play, Sheet
from omnitable.rulesets.supplement.weapons import FEET

_BY_WEIGHT = "weight"  # marks the restraint that a load causes, so that no other is lifted
_BY_SCORE = "step-by-score"  # the table's option, kept where a sheet can be drawn without a fight
_BASE_AC, _BASE_DC = Modifier("Base", 10), Modifier("Base", 8)


def step(who: Creature) -> int:
    """In kilograms. The least is 2, since the book's step is 0 at Strength 10."""
    sheet, by_score = who.sheet, _BY_SCORE in who.effects
    return 2 * max(1, sheet.scores.str if by_score else sheet.modifier("str").amount)


def steps_exceeded(who: Creature) -> int:
    return max(0, ceil(who.sheet.carried / step(who)) - 1)


def armor_penalty(sheet: Sheet) -> int:
    return sheet.armor.penalty if sheet.armor_penalty is None else sheet.armor_penalty


def weigh(who: Creature) -> None:
    """Note its penalty on the creature, where every roll can find it without adding up again."""
    sheet, effects = who.sheet, who.effects
    if total := steps_exceeded(who) + armor_penalty(sheet):
        effects["encumbered"] = Effect(amount=total)
    else:
        effects.pop("encumbered", None)


def weigh_under(options: Options, who: Creature) -> None:
    if options.encumbrance_step == "score":
        who.effects[_BY_SCORE] = Effect()
    else:
        who.effects.pop(_BY_SCORE, None)
    weigh(who)


def settle(play: Play, who: Creature) -> None:
    weigh_under(play.fight.options, who)
    pinned = who.sheet.speed and not speed(who) and "restrained" not in who.sheet.immune
    held = who.effects.get("restrained")
    if pinned and not held:
        who.effects["restrained"] = Effect(about=_BY_WEIGHT)
        play.note("{who} is restrained by the weight that it carries.", "status", who=who)
    elif held and held.about == _BY_WEIGHT and not pinned:
        del who.effects["restrained"]
        play.note("{who} can move again.", "status", who=who)


def penalty(who: Creature) -> int:
    effect = who.effects.get("encumbered")
    return effect.amount if effect else 0


def excess(who: Creature) -> int:
    """What is left of the penalty once it has eaten the proficiency bonus."""
    effect = who.effects.get("encumbered")
    over = effect.amount - who.sheet.proficiency if effect else 0
    return over if over > 0 else 0


def proficiency(who: Creature, times: int = 1) -> list[Modifier]:
    return [*_proficiency(who.sheet.proficiency, penalty(who), times)]


@lru_cache(maxsize=256)
def _proficiency(full: int, penalty: int, times: int) -> tuple[Modifier, ...]:
    bonus = Modifier("Proficiency" if times == 1 else "Expertise", full * times)
    lost = min(full, penalty)
    return (bonus, Modifier("Encumbrance", -lost * times)) if lost else (bonus,)


def overload(who: Creature) -> list[Modifier]:
    """On every d20 roll, on AC and on save DCs."""
    over = excess(who)
    return [Modifier("Encumbrance past proficiency", -over)] if over else []


def speed(who: Creature) -> int:
    return max(0, who.sheet.speed - FEET * excess(who))


def armor_class(who: Creature) -> list[Modifier]:
    sheet = who.sheet
    if sheet.ac is not None:
        return [Modifier("Fixed AC", sheet.ac)]
    better = sheet.modifier("str" if sheet.scores.str > sheet.scores.dex else "dex")
    return [_BASE_AC, better, *proficiency(who), *overload(who)]


def save_dc(who: Creature, ability: str) -> list[Modifier]:
    return [_BASE_DC, who.sheet.modifier(ability), *proficiency(who), *overload(who)]


def bonus(who: Creature, kind: Kind, name: str, homebrew: Skill | None = None) -> list[Modifier]:
    """On a check or a save."""
    sheet = who.sheet
    if name == "death":
        return overload(who)
    terms = [sheet.modifier(homebrew.ability if homebrew else SKILLS.get(name, name))]
    if name in sheet.expertise:
        terms += proficiency(who, 2)
    elif name in (sheet.saves if kind == "save" else sheet.skills):
        terms += proficiency(who)
    return terms + overload(who)
