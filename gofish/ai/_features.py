"""How the expert sees a position: a few numbers for the table, each rank, each seat and each ask.

All come from the seat's own view, and all are scaled to about 0 to 1. The trainer has a fast copy in
tools/training/features.py: change both, and train again.
"""

from dataclasses import dataclass

from gofish._rules.asks import Ask
from gofish._rules.cards import PLACE, Rank
from gofish._rules.view import View, askable, held_ranks
from gofish.ai._memory import Memory
from gofish.ai._odds import count_cards


@dataclass(frozen=True, slots=True)
class Features:
    """An ask's whole input is `table + ranks[ask.rank] + targets[ask.target] + asks[ask]`."""

    table: list[float]
    ranks: dict[Rank, list[float]]
    targets: dict[int, list[float]]
    asks: dict[Ask, list[float]]


def describe(view: View, memory: Memory) -> Features:
    position, ranks = _Position(view, memory), held_ranks(view)
    return Features(
        table=position.table(),
        ranks={rank: position.rank(PLACE[rank]) for rank in ranks},
        targets={seat: position.target(seat) for seat in position.rivals},
        asks={Ask(seat, rank): position.ask(seat, PLACE[rank]) for rank in ranks for seat in position.rivals},
    )


class _Position:
    def __init__(self, view: View, memory: Memory) -> None:
        assert view.seat is not None
        self.view, self.memory, self.odds = view, memory, count_cards(view, memory)
        self.me, self.scores, self.size = view.seat, view.scores, view.rules.book_size
        self.rivals = sorted(askable(view), key=lambda seat: (seat - self.me) % len(self.scores))
        self.held = [rank for rank, count in enumerate(self.odds.mine) if count]
        # How reliably each seat takes its sure asks. If a reliable one skips a rank, it likely lacks it.
        self.sharp = {
            seat: (memory.taken[seat] + 1) / (memory.taken[seat] + 2 * memory.wasted[seat] + 2)
            for seat in self.rivals
        }
        # About 1 for a seat that asks at random, and near 0 for one that counts cards.
        self.aimless = {
            seat: min(1.5, (memory.astray[seat] + 0.15) / (memory.astray_by_luck[seat] + 0.3))
            for seat in self.rivals
        }
        self.guess = {rank: [self._guess(seat, rank) for seat in self.rivals] for rank in self.held}
        self.unsure = {rank: [guess for guess in self.guess[rank] if guess < 1] or [0] for rank in self.held}
        self.elsewhere = [sum(counts) for counts in zip(*(memory.known[s] for s in self.rivals), strict=True)]
        self.sure_books = sum(self.elsewhere[rank] + self.odds.mine[rank] >= self.size for rank in self.held)
        self.on_offer = [r for r, count in enumerate(self.elsewhere) if count and not self.odds.mine[r]]

    def table(self) -> list[float]:
        return self._game() + self._hand() + self._company()

    def _game(self) -> list[float]:
        rules, stock, seats = self.view.rules, self.view.stock_size, len(self.scores)
        lead = self.scores[self.me] - max(score for seat, score in enumerate(self.scores) if seat != self.me)
        books_left = 4 * rules.ranks // self.size - sum(self.scores)
        return [
            len(self.rivals) / 4,
            len(self.rivals) == 1,
            seats == 3,
            seats == 4,
            self.size == 2,
            rules.strict_books and self.size == 4,
            rules.turn_to_asked,
            stock / 30,
            min(stock / seats, 3) / 3,
            stock == 0,
            stock == 1,
            stock == 2,
            stock < 10 and stock % 2 == 1,
            lead * self.size / 16,
            min(2, max(-2, lead + self.sure_books)) / 2,
            min(1, max(-1, (lead + self.sure_books) / books_left)),
            sum(self.scores) * self.size / 52,
        ]

    def _hand(self) -> list[float]:
        odds, stock = self.odds, self.view.stock_size or 1
        exposed = [rank for rank in self.held if self.memory.known[self.me][rank]]
        return [
            len(self.view.hand) / 10,
            len(self.held) / 8,
            len(exposed) / 4,
            len(self.memory.hidden[self.me]) / 6,
            sum(self.elsewhere[rank] > 0 for rank in self.held) / 3,
            self.sure_books / 3,
            sum(odds.mine[rank] * sum(self.guess[rank]) for rank in exposed) / 4,
            max((max(self.unsure[rank]) for rank in exposed), default=0),
            max((max(self.unsure[rank]) for rank in self.held if rank not in exposed), default=0),
            # The chances that my next draw matches my hand, and that it opens a sure ask.
            sum(odds.in_stock[rank] for rank in self.held) / stock,
            sum(odds.in_stock[rank] for rank in self.on_offer) / stock,
        ]

    def _company(self) -> list[float]:
        memory, rivals = self.memory, self.rivals
        return [
            sum(len(memory.hidden[seat]) for seat in rivals) / 16,
            len(self.on_offer) / 6,
            sum(self.sharp.values()) / len(rivals),
            sum(memory.wasted[seat] > 0 for seat in rivals) / len(rivals),
            sum(self.aimless.values()) / len(rivals),
            min(sum(memory.astray_by_luck[seat] for seat in rivals), 6) / 6,
            min(sum(memory.wasted) - memory.wasted[self.me], 3) / 3,
        ]

    def rank(self, rank: int) -> list[float]:
        odds, hidden, unsure = self.odds, self.memory.hidden[self.me], self.unsure[rank]
        mine, exposed = odds.mine[rank], self.memory.known[self.me][rank]
        return [
            mine == 2,
            mine == 3,
            exposed > 0,
            (mine - exposed) / 2,
            self.elsewhere[rank] > 0,
            self.elsewhere[rank] / 2,
            sum(self.memory.known[seat][rank] > 0 for seat in self.rivals) > 1,
            self.elsewhere[rank] + mine >= self.size,
            odds.unseen[rank] / 3,
            odds.unseen[rank] == 1,
            odds.in_stock[rank] / 3,
            min(1, 3 * odds.in_stock[rank] / (self.view.stock_size or 1)),
            odds.in_stock[rank] / (odds.unseen[rank] or 1),
            sum(odds.chance[seat][rank] for seat in self.rivals) / 2,
            sum(unsure),
            max(unsure),
            # What naming the rank would put at risk, and how much the table suspects already.
            0 if exposed else mine * sum(unsure) / 2,
            0 if exposed else sum(card[rank] for card in hidden) / 4,
            self.memory.booked[rank] > 0,
        ]

    def target(self, seat: int) -> list[float]:
        memory, order, cards = self.memory, self.rivals.index(seat), self.view.hand_sizes[seat]
        return [
            order == 0,
            order == len(self.rivals) - 1,
            order / 3,
            cards / 10,
            cards == 1,
            len(memory.hidden[seat]) / 6,
            sum(map(bool, memory.known[seat])) / 4,
            (self.scores[seat] - max(self.scores)) * self.size / 16,
            self.sharp[seat],
            self.aimless[seat],
            memory.since_repeat[seat] == 0,
            _held_then(memory.since_repeat[seat], len(memory.hidden[seat])),
            min(memory.repeats[seat], 3) / 2,
        ]

    def ask(self, seat: int, rank: int) -> list[float]:
        """The last number is the best guess at the chance of a hit, which the network treats apart."""
        memory, chance, order = self.memory, self.odds.chance[seat][rank], self.rivals.index(seat)
        possible, since_passed_up = memory.could_be(seat, rank), memory.since_passed_up[seat][rank]
        return [
            chance,
            chance == 1,
            chance == 0,
            self.odds.expected[seat][rank] / 2,
            memory.known[seat][rank] / 2,
            possible / 6,
            _held_then(since_passed_up, possible),
            since_passed_up == 0,
            _held_then(memory.since_repeat[seat], possible),
            sum(self.guess[rank][:order]),
            self.guess[rank][order],
        ]

    def _guess(self, seat: int, rank: int) -> float:
        """The counted chance, less so far as a sharp seat would have asked for the rank if it could."""
        chance, gained = self.odds.chance[seat][rank], self.memory.since_passed_up[seat][rank]
        if gained is None or chance in (0, 1):
            return chance
        # Trust stays below 1: the network treats a guess of exactly 0 as certain.
        trust = min(0.9, max(0, 2.5 * self.sharp[seat] - 0.5))
        return chance * (1 - trust * _held_then(gained, self.memory.could_be(seat, rank)))


def _held_then(gained: int | None, cards: int) -> float:
    """The share of these cards that was in the hand before it gained so many more."""
    return 0 if gained is None or gained >= cards else 1 - gained / cards
