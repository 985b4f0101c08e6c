"""The exact count in a game of books of four.

Every card that this seat has not seen is either in the stock or is one of another seat's draws (see
`_ledger`), and each draw is one card. Placing the cards is a network flow from the ranks to those places.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import product

from gofish._rules.view import View
from gofish.ai._flow import Room, move, reach
from gofish.ai._ledger import Ledger

_STOCK, _FILLED = "stock", "filled"


def count_books(
    view: View, ledger: Ledger, unseen: list[int], wanted: Iterable[int]
) -> dict[tuple[int, int], int]:
    others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
    room: Room = defaultdict(dict, {_STOCK: {_FILLED: view.stock_size}})
    held, to_place, spare = {}, list[Hashable](), list(unseen)

    def lead_to_draws(node: Hashable, seat: int, draws: int) -> None:
        room[node] = {("draw", seat, draw): 1 for draw in range(draws.bit_length()) if draws >> draw & 1}

    for seat in others:
        for draw in range(ledger.draws[seat]):
            room["draw", seat, draw] = {_FILLED: 1}
        for rank in range(view.rules.ranks):
            holding = ledger.holding(seat, rank)
            assert holding
            held[seat, rank] = holding.held
            spare[rank] -= holding.held
            for draws in holding.shown:
                to_place.append(node := ("shown", len(to_place)))
                lead_to_draws(node, seat, draws)
            room[rank][seat, rank] = view.rules.book_size - 1 - holding.held
            lead_to_draws((seat, rank), seat, holding.more)
    for rank, count in enumerate(spare):
        room[rank][_STOCK] = count
        to_place += [rank] * count
    for card in to_place:
        move(room, card, _FILLED)

    found = {}
    for rank, seat in product(wanted, others):
        hand = seat, rank
        can_have = held[hand] or room[hand].get(rank) or rank in reach(room, hand, rank)
        # Move this hand's cards of the rank elsewhere while that is possible: it must hold any that remain.
        limit, room[rank][hand] = room[rank][hand], 0
        while room[hand].get(rank) and move(room, rank, hand):
            room[hand][rank], limit = room[hand][rank] - 1, limit + 1
        room[rank][hand] = limit
        if (least := held[hand] + room[hand].get(rank, 0)) or not can_have:
            found[hand] = least
    return found
