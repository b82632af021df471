"""Each step of the builder, as fields for a screen."""

from collections.abc import Callable, Iterator

from omnitable.engine.content.forms import Field, Pick
from omnitable.engine.content.models import Item
from omnitable.engine.text.names import as_title, counted, listed
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.entries import TOP_LEVEL, Class, Exploit, Skill, Theme
from omnitable.rulesets.polyhedron.book.loading import book, kit_in_words
from omnitable.rulesets.polyhedron.book.words import ABILITIES
from omnitable.rulesets.polyhedron.characters import abilities, gear, ranks, shop
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.question import Question
from omnitable.rulesets.polyhedron.characters.questions import questions
from omnitable.rulesets.polyhedron.perks.held import UNARMED
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.weapons import trained_with

STEPS = {
    "species": "Species",
    "class": "Class",
    "theme": "Theme",
    "abilities": "Abilities",
    "skills": "Skills",
    "talent": "Talent",
    "exploits": "Exploits",
    "powers": "Powers",
    "equipment": "Equipment",
    "level": "Level up",
}


def fields(build: Build, step: str) -> list[Field]:
    asked = questions(build)
    own = [_field(build, each) for each in asked if each.step == step]
    layouts: dict[str, Callable[[], list[Field]]] = {
        "species": lambda: [_name(build), *own],
        "abilities": lambda: [own[0], *_scores(build), *own[1:]],
        "talent": lambda: [*own[:-1], _roll_talent(), own[-1]],
        "exploits": lambda: [*own[1:], *_again(asked), own[0]],
        "powers": lambda: [_points(build), *own],
        "equipment": lambda: [*_outfit(build), own[0], _shop(build), *own[1:]],
        "level": lambda: [*_levels(build), *_new_at_this_level(build, asked)],
    }
    return layouts[step]() if step in layouts else own


def _field(build: Build, question: Question) -> Field:
    counts = not (question.just_one or question.waits)
    picks = [_pick(build, question, id, item) for id, item in question.options.items()]
    strays = [id for id in question.chosen if id not in question.options]
    picks += [Pick(value=id, label=as_title(id), chosen=True) for id in strays]
    return Field(
        key=question.key,
        kind="one" if question.just_one and question.count else "many",
        label=question.label,
        help=f"{question.waits.capitalize()}." if question.waits else question.help,
        status=f"{len(question.chosen)} of {question.count} chosen" if counts else "",
        value=question.chosen[0] if question.just_one and question.chosen else "",
        picks=picks,
        plain=question.step == "talent" or question.key == "method",
    )


def _pick(build: Build, question: Question, id: str, item: Item) -> Pick:
    text, group, note = [item.about, item.rules_under(build.options)], "", question.note(id)
    if isinstance(item, Exploit):
        group = as_title(item.type)
    elif isinstance(item, Skill):
        text, note = [item.about], item.ability.capitalize()
    elif isinstance(item, Class):
        text[-1] += f"\nPowers: {listed(catalogue.powers()[id].name for id in item.powers)}."
    elif isinstance(item, Theme):
        text.append(catalogue.powers()[item.power].about)
    elif isinstance(item, Power):
        text = [item.about, ranks.held_power(id, 1).effect_text]
    elif question.key.startswith("mods."):
        text = [item.about]
    return Pick(
        value=id,
        label=item.name,
        text=" ".join(filter(None, text)),
        note=note or "",
        group=group,
        origin=item.origin
        if item.pack or (question.key.startswith("powers.") and item.about)
        else None,
        chosen=id in question.chosen,
        closed=question.closed(id),
    )


def _button(key: str, label: str, *picks: Pick, help: str = "", status: str = "") -> Field:
    return Field(key=key, kind="actions", label=label, help=help, status=status, picks=list(picks))


def _number(key: str, label: str, value: object, least: int, most: int, status: str = "") -> Field:
    return Field(
        key=key, kind="number", label=label, value=str(value), least=least, most=most, status=status
    )


def _name(build: Build) -> Field:
    return Field(key="name", kind="text", label="Name", value=build.choices.name)


def _scores(build: Build) -> Iterator[Field]:
    choices, scores, legal = build.choices, build.base_scores, abilities.allowed(build)
    if choices.method == "point-buy":
        budget = abilities.budget(build)
        left = f"{counted(abilities.points_left(scores, budget), 'point')} left"
        order = listed(ABILITIES[id] for id in build.class_.priorities[:2]) if build.class_ else ""
        suggest = Pick(
            value="scores", label="Spend them for me", text=order and f"Most on {order}."
        )
        help = "Scores of 9 to 13 cost a point each; 14 and 15 cost two."
        points = _button("suggest", "Points", suggest, help=help, status=left)
        yield points.model_copy(update={"plain": True})
    else:
        thrown = "; ".join(
            f"{' '.join(map(str, each))} → {abilities.kept(each)}" for each in choices.rolls
        )
        roll = Pick(value="scores", label="Roll again" if choices.rolls else "Roll 4d6 six times")
        yield _button("roll", "Dice", roll, help=thrown or "Or type what your own dice gave.")
    for id, name in ABILITIES.items():
        key = f"scores.{id}"
        final = f"{build.scores[id]} in all" if build.scores[id] != scores[id] else ""
        if choices.rolls:
            picks = [
                Pick(value=str(score), label=str(score), chosen=score == scores[id])
                for score in sorted(set(scores.values()), reverse=True)
            ]
            yield Field(
                key=key,
                kind="one",
                label=name,
                value=str(scores[id]),
                status=final,
                picks=picks,
                plain=True,
            )
        else:
            yield _number(key, name, scores[id], legal[0], legal[-1], final)
    if choices.rolls:
        yield _button("type-scores", "Own dice", Pick(value="yes", label="Type the scores instead"))
    if choices.method == "point-buy":
        yield _number("budget", "Budget, as the GM sets it", abilities.budget(build), 0, 1000)


def _roll_talent() -> Field:
    help = "When a talent bears on a skill roll, the GM may give you advantage."
    return _button("roll", "Random talent", Pick(value="talent", label="Roll d%"), help=help)


def _again(asked: list[Question]) -> Iterator[Field]:
    question = next(each for each in asked if each.key == "exploits")
    if ids := [id for id in dict.fromkeys(question.chosen) if id in question.repeats]:
        picks = (
            Pick(value=id, label=question.options[id].name, closed=question.full) for id in ids
        )
        yield _button("again", "Take again", *picks)


def _points(build: Build) -> Field:
    help = (
        "Each rank costs its number, on top of those before it, and cannot be above your level. "
        "Points can be saved. The book names the powers; their effects are house rules."
    )
    status = f"{ranks.points_left(build)} of {build.points_earned.total} left"
    return _button(
        "points",
        "Rank points",
        help=help if build.class_ else "Choose a class first.",
        status=status,
    )


def _outfit(build: Build) -> Iterator[Field]:
    choices, class_ = build.choices, build.class_
    closed = None if class_ else "choose a class first"
    if class_ and gear.kit_choices(build) == {"weapons": choices.weapons, "armor": choices.armor}:
        closed = "you have it all"
    take = Pick(value="take", label="Take the kit", closed=closed)
    yield _button("kit", "Starting kit", take, help=kit_in_words(class_) if class_ else "")
    if unspent := gear.unspent_vouchers(build):
        where = "Pick it among the armor’s or a weapon’s mods, at the end of this step."
        yield _button("free-mod", "Free mod", help=f"{gear.vouchers_in_words(unspent)} {where}")
    load = gear.load(build, list(gear.carried(build)))
    burden = f"Load {load.carried:g} of {load.capacity.total}" + ": encumbered" * load.encumbered
    credits = _number("credits", "Credits", gear.purse(build).total, 0, 1_000_000, burden)
    credits.help = (
        "What is left to spend. Gear of the kit that you do not take counts at its price."
    )
    yield credits
    owned, how = ", ".join(choices.belongings), "Whatever else you own. Put commas between them."
    yield Field(key="belongings", kind="text", label="Belongings", help=how, value=owned)
    weapons = {id: catalogue.weapons()[id] for id in choices.weapons}
    if len(weapons) > 1:
        first = choices.weapons[0]
        picks = [
            Pick(value=id, label=each.name, chosen=id == first) for id, each in weapons.items()
        ]
        yield Field(key="in-hand", kind="one", label="In hand", value=first, picks=picks)
    if weapons:
        yield _button("sell", "Sell a weapon", *(_sale(build, id) for id in weapons))


def _sale(build: Build, id: str) -> Pick:
    weapon, times = catalogue.weapons()[id], build.choices.weapons.count(id)
    paid = gear.purse(build.changed(gear.sale(build, id))).total - gear.purse(build).total
    return Pick(
        value=id,
        label=weapon.name + f" (of {times})" * (times > 1),
        note=shop.price(paid) + " with its mods" * (paid > weapon.price),
    )


def _shop(build: Build) -> Field:
    now, picks = gear.purse(build).total, []
    for id, weapon in catalogue.weapons().items():
        if id != UNARMED:
            after = gear.purse(build, [*build.choices.weapons, id])
            pick = Pick(
                value=id,
                label=weapon.name,
                text=weapon.rules_under(build.options),
                note=shop.price_with_kit(now - after.total, weapon.price)
                + ("" if trained_with(weapon, build.trained) else " · untrained"),
                group=as_title(weapon.group),
                origin=weapon.origin if weapon.pack else None,
                closed=gear.too_dear(build, after),
            )
            picks.append(pick)
    return _button("buy", "Buy a weapon", *picks)


def _levels(build: Build) -> Iterator[Field]:
    level = build.level

    def gains(at: int) -> str:
        given = listed(build.class_.gains(at, book().progress)) if build.class_ else ""
        return given and f"Level {at} gives {given}."

    picks = []
    if level < TOP_LEVEL:
        picks.append(
            Pick(value=str(level + 1), label=f"Up to level {level + 1}", text=gains(level + 1))
        )
    if level > 1:
        picks.append(Pick(value=str(level - 1), label=f"Back to level {level - 1}"))
    yield _number("level", "Level", level, 1, TOP_LEVEL)
    yield _button("levelling", "Level up", *picks, help=gains(level))


def _new_at_this_level(build: Build, asked: list[Question]) -> Iterator[Field]:
    progress, level = book().progress, build.level
    if level == 1:
        return
    new = ["exploit"] if level in progress.exploits else []
    if level in progress.increases:
        new.append(f"increases.{progress.increases.index(level)}.")
    before = build.choices.powers_by_level.get(level - 1, {})
    powers = {
        *ranks.upgrades(build, build.ranks, ranks.points_left(build)),
        *(id for id, rank in build.choices.powers.items() if before and before.get(id) != rank),
    }
    yield from (_field(build, each) for each in asked if each.key.startswith(tuple(new)))
    yield _points(build)
    for each in asked:
        if each.key.startswith("powers.") and (
            each.missing or each.key.partition(".")[2] in powers
        ):
            yield _field(build, each)
