"""The content from which encounters and characters are made just now.

A server sets it for each request and the command line for one run, as `decimal` sets a precision.
No rule asks: a fight's sheets hold what they carry, so no later change to a pack can reach them.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, Any, ClassVar, ParamSpec, TypeVar

from omnitable.engine.content.models import Catalogue, Weapon

if TYPE_CHECKING:
    from omnitable.engine.state.fight import AnyFight

ActivePacks = Callable[[str], Catalogue[Any] | None]  # by game; none for the bundled content alone

P = ParamSpec("P")
R = TypeVar("R")

_active: ContextVar[ActivePacks] = ContextVar("active_packs", default=lambda game: None)


class Bundled:
    """The engine reads no files, so the layer that does says where a game's own content is."""

    catalogue: ClassVar[Callable[[Any], Catalogue[Any]]]


def active_catalogue(game: str) -> Catalogue[Any] | None:
    return _active.get()(game)


def recruits(fight: AnyFight) -> Mapping[str, Any]:
    """Whom the GM can add: the fight's own templates, and any homebrew made since it began."""
    packs, own = active_catalogue(fight.rules.id), fight.scene.templates
    made = packs.templates.items() if packs else ()
    return {**own, **{id: sheet for id, sheet in made if sheet.pack and id not in own}}


def available_weapons(fight: AnyFight) -> dict[str, Weapon]:
    """What the GM can arm a creature with: the game's weapons, homebrew, and any in this fight."""
    packs = active_catalogue(fight.rules.id) or Bundled.catalogue(fight.rules)
    sheets = [*fight.scene.templates.values(), *(each.sheet for each in fight.creatures.values())]
    carried = {weapon.id: weapon for sheet in sheets for weapon in sheet.weapons}
    return {**carried, **packs.weapons, **fight.scene.weapons}


def active_skills(game: str) -> Mapping[str, Any]:
    """For a sheet that is drawn outside a fight."""
    packs = active_catalogue(game)
    return packs.skills if packs else {}


def take_in_homebrew(fight: AnyFight) -> None:
    """Add the statuses and skills that have been made since the fight began. It keeps its own."""
    if packs := active_catalogue(fight.rules.id):
        fight.scene = fight.scene.also_knowing(packs.statuses, packs.skills)


def with_new_homebrew(fight: AnyFight) -> AnyFight:
    """The fight as its next command will find it. This one is left as it is."""
    packs = active_catalogue(fight.rules.id)
    scene = fight.scene.also_knowing(packs.statuses, packs.skills) if packs else fight.scene
    return fight if scene is fight.scene else replace(fight, scene=scene)


@contextmanager
def using_packs(packs: ActivePacks) -> Iterator[None]:
    token = _active.set(packs)
    try:
        yield
    finally:
        _active.reset(token)


def cache_by_packs(game: str, size: int = 512) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Like `lru_cache`, for a function whose answer depends on a game's content."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @lru_cache(maxsize=size)
        def remembered(catalogue: Hashable, *args: Any, **keywords: Any) -> R:
            return function(*args, **keywords)

        @wraps(function)
        def asked(*args: P.args, **keywords: P.kwargs) -> R:
            answer: Callable[..., R] = remembered
            return answer(active_catalogue(game), *args, **keywords)

        return asked

    return decorate
