"""The perks that ask their holder a question."""

from collections.abc import Iterator

from omnitable.engine.play import ReactionKind
from omnitable.mechanics.fifth.reactions import PLAIN_ATTACK
from omnitable.rulesets.polyhedron.book.elements import Perk, Trigger
from omnitable.rulesets.polyhedron.sheets import Creature


def of_perks(me: Creature) -> Iterator[ReactionKind]:
    for perk in me.sheet.held.perks:
        for trigger in perk.trigger:
            if trigger.on == "targeted":
                yield countering(perk)
            elif _strikes_back(trigger):
                yield striking_back(perk)
            elif trigger.on == "save-failed" or (trigger.on, trigger.does) == (
                "damage-avoided",
                "dodge",
            ):
                yield yes_or_no(perk)


def countering(perk: Perk) -> ReactionKind:
    return ReactionKind(perk.id, perk.name, "Spends the ready power of the lowest tier.")


def striking_back(perk: Perk) -> ReactionKind:
    return ReactionKind(perk.id, perk.name, PLAIN_ATTACK)


def yes_or_no(perk: Perk) -> ReactionKind:
    return ReactionKind(perk.id, perk.name)


def _strikes_back(trigger: Trigger) -> bool:
    after_a_save = (trigger.on, trigger.does) == ("save-passed", "attack")
    return after_a_save or trigger.on in ("mark-ignored", "dropped")
