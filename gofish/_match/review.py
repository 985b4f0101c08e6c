"""What the screens are given of a finished game: its outcome, and a step for each ask."""

from typing import NamedTuple

from gofish._rules.asks import Ask
from gofish._rules.cards import Card, Rank
from gofish._rules.lineup import Lineup
from gofish._words.phrases import Line

_MOMENTS = 3


class Outcome(NamedTuple):
    lineup: Lineup
    winners: tuple[int, ...]
    books: tuple[tuple[Rank, ...], ...]
    tally: tuple[int, ...]  # wins so far in a run of rematches; empty for a first game


class Step(NamedTuple):
    """The table as it stood before one ask. The last step has no ask, and shows the end."""

    hands: tuple[tuple[Card, ...], ...]
    books: tuple[tuple[Rank | None, ...], ...]
    stock_size: int
    asker: int | None
    ask: Ask | None
    line: Line
    note: Line
    at_stake: int = 0


def moments(steps: list[Step]) -> list[int]:
    """The few asks that mattered most. A chance let go twice counts once, when it was first there."""
    firsts: dict[tuple[int | None, Rank | None], int] = {}
    for number, step in enumerate(steps):
        if step.at_stake:
            firsts.setdefault((step.asker, step.note.rank), number)
    return sorted(sorted(firsts.values(), key=lambda number: -steps[number].at_stake)[:_MOMENTS])
