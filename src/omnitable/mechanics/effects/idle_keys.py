"""Finding the keys within a tree of steps that do nothing."""

from collections.abc import Iterator, Sequence

from omnitable.mechanics.effects.step import Step


def given(step: Step, *keys: str) -> list[str]:
    """Those of these keys that are not at their usual values."""
    fields = type(step).model_fields
    return [key for key in keys if getattr(step, key) != fields[key].default]


def idle_paths(place: str, tree: Sequence[Step], in_status: bool = False) -> Iterator[str]:
    """Each key of the tree that does nothing, such as "steps.0.hit.1.until"."""
    for number, step in enumerate(tree):
        yield from (f"{place}.{number}.{key}" for key in step.idle_keys(in_status))
        for key in type(step).model_fields:
            value = getattr(step, key)
            if isinstance(value, tuple) and value and isinstance(value[0], Step):
                yield from idle_paths(f"{place}.{number}.{key}", value, in_status)
