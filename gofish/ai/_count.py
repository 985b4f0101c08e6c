"""The one exact account of what must be, and cannot be, in each hand.

It claims nothing false, and misses nothing. It holds between asks: in the middle of one, a hand may have
a book that is about to be laid.
"""

from collections.abc import Iterable

from gofish._rules.cards import PLACE, Rank
from gofish._rules.view import View, held_ranks
from gofish.ai._count_books import count_books
from gofish.ai._count_pairs import count_pairs
from gofish.ai._knowledge import unseen_cards
from gofish.ai._memory import Memory

# By seat and a rank's place: at least so many, or with 0 none at all. Whatever is in doubt is left out.
Certain = dict[tuple[int, int], int]


def certainties(view: View, memory: Memory, ranks: Iterable[Rank] | None = None) -> Certain:
    """For those ranks, or else for the ones in this seat's hand."""
    wanted = [PLACE[rank] for rank in (held_ranks(view) if ranks is None else ranks)]
    return (count_pairs if view.rules.book_size == 2 else count_books)(
        view, memory.ledger, unseen_cards(view, memory), wanted
    )
