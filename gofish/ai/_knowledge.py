"""Sound deductions about each hand, from what the whole table has heard.

Only public knowledge is kept, even about the player's own hand, so it also shows what an ask would give away.

A hand is its *known* cards plus its *hidden* ones. A hidden card is a weight for each rank, and a weight of
zero rules that rank out. A denial zeroes the rank only in the cards held at the time, so a card drawn later
may still be of that rank.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Self

from gofish._base.jobs import Job
from gofish._rules.cards import PLACE
from gofish._rules.events import Asked, BookLaid, Dealt, Denied, Drew, Event, Fished, HandedOver
from gofish._rules.options import Rules
from gofish._rules.view import View

Hidden = list[float]
_EVENTS_PER_STEP = 150


class Knowledge:
    """Tables are indexed by seat, then by a rank's place in the pack."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self._rules = rules
        self._last: Event | None = None
        self._wanted = 0  # the place of the rank that was last asked for
        self.known = [[0] * rules.ranks for _ in range(seats)]
        self.hidden: list[list[Hidden]] = [[] for _ in range(seats)]  # oldest first
        self.booked = [0] * rules.ranks  # cards in books whose rank is public
        self.named_books: list[list[int]] = [[] for _ in range(seats)]  # the ranks of those books
        self.heard = 0  # events
        self.asks = 0
        self.misses_in_a_row = 0
        # The number of the ask that last showed a seat to hold a rank, or to lack it.
        self.heard_at = [[0] * rules.ranks for _ in range(seats)]
        self.denied_at = [[0] * rules.ranks for _ in range(seats)]

    @classmethod
    def of(cls, view: View) -> Self:
        knowledge = cls(view.rules, len(view.hand_sizes))
        knowledge.hear(view.history)
        return knowledge

    def catch_up(self, history: Sequence[Event]) -> Job[None]:
        """Hear whatever is new in a game's history, with a pause after each stretch of a long one."""
        while True:
            self.hear(history[self.heard : self.heard + _EVENTS_PER_STEP])
            if self.heard >= len(history):
                return
            yield

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Dealt() | Drew():
                    self._gain_hidden(event.seat)
                case Asked():
                    self._asked(event)
                case HandedOver():
                    self._handed_over(event)
                case Denied():
                    self._denied(event)
                case Fished():
                    self._fished(event)
                case BookLaid():
                    self._book_laid(event)
            self._last = event
            self.heard += 1

    def could_be(self, seat: int, rank: int) -> int:
        """How many of the seat's hidden cards could be of the rank."""
        return len([card for card in self.hidden[seat] if card[rank]])

    def _asked(self, ask: Asked) -> None:
        self.asks += 1
        self._wanted = PLACE[ask.rank]
        self._reveal(ask.seat, self._wanted, 1)

    def _handed_over(self, event: HandedOver) -> None:
        rank = PLACE[event.rank]
        self.misses_in_a_row = 0
        self._reveal(event.seat, rank, event.count)
        self._lacks(event.seat, rank)
        self.known[event.asker][rank] += event.count

    def _denied(self, event: Denied) -> None:
        self.misses_in_a_row += 1
        self._lacks(event.seat, PLACE[event.rank])

    def _fished(self, event: Fished) -> None:
        asked = self._wanted
        if event.shown:
            self.known[event.seat][asked] += 1
        else:
            self._gain_hidden(event.seat)
            self.hidden[event.seat][-1][asked] = 0.0

    def _book_laid(self, event: BookLaid) -> None:
        seat, size = event.seat, self._rules.book_size
        by_secret_draw = isinstance(self._last, Fished) and not self._last.shown
        if by_secret_draw:
            self.hidden[seat].pop()
        if not event.secret and event.rank is not None:
            rank = PLACE[event.rank]
            self._reveal(seat, rank, size - by_secret_draw)
            self._lacks(seat, rank)
            self.booked[rank] += size
            self.named_books[seat].append(rank)
        elif by_secret_draw:
            self._lose_unnamed_card(seat)
        else:
            # A pair from the deal or a refill: nothing is known yet of any card in that hand.
            del self.hidden[seat][-size:]

    def _gain_hidden(self, seat: int) -> None:
        self.hidden[seat].append([1.0] * self._rules.ranks)

    def _lacks(self, seat: int, rank: int) -> None:
        self.known[seat][rank] = 0
        self.denied_at[seat][rank] = self.asks
        for card in self.hidden[seat]:
            card[rank] = 0.0

    def _reveal(self, seat: int, rank: int, count: int) -> None:
        """The seat holds at least `count` of the rank."""
        self.heard_at[seat][rank] = self.asks
        while self.known[seat][rank] < count:
            self.known[seat][rank] += 1
            self._remove_hidden(seat, [card[rank] / sum(card) for card in self.hidden[seat]])
        if self._rules.book_size == 2:
            # No hand keeps two of a rank.
            for card in self.hidden[seat]:
                card[rank] = 0.0

    def _lose_unnamed_card(self, seat: int) -> None:
        """A secret pair used one of the seat's cards, of any rank but the one just asked for.

        The seat's other known cards therefore become hidden cards, of which one is removed.
        """
        ranks = range(self._rules.ranks)
        for rank in ranks:
            if self.known[seat][rank] and rank != self._wanted:
                self.known[seat][rank] = 0
                self.hidden[seat].insert(0, [float(len(ranks)) if r == rank else 0.0 for r in ranks])
        self._remove_hidden(seat, [1.0] * len(self.hidden[seat]))

    def _remove_hidden(self, seat: int, chances: list[float]) -> None:
        """Remove one hidden card. `chances` has each card's relative chance of being the one that went.

        Each card that remains becomes a blend of two neighbours: the earlier if a later card went, and the
        later otherwise. A blend keeps every rank that either could be, so no rank is wrongly ruled out.
        """
        cards = self.hidden[seat]
        places = [place for place, chance in enumerate(chances) if chance]
        total, passed = sum(chances), 0.0
        for place, following in pairwise(places):
            passed += chances[place] / total
            if cards[place] != cards[following]:
                stays = max(1 - passed, 1e-9)
                pairs = zip(cards[place], cards[following], strict=True)
                cards[place] = [stays * earlier + passed * later for earlier, later in pairs]
        del cards[places[-1]]


def unseen_cards(view: View, memory: Knowledge) -> list[int]:
    """For each rank, how many cards are neither this seat's nor in a book whose rank is public."""
    unseen = [view.rules.copies - booked for booked in memory.booked]
    for card in view.hand:
        unseen[PLACE[card.rank]] -= 1
    if view.rules.book_size == 2 and view.seat is not None:
        # Subtract the seat's own secret pairs: all its pairs, less the public ones counted above.
        for pair in filter(None, view.books[view.seat]):
            unseen[PLACE[pair]] -= 2
        for place in memory.named_books[view.seat]:
            unseen[place] += 2
    return unseen
