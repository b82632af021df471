"""Quick Draw: trading accuracy for a round's initiative, and drawing and firing as one action."""

from omnitable.engine.commands.verbs import Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect
from omnitable.rulesets.legends.combat import hands, heat_sinks
from omnitable.rulesets.legends.combat.actions import penalty_for
from omnitable.rulesets.legends.combat.initiative import rearrange, roll_afresh, round_is_fresh
from omnitable.rulesets.legends.combat.rolls import QUICK_DRAW, specialization
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.skills import SKILLS
from omnitable.rulesets.legends.weapons import QUICK_KINDS, Weapon

_ATTACKS = "poised.attacks"


def quick_guns(me: Creature) -> list[Weapon]:
    """Those that it could draw, the one in hand first."""
    guns = [each for each in me.sheet.weapons if each.kind in QUICK_KINDS]
    guns = [each for each in guns if not hands.dropped(me, each)]
    return sorted(guns, key=lambda each: (not hands.usable(me, each), each.id != me.holding))


def most_bonus(me: Creature, gun: Weapon, attacks: int) -> int:
    """Each point costs 3 of the skill, of which 3 must be left."""
    skill = me.sheet.rating(SKILLS["ranged"]) + specialization(me, gun)
    return max(0, (skill + penalty_for(attacks) - 3) // 3)


@special_verb(off_turn=True, deeds=["reaction"], on_objects=True)
def quick_draw(
    fight: Fight, me: Creature, weapon: Weapon | None = None, *, bonus: int = 1, attacks: int = 1
) -> Doing:
    """Draw and fire sooner, at −3 for each +1 of initiative. It counts for this round if nobody
    has acted in it, or else waits for the next round."""
    guns = quick_guns(me)
    gun = weapon or next(iter(guns), None)
    if gun is None or gun not in guns:
        raise Refused("A Quick Draw needs a pistol, an SMG or a shotgun to draw.")
    heat_sinks.require_usable(me, gun)
    if min(bonus, attacks) < 1:
        raise Refused("A Quick Draw has a bonus of 1 or more, and 1 attack or more.")
    if bonus > (most := most_bonus(me, gun, attacks)):
        raise Refused(f"{me.name} must leave 3 points of skill, and so can buy +{most} at most.")
    now = round_is_fresh(fight)
    play = yield Plan()
    me.effects["poised"] = Effect(amount=bonus, weapons=(gun.id,))
    me.effects[_ATTACKS] = Effect(amount=attacks)
    if now:
        draw(play, me)
        rearrange(play)
    else:
        play.note("{who} announces a Quick Draw for the next round.", who=me)


@verb
def initiative(fight: Fight) -> Doing:
    """Roll initiative afresh, with any Quick Draws announced, before anyone acts in the round."""
    if not round_is_fresh(fight):
        raise Refused("This round has begun. Initiative can be rolled as the next one starts.")
    play = yield Plan()
    for each in fight.creatures.values():
        draw(play, each)
    roll_afresh(play)


def draw(play: Play, me: Creature) -> None:
    """Carry out what it announced, as the round starts."""
    if not (poised := me.effects.pop("poised", None)):
        return
    attacks = me.effects.pop(_ATTACKS).amount
    gun = next((each for each in quick_guns(me) if each.id in poised.weapons), None)
    if gun is None or not hands.usable(me, gun):
        play.note("{who}’s gun is not fit for the Quick Draw.", who=me)
        return
    me.effects["quick-draw"] = poised
    me.fill("actions", attacks)
    hands.take_in_hand(me, gun)
    play.note(
        "{who} makes a Quick Draw with {gun}: {bonus:+} initiative, {attacks:attack} at {cost:+}.",
        who=me,
        gun=gun,
        vaguely="{who} makes a Quick Draw with {gun}.",
        bonus=poised.amount,
        attacks=attacks,
        cost=penalty_for(attacks) + QUICK_DRAW * poised.amount,
    )
