"""People who share a screen: whose hand may be up, and what must happen next. Pure functions."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.events import BookLaid, Denied, Event, Fished, HandedOver, TurnBegan


class Due(Enum):
    # The table does these by itself.
    EVENT = auto()
    COMPUTER = auto()
    LOOK = auto()  # a hand goes down or comes up, with no press
    # It waits for a person to do these.
    ASK = auto()
    ANSWER = auto()  # look through their hand, and give cards or say "Go fish!"
    FISH = auto()  # touch a card in the pond
    MATCH = auto()  # tap the cards that make a pair or a book
    COVER = auto()  # lift the cover
    PHONE_ASK = auto()
    PHONE_ANSWER = auto()
    PHONE_FISH = auto()
    PHONE_MATCH = auto()
    OVER = auto()


class Sharing(NamedTuple):
    people: Collection[int]  # the seats that play at this screen
    open_hands: bool = False
    phones: Collection[int] = ()  # the seats that play only on a phone
    answering: Collection[int] = ()  # the seats, here or on phones, that answer and fish for themselves
    match: bool = False  # whether they also lay their own books

    @property
    def has_cover(self) -> bool:
        """Whether a cover hides each hand on this screen until its owner lifts it.

        When others play on phones they all watch this screen, so even one person here needs the cover.
        """
        return bool(self.people) if self.phones else len(self.people) > 1 and not self.open_hands


def next_looker(sharing: Sharing, looker: int | None, turn: int | None, upcoming: Event | None) -> int | None:
    """The seat whose hand may be face up for what comes next. `looker` is the seat whose hand is up now."""
    if upcoming is None and turn is None:
        return looker
    if not sharing.has_cover:
        return _next_open_hand(sharing, looker, turn, upcoming)
    # With words to learn, finding the card is the point, so it is worth lifting the cover for.
    seeker = upcoming.seat if sharing.match and isinstance(upcoming, HandedOver | Denied | BookLaid) else None
    if seeker in sharing.answering and seeker in sharing.people:
        return seeker if looker in (None, seeker) else None
    if looker is None:
        return turn if upcoming is None and turn in sharing.people else None
    return looker if looker == (upcoming.seat if isinstance(upcoming, TurnBegan) else turn) else None


def next_due(sharing: Sharing, looker: int | None, turn: int | None, upcoming: Event | None) -> Due:
    if next_looker(sharing, looker, turn, upcoming) != looker:
        return Due.COVER if sharing.has_cover and looker is None else Due.LOOK
    match upcoming:
        case None if turn is None:
            return Due.OVER
        case None:
            return (
                Due.ASK
                if turn in sharing.people
                else Due.PHONE_ASK
                if turn in sharing.phones
                else Due.COMPUTER
            )
        case HandedOver(seat=seat) | Denied(seat=seat) if seat in sharing.answering:
            if seat in sharing.phones:
                return Due.PHONE_ANSWER
            return Due.ANSWER if seat == looker else Due.EVENT  # a covered hand cannot be looked through
        case Fished(seat=seat) if seat in sharing.answering:
            return Due.PHONE_FISH if seat in sharing.phones else Due.FISH if seat == looker else Due.EVENT
        case BookLaid(seat=seat) if sharing.match and seat in sharing.answering:
            return Due.PHONE_MATCH if seat in sharing.phones else Due.MATCH if seat == looker else Due.EVENT
    return Due.EVENT


def _next_open_hand(
    sharing: Sharing, looker: int | None, turn: int | None, upcoming: Event | None
) -> int | None:
    match upcoming:
        case None if turn in sharing.people:
            return turn
        case TurnBegan(seat=seat) if seat in sharing.people:
            return seat
        case HandedOver(seat=seat) | Denied(seat=seat) if (
            seat in sharing.answering and seat in sharing.people
        ):
            return seat
        case Fished(seat=seat) if seat in sharing.people:
            return seat
        case BookLaid(seat=seat) if sharing.match and seat in sharing.answering and seat in sharing.people:
            return seat
    return looker
