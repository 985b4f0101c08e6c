"""Long work is a generator that pauses often, so that the window can spread it over frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    """Do all of a job at once, and give its result."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result
