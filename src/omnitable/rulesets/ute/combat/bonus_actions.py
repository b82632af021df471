"""Shove, Take Cover, Use Object and Speak."""

from msgspec.structs import replace

from omnitable.engine.commands.doors import swinging
from omnitable.engine.commands.verbs import Doing, Plan, attack_verb, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described, force_apart, forget_cover
from omnitable.engine.map.space import pushed, require_reach
from omnitable.engine.state.aside import require_creature
from omnitable.engine.state.events import Checked, Moved
from omnitable.engine.state.statuses import forbidding
from omnitable.grid import Square
from omnitable.mechanics.effects.rules import powers_of
from omnitable.rulesets.ute.combat.budget import BONUS
from omnitable.rulesets.ute.combat.rolls import attribute_check
from omnitable.rulesets.ute.combat.strikes import require_present
from omnitable.rulesets.ute.combat.terrain import by_an_obstacle
from omnitable.rulesets.ute.combat.truces import break_truce
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import for_a_round, worded

LONGEST_SENTENCE = 200


@attack_verb
def shove(fight: Fight, me: Creature, target: Creature, *, stated: Described = UNSTATED) -> Doing:
    """Push an opponent within 1 m back by 1 m, if your Body check is higher than theirs."""
    if target.team == me.team:
        raise Refused(f"{target.name} is not an opponent.")
    require_creature(target)
    require_present(target)
    line = replace(require_reach(fight, me, target, stated), cover=0)
    mine = attribute_check(fight, me, "body", "Shove")
    theirs = attribute_check(fight, target, "body", "Opposing Body")
    play = yield Plan(BONUS, target, line, forecast=lambda: [mine.forecast(), theirs.forecast()])
    break_truce(play, me)
    effort, resistance = mine.make(play, me), theirs.make(play, target)
    won = effort.total > resistance.total
    play.note("{who} tries to shove {target}.", who=me, target=target)
    play.emit(Checked(me, effort, resistance, won, target))
    if not won:
        return
    if not fight.board:
        play.emit(Moved(target, "is shoved", [], 1))
        force_apart(fight, me, target, 1)
        fight.rules.displaced(play, target, 1)
    elif path := pushed(fight, me, target, 1):
        powers_of(fight).slide(play, target, "is shoved", path)
    else:
        play.note("{who} has nowhere to go.", who=target)


@verb
def take_cover(fight: Fight, me: Creature, *, stated: Described = UNSTATED) -> Doing:
    """Beside an obstacle or a wall, put attacks on you at −2 until your next turn or your move."""
    board, at = fight.board, me.at
    if not (by_an_obstacle(board, at, me.sheet.size) if board and at else stated.cover != 0):
        raise Refused(f"There is no obstacle within 1 m of {me.name}.")
    play = yield Plan(BONUS)
    if status := forbidding(fight, me, "cover"):
        play.note("{who} reaches for cover, but is {state}.", who=me, state=worded(status))
    else:
        me.effects["in-cover"] = for_a_round(me.id)
        forget_cover(fight, me)
        play.note("{who} takes cover.", who=me)


@verb
def door(fight: Fight, me: Creature, square: Square) -> Doing:
    """Open or shut a door within 1 m."""
    return swinging(fight, me, square, BONUS)


@verb
def use_object(fight: Fight, me: Creature, what: str = "an object") -> Doing:
    """Do one simple thing, such as press a button. The GM says what comes of it."""
    _require_short(what)
    play = yield Plan(BONUS)
    play.note("{who} uses {what}.", who=me, what=what)


@special_verb(exploring=True)
def speak(fight: Fight, me: Creature, words: str = "") -> Doing:
    """Say one short sentence, aloud or by omni-tool."""
    _require_short(words)
    play = yield Plan(BONUS)
    play.note("{who} says, “{words}”" if words else "{who} speaks.", who=me, words=words)


def _require_short(text: str) -> None:
    if len(text) > LONGEST_SENTENCE:
        raise Refused(f"A bonus action has time for {LONGEST_SENTENCE} characters at most.")
