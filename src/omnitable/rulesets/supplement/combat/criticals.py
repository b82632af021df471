"""What a natural 1 or 20 does here that it does not in the base."""

from omnitable.engine.play import ReactionKind
from omnitable.engine.state.events import Note
from omnitable.mechanics.fifth.reactions import PLAIN_ATTACK, offer_attack
from omnitable.mechanics.fifth.rolls import Attack, Save, natural
from omnitable.rulesets.supplement.combat.hands import at_hand
from omnitable.rulesets.supplement.combat.inspiration import gain_inspiration
from omnitable.rulesets.supplement.sheets import Play

COUNTERATTACK = ReactionKind("counterattack", "Counterattack", PLAIN_ATTACK)
ON_A_FRIEND = ReactionKind(
    "counterattack-on-a-friend", "Counterattack on a friend", PLAIN_ATTACK, drastic=True
)


def after_attack(play: Play, attack: Attack) -> None:
    if attack.natural == 1:
        gain_inspiration(play, attack.who)


def judge_save(save: Save) -> None:
    if (face := natural(save.result)) in (1, 20):
        save.passed = face == 20


def after_save(play: Play, save: Save) -> None:
    face = natural(save.result)
    if face == 1:
        gain_inspiration(play, save.who)
    elif face == 20 and save.source:
        facts = {"who": save.who, "target": save.source}
        trigger = Note("{who} has a critical success against {target}.", facts)
        # With no map, nothing says that one who holds a gun is near enough to punch.
        held = None if play.fight.board else at_hand(play.fight, save.who)[:1]
        kind = ON_A_FRIEND if save.source.team == save.who.team else COUNTERATTACK
        offer_attack(play, save.who, save.source, kind, trigger, held, name=COUNTERATTACK.id)
