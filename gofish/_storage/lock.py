"""A lock that keeps two copies of the game from writing at once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def held(path: Path, seconds: float) -> Iterator[bool]:
    """Holds the lock. Gives False if another copy of the game still has it after `seconds`."""
    lock = FileLock(path)
    with suppress(Timeout):
        lock.acquire(seconds, poll_interval=0.002)
    try:
        yield lock.is_locked
    finally:
        lock.release()
