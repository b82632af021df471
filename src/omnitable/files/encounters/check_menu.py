"""A game's own checks, as a menu from which an object's `check` is put together."""

from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Choice, Shown


class CheckMenu(Shown):
    """A check is spelt as a skill, a space, the `prefix` and a difficulty."""

    skills: list[Choice]
    label: str  # what the game calls a difficulty
    prefix: str
    levels: list[Choice]  # none where a difficulty is any number
    usual: str

    def spelt(self, skill: str) -> str:
        return f"{skill} {self.prefix}{self.usual}"


def check_menu(fight: AnyFight) -> CheckMenu | None:
    """From the GM's button for a check, which asks for a skill and then for a difficulty."""
    rules = fight.rules
    offers = (each for each in rules.gm_offers(fight) if each.verb.name == rules.roles.check)
    offer = next(offers, None)
    if not (offer and len(offer.asks) > 1 and offer.asks[0].choices):
        return None
    skill, target, *_ = offer.asks
    parameter = offer.verb.parameters[target.name]
    levels = [Choice(value=id, label=text) for id, text in (target.choices or {}).items() if id]
    middling = levels[(len(levels) - 1) // 2].value if levels else 10
    return CheckMenu(
        skills=[Choice(value=id, label=text) for id, text in (skill.choices or {}).items()],
        label=target.label,
        prefix="" if parameter.positional else f"{parameter.word}=",
        levels=levels,
        usual=str(target.default or middling),
    )
