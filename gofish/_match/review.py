"""What the screens are given of a finished game: its outcome, and a step for each ask."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from gofish._rules.asks import Ask
from gofish._rules.cards import Card, Rank
from gofish._rules.lineup import Lineup
from gofish._words.phrases import Line
from gofish.ai._coach import JUST_AS_GOOD, accuracy
from gofish.ai._judge import Worth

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
    choices: Mapping[Ask, Worth] = {}  # every legal ask, the best first
    is_a_fault: bool = False  # the coach calls it loose, or a mistake
    was_a_hit: bool = False


class Report(NamedTuple):
    accuracy: int | None
    luck: float  # hits, beyond what the odds of its asks gave


def reports(steps: Sequence[Step], seats: int) -> list[Report]:
    errors: list[list[float]] = [[] for _seat in range(seats)]
    luck = [0.0] * seats
    for step in steps:
        if step.ask and step.asker is not None:
            luck[step.asker] += step.was_a_hit - step.choices[step.ask].hit
            errors[step.asker] += [step.choices[step.ask].error] * (len(step.choices) > 1)
    return [Report(accuracy(each), hits) for each, hits in zip(errors, luck, strict=True)]


def moments(steps: Sequence[Step], people: Collection[int]) -> list[int]:
    """The asks that mattered most, and the people's if any play: faults first, and then good choices."""
    weights: dict[int, tuple[bool, float]] = {}
    for number, step in enumerate(steps):
        if step.ask and len(step.choices) > 1 and (step.asker in people or not people):
            cost, worst = step.choices[step.ask].cost, max(worth.cost for worth in step.choices.values())
            if step.is_a_fault or cost < JUST_AS_GOOD <= worst - cost:
                weights[number] = step.is_a_fault, cost if step.is_a_fault else worst - cost
    # One chance, met at several asks, counts once.
    chances: dict[tuple[int | None, Rank], int] = {}
    for number in sorted(weights, key=weights.__getitem__, reverse=True):
        chances.setdefault((steps[number].asker, next(iter(steps[number].choices)).rank), number)
    return sorted(list(chances.values())[:_MOMENTS])
