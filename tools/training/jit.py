"""Compiles the practice table with numba. Without numba it still runs, slowly, which is how it is tested."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    try:
        from numba import njit
    except ImportError:
        return function
    # These let a loop be done in vectors. The sums still come out the same on each run.
    return cast(F, njit(function, error_model="numpy", fastmath={"contract", "reassoc"}))
