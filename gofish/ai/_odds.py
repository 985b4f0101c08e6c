"""Card counting: from the memory and one's own hand to the chance that a seat holds a rank."""

from dataclasses import dataclass
from operator import mul

from gofish._rules.cards import PLACE
from gofish._rules.view import Ask, View
from gofish.ai._knowledge import Hidden, Knowledge, unseen_cards

_ROUNDS = 6
NEARLY_SURE = 0.999


@dataclass(frozen=True, slots=True)
class Odds:
    """Tables are indexed by seat, then rank; lists by rank. A chance is exactly 0 or 1 only if certain."""

    mine: list[int]
    unseen: list[int]  # cards of each rank whose place this seat does not know
    chance: list[list[float]]
    expected: list[list[float]]
    in_stock: list[float]

    def of(self, ask: Ask) -> float:
        return self.chance[ask.target][PLACE[ask.rank]]


def count_cards(view: View, memory: Knowledge) -> Odds:
    """Share out the unseen cards among the hidden cards, the stock and the secret pairs."""
    ranks = range(view.rules.ranks)
    others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
    mine = [0] * len(ranks)
    for card in view.hand:
        mine[PLACE[card.rank]] += 1
    unseen = [n - sum(memory.known[s][r] for s in others) for r, n in enumerate(unseen_cards(view, memory))]
    secret = sum(view.books[seat].count(None) for seat in others) * 2

    hands = [[_still_possible(card, memory.known[s], view) for card in memory.hidden[s]] for s in others]
    rows = [card for hand in hands for card in hand]
    sizes = [1] * len(rows) + [view.stock_size, secret]
    rows += [[1.0] * len(ranks), [float(count // 2) / (count or 1) for count in unseen]]
    row_scales, rank_scales = _balance(rows, sizes, unseen)

    chance = [[0.0] * len(ranks) for _ in view.hand_sizes]
    expected = [[0.0] * len(ranks) for _ in view.hand_sizes]
    scales = iter(row_scales)
    for seat, hand in zip(others, hands, strict=True):
        hand_scales = [next(scales) for _ in hand]
        for rank in ranks:
            shares = [s * card[rank] * rank_scales[rank] for s, card in zip(hand_scales, hand, strict=True)]
            expected[seat][rank] = memory.known[seat][rank] + sum(shares)
            if memory.known[seat][rank]:
                chance[seat][rank] = 1.0
            elif any(shares):
                chance[seat][rank] = min(NEARLY_SURE, _at_least_one(shares, unseen[rank], view))

    if not view.stock_size:
        _deduce_last_holder(chance, mine, others)
    return Odds(mine, unseen, chance, expected, [row_scales[-2] * scale for scale in rank_scales])


def _still_possible(card: Hidden, known: list[int], view: View) -> Hidden:
    """A hidden card cannot be the one that would complete a book, or the book would be down."""
    full = view.rules.book_size - 1
    if full not in known:
        return card
    return [0.0 if count == full else weight for weight, count in zip(card, known, strict=True)]


def _balance(rows: list[Hidden], sizes: list[int], unseen: list[int]) -> tuple[list[float], list[float]]:
    """Scale rows and ranks in turn (Sinkhorn), until each holds as many cards as it should."""
    columns = list(zip(*rows, strict=True))
    rank_scales = [float(count) for count in unseen]
    row_scales: list[float] = []
    for _ in range(_ROUNDS):
        row_scales = [n / (sum(map(mul, row, rank_scales)) or 1) for n, row in zip(sizes, rows, strict=True)]
        rank_scales = [n / (sum(map(mul, c, row_scales)) or 1) for n, c in zip(unseen, columns, strict=True)]
    return row_scales, rank_scales


def _at_least_one(shares: list[float], unseen: int, view: View) -> float:
    """The chance of a rank in a hand, from each hidden card's chance of being that rank."""
    mean = sum(shares)
    if view.rules.book_size == 2:
        return mean
    # Cards are drawn without replacement, so "none of them" is rarer than independence would say.
    # Treat it as a binomial, with fewer trials when there are few copies or few cards.
    spread = sum(map(mul, shares, shares)) / mean**2
    trials = 1 / (spread + (1 - spread) / unseen)
    return 1 - float(max(0.0, 1 - mean / trials) ** trials)


def _deduce_last_holder(chance: list[list[float]], mine: list[int], others: list[int]) -> None:
    """With no stock, a rank in my hand is in another hand too. If only one can have it, that one has."""
    for rank, count in enumerate(mine):
        possible = [seat for seat in others if chance[seat][rank]]
        if count and len(possible) == 1:
            chance[possible[0]][rank] = 1.0
