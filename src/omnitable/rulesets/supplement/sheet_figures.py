"""The sheet's numbers, with their sources. They come from the functions that the fight uses."""

from collections.abc import Iterator, Sequence

from omnitable.engine.content.active_packs import active_skills
from omnitable.engine.content.display import Value
from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.log.facts import signed, step
from omnitable.engine.state.modifiers import Modifier, add_up
from omnitable.engine.text.log_entries import Term
from omnitable.engine.text.names import as_title, listed
from omnitable.mechanics.effects.kinds import Attack, Save
from omnitable.rulesets.supplement.armor import armors
from omnitable.rulesets.supplement.combat import attack, encumbrance
from omnitable.rulesets.supplement.powers.steps import accuracy
from omnitable.rulesets.supplement.sheets import SKILLS, Creature
from omnitable.rulesets.supplement.weapons import ABILITIES


def figures(who: Creature) -> Iterator[Value]:
    sheet = who.sheet
    yield Value(label="AC", value=str(_total(encumbrance.armor_class(who))), key="ac")
    yield Value(label="Damage threshold", value=str(sheet.damage_threshold), key="threshold")
    if sheet.object:
        return
    yield Value(label="Speed", value=f"{encumbrance.speed(who)} ft")
    yield Value(label="Proficiency", value=signed(_total(encumbrance.proficiency(who))))
    yield Value(label="Attacks", value=str(sheet.attacks), key="attacks")
    yield Value(label="Size", value=str(sheet.size).capitalize())
    for id, name in ABILITIES.items():
        yield Value(label=name, value=str(getattr(sheet.scores, id)), key=f"scores.{id}")
    yield Value(label="Carried, in kg", value=f"{sheet.carried:g}", key="carried_kg")
    yield Value(label="Encumbrance", value=str(encumbrance.penalty(who)))
    limit = encumbrance.step(who) * (encumbrance.steps_exceeded(who) + 1)
    yield Value(label="Next encumbrance step", value=f"over {limit} kg")
    for label, words in (
        ("Resists", sheet.resist),
        ("Vulnerable to", sheet.vulnerable),
        ("Immune to", sheet.immune),
    ):
        if words:
            yield Value(label=label, value=listed(words))


def workings(who: Creature) -> Iterator[Figure]:
    sheet = who.sheet
    yield _sum("ac", encumbrance.armor_class(who))
    if sheet.object:
        return
    lost = Modifier("Encumbrance past proficiency", encumbrance.speed(who) - sheet.speed)
    yield _sum("Speed", [Modifier("On the sheet", sheet.speed), *([lost] if lost.amount else [])])
    yield _sum("Proficiency", encumbrance.proficiency(who))
    yield from _load(who)
    armor = sheet.armor
    yield Figure(
        key="armor",
        label=f"Armor: {armor.name}",
        text=armor.rules_text(),
        origin=armor.origin,
        link=f"armors/{armor.id}" if armor.id in armors() else None,
    )
    for id in ABILITIES:
        figure = _sum(f"scores.{id}", [Modifier("Modifier", sheet.modifier(id).amount)])
        figure.throws = [
            _throw("Check", encumbrance.bonus(who, "check", id)),
            _throw("Save", encumbrance.bonus(who, "save", id)),
        ]
        yield figure
    homebrew = active_skills("supplement")
    for id in sorted((*SKILLS, *homebrew)):
        terms = encumbrance.bonus(who, "check", id, homebrew.get(id))
        figure = _sum(f"skills.{id}", terms, _throw("Check", terms))
        figure.label = homebrew[id].name if id in homebrew else as_title(id).capitalize()
        figure.value = signed(_total(terms))
        yield figure
    for weapon in sheet.weapons:
        terms, damage = attack.accuracy(who, weapon), attack.damage(who, weapon)
        harm = Throw(label="Damage", notation=str(damage.dice.plus(_total(damage.modifiers))))
        to_hit = _throw("Attack", terms, " dis" * attack.unwieldy(who, weapon))
        figure = _sum(f"weapons.{weapon.id}", terms, to_hit, harm)
        figure.value = signed(_total(terms))
        yield figure
    for power in sheet.powers:
        save, shot = power.form.first(Save), power.form.first(Attack)
        if roll := save or shot:
            terms = encumbrance.save_dc(who, power.ability) if save else accuracy(who, power)
            figure = _sum(f"powers.{power.id}", terms)
            figure.value = f"DC {_total(terms)}" if save else signed(_total(terms))
            figure.throws = [] if save else [_throw("Attack", terms)]
            if roll.dice:
                figure.throws.append(Throw(label="Damage", notation=str(roll.dice)))
            yield figure


def _load(who: Creature) -> Iterator[Figure]:
    sheet, each_step = who.sheet, encumbrance.step(who)
    if sheet.carried_kg is None:
        lines = [Term(source=name, amount=f"{kg:g} kg") for name, kg in sheet.inventory()]
        yield Figure(key="carried_kg", label="", sources=lines)
    by_weight = Modifier(f"Steps of {each_step} kg exceeded", encumbrance.steps_exceeded(who))
    yield _sum("Encumbrance", [by_weight, Modifier("Armor", encumbrance.armor_penalty(sheet))])
    room = each_step * (by_weight.amount + 1) - sheet.carried
    sources = [
        Term(source="One step, from Strength", amount=f"{each_step} kg"),
        Term(source="Room left", amount=f"{round(room, 6):g} kg"),
    ]
    yield Figure(key="Next encumbrance step", label="", sources=sources)


def _total(terms: Sequence[Modifier]) -> int:
    return sum(each.amount for each in terms)


def _sum(key: str, terms: Sequence[Modifier], *throws: Throw) -> Figure:
    return Figure(key=key, label="", sources=step(add_up("", terms)).terms, throws=list(throws))


def _throw(label: str, terms: Sequence[Modifier], edge: str = "") -> Throw:
    return Throw(label=label, notation=f"1d20{_total(terms):+}{edge}")
