"""What everybody knows of a game before the deal: its kind, its rules and its seats."""

from enum import StrEnum
from typing import NamedTuple

from gofish._rules.options import Rules
from gofish._rules.seats import Seat


class GameKind(StrEnum):
    CLASSIC = "classic"
    PAIRS = "pairs"
    MINNOWS = "minnows"
    LITTLE_ONES = "little-ones"


def kind_of(rules: Rules) -> GameKind:
    if rules.book_size == 4:
        return GameKind.CLASSIC
    return GameKind.MINNOWS if rules.deal_all else GameKind.PAIRS


class Lineup(NamedTuple):
    kind: GameKind
    rules: Rules
    seats: tuple[Seat, ...]
    practice: bool = False

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def sole_person(self) -> int | None:
        """The seat that is called "you", if just one person is playing."""
        people = self.people
        return people[0] if len(people) == 1 else None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)
