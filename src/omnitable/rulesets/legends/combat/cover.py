"""Cover: from the map, as stated with an attack, or as a creature has taken it."""

from msgspec.structs import replace

from omnitable.engine.commands.targets import require_other
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described, recalled
from omnitable.engine.map.space import USUAL_RANGE, line_between
from omnitable.engine.state.fight import Effect, Ending, Until
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.engine.state.statuses import forbidding
from omnitable.engine.text.names import as_id
from omnitable.grid import Line
from omnitable.rulesets.legends.sheets import Creature, Fight, Play

COVERS = ("Quarter cover", "Half cover", "Three-quarters cover", "Full cover")
THREE_QUARTERS, FULL = 3, 4
COVER_STATUSES = {as_id(name): level for level, name in enumerate(COVERS, 1)}
TOUGHNESS = (10, 15, 20, 25)  # house: the damage that destroys each level

# Full cover is never rolled against, and a bot that weighs it finds it hopeless.
_MODIFIERS = [[], *([Modifier(*pair)] for pair in zip(COVERS, (3, 6, 12, 1000), strict=True))]


def cover_modifier(level: int) -> list[Modifier]:
    return _MODIFIERS[level]


def less_cover(damage: Sum, level: int) -> Sum:
    """Of a blast."""
    shelter = [replace(term, amount=-term.amount) for term in cover_modifier(level)]
    total = damage.total + sum(term.amount for term in shelter)
    return replace(damage, total=total, terms=[*damage.terms, *shelter])


def cover_taken(creature: Creature) -> str | None:
    for name in creature.effects:
        if name in COVER_STATUSES:
            return name
    return None


def level_taken(creature: Creature) -> int:
    return COVER_STATUSES[name] if (name := cover_taken(creature)) else 0


def get_behind(
    creature: Creature, status: str, until: Until | None = None, ending: Ending | None = None
) -> None:
    leave_cover(creature)
    creature.effects[status] = Effect(until, TOUGHNESS[COVER_STATUSES[status] - 1], ending=ending)


def leave_cover(creature: Creature) -> None:
    creature.effects.pop(cover_taken(creature) or "", None)


def lean_out(play: Play, me: Creature) -> None:
    """Nobody attacks from full cover without showing something."""
    if shelter := me.effects.pop("full-cover", None):
        me.effects["three-quarters-cover"] = shelter
        play.note("{who} leans out, into three-quarters cover.", who=me)


def line_to(
    fight: Fight, me: Creature, target: Creature, stated: Described, usual: int = USUAL_RANGE
) -> Line:
    stated = recalled(fight, me, target, stated) if fight.stated else stated
    return with_cover(fight, target, line_between(fight, me, target, stated, usual), stated)


def with_cover(fight: Fight, target: Creature, line: Line, stated: Described) -> Line:
    """The line to a target, with all that covers it. What only hides it is three-quarters."""
    if not line.effect:
        cover = FULL
    elif forbidding(fight, target, "cover"):
        cover = 0
    elif stated.cover is None:
        taken = level_taken(target) if target.effects else 0
        cover = taken if taken > line.cover else line.cover
    else:
        cover = stated.cover
    if not line.sight:
        cover = max(cover, THREE_QUARTERS)
    return line.with_cover(cover)


def line_of_attack(
    fight: Fight, me: Creature, target: Creature, stated: Described, usual: int = USUAL_RANGE
) -> Line:
    require_other(fight, me, target)
    line = line_to(fight, me, target, stated, usual)
    if line.cover == FULL:
        raise Refused(f"{target.name} is fully covered. Destroy the cover, or get round it.")
    return line
