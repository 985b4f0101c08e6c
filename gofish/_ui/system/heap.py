"""The garbage collector and the heap."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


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


def trim_heap() -> None:
    """Surfaces of many sizes leave holes that glibc would keep, so the game would seem to grow."""
    gc.collect()
    if sys.platform == "linux":
        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
