"""The exact count: what each hand must hold, and what it cannot.

It claims nothing false, and misses nothing unless the search in a game of pairs reaches its limit. It is
valid only between asks: in the middle of an ask, a hand may have a book that is about to be laid.
"""

from collections.abc import Iterable

from gofish._rules.cards import PLACE, Rank
from gofish._rules.view import View, held_ranks
from gofish.ai._count_books import count_books
from gofish.ai._count_pairs import count_pairs
from gofish.ai._knowledge import unseen_cards
from gofish.ai._memory import Memory

# Maps a seat and a rank's index to the least number held, or to 0 if the seat certainly has none. Whatever is
# in doubt is left out.
Certain = dict[tuple[int, int], int]


def certainties(view: View, memory: Memory, ranks: Iterable[Rank] | None = None) -> Certain:
    """What is certain about `ranks`, by default the ranks in this seat's hand."""
    wanted = [PLACE[rank] for rank in (held_ranks(view) if ranks is None else ranks)]
    return (count_pairs if view.rules.book_size == 2 else count_books)(
        view, memory.ledger, unseen_cards(view, memory), wanted
    )
