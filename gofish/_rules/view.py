"""What one seat knows, the asks that are open to it, and how its knowledge moves on by one event."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeVar

from gofish._base.language import _, quoted
from gofish._rules.cards import RANKS, Card, Rank, hand_order
from gofish._rules.events import (
    Asked,
    BookLaid,
    Dealt,
    Drew,
    Event,
    Fished,
    GameOver,
    HandedOver,
    TurnBegan,
)
from gofish._rules.options import Rules, is_whole, pack_size


@dataclass(frozen=True, slots=True)
class Ask:
    """Ask the seat `target` for its cards of `rank`."""

    target: int
    rank: Rank


class IllegalAsk(ValueError):
    """The rules do not allow this ask. The message says why."""


def check_ask(ask: Ask, asker: int, hand: Iterable[Card], seats: int, out: Collection[int]) -> None:
    """Raises IllegalAsk."""
    if not isinstance(ask, Ask):
        raise IllegalAsk(f"{ask!r:.40} is not an Ask")
    if not (is_whole(ask.target) and 0 <= ask.target < seats):
        raise IllegalAsk(_("there is no seat {seat}").format(seat=quoted(ask.target)))
    if ask.target == asker:
        raise IllegalAsk(_("seat {seat} cannot ask itself").format(seat=asker))
    if ask.target in out:
        raise IllegalAsk(_("seat {seat} is out and cannot be asked").format(seat=ask.target))
    if ask.rank not in RANKS:
        raise IllegalAsk(_("{value} is not a rank").format(value=quoted(ask.rank)))
    if all(card.rank != ask.rank for card in hand):
        fault = _("seat {seat} holds no {rank}, and so cannot ask for that rank")
        raise IllegalAsk(fault.format(seat=asker, rank=ask.rank))


T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know, and nothing else. An onlooker's has `seat` None."""

    seat: int | None
    rules: Rules
    turn: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    books: tuple[tuple[Rank | None, ...], ...]
    history: tuple[Event, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        """Books per seat."""
        return tuple(map(len, self.books))

    @property
    def legal_asks(self) -> tuple[Ask, ...]:
        """The asks open to this seat now. Empty when it is not its turn."""
        if self.seat is None or self.seat != self.turn:
            return ()
        return tuple(Ask(target, rank) for rank in held_ranks(self) for target in askable(self))


def held_ranks(view: View) -> list[Rank]:
    return list(dict.fromkeys(card.rank for card in view.hand))


def is_out(view: View, seat: int) -> bool:
    return not view.hand_sizes[seat] and not view.stock_size


def askable(view: View) -> list[int]:
    return [seat for seat in range(len(view.hand_sizes)) if seat != view.seat and not is_out(view, seat)]


def before_the_deal(seat: int | None, rules: Rules, players: int) -> View:
    return View(seat, rules, None, (), (0,) * players, pack_size(rules), ((),) * players, ())


def advanced(view: View, *events: Event) -> View:
    """The view after more of its own seat's events."""
    return replace(reduce(applied, events, view), history=view.history + events)


def applied(view: View, event: Event) -> View:
    """The cards and the turn after an event. The history is left alone, as copying it grows costly."""
    match event:
        case TurnBegan():
            return replace(view, turn=event.seat)
        case Dealt() | Drew() | Fished():
            view = replace(view, stock_size=view.stock_size - 1)
            return _moved(view, event.seat, 1, [event.card] if event.card else [])
        case HandedOver():
            view = _moved(view, event.seat, -event.count, event.cards)
            return _moved(view, event.asker, event.count, event.cards)
        case BookLaid():
            view = replace(view, books=_with(view.books, event.seat, (*view.books[event.seat], event.rank)))
            return _moved(view, event.seat, -view.rules.book_size, event.cards)
        case GameOver():
            return replace(view, turn=None, books=event.books)
    return view


def _moved(view: View, seat: int, change: int, cards: Iterable[Card]) -> View:
    hand = set(view.hand)
    if seat == view.seat:
        hand = hand.union(cards) if change > 0 else hand.difference(cards)
    sizes = _with(view.hand_sizes, seat, view.hand_sizes[seat] + change)
    return replace(view, hand=tuple(sorted(hand, key=hand_order)), hand_sizes=sizes)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def sure_runs(history: Iterable[Event]) -> tuple[Counter[int], Counter[int]]:
    """Each seat's longest and present run of asks for what the other had asked for and still held."""
    shown, runs, longest = set[tuple[int, Rank | None]](), Counter[int](), Counter[int]()
    for event in history:
        if isinstance(event, Asked):
            runs[event.seat] = runs[event.seat] + 1 if (event.target, event.rank) in shown else 0
            longest[event.seat] = max(longest[event.seat], runs[event.seat])
            shown.add((event.seat, event.rank))
        elif isinstance(event, HandedOver | BookLaid):
            shown.discard((event.seat, event.rank))
    return longest, runs
