"""The exact count in a game of pairs, where nobody sees what a secret pair was.

A *story* is one way that a rank's unseen cards could have gone. A deal that fits is one story for each rank,
which together fill every hand, secret pair and draw just once. A thing is certain if it is so in every such
deal.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from itertools import chain, combinations, product
from operator import or_
from random import Random
from typing import NamedTuple

from gofish._rules.view import View
from gofish.ai._ledger import Ledger
from gofish.ai._one_hand import allowed

_FIRST_TRY = 25
_PATIENCE = 1_000  # stories tried in one count. Past that, whatever is still in doubt is left in doubt


class _Story(NamedTuple):
    holders: int  # the seats that have the rank now, as bits
    fished: int  # the fished pairs that were of this rank, as bits
    dealt: int  # how many dealt pairs were of this rank
    cards: tuple[int, ...]  # for each card that was drawn, the draws that it could have been, as bits
    fills: int = 0  # the places that the story fills in hands and pairs, packed as `_Search` describes


class _OutOfPatience(Exception):
    pass


def count_pairs(
    view: View, ledger: Ledger, unseen: list[int], wanted: Iterable[int]
) -> dict[tuple[int, int], int]:
    search, found = _Search(view, ledger, unseen), {}
    for rank, seat in product(wanted, search.others):
        with suppress(_OutOfPatience):
            for holds in search.rarer_first(seat, rank):
                if not search.could_be(seat, rank, holds):
                    found[seat, rank] = 1 - holds
                    break
    return found


class _Search:
    """Searches for deals that fit all that has been heard.

    The places left to fill are packed in one number, with a digit for each hand and one for the secret pairs.
    A set of such numbers is an integer with a bit set for each.
    """

    def __init__(self, view: View, ledger: Ledger, unseen: list[int]) -> None:
        self.others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
        self._ledger, self._stock, self._patience = ledger, view.stock_size, _PATIENCE
        self._stop_at, self._stuck = 0.0, [0] * len(unseen)
        self._dealt = sum(ledger.dealt_pairs[seat] for seat in self.others)
        fished = sum(len(ledger.fished_pairs[seat]) for seat in self.others)
        self._all_fished = (1 << fished) - 1
        # Each digit has a spare value, so that one card too many is not carried into the next.
        self._digit, self._whole, self._valid, worth = {}, 0, 1, 1
        for seat in self.others:
            self._digit[seat], size = worth, view.hand_sizes[seat]
            self._whole += worth * size
            self._valid = sum(self._valid << worth * cards for cards in range(size + 1))
            worth *= size + 2
        self._pair = worth if view.stock_size else 0  # with no stock, cards not in hands must be in pairs
        self._whole += self._pair * (pairs := fished + self._dealt)
        self._valid = sum({self._valid << self._pair * count for count in range(pairs + 1)})
        self._allowed = {seat: allowed(ledger, seat, view.hand_sizes[seat], unseen) for seat in self.others}
        self._stories = [self._stories_of(rank, count) for rank, count in enumerate(unseen)]
        self._drop_those_that_cannot_add_up()
        self._seen: set[tuple[int, int, int]] = set()  # seat, rank and whether it holds it, in deals that fit

    def rarer_first(self, seat: int, rank: int) -> list[int]:
        """The two cases, 1 for holding the rank and 0 for lacking it. The less common comes first.

        A case with no story is then ruled out without a search.
        """
        stories = Counter(story.holders >> seat & 1 for story in self._stories[rank])
        return sorted((1, 0), key=stories.__getitem__)

    def could_be(self, seat: int, rank: int, holds: int) -> bool:
        if (seat, rank, holds) in self._seen:
            return True
        first = [story for story in self._stories[rank] if story.holders >> seat & 1 == holds]
        if not first:
            return False
        # Restarting a slow search is quicker than finishing it. The ranks where it got stuck then go first.
        for tries in range(_PATIENCE):
            others = (other for other in range(len(self._stories)) if other != rank)
            rest = sorted(others, key=lambda other: len(self._stories[other]) / (1 + self._stuck[other]))
            choices = {rank: first} | {other: self._newest_first(other, tries) for other in rest}
            self._stop_at = max(0, self._patience - _FIRST_TRY * 1.4**tries)
            try:
                deal = self._deal(choices)
                break
            except _OutOfPatience:
                if self._patience <= 0:
                    raise
        for each, story in zip((rank, *rest), deal, strict=False):
            self._seen |= {(other, each, story.holders >> other & 1) for other in self.others}
        return bool(deal)

    def _newest_first(self, rank: int, tries: int) -> list[_Story]:
        """The rank's stories, first those that show most cases not yet seen, which saves later searches.

        After a restart they are shuffled instead.
        """
        if tries:
            return Random(tries * 13 + rank).sample(self._stories[rank], len(self._stories[rank]))
        unseen = [
            sum(1 << seat for seat in self.others if (seat, rank, holds) not in self._seen)
            for holds in (0, 1)
        ]
        return sorted(
            self._stories[rank],
            key=lambda story: -(story.holders & unseen[1] | ~story.holders & unseen[0]).bit_count(),
        )

    def _deal(self, by_rank: dict[int, list[_Story]]) -> list[_Story]:
        ranks, choices = list(by_rank), list(by_rank.values())
        fillable, claimable = self._fillable(choices), [0]
        for stories in reversed(choices):
            claimable.insert(0, reduce(or_, (story.fished for story in stories), claimable[0]))

        def from_step(
            step: int, left: int, fished: int, dealt: int, draws: dict[int, int]
        ) -> list[_Story] | None:
            if step == len(choices):
                return []
            for story in choices[step]:
                rest = fished ^ story.fished
                if story.fished & ~fished or rest & ~claimable[step + 1] or story.dealt > dealt:
                    continue
                if story.fills > left or not fillable[step + 1] >> left - story.fills & 1:
                    continue
                if self._patience <= self._stop_at:
                    raise _OutOfPatience
                self._patience, taken = self._patience - 1, dict(draws)
                if all(_take_a_draw(taken, card) for card in story.cards):
                    found = from_step(step + 1, left - story.fills, rest, dealt - story.dealt, taken)
                    if found is not None:
                        return [story, *found]
            self._stuck[ranks[step]] += 1
            return None

        return from_step(0, self._whole, self._all_fished, self._dealt, {}) or []

    def _fillable(self, choices: list[list[_Story]]) -> list[int]:
        """For each step, the set of packed numbers that the ranks from there on could fill exactly."""
        found = [1]
        for stories in reversed(choices):
            ways = (found[0] << fills for fills in {story.fills for story in stories})
            found.insert(0, reduce(or_, ways, 0) & self._valid)
        return found

    def _drop_those_that_cannot_add_up(self) -> None:
        left, fillable = 1 << self._whole, self._fillable(self._stories)
        for rank, stories in enumerate(self._stories):
            after = {
                fills: left >> fills & fillable[rank + 1] for fills in {story.fills for story in stories}
            }
            self._stories[rank] = [story for story in stories if after[story.fills]]
            left = reduce(or_, after.values(), 0)

    def _stories_of(self, rank: int, unseen: int) -> list[_Story]:
        ledger, stories, first_pair, first_draw = self._ledger, [(_Story(0, 0, 0, ()), unseen)], 0, 0
        for seat in self.others:
            (may_hold, may_lack, pairs), own = self._allowed[seat][rank], []
            for taken in chain(*(combinations(pairs, count) for count in range(unseen // 2 + 1))):
                if holding := ledger.holding(seat, rank, taken):
                    fished = sum(1 << first_pair + number for number in taken)
                    own.append((holding.held, fished, holding.shown, len(taken)))
                    if holding.more and not holding.held:
                        own.append((1, fished, (*holding.shown, holding.more), len(taken)))
            stories = [
                (
                    _Story(
                        story.holders | held << seat,
                        story.fished | fished,
                        0,
                        (*story.cards, *(card << first_draw for card in cards)),
                        story.fills + held * self._digit[seat] + count * self._pair,
                    ),
                    spare - held - 2 * count,
                )
                for story, spare in stories
                for held, fished, cards, count in own
                if held + 2 * count <= spare and (may_hold if held else may_lack)
            ]
            first_pair, first_draw = (
                first_pair + len(ledger.fished_pairs[seat]),
                first_draw + ledger.draws[seat],
            )
        return [
            story._replace(dealt=dealt, fills=story.fills + dealt * self._pair)
            for story, spare in stories
            for dealt in range(min(spare // 2, self._dealt) + 1)
            if spare - 2 * dealt <= self._stock
        ]


def _take_a_draw(taken: dict[int, int], card: int, tried: set[int] | None = None) -> bool:
    """Match the card to one of its possible draws, rematching other cards if need be. False on failure."""
    tried = set() if tried is None else tried
    own = [1 << place for place in range(card.bit_length()) if card >> place & 1]
    for draw in sorted(own, key=taken.__contains__):
        if draw not in tried:
            tried.add(draw)
            if draw not in taken or _take_a_draw(taken, taken[draw], tried):
                taken[draw] = card
                return True
    return False
