"""Keeps Python's garbage collector out of the way of work that makes many short-lived objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seldom_collected() -> Iterator[None]:
    """A full collection walks all the content and the maps' caches, and takes 50 ms or more."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000, 50)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def kept_for_good() -> Iterator[None]:
    """For what lasts as long as the process, such as a game's rules, and need never be walked."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
