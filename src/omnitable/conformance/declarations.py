"""The checks that a game uses only the verbs, statuses, marks and values that it declares."""

from collections.abc import Collection
from fnmatch import fnmatchcase
from functools import cache
from inspect import isclass

from omnitable.conformance.literals import Table, literal_keys, modules_used
from omnitable.engine.gm.values import INITIATIVE
from omnitable.engine.play import ONE_OFF
from omnitable.engine.ruleset import AnyRuleset, Ruleset
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import hint
from omnitable.rulesets import package_of

_WHERE: dict[Table, str] = {
    "effects": "its statuses or its marks",
    "values": "its bars, its stock or its counters",
    "statuses": "its statuses",
}


@cache
def declared(rules: AnyRuleset, table: Table) -> frozenset[str]:
    """A game has the marks and counters of its base classes, and of the mechanics that it uses."""
    names = (
        each for module in modules_used(package_of(rules.id)) for each in vars(module).values()
    )
    used = (each for each in names if isclass(each) and Ruleset in each.__mro__)
    classes = {*type(rules).__mro__, *used}

    def inherited(name: str) -> list[str]:
        return [key for each in classes for key in vars(each).get(name, ())]

    if table == "values":
        bars = (bar.key for bar in rules.bars)
        return frozenset([INITIATIVE, *bars, *rules.stock, *inherited("counters")])
    marks = [ONE_OFF, *inherited("marks")] if table == "effects" else []
    return frozenset([*rules.statuses, *marks])


def its_roles_exist(rules: AnyRuleset) -> None:
    roles, effects = rules.roles, declared(rules, "effects")
    verbs, gm_verbs = ([each.name for each in verbs] for verbs in (rules.verbs, rules.gm_verbs))
    assert roles.end and roles.dead, "its roles need `end` and `dead`"
    wanted: list[tuple[Collection[str], Collection[str]]] = [
        ((roles.end, roles.attack), verbs),
        ((roles.check, roles.save, roles.end_for_team), gm_verbs),
        ((roles.dead, roles.dying, roles.fled, roles.prone, *rules.each_turn), rules.statuses),
        ((roles.summoned,), effects),
    ]
    for names, known in wanted:
        for name in filter(None, names):
            assert name in known, f'The game declares "{name}", and lacks it.{hint(name, known)}'


def its_source_names_only_declared_keys(rules: AnyRuleset) -> None:
    problems = [
        f"{each.place}: {_undeclared(rules, each.table, each.key)}"
        for each in literal_keys(package_of(rules.id))
        if not _is_declared(rules, each.table, each.key)
    ]
    assert not problems, "\n".join(problems)


def require_declared(fight: AnyFight) -> None:
    """What the source cannot show: the keys that are worked out in play."""
    rules, everyone = fight.rules, fight.creatures.values()
    for key in set(fight.values).union(*(each.values.keys() | each.maxima for each in everyone)):
        assert _is_declared(rules, "values", key), _undeclared(rules, "values", key)
    for creature in everyone:
        for key, effect in creature.effects.items():
            if not (effect.lasting or effect.label or key in fight.scene.statuses):
                assert _is_declared(rules, "effects", key), _undeclared(rules, "effects", key)


@cache
def _is_declared(rules: AnyRuleset, table: Table, key: str) -> bool:
    """A `*` stands for any text, in a declaration or in a key that the source formats."""
    return any(fnmatchcase(key, each) or fnmatchcase(each, key) for each in declared(rules, table))


def _undeclared(rules: AnyRuleset, table: Table, key: str) -> str:
    likely = hint(key, sorted(declared(rules, table)))
    return f'"{key}" is not among {_WHERE[table]}.{likely if likely.endswith("?") else ""}'


CHECKS = (its_roles_exist, its_source_names_only_declared_keys)
