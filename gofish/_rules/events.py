"""What happens in a game, and how much of each happening a seat may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gofish._rules.cards import Card, Rank


@dataclass(frozen=True, slots=True)
class Dealt:
    """One card of the deal. Only `seat` is told which."""

    seat: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """`seat` is due to ask, for the first time or `again`."""

    seat: int
    again: bool


@dataclass(frozen=True, slots=True)
class Drew:
    """An empty hand drew a card. Only `seat` is told which."""

    seat: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class Asked:
    """`seat` asked `target` for `rank`."""

    seat: int
    target: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class HandedOver:
    """`seat` gave `count` cards of `rank` to `asker`. Only those two are told the `cards`."""

    seat: int
    asker: int
    rank: Rank
    count: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Denied:
    """`seat` had no `rank`, and told `asker` to go fish."""

    seat: int
    asker: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Fished:
    """`seat` drew after a miss. The card is `shown` to all if it is the rank asked for."""

    seat: int
    card: Card | None
    shown: bool


@dataclass(frozen=True, slots=True)
class BookLaid:
    """`seat` laid a book. Others see no `cards` of a pair, and no `rank` of a `secret` one."""

    seat: int
    rank: Rank | None
    cards: tuple[Card, ...]
    secret: bool


@dataclass(frozen=True, slots=True)
class WentOut:
    """`seat` has no cards and there is no stock."""

    seat: int


@dataclass(frozen=True, slots=True)
class GameOver:
    """The end. `books` gives every seat's ranks, the secret ones too."""

    winners: tuple[int, ...]
    books: tuple[tuple[Rank, ...], ...]


Event = Dealt | TurnBegan | Drew | Asked | HandedOver | Denied | Fished | BookLaid | WentOut | GameOver
# The events of the deal, or of one ask, as each seat saw them. The room's are under None.
EventsBySeat = Mapping[int | None, Sequence[Event]]


def as_seen_by(event: Event, seat: int | None) -> Event:
    """The one filter between the game and everybody in it.

    Every event is rebuilt field by field, so a new field stays out until it is listed here.
    """
    match event:
        case Asked():
            return Asked(event.seat, event.target, event.rank)
        case TurnBegan():
            return TurnBegan(event.seat, event.again)
        case Denied():
            return Denied(event.seat, event.asker, event.rank)
        case Fished():
            return Fished(event.seat, event.card if event.shown or event.seat == seat else None, event.shown)
        case HandedOver():
            cards = event.cards if seat in (event.seat, event.asker) else ()
            return HandedOver(event.seat, event.asker, event.rank, event.count, cards)
        case Dealt():
            return Dealt(event.seat, event.card if event.seat == seat else None)
        case Drew():
            return Drew(event.seat, event.card if event.seat == seat else None)
        case BookLaid():
            is_own = event.seat == seat
            rank = event.rank if is_own or not event.secret else None
            return BookLaid(
                event.seat, rank, event.cards if is_own or len(event.cards) == 4 else (), event.secret
            )
        case WentOut():
            return WentOut(event.seat)
        case GameOver():
            return GameOver(event.winners, event.books)
