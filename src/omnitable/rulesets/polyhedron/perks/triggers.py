"""The moments that set perks off, and what each then does."""

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Cost, Doing, Plan, special_verb
from omnitable.engine.map.space import pushed
from omnitable.engine.play import Reaction
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.mechanics.fifth import actions, checks, health, movement, reactions, senses
from omnitable.mechanics.fifth.budget import BONUS, REACTION
from omnitable.mechanics.fifth.rolls import Attack, Save, natural
from omnitable.rulesets.polyhedron.book.elements import Action, Perk, Trigger
from omnitable.rulesets.polyhedron.combat import afflictions
from omnitable.rulesets.polyhedron.combat.aiming import weapon_dc
from omnitable.rulesets.polyhedron.perks import casting, uses
from omnitable.rulesets.polyhedron.perks.reaction_kinds import striking_back, yes_or_no
from omnitable.rulesets.polyhedron.perks.strikes import held_for
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play
from omnitable.rulesets.polyhedron.weapons import Weapon

TOPPLES = "topples"  # its knock-backs floor the target, and do not push it
FRAIL = "frail"  # it is weakened by its own trait, which has its own cures

_USUAL_DC = 13  # for an effect that allows no save of its own
_LONGEST_FLOAT = 400  # spaces; a longer fall counts as this, or it would be checks without end

_answer = special_verb("react", off_turn=True, exploring=True)


def lasting(holder: Creature, action: Action) -> Until | None:
    return Until(holder.id, action.until) if action.until else None


def after_hit(play: Play, attack: Attack) -> None:
    me, target = attack.who, attack.target
    for perk, trigger in held_for(play.fight, attack).triggers("hit"):
        if "dead" in target.effects or not health.conscious(me):
            return
        if trigger.does == "mark" and target is not me:
            afflictions.mark(play, me, target, Until(me.id, trigger.until or "start"))
        elif trigger.save and isinstance(attack.means, Weapon):
            roll = checks.save_roll(play.fight, target, trigger.save)
            roll.label += f" ({perk.name})"
            dc = checks.difficulty(trigger.dc or weapon_dc(me, attack.means))
            if trigger.save == "biotic" and casting.counters_effect(
                play, target, me, perk, dc.total
            ):
                continue
            with checks.saving(play, [roll], dc, me) as (save,):
                if not save.passed:
                    _afflict(play, me, target, trigger)


def _afflict(play: Play, me: Creature, target: Creature, trigger: Trigger) -> None:
    """One who cannot be pushed, for want of room, is knocked prone."""
    pushes = trigger.does == "knock-back" and TOPPLES not in me.effects
    if pushes and (not play.fight.board or pushed(play.fight, me, target, trigger.spaces)):
        movement.push(play, me, target, trigger.spaces)
    else:
        status = trigger.status or "prone"
        afflictions.afflict(play, target, status, me, until=lasting(me, trigger))


def mark_ignored(play: Play, attacker: Creature) -> None:
    mark = attacker.effects.get("marked")
    marker = play.fight.creatures.get(mark.about) if mark else None
    for perk, _ in marker.sheet.held.triggers("mark-ignored") if marker else ():
        assert marker
        _strike_back(play, marker, attacker, perk, "{who} has ignored {holder}’s mark.")


def dropped(play: Play, me: Creature, by: Creature | None) -> None:
    for perk, _ in me.sheet.held.triggers("dropped"):
        _strike_back(play, me, by, perk, "{who} has taken {holder}’s last hit point.")


def _strike_back(play: Play, me: Creature, foe: Creature | None, perk: Perk, why: str) -> None:
    if foe and foe.team != me.team and foe.id in play.fight.creatures and health.conscious(foe):
        trigger = Note("{perk}: " + why, {"perk": perk, "who": foe, "holder": me})
        reactions.offer_attack(play, me, foe, striking_back(perk), trigger)


def bloodied(play: Play, me: Creature) -> None:
    for _, trigger in me.sheet.held.triggers("bloodied"):
        if trigger.status:
            afflictions.afflict(play, me, trigger.status, me, until=lasting(me, trigger))
        if trigger.status == "weakened" and "weakened" in me.effects:
            me.effects[FRAIL] = Effect()


def save_passed(play: Play, save: Save) -> None:
    fight, me = play.fight, save.who
    held = me.sheet.held.when("combat-save") if save.roll.name == "combat" else me.sheet.held
    for perk, trigger in held.triggers("save-passed") if not fight.exploring else ():
        if trigger.does == "attack":
            _strike_back(play, me, save.source, perk, "{holder} has saved against {who}.")


def damage_avoided(play: Play, me: Creature) -> None:
    fight, evade = play.fight, Command(me, _evade, {})
    for perk, trigger in me.sheet.held.triggers("damage-avoided") if not fight.exploring else ():
        if trigger.does == "dodge" and "dodging" not in me.effects and not evade.refusal(fight):
            passed = Note("{who} may evade, if that roll avoided damage.", {"who": me})
            play.react(
                me, passed, [Reaction(perk.id, f"{perk.name}: Dodge", evade, yes_or_no(perk))]
            )


@_answer
def _evade(fight: Fight, me: Creature) -> Doing:
    """Dodge, as a bonus action on one's own turn, or else as a reaction."""
    cost: Cost = BONUS if fight.turn == me.id and me.values["bonus"] else REACTION
    play = yield Plan(cost)
    actions.start_dodging(play, me)


@_answer
def _agree(fight: Fight, me: Creature) -> Doing:
    """Say yes to something that costs no part of a turn."""
    yield Plan()


def save_failed(play: Play, save: Save) -> None:
    """One who is unconscious cannot be asked, so its luck is kept for the save that would kill."""
    me = save.who
    for perk, _ in me.sheet.held.triggers("save-failed"):
        if save.passed or not uses.has_one(me, perk):
            continue
        if health.conscious(me):
            failing = Note("{who} is failing a {save}.", {"who": me, "save": save.roll.label})
            luck = Reaction(
                perk.id, f"{perk.name}: pass it", Command(me, _agree, {}), yes_or_no(perk)
            )
            taken = play.react(me, failing, [luck])
        else:
            failures = me.values["death_failures"] + 1 + (natural(save.result) == 1)
            taken = save.roll.name == "death" and failures >= 3
        if taken:
            uses.spend(play.fight, me, perk)
            play.note("{who} uses {perk}.", who=me, perk=perk)
            # Its total stays, as the DC may be secret. Its die goes, so that a 1 does no harm.
            label, total = save.result.label, save.result.total
            save.result, save.passed = Sum(label, total, [Modifier("Rolled", total)]), True


def start_turn(play: Play, me: Creature) -> None:
    for perk, trigger in me.sheet.held.triggers("turn-start"):
        for status in _to_shake_off(play.fight, me):
            ending = status in me.effects and me.effects[status].ending
            kind, dc = (
                (ending.save, ending.difficulty)
                if ending
                else (trigger.save or "biotic", _USUAL_DC)
            )
            roll = checks.save_roll(play.fight, me, kind)
            roll.label += f" ({perk.name})"
            with checks.saving(play, [roll], checks.difficulty(dc)) as (save,):
                if save.passed:
                    afflictions.relieve(play, me, status)
                    play.fight.rules.settle(play, me)


def _to_shake_off(fight: Fight, me: Creature) -> list[str]:
    """Fear, and all that incapacitates."""
    held = senses.conditions_of(fight, me)
    return [each.id for each in held if "action" in each.forbids or each.id == "frightened"]


def soften_fall(play: Play, me: Creature, spaces: int) -> int:
    """One check for each full 4 spaces, and each success takes 4 off."""
    if not (health.conscious(me) and me.sheet.held.exempt("floats")):
        return spaces
    height = spaces = min(spaces, _LONGEST_FLOAT)
    for _ in range(height // 4):
        roll = checks.check_roll(play.fight, me, "biotics")
        spaces -= 4 * checks.check(play, roll, checks.difficulty(5))
    if spaces < height:
        damage_avoided(play, me)
    return spaces
