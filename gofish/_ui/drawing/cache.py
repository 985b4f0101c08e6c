"""Drawn surfaces, kept while they are in use and within a fixed number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")
_SMALL = 1 / 128  # of the room
_FOR_THE_SMALL = 0.25


class _Pool:
    """Surfaces up to a number of bytes. The least recently used is dropped first."""

    def __init__(self, room: float) -> None:
        self._surfaces: OrderedDict[object, Surface] = OrderedDict()
        self._room = room

    def put(self, key: object, surface: Surface) -> None:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return
        self._surfaces[key] = surface
        self._room -= _bytes_in(surface)
        while self._room < 0:
            self._room += _bytes_in(self._surfaces.popitem(last=False)[1])


class Cache:
    """functools.lru_cache counts entries, but these range from a pip to a whole page."""

    def __init__(self) -> None:
        self.made = 0  # how many it has had to draw
        self.reset(8_000_000)

    def reset(self, room: int) -> None:
        self._room = room
        # One that has been dropped from its pool can still be found while it is on the window.
        self._alive: WeakValueDictionary[object, Surface] = WeakValueDictionary()
        # Small surfaces, such as text, cost the most time per byte, so they have a pool of their own.
        self._small, self._large = _Pool(room * _FOR_THE_SMALL), _Pool(room * (1 - _FOR_THE_SMALL))
        self._small_limit = room * _SMALL

    def clear(self) -> None:
        self.reset(self._room)

    def has(self, draw: Callable[..., Surface], *arguments: object) -> bool:
        return (draw, arguments) in self._alive

    def keep(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def kept(*arguments: P.args, **named: P.kwargs) -> Surface:
            key = (kept, arguments, *named.items())
            if (surface := self._alive.get(key)) is None:
                surface = self._alive[key] = draw(*arguments, **named)
                self.made += 1
            (self._small if _bytes_in(surface) < self._small_limit else self._large).put(key, surface)
            return surface

        return kept


def _bytes_in(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500


CACHE = Cache()


class DrawAhead:
    """The one queue of pictures that will soon be wanted, and are made a part at a time."""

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
