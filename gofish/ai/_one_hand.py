"""What a hand's own history allows in a game of pairs, whatever the other hands have.

Each card that the hand drew has since been shown, or has gone into a fished pair, or is still held. Matching
the cards to those fates is a network flow.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from gofish.ai._flow import Room, move, reach
from gofish.ai._ledger import Ledger

_HAND, _PLACED = "hand", "placed"


class Allowed(NamedTuple):
    """What a hand's history allows for one rank."""

    may_hold: bool
    may_lack: bool
    pairs: list[int]  # the fished pairs that could have been of the rank


def allowed(ledger: Ledger, seat: int, size: int, unseen: list[int]) -> list[Allowed]:
    pairs = [("pair", number) for number in range(len(ledger.fished_pairs[seat]))]
    room: Room = defaultdict(dict, {_HAND: {_PLACED: size}})
    room |= {pair: {_PLACED: 1} for pair in pairs}
    cards: list[Hashable] = list(range(ledger.draws[seat]))
    for rank, count in enumerate(unseen):
        for number, stretch in enumerate(ledger.stretches(seat, rank)):
            # A card that was shown and kept goes on from there, as if it were one more draw.
            kept: list[Hashable] = [("kept", rank, number)] * stretch.begins_with_one
            cards += kept
            for pair in stretch.pairs if count > 1 else ():
                before = ledger.fished_pairs[seat][pair].draws
                _lead(
                    room, [*kept, *(d for d in stretch.draws if d < before)], (pairs[pair], rank), pairs[pair]
                )
            if stretch.is_last and count:
                _lead(room, [*kept, *stretch.draws], (_HAND, rank), _HAND)
            elif stretch.ends_with_one:
                _lead(room, [*kept, *stretch.draws], ("shown", rank, number), _PLACED)
    for card in cards:
        move(room, card, _PLACED)
    to_hold, *to_pair = (reach(room, place) for place in (_HAND, *pairs))
    return [
        Allowed(
            (_HAND, rank) in to_hold,
            not room[_HAND].get((_HAND, rank)) or _HAND in reach(room, (_HAND, rank), _HAND),
            [number for number, pair in enumerate(pairs) if (pair, rank) in to_pair[number]],
        )
        for rank in range(len(unseen))
    ]


def _lead(room: Room, cards: list[Hashable], way: Hashable, place: Hashable) -> None:
    """Any one of those cards can go to that place."""
    room[way] = {place: 1}
    for card in cards:
        room[card][way] = 1
