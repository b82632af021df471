"""Short and long rests, and Hit Dice."""

from omnitable import dice
from omnitable.engine.combat.time_passing import long_pause
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.mechanics.fifth.health import death_save, most_hp, restore
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.senses import exhaustion


@special_verb(exploring=True)
def rest(
    fight: AnyFight,
    who: AnyCreature | None = None,
    *,
    short: bool = False,
    long: bool = False,
) -> Doing:
    """Rest the party, or one creature. A short rest is for Hit Dice; a long one heals fully.
    The dying first roll death saves, until they are stable or dead."""
    if short and long:
        raise Refused("A rest is short or long, not both.")
    if not (fight.exploring or fight.outcome):
        raise Refused("A rest must wait until the fight is over.")
    play = yield Plan()
    text = "{who} takes a {length} rest." if who else "The party takes a {length} rest."
    play.note(text, who=who, length="long" if long else "short")
    long_pause(play, [who] if who else None)
    for each in [who] if who else fight.team(fight.scene.party):
        while "dying" in each.effects:
            death_save(play, each)
        if "dead" not in each.effects:
            _rest(play, each, long)


@special_verb(exploring=True, off_turn=True)
def hit_die(fight: AnyFight, me: AnyCreature) -> Doing:
    """After a short rest, spend a Hit Die to regain its roll plus Constitution."""
    if "resting" not in me.effects:
        raise Refused("Hit Dice are spent after a short rest, which the GM calls.")
    require_hit_die(me)
    play = yield Plan()
    spend_hit_die(play, me)


def require_hit_die(me: AnyCreature) -> None:
    if not me.values["hit_dice"]:
        raise Refused(f"{me.name} has no Hit Dice left.")
    if me.values["hp"] >= most_hp(me):
        raise Refused(f"{me.name} is unhurt.")


def spend_hit_die(play: AnyPlay, me: AnyCreature, cause: str = "a Hit Die") -> None:
    me.values["hit_dice"] -= 1
    roll = play.roll(me, "Hit Die", dice.parse(f"1d{me.sheet.hit_die}"))
    constitution = rules_of(play.fight).ability_modifier(me, "con")
    restore(play, me, cause, add_up("Hit Die", [constitution], roll))


def _rest(play: AnyPlay, who: AnyCreature, long: bool) -> None:
    if "stable" in who.effects:
        restore(play, who, "a few hours’ rest", Sum("Stable", 1))
    who.effects.pop("prone", None)
    who.effects.pop("resting", None)
    if long:
        if (tired := exhaustion(who)) > 1:
            who.effects["exhaustion"] = Effect(amount=tired - 1)
        else:
            who.effects.pop("exhaustion", None)
        most = who.maxima["hit_dice"]
        who.values["hit_dice"] = min(most, who.values["hit_dice"] + max(1, most // 2))
        who.fill("temp_hp", 0)
        if who.values["hp"] < most_hp(who):
            restore(play, who, "a long rest", Sum("Long rest", most_hp(who)))
    else:
        who.effects["resting"] = Effect()
    rules_of(play.fight).rest(play, who, long)
