"""Damage, healing, temporary hit points, and dying."""

from omnitable.engine.combat.durations import is_timed
from omnitable.engine.content.display import Bar
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Change, Damaged, Harm, Healed, Note, shift
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.modifiers import Sum, Times, multiply
from omnitable.mechanics.fifth.checks import difficulty, save_roll, saving
from omnitable.mechanics.fifth.hands import DROPPED
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.rolls import Hit, natural
from omnitable.mechanics.fifth.senses import exhaustion

BARS = (Bar("temp_hp", "Temporary HP", "barrier"), Bar("hp", "Hit points", "health"))
NO_DEATH_SAVES = {"death_successes": 0, "death_failures": 0}

_DEATH_DC = difficulty(10)
_OUT = ("unconscious", "dying", "stable", "dead")
_LOST_ON_FALLING = ("dodging", "readied", "hiding", "helped", "surprised")


def conscious(creature: AnyCreature) -> bool:
    return "unconscious" not in creature.effects and "dead" not in creature.effects


def most_hp(who: AnyCreature) -> int:
    most = who.maxima["hp"]
    return most // 2 if "exhaustion" in who.effects and exhaustion(who) >= 4 else most


def resisted(target: AnyCreature, amount: Sum, type: str, resists: bool = False) -> Sum:
    """Immunity, or else resistance and then vulnerability. Neither stacks with itself."""
    sheet, stone = target.sheet, "petrified" in target.effects
    if type in sheet.immune or (stone and type == "poison"):
        return multiply(amount, [Times(f"Immune to {type}", 0)])
    if resists or stone or type in sheet.resist:
        amount = multiply(amount, [Times("Resistance", 0.5)])
    if type in sheet.vulnerable:
        amount = multiply(amount, [Times("Vulnerability", 2)])
    return amount


def take(fight: AnyFight, target: AnyCreature, hit: Hit) -> Harm:
    """Lower the bars. Once the harm has been reported, `reel` must follow."""
    soaked = rules_of(fight).soak(fight, target, hit)
    left, working, values, changes = (
        soaked.through,
        soaked.working,
        target.values,
        [*soaked.changes],
    )
    if left and (cushion := min(left, values["temp_hp"])):
        changes.append(shift(target, "temp_hp", values["temp_hp"] - cushion))
        left -= cushion
    if left > 0:
        hp = values["hp"]
        if left - hp >= most_hp(target):
            values["death_failures"] = 3  # massive damage kills outright
        elif not hp:
            values["death_failures"] += 1 + hit.critical
            target.effects.pop("stable", None)
        changes.append(shift(target, "hp", max(0, hp - left)))
    return Harm(working, changes)


def reel(play: AnyPlay, target: AnyCreature, hit: Hit, harm: Harm) -> None:
    rules = rules_of(play.fight)
    failures = target.values["death_failures"]
    if 0 < failures < 3 and Change("hp", 0, 0) in harm.changes and "dead" not in target.effects:
        text = "{who} is hurt while down, and has failed {n:death save}."
        play.note(text, "status", who=target, n=failures)
    rules.after_damage(play, target, hit, harm)
    if not target.values["hp"] and _subdued(play.fight, target, hit, harm):
        lay_out(target)
        play.note("{who} is knocked out.", "status", who=target)
    rules.settle(play, target)


def _subdued(fight: AnyFight, target: AnyCreature, hit: Hit, harm: Harm) -> bool:
    """Only the blow that takes the last hit point can, and not on an object or a drone."""
    if not (hit.attack and hit.attack.melee and "subduing" in hit.attack.who.effects):
        return False
    fell = any(each.bar == "hp" and each.before for each in harm.changes)
    return fell and fight.rules.takes_turns(target) and "summoned" not in target.effects


def suffer(play: AnyPlay, target: AnyCreature, cause: str, hit: Hit) -> Harm:
    """Damage that needs no attack roll."""
    harm = take(play.fight, target, hit)
    by = play.fight.rules.owner(hit.source) if hit.source else ""
    play.emit(Damaged(target, cause, harm, by))
    reel(play, target, hit, harm)
    return harm


def restore(play: AnyPlay, target: AnyCreature, cause: str, amount: Sum, bar: str = "hp") -> None:
    if "dead" not in target.effects:
        most, now = most_hp(target) if bar == "hp" else target.maxima[bar], target.values[bar]
        change = shift(target, bar, max(now, min(most, now + amount.total)))
        play.emit(Healed(target, cause, Harm([amount], [change])))
        play.fight.rules.settle(play, target)


def grant_temp_hp(play: AnyPlay, target: AnyCreature, cause: str, amount: Sum) -> None:
    """They do not add up, so the larger amount is kept. They wake nobody."""
    if amount.total > target.values["temp_hp"]:
        target.fill("temp_hp", amount.total)
    text = "{who} has {n:temporary hit point} from {cause}."
    facts = {"who": target, "n": target.values["temp_hp"], "cause": cause}
    play.emit(Note(text, facts, "heal", [amount]))


def settle(play: AnyPlay, who: AnyCreature) -> None:
    """Bring dying and death into line with hit points and death saves."""
    effects, values = who.effects, who.values
    if not values["temp_hp"]:
        who.maxima["temp_hp"] = 0
    if is_timed(who, "unconscious"):  # and so any dying is the GM's word, with hit points kept
        if values["hp"] and values["death_failures"] < 3:
            return
        values["hp"], effects["unconscious"] = 0, Effect()
        effects.pop("dying", None)
        effects.pop("stable", None)
    if values["hp"] > 0:
        if "dying" in effects or "stable" in effects or "dead" in effects:
            for name in _OUT:
                effects.pop(name, None)
            play.note("{who} comes round.", "status", who=who)
        values["death_successes"] = values["death_failures"] = 0
    elif "dead" in effects:
        return
    elif values["death_failures"] >= 3 or not (who.sheet.death_saves or "stable" in effects):
        who.effects = {name: each for name, each in effects.items() if name == "summoned"}
        who.effects["dead"] = Effect()
        play.note(rules_of(play.fight).epitaph(who), "status", who=who)
    elif "dying" not in effects and "stable" not in effects:
        text = "{who} is dying." if "unconscious" in effects else "{who} falls, and is dying."
        knock_out(who, Effect())
        effects["dying"] = Effect()
        play.note(text, "status", who=who)


def knock_out(who: AnyCreature, effect: Effect) -> None:
    for name in _LOST_ON_FALLING:
        who.effects.pop(name, None)
    who.effects |= {"prone": Effect(), "unconscious": effect}
    if who.holding:
        who.effects[DROPPED] = Effect()


def lay_out(who: AnyCreature) -> None:
    """Leave it stable at 0 hit points, even if it makes no death saves."""
    knock_out(who, Effect())
    who.effects.pop("dying", None)
    who.effects["stable"] = Effect()
    who.values |= NO_DEATH_SAVES | {"hp": 0}


def stabilise(play: AnyPlay, who: AnyCreature) -> None:
    if who.effects.pop("dying", None):
        who.effects["stable"] = Effect()
        who.values |= NO_DEATH_SAVES
        play.note("{who} is stable.", "status", who=who)


def death_save(play: AnyPlay, who: AnyCreature) -> None:
    """Three successes or three failures settle it. A 1 fails twice, and a 20 gets back up."""
    values = who.values
    with saving(play, [save_roll(play.fight, who, "death")], _DEATH_DC) as (made,):
        face = natural(made.result)
        if face == 20:
            restore(play, who, "a natural 20", Sum("Natural 20", 1))
        elif made.passed and face != 1:
            values["death_successes"] += 1
        else:
            values["death_failures"] += 2 if face == 1 else 1
        if values["death_successes"] >= 3:
            stabilise(play, who)
        play.fight.rules.settle(play, who)
