"""Stored games in brief. They hold nothing that is still a secret, so any screen may have them."""

from enum import StrEnum
from typing import NamedTuple

from gofish._rules.cards import Rank
from gofish._rules.lineup import Lineup


class Result(NamedTuple):
    books: int
    asks: int
    hits: int
    won: bool
    hints: int | None = None  # None in a game that did not count them
    caught: tuple[Rank, ...] = ()  # once the game is over: the ranks of its books, or else of its last card
    sure_run: int = 0  # the most asks in a row for what the one asked had shown that they held
    earlier_wins: int = 0  # in its match


class How(StrEnum):
    """How it went when somebody had to find a set among their cards."""

    AT_ONCE = "at once"
    SECOND_TRY = "second try"
    SHOWN = "shown"
    NOT_HELD = "not held"  # they rightly said "Go fish!" at once, which shows little either way

    @property
    def is_a_miss(self) -> bool:
        return self in (How.SECOND_TRY, How.SHOWN)


class Answer(NamedTuple):
    person: str  # their id
    set: str  # its id
    how: How


class Outcome(NamedTuple):
    lineup: Lineup
    winners: tuple[int, ...]
    books: tuple[tuple[Rank, ...], ...]
    tally: tuple[int, ...]  # wins so far in a run of rematches; empty for a first game


class Summary(NamedTuple):
    order: int
    started: str
    playing: str
    id: str
    lineup: Lineup
    results: tuple[Result, ...]
    files: tuple[str, ...]  # every copy, within the game's folder
    answers: tuple[Answer, ...] = ()

    @property
    def is_finished(self) -> bool:
        return any(result.won for result in self.results)

    @property
    def is_counted(self) -> bool:
        return self.is_finished and not self.lineup.practice


class Removal(NamedTuple):
    """Games that were removed together."""

    folder: str
    when: str
    games: int  # fewer than its files, if some are copies
    game: Summary | None  # if it was just one
