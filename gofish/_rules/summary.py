"""A stored game in brief. It holds nothing that was not said aloud, so any screen may have it."""

from typing import NamedTuple

from gofish._rules.lineup import Lineup


class Result(NamedTuple):
    books: int
    asks: int
    hits: int
    won: bool
    hints: int | None = None  # None in a game that did not count them


class Summary(NamedTuple):
    order: int
    started: str
    playing: str
    id: str
    lineup: Lineup
    results: tuple[Result, ...]
    files: tuple[str, ...]  # every copy, within the game's folder

    @property
    def is_finished(self) -> bool:
        return any(result.won for result in self.results)

    @property
    def is_counted(self) -> bool:
        return self.is_finished and not self.lineup.practice
