"""What a trigger does is told as something that happens, and not as something that the GM did."""

from omnitable.engine.log.facts import DamageFacts, Facts, HealingFacts, MoveFacts, NoteFacts

_OPENINGS = {
    "The GM adjusts {who}’s {key}": "{who}’s {key} changes",
    "The GM arms {who}": "{who} is armed",
    "The GM changes the order to": "The order is now",
    "The GM changes {who}’s {key}": "{who}’s {key} changes",
    "The GM clears {status} from {who}": "{who} loses {status}",
    "The GM clears “{label}” from {who}": "{who} loses “{label}”",
    "The GM ends the fight": "The fight ends",
    "The GM gives {who}": "{who} gains",
    "The GM holds all movement": "Nobody may move for now",
    "The GM labels {who}": "{who} gains",
    "The GM paints {block}": "The ground changes at {block}",
    "The GM rolls {dice} {what}": "A roll of {dice} {what}",
    "The GM rolls {what}": "A roll of {what}",
    "The GM sets {who}’s {key} to": "{who}’s {key} is now",
    "The GM starts a fight": "A fight starts",
}


def leave_out_the_gm(facts: Facts) -> None:
    match facts:
        case DamageFacts(cause="the GM") | HealingFacts(cause="the GM"):
            facts.cause = ""
        case MoveFacts():
            facts.gait = facts.gait.removesuffix(" by the GM")
        case NoteFacts():
            facts.template, facts.vaguely = _reworded(facts.template), _reworded(facts.vaguely)


def _reworded(template: str) -> str:
    for opening, plain in _OPENINGS.items():
        if template.startswith(opening):
            return plain + template.removeprefix(opening)
    return template
