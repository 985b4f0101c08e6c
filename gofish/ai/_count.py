"""The one exact account of what must be, and cannot be, in each hand.

It claims nothing false, and misses nothing. It holds between asks: in the middle of one, a hand may have
a book that is about to be laid.
"""

from collections import Counter
from collections.abc import Iterable

from gofish._rules.cards import PLACE, Rank
from gofish._rules.view import View, held_ranks
from gofish.ai._count_books import count_books
from gofish.ai._count_pairs import count_pairs
from gofish.ai._memory import Memory

# By seat and a rank's place: at least so many, or with 0 none at all. Whatever is in doubt is left out.
Certain = dict[tuple[int, int], int]


def certainties(view: View, memory: Memory, ranks: Iterable[Rank] | None = None) -> Certain:
    """For those ranks, or else for the ones in this seat's hand."""
    wanted = [PLACE[rank] for rank in (held_ranks(view) if ranks is None else ranks)]
    return (count_pairs if view.rules.book_size == 2 else count_books)(
        view, memory.ledger, unseen_cards(view, memory), wanted
    )


def unseen_cards(view: View, memory: Memory) -> list[int]:
    """Of each rank, those that are neither this seat's nor in a book that the room has seen."""
    unseen = [4 - booked for booked in memory.booked]
    for card in view.hand:
        unseen[PLACE[card.rank]] -= 1
    if view.seat is None:
        return unseen
    secret = Counter(PLACE[rank] for rank in view.books[view.seat] if rank) - Counter(
        memory.named_books[view.seat]
    )
    return [count - 2 * secret[rank] for rank, count in enumerate(unseen)]
