"""Reads a game's source for the keys that it uses with effects, values, maxima and statuses.

It follows constants, local names, loops over lists of words, and functions that are handed a key.
A key that is worked out in any other way is left for random play to check.
"""

import ast
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple

Table = Literal["effects", "values", "statuses"]

_TABLES: dict[str, Table] = {"effects": "effects", "values": "values", "maxima": "values"}
_TAKE_A_KEY = ("get", "pop", "setdefault")
_TAKE_KEYS = ("isdisjoint", "update")
_MECHANICS = "omnitable.mechanics"

_Parameter = tuple[str, str, str]  # a module, a function and one of its parameters


class Key(NamedTuple):
    place: str
    table: Table
    key: str  # with `*` for whatever is formatted into it


def literal_keys(package: str) -> list[Key]:
    """Those of the package, and of the mechanics that it uses."""
    scopes = [scope for module in modules_used(package) for scope in _scopes(module)]
    handed: dict[_Parameter, Table] = {}
    while True:
        known = len(handed)
        found = {key for scope in scopes for key in scope.keys(handed)}
        if len(handed) == known:
            return sorted(found)


def modules_used(package: str) -> list[ModuleType]:
    """Its own, and the mechanics that it draws on."""
    found = {
        name: each for name, each in sys.modules.items() if f"{name}.".startswith(f"{package}.")
    }
    waiting = list(found.values())
    while waiting:
        for used in vars(waiting.pop()).values():
            module = inspect.getmodule(getattr(used, "rule", used))
            if module and module.__name__.startswith(_MECHANICS) and module.__name__ not in found:
                found[module.__name__] = module
                waiting.append(module)
    return list(found.values())


def _scopes(module: ModuleType) -> Iterator["_Scope"]:
    path = inspect.getsourcefile(module) if getattr(module, "__file__", None) else None
    if path:
        for top in ast.parse(Path(path).read_bytes()).body:
            for statement in top.body if isinstance(top, ast.ClassDef) else [top]:
                yield _Scope(module, path, statement)


class _Scope:
    """One function, or one other statement of a module or a class."""

    def __init__(self, module: ModuleType, path: str, statement: ast.stmt) -> None:
        self._module, self._path, self._nodes = module, path, list(ast.walk(statement))
        self._function = statement.name if isinstance(statement, ast.FunctionDef) else ""
        self._parameters = {each.arg for each in self._nodes if isinstance(each, ast.arg)}
        self._locals: dict[str, list[ast.expr]] = {}
        for node in self._nodes:
            match node:
                case ast.Assign(targets, value):
                    for target in targets:
                        self._bind(target, value)
                case ast.NamedExpr(target, value) | ast.AnnAssign(
                    target, value=ast.expr() as value
                ):
                    self._bind(target, value)
                case ast.For(ast.Name(name), words) | ast.comprehension(ast.Name(name), words):
                    self._locals.setdefault(name, []).append(words)

    def _bind(self, target: ast.expr, value: ast.expr) -> None:
        match target, value:
            case ast.Name(name), _:
                self._locals.setdefault(name, []).append(value)
            case ast.Tuple(targets), ast.Tuple(values):
                for pair in zip(targets, values, strict=False):
                    self._bind(*pair)

    def keys(self, handed: dict[_Parameter, Table]) -> Iterator[Key]:
        """It adds to `handed` the parameters that it uses as keys."""
        for node in self._nodes:
            for table, key in self._uses(node, handed):
                if isinstance(key, ast.Name) and key.id in self._parameters:
                    handed.setdefault((self._module.__name__, self._function, key.id), table)
                for word in filter(None, self._words(key)):
                    yield Key(f"{self._path}:{key.lineno}", table, word)

    def _uses(
        self, node: ast.AST, handed: dict[_Parameter, Table]
    ) -> Iterator[tuple[Table, ast.expr]]:
        pairs: list[tuple[ast.expr, ast.expr]] = []
        match node:
            case ast.Subscript(holder, key) | ast.Compare(key, [ast.In() | ast.NotIn()], [holder]):
                pairs = [(holder, key)]
            case (
                ast.AugAssign(left, _, right)
                | ast.BinOp(left, _, right)
                | ast.Assign([left], right)
            ):
                pairs = [(left, right), (right, left)]
            case ast.Call(ast.Attribute(holder, name), [key, *_]) if (
                name in _TAKE_A_KEY + _TAKE_KEYS
            ):
                pairs = [(holder, key), (key, holder)]
            case ast.Call(ast.Attribute(_, "fill"), [key, _]):
                yield "values", key
            case ast.Call():
                yield from self._arguments(node, handed)
        for holder, key in pairs:
            if table := self._table(holder):
                yield table, key

    def _arguments(
        self, call: ast.Call, handed: dict[_Parameter, Table]
    ) -> Iterator[tuple[Table, ast.expr]]:
        if inspect.isfunction(function := self._global(call.func)):
            names = function.__code__.co_varnames[: function.__code__.co_argcount]
            given = [
                *zip(names, call.args, strict=False),
                *((k.arg, k.value) for k in call.keywords),
            ]
            for name, value in given:
                if table := handed.get((function.__module__, function.__name__, name or "")):
                    yield table, value

    def _table(self, node: ast.expr, within: tuple[str, ...] = ()) -> Table | None:
        match node:
            case ast.Attribute(
                ast.Attribute(_, "scene" | "rules") | ast.Name("scene" | "rules" | "self"),
                "statuses",
            ):
                return "statuses"
            case ast.Attribute(_, name):
                return _TABLES.get(name)
            case ast.Call(ast.Attribute(holder, "keys")):
                return self._table(holder, within)
            case ast.Name(name) if name not in within:
                tables = (self._table(each, (*within, name)) for each in self._locals.get(name, ()))
                return next(filter(None, tables), None)
        return None

    def _words(self, node: ast.expr | None, within: tuple[str, ...] = ()) -> Iterator[str]:
        """Each key that an expression can be, or that it holds."""
        match node:
            case ast.Constant(str(word)):
                yield word
            case ast.JoinedStr(parts):
                yield "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
            case ast.IfExp(_, left, right) | ast.BinOp(left, ast.BitOr(), right):
                yield from self._words(left, within)
                yield from self._words(right, within)
            case ast.Tuple(members) | ast.List(members) | ast.Set(members) | ast.Dict(members):
                for member in members:
                    yield from self._words(member, within)
            case ast.Starred(inner):
                yield from self._words(inner, within)
            case ast.Name(name) if name in self._locals:
                for value in () if name in within else self._locals[name]:
                    yield from self._words(value, (*within, name))
            case ast.Name() | ast.Attribute():
                known = self._global(node)
                if isinstance(known, str):
                    yield known
                elif isinstance(known, tuple | list | set | frozenset | dict):
                    yield from (each for each in known if isinstance(each, str))

    def _global(self, node: ast.expr) -> object:
        match node:
            case ast.Name(name) if name not in self._parameters:
                return vars(self._module).get(name)
            case ast.Attribute(owner, name) if inspect.ismodule(module := self._global(owner)):
                return vars(module).get(name)
        return None
