"""What everybody knows of a game before the deal: its kind, its rules and its seats."""

from dataclasses import replace
from typing import NamedTuple

from gofish._rules.kinds import GameKind
from gofish._rules.options import Rules
from gofish._rules.seats import Seat

SERIES = (1, 3, 5)


def wins_needed(best_of: int) -> int:
    return best_of // 2 + 1


def series_winner(tally: tuple[int, ...], best_of: int) -> int | None:
    """The first seat to lead alone with enough wins. Several seats, or shared wins, can take more games."""
    most = max(tally, default=0)
    return (
        tally.index(most) if best_of > 1 and most >= wins_needed(best_of) and tally.count(most) == 1 else None
    )


class Lineup(NamedTuple):
    kind: GameKind
    rules: Rules
    seats: tuple[Seat, ...]
    practice: bool = False
    best_of: int = 1  # more makes it one of a series, which players call a match

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def phones(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.phone]

    @property
    def at_the_computer(self) -> list[int]:
        return [number for number in self.people if not self.seats[number].phone]

    @property
    def sole_person(self) -> int | None:
        """The seat that the window calls "you": the only person, if they play there."""
        people = self.people
        return people[0] if len(people) == 1 and not self.seats[people[0]].phone else None

    @property
    def has_little_one(self) -> bool:
        return any(seat.little for seat in self.seats)

    @property
    def has_non_readers(self) -> bool:
        return self.kind.for_non_readers or self.has_little_one

    def is_little(self, seat: int) -> bool:
        """Whether that seat is played as a small child plays."""
        return self.kind.for_non_readers or self.seats[seat].little

    @property
    def company(self) -> frozenset[str]:
        """Who is playing, whatever their order and their opponents."""
        people = (seat for seat in self.seats if seat.is_person)
        return frozenset(seat.person or "guest:" * seat.guest + seat.name.casefold() for seat in people)

    @property
    def has_visitors(self) -> bool:
        return any(seat.is_visitor for seat in self.seats)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def rules_under(self, house: Rules) -> Rules:
        """The rules of another game like this one, now that the house rules may have changed."""
        if self.kind.own_rules:
            return self.rules
        return replace(house, **{name: getattr(self.rules, name) for name in self.kind.sets})
