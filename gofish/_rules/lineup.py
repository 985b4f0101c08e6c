"""What everybody knows of a game before the deal: its kind, its rules, its seats and its deck."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from gofish._rules.deck import SEA, Deck
from gofish._rules.kinds import GameKind
from gofish._rules.options import USUAL_FEWEST, USUAL_RULES, Rules, has_stock, pack_size, with_a_turn_for_all
from gofish._rules.seats import Seat, unteamed

SERIES = (1, 3, 5)


def wins_needed(best_of: int) -> int:
    return best_of // 2 + 1


def series_winner(tally: tuple[int, ...], best_of: int) -> int | None:
    """The first seat to lead alone with enough wins. Several seats, or shared wins, can take more games."""
    most = max(tally, default=0)
    return (
        tally.index(most) if best_of > 1 and most >= wins_needed(best_of) and tally.count(most) == 1 else None
    )


@dataclass(frozen=True, slots=True)
class NonReaders:
    """Who at a table cannot read. It is true if anybody cannot, and holds people by number."""

    little_ones: frozenset[int] = frozenset()
    everybody: bool = False  # the screen then has pictures for numbers, and leaving takes a grown-up

    def __bool__(self) -> bool:
        return self.everybody or bool(self.little_ones)

    def __contains__(self, person: object) -> bool:
        return self.everybody or person in self.little_ones


class Lineup(NamedTuple):
    kind: GameKind
    rules: Rules
    seats: tuple[Seat, ...]
    practice: bool = False
    best_of: int = 1  # more makes it one of a series, which players call a match
    deck: Deck = SEA
    star: str = ""  # of the voyage, if the game is played for one

    @property
    def people(self) -> list[int]:
        """The seats that people play, a team's too."""
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def team(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.team), None)

    @property
    def everybody(self) -> dict[int, Seat]:
        """Each person by number: their seat's, or for a team's members the numbers after the last seat."""
        people = {n: seat for n, seat in enumerate(self.seats) if seat.is_person and not seat.team}
        return people | dict(enumerate((each for seat in self.seats for each in seat.team), len(self.seats)))

    def seat_of(self, person: int) -> int:
        return person if person < len(self.seats) or self.team is None else self.team

    @property
    def phones(self) -> list[int]:
        """The people who have one."""
        return [number for number, person in self.everybody.items() if person.phone]

    @property
    def on_phones(self) -> list[int]:
        """The seats whose hands only a phone shows. A team's is on the table too."""
        return [number for number, seat in enumerate(self.seats) if seat.phone]

    @property
    def at_the_computer(self) -> list[int]:
        return [number for number in self.people if not self.seats[number].phone]

    @property
    def sole_person(self) -> int | None:
        """The seat whose hand is always up: the only person or the team, if they play at the computer."""
        people = self.people
        return people[0] if len(people) == 1 and not self.seats[people[0]].phone else None

    @property
    def non_readers(self) -> NonReaders:
        little_ones = frozenset(number for number, person in self.everybody.items() if person.little)
        return NonReaders(little_ones, self.kind.nobody_reads)

    @property
    def is_one_sided(self) -> bool:
        """With two seats and no stock, whatever one lacks the other holds, so the first to ask takes all."""
        return len(self.seats) == 2 and not has_stock(self.rules, 2)

    @property
    def company(self) -> frozenset[str]:
        """Who is playing, whatever their order and their opponents."""
        people = self.everybody.values()
        return frozenset(seat.person or "guest:" * seat.guest + seat.name.casefold() for seat in people)

    @property
    def has_visitors(self) -> bool:
        return any(seat.is_visitor for seat in unteamed(self.seats))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def with_people(self, change: Callable[[int, Seat], Seat]) -> tuple[Seat, ...]:
        """The seats, with each person changed. `change` is also given their number."""
        people = {number: change(number, person) for number, person in self.everybody.items()}
        team = tuple(person for number, person in people.items() if number >= len(self.seats))
        return tuple(
            replace(seat, team=team) if seat.team else people.get(n, seat)
            for n, seat in enumerate(self.seats)
        )

    def rules_under(self, house: Rules) -> Rules:
        """The rules of another game like this one, now that the house rules or its deck may have changed."""
        house = self.rules if self.star else house  # a star is the same game for every family
        if self.kind.own_rules:
            rules = self.kind.rules(house, len(self.seats))
        else:
            rules = replace(house, **{name: getattr(self.rules, name) for name in self.kind.sets})
        # From four cards of a two-sided set, a side could be paired with itself.
        copies = 2 if rules.book_size == 2 and self.deck.repeats_sides else 4
        ranks, players = min(rules.ranks * 4 // copies, self.deck.most_ranks), len(self.seats)
        short_turns = tuple(range(players)) * (ranks < USUAL_FEWEST)
        rules = replace(rules, ranks=ranks, copies=copies, short_turns=short_turns)
        if self.kind.evens_out:
            older = (number for number, seat in enumerate(self.seats) if not seat.little)
            rules = replace(rules, short_turns=tuple(older))
        if rules.deal_all:
            is_crowded = pack_size(rules) < pack_size(USUAL_RULES) and len(self.people) > 1
            return replace(rules, short_turns=tuple(range(players))) if is_crowded else rules
        is_chosen = house.hand_size and not self.kind.own_rules
        fair = rules if is_chosen else with_a_turn_for_all(rules, players)
        # A child alone always asks first, so a refill cannot cost her a turn.
        is_alone = self.kind.eases_off and len(self.people) == 1
        return replace(fair, refill_hand=rules.refill_hand) if is_alone else fair
