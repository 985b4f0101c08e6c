"""The one queue for drawing ahead: pictures that will soon be wanted, made a part at a time."""

from collections.abc import Hashable, Iterator

from gofish._ui.drawing.cache import CACHE


class DrawAhead:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Iterator[None]] = {}

    def add(self, key: Hashable, job: Iterator[None]) -> None:
        """A job draws into the cache, and pauses between its parts. A key is queued only once."""
        self._jobs.setdefault(key, job)

    @property
    def has_work(self) -> bool:
        return bool(self._jobs)

    def clear(self) -> None:
        self._jobs.clear()

    def work(self) -> bool:
        """Go on until one new thing has been drawn. Says whether there was any."""
        made = CACHE.made
        for key, job in list(self._jobs.items()):
            for _ in job:
                if CACHE.made != made:
                    return True
            del self._jobs[key]
            if CACHE.made != made:
                return True
        return False
