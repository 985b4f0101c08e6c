"""All that the room has heard about each hand, kept so that nothing that could be deduced is lost.

Each card that a seat has drawn unseen is a *draw*, and a set of draws is the bits of an integer. When a seat
shows a card, that card must be one of its draws since it last had none of the rank.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from gofish._rules.cards import PLACE
from gofish._rules.events import Asked, BookLaid, Dealt, Denied, Drew, Event, Fished, HandedOver
from gofish._rules.options import Rules


class _Note(NamedTuple):
    """Something heard about one rank in one hand."""

    draws: int  # how many the seat had made by then
    pairs: int  # and how many secret pairs it had fished
    gains: int = 0  # cards that the seat was seen to get
    has: int = 0  # the seat had at least this many
    then_none: bool = False  # the seat had exactly `has`, and those cards have now gone


class Holding(NamedTuple):
    """What one hand must have had of one rank."""

    shown: tuple[int, ...]  # for each card that the seat has shown, the draws that it could have been
    held: int  # how many it is known to hold now
    more: int  # the draws that could be further cards of the rank


class Stretch(NamedTuple):
    """In a game of pairs, the time between two things heard about one rank in one hand."""

    draws: list[int]  # the draws in this stretch that could have been of the rank
    pairs: list[int]  # the secret pairs fished in this stretch that could have been of the rank
    begins_with_one: bool
    ends_with_one: bool
    is_last: bool


class FishedPair(NamedTuple):
    draws: int  # how many draws the seat had made before the one that completed the pair
    asked: int  # the rank that was just asked for, which the pair cannot be


class Ledger:
    """Tables are indexed by seat, then by a rank's place in the pack."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self._book_size = rules.book_size
        self.draws = [0] * seats
        self.fished_pairs: list[list[FishedPair]] = [[] for _ in range(seats)]
        self.dealt_pairs = [0] * seats  # how many secret pairs each seat was dealt; their ranks are unknown
        self._notes: list[list[list[_Note]]] = [[[] for _ in range(rules.ranks)] for _ in range(seats)]
        self._unlucky = [[0] * rules.ranks for _ in range(seats)]  # draws known not to be that rank
        self._asked = 0
        self._has_just_fished = False

    def hear(self, event: Event) -> None:
        has_just_fished, self._has_just_fished = self._has_just_fished, False
        match event:
            case Dealt() | Drew():
                self.draws[event.seat] += 1
            case Asked():
                self._asked = PLACE[event.rank]
                self._note(event.seat, self._asked, has=1)
            case Denied():
                self._note(event.seat, self._asked, then_none=True)
            case HandedOver():
                self._note(event.seat, self._asked, has=event.count, then_none=True)
                self._note(event.asker, self._asked, gains=event.count)
            case Fished(shown=True):
                self._note(event.seat, self._asked, gains=1)
            case Fished():
                self._unlucky[event.seat][self._asked] |= 1 << self.draws[event.seat]
                self.draws[event.seat] += 1
                self._has_just_fished = True
            case BookLaid():
                self._book_laid(event, has_just_fished)

    def holding(self, seat: int, rank: int, pairs: Iterable[int] = ()) -> Holding | None:
        """What the seat must have had of the rank, if exactly these of its fished `pairs` were of that rank.

        None if that is impossible.
        """
        notes = self._notes[seat][rank]
        for number in pairs:
            pair = self.fished_pairs[seat][number]
            if pair.asked == rank:
                return None
            place = sum(note.pairs <= number for note in notes)
            notes = [*notes[:place], _Note(pair.draws, number, has=1, then_none=True), *notes[place:]]
        shown, held, since, lucky = list[int](), 0, 0, ~self._unlucky[seat][rank]
        for draws, _pairs, gains, has, then_none in notes:
            held += gains
            if held < has:
                shown += [((1 << draws) - (1 << since)) & lucky] * (has - held)
                held = has
            if then_none:
                if held > has:
                    return None
                held, since = 0, draws
        more = ((1 << self.draws[seat]) - (1 << since)) & lucky
        return Holding(tuple(shown), held, more) if all(shown) else None

    def stretches(self, seat: int, rank: int) -> Iterator[Stretch]:
        fished, unlucky = self.fished_pairs[seat], self._unlucky[seat][rank]
        # A card that the seat was seen to gain made a pair at once, and the next note records that pair.
        notes = [note for note in self._notes[seat][rank] if not note.gains]
        now = _Note(self.draws[seat], len(fished))
        for first, last in pairwise([_Note(0, 0), *notes, now]):
            yield Stretch(
                [draw for draw in range(first.draws, last.draws) if not unlucky >> draw & 1],
                [pair for pair in range(first.pairs, last.pairs) if fished[pair].asked != rank],
                begins_with_one=first.has > 0 and not first.then_none,
                ends_with_one=last.has > 0,
                is_last=last is now,
            )

    def _book_laid(self, book: BookLaid, has_just_fished: bool) -> None:
        seat = book.seat
        if has_just_fished:
            # That card went straight into the book.
            self.draws[seat] -= 1
            self._unlucky[seat][self._asked] &= (1 << self.draws[seat]) - 1
        if book.rank and not book.secret:
            self._note(seat, PLACE[book.rank], gains=has_just_fished, has=self._book_size, then_none=True)
        elif has_just_fished:
            self.fished_pairs[seat].append(FishedPair(self.draws[seat], self._asked))
        else:
            self.draws[seat] -= 2
            self.dealt_pairs[seat] += 1

    def _note(self, seat: int, rank: int, gains: int = 0, has: int = 0, *, then_none: bool = False) -> None:
        notes = self._notes[seat][rank]
        note = _Note(self.draws[seat], len(self.fished_pairs[seat]), gains, has, then_none)
        # An ask or a denial that is only repeated says nothing new, and a long game has thousands.
        if gains or note not in notes[-1:]:
            notes.append(note)
