"""The garbage collector and the heap."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_ARENA_MAX = -8


@contextmanager
def starting_up() -> Iterator[None]:
    """What is made at the start lasts to the end, so the collector need never search it."""
    gc.disable()
    try:
        yield
    finally:
        gc.collect()
        gc.freeze()
        gc.enable()


def share_the_heap() -> None:
    """glibc would give each thread a heap of its own, and keep there every backdrop that has been left."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def trim_heap() -> None:
    """Surfaces of many sizes leave holes that glibc would keep, so the game would seem to grow."""
    gc.collect()
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        if function := getattr(ctypes.CDLL(None), name, None):
            function(*arguments)
