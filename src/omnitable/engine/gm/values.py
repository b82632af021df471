"""The GM sets a creature's values, or adds to them."""

from omnitable.engine.commands.arguments import whole_number
from omnitable.engine.commands.verbs import Doing, Plan, override_on_objects, special_verb
from omnitable.engine.content.models import Model
from omnitable.engine.content.options import altered
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.events import Figure
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.order import require_order
from omnitable.engine.text.names import as_id, hint

INITIATIVE = "initiative"

_VAGUELY = "The GM changes {who}’s {key}."


@special_verb("set", exploring=True, override=True, on_objects=True)
def set_value(fight: AnyFight, who: AnyCreature, key: str, value: str) -> Doing:
    """Set a bar, a supply, a maximum (KEY.max), a score, initiative, the name or the team."""
    key = key.lower()
    if _is_tracked(who, key) and value.startswith(("+", "-", "−", "–")):
        amount = whole_number(value)
        if value.startswith("+") or not _may_be_negative(fight, key):
            raise Refused(
                f'"{value}" is a change, and set takes the new value. '
                f"To change it by that much, use: gm: adjust {who.id} {key} {amount}"
            )
    changed = with_value(fight, who, key, value)
    play = yield Plan()
    label = _label(fight, who, key)
    text = "The GM sets {who}’s {key} to {value}."
    if key in ("name", "team"):
        play.note(text, who=who, key=label, value=value)
    else:
        play.note(text, who=who, key=label, value=Figure(value), vaguely=_VAGUELY)
    if key == "team":
        fight.name_team(value)
    _replace(play, changed, key)


@override_on_objects
def adjust(fight: AnyFight, who: AnyCreature, key: str, n: int) -> Doing:
    """Add to a bar, a supply, a maximum, a score or initiative. N may be negative."""
    key = key.lower()
    before = _number(fight, who, key)
    after = before + n
    if _is_tracked(who, key) and not _may_be_negative(fight, key):
        after = max(0, after)
    if _is_bar(fight, key) and key in type(who.sheet).model_fields and who.maxima[key]:
        after = min(after, who.maxima[key])  # temporary points have no maximum on the sheet
    changed = with_value(fight, who, key, str(after))
    play = yield Plan()
    text = "The GM adjusts {who}’s {key} by {n:+}, to {value}."
    play.note(
        text, who=who, key=_label(fight, who, key), n=after - before, value=after, vaguely=_VAGUELY
    )
    _replace(play, changed, key)


def with_value(fight: AnyFight, who: AnyCreature, key: str, value: str) -> AnyCreature:
    if is_object(who) and key.removesuffix(".max") != (health := fight.rules.bars[-1].key):
        raise Refused(f"{who.name} is an object, and has only {health} to set.")
    changed = who.copy()
    values, maxima = changed.values, changed.maxima
    limited = key.removesuffix(".max")
    if key == INITIATIVE and not fight.rules.team_turns:
        require_order(fight)
        values[key] = whole_number(value)
    elif key in values:
        values[key] = whole_number(value)
        if not _may_be_negative(fight, key):
            require_not_negative(values[key])
        if key in maxima and (not maxima[key] or _is_bar(fight, key)):
            maxima[key] = max(maxima[key], values[key])
    elif limited in maxima:
        maxima[limited] = whole_number(value)
        require_not_negative(maxima[limited])
        values[limited] = min(values[limited], maxima[limited])
    elif key == "team":
        changed.team = team_id(value)
    elif key == "name":
        changed.name = altered(who.sheet, key, value).name or who.name
    elif _is_on_sheet(who, key):
        changed.sheet = altered(who.sheet, key, value)
    else:
        raise _no_such_key(fight, who, key)
    return changed


def require_not_negative(amount: int) -> None:
    if amount < 0:
        raise Refused("The amount cannot be below 0.")


def team_id(name: str) -> str:
    if not as_id(name) or max(len(name), len(as_id(name))) > 80:
        raise Refused("A team’s name has from 1 to 80 letters.")
    return as_id(name)


def _replace(play: AnyPlay, changed: AnyCreature, key: str) -> None:
    fight = play.fight
    fight.creatures[changed.id] = changed
    fight.rules.settle(play, changed)
    fight.rules.join(play, changed)
    if key == INITIATIVE:
        fight.rules.follow_initiative(fight, changed)


def _number(fight: AnyFight, who: AnyCreature, key: str) -> int:
    """What a key holds now."""
    if key in who.values:
        return who.values[key]
    if key.removesuffix(".max") in who.maxima:
        return who.maxima[key.removesuffix(".max")]
    if key == INITIATIVE and not fight.rules.team_turns:
        require_order(fight)
        return 0  # the order was given, and nobody rolled
    if not (_is_on_sheet(who, key) or key == "team"):
        raise _no_such_key(fight, who, key)
    found: object = who.sheet
    for part in key.replace("-", "_").split("."):
        found = dict(found).get(part) if isinstance(found, Model) else None
    if type(found) is not int:
        raise Refused(f'{who.name}’s "{key}" is not a plain number. Give it with gm: set.')
    return found


def _label(fight: AnyFight, who: AnyCreature, key: str) -> str:
    """A key in the sheet's own words."""
    rules, limited = fight.rules, key.removesuffix(".max")
    gauges = (*rules.budget(fight, who), *rules.supplies(fight, who))
    labels = {each.key: each.label for each in rules.figures(who)}
    labels |= {each.key: each.label for each in gauges}
    labels |= {each.key: each.label for each in rules.bars}
    for item in (*who.sheet.weapons, *who.sheet.powers):
        if gauge := rules.gauge(fight, who, item):
            labels[gauge.key] = f"{item.name} {gauge.label.lower()}"
    label = labels.get(limited, limited.replace("_", " ").replace(".", " "))
    if label[1:].islower() and "." not in limited:
        label = label.lower()
    return label if limited == key else f"maximum {label}"


def _is_bar(fight: AnyFight, key: str) -> bool:
    return any(bar.key == key for bar in fight.rules.bars)


def _is_tracked(who: AnyCreature, key: str) -> bool:
    """It goes up and down in play, unlike a score or a bonus on the sheet."""
    return key in who.values or key.removesuffix(".max") in who.maxima


def _is_on_sheet(who: AnyCreature, key: str) -> bool:
    return key.partition(".")[0].replace("-", "_") in type(who.sheet).model_fields and key != "size"


def _may_be_negative(fight: AnyFight, key: str) -> bool:
    return key == INITIATIVE or any(bar.key == key and bar.below_zero for bar in fight.rules.bars)


def _no_such_key(fight: AnyFight, who: AnyCreature, key: str) -> Refused:
    if key == INITIATIVE:
        return Refused("Teams take turns in this game. Change their order with gm: order.")
    keys = [*who.values, *(each.key for each in fight.rules.figures(who) if each.key)]
    return Refused(f'{who.name} has no "{key}" to set.{hint(key, keys)}')
