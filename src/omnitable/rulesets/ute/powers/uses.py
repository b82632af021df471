"""What a talent draws on: its uses in each rest, the emergency use, and a weapon's heat."""

from typing import Literal

from omnitable.engine.state.fight import Effect
from omnitable.grid import Square
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.ute.combat.afflictions import afflict
from omnitable.rulesets.ute.combat.hands import in_hand, too_hot
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import STRAINS

Obstacle = Creature | Literal["wall"]


class TalentUse(Use):
    into: Obstacle | None = None  # with no map, what a push ends against
    spot: Square | None = None  # where a device is wanted
    emergency: bool = False


def renew_talents(me: Creature) -> None:
    for talent in me.sheet.powers:
        if not talent.resist:
            me.fill(talent.uses_left, max(0, getattr(me.sheet, talent.attribute)))
            me.effects.pop(_emergency(talent), None)


def is_emergency(me: Creature, talent: Talent) -> bool:
    """Whether its next use would be the one beyond its count."""
    return not me.values[talent.uses_left] and _emergency(talent) not in me.effects


def why_not(me: Creature, talent: Talent) -> str | None:
    if talent.resist:
        return f"{talent.name} is passive: it is always on."
    if not (me.values[talent.uses_left] or is_emergency(me, talent)):
        return f"{me.name} has no {talent.name} left, not even in an emergency. Rest first."
    if not talent.heat:
        return None
    if not (weapon := in_hand(me)).heat:
        return f"{talent.name} needs a gun in hand."
    return too_hot(me, weapon, talent.heat + bool(talent.form.shot))


def spend_use(fight: Fight, me: Creature, talent: Talent) -> bool:
    """True if that was the emergency use, for which `overreach` follows the talent's effect."""
    emergency = is_emergency(me, talent)
    shared = fight.options.talent_uses == "shared"
    for each in me.sheet.powers:
        if each.id == talent.id or (shared and each.school == talent.school and not each.resist):
            if emergency:
                me.effects[_emergency(each)] = Effect()
            me.values[each.uses_left] = max(0, me.values[each.uses_left] - 1)
    if talent.heat:
        me.values[in_hand(me).heat_left] -= talent.heat
    return emergency


def overreach(play: Play, me: Creature, talent: Talent) -> None:
    play.note("That was {who}’s emergency use of {talent}.", who=me, talent=talent)
    afflict(play, me, STRAINS[talent.attribute], Effect())


def _emergency(talent: Talent) -> str:
    return f"{talent.id}.emergency"
