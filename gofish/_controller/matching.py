"""A person lays their own pairs and books, by tapping the cards that go together."""

from itertools import chain
from typing import NamedTuple

from gofish._rules.cards import Card, Rank
from gofish._rules.events import BookLaid


class Matching(NamedTuple):
    """The rules lay several books in an order of their own, so one that is found early waits its turn."""

    picked: tuple[Card, ...] = ()  # towards the next book
    found: tuple[tuple[Card, ...], ...] = ()

    @property
    def lifted(self) -> tuple[Card, ...]:
        return (*chain(*self.found), *self.picked)

    def has(self, rank: Rank | None) -> bool:
        return any(book[0].rank == rank for book in self.found)

    def is_a_slip(self, card: Card) -> bool:
        return bool(self.picked) and card.rank != self.picked[0].rank and card not in self.lifted

    def after(self, card: Card, book_size: int) -> "Matching":
        """A second tap puts a card back, and a slip puts them all back."""
        if card in self.lifted:
            return self._replace(picked=tuple(each for each in self.picked if each != card))
        picked = () if self.is_a_slip(card) else (*self.picked, card)
        return (
            Matching((), (*self.found, picked)) if len(picked) == book_size else Matching(picked, self.found)
        )

    def without(self, rank: Rank | None) -> "Matching":
        """One book of that rank has been laid."""
        laid = next((book for book in self.found if book[0].rank == rank), None)
        return Matching((), tuple(book for book in self.found if book is not laid))

    def next_to_tap(self, book: BookLaid) -> Card:
        """For the pointing hand. A card of another set that has been picked must first go back."""
        if self.picked and self.picked[0].rank != book.rank:
            return self.picked[-1]
        return next((card for card in book.cards if card not in self.lifted), book.cards[0])
