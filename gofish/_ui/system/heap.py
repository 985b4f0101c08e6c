"""Handing freed memory back to the system."""

import gc
import sys


def trim_heap() -> None:
    """Surfaces of many sizes leave holes that glibc would keep, so the game would seem to grow."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
