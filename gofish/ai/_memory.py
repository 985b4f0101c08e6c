"""What is known for sure about each hand, plus each seat's habits of asking, which are only clues."""

from collections.abc import Sequence

from gofish._rules.cards import PLACE
from gofish._rules.events import Asked, Denied, Event, HandedOver
from gofish._rules.options import Rules
from gofish.ai._knowledge import Knowledge
from gofish.ai._ledger import Ledger

_SURE = 52  # outweighs any number of cards that only could be the rank


class Memory(Knowledge):
    """It holds only what is public, so it is the same from every seat."""

    def __init__(self, rules: Rules, seats: int) -> None:
        super().__init__(rules, seats)
        self.ledger = Ledger(rules, seats)
        # Hidden cards gained since the seat last missed while another seat was known to hold that rank.
        self.since_passed_up: list[list[int | None]] = [[None] * rules.ranks for _ in range(seats)]
        # How many sure asks each seat has been seen to take, and to pass up.
        self.taken = [0] * seats
        self.wasted = [0] * seats
        # Hidden cards gained since the seat last guessed again at a rank it had already shown.
        self.since_repeat: list[int | None] = [None] * seats
        # Grows while a seat names no new rank, which hints that its hidden cards hold none.
        self.repeats = [0.0] * seats
        # How far each seat's asks fell short of the most promising, and how far random asks would have.
        self.astray = [0.0] * seats
        self.astray_by_luck = [0.0] * seats

    def hear(self, events: Sequence[Event]) -> None:
        super().hear(events)
        for event in events:
            self.ledger.hear(event)

    def sharpness(self, seat: int) -> float:
        """How reliably the seat takes its sure asks, from 0 to 1."""
        return (self.taken[seat] + 1) / (self.taken[seat] + 2 * self.wasted[seat] + 2)

    def belief(self, seat: int, rank: int) -> float:
        """A factor for the chance that the seat holds the rank.

        It is 1, or less if the seat has just passed up what would have been a sure ask for the rank.
        """
        return 1 - min(0.9, max(0, 2.5 * self.sharpness(seat) - 0.5)) * (
            self.since_passed_up[seat][rank] == 0
        )

    def _asked(self, ask: Asked) -> None:
        """Compare the ask with the others that the whole table knows the asker could have made."""
        asker, target, asked = ask.seat, ask.target, PLACE[ask.rank]
        shown = [rank for rank, count in enumerate(self.known[asker]) if count]
        promise = {
            (seat, rank): _SURE if known[rank] else self.could_be(seat, rank)
            for seat, known in enumerate(self.known)
            if seat != asker and (self.hidden[seat] or any(known))
            for rank in {*shown, asked}
        }
        if best := max(promise.values(), default=0):
            self.astray[asker] += 1 - promise.get((target, asked), 0) / best
            self.astray_by_luck[asker] += 1 - sum(promise.values()) / len(promise) / best
        if asked in shown:
            self.repeats[asker] += 1 / len(shown)
            if not self.known[target][asked]:
                self.since_repeat[asker] = 0
        super()._asked(ask)

    def _handed_over(self, event: HandedOver) -> None:
        self.taken[event.asker] += self.known[event.seat][PLACE[event.rank]] > 0
        super()._handed_over(event)

    def _denied(self, event: Denied) -> None:
        super()._denied(event)
        others = [known for seat, known in enumerate(self.known) if seat != event.asker]
        on_offer = [rank for rank, held in enumerate(zip(*others, strict=True)) if any(held)]
        self.wasted[event.asker] += any(self.known[event.asker][rank] for rank in on_offer)
        for rank in on_offer:
            self.since_passed_up[event.asker][rank] = 0

    def _gain_hidden(self, seat: int) -> None:
        self.repeats[seat] *= len(self.hidden[seat]) / (len(self.hidden[seat]) + 1)
        super()._gain_hidden(seat)
        self.since_passed_up[seat] = [None if n is None else n + 1 for n in self.since_passed_up[seat]]
        if (gained := self.since_repeat[seat]) is not None:
            self.since_repeat[seat] = gained + 1

    def _reveal(self, seat: int, rank: int, count: int) -> None:
        # The seat has drawn nothing since it passed this rank up, so it held the rank and wasted a sure ask.
        if not self.known[seat][rank] and self.since_passed_up[seat][rank] == 0:
            self.wasted[seat] += 1
        super()._reveal(seat, rank, count)
