"""People who share a screen: whose hand may be up, and what must happen next. Pure functions."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.events import Asked, Denied, Event, Fished, HandedOver, TurnBegan


class Due(Enum):
    # The table does these by itself.
    EVENT = auto()
    COMPUTER = auto()
    LOOK = auto()  # a hand goes down or comes up, with no press
    # It waits for a person to do these.
    ASK = auto()
    ANSWER = auto()  # look through their hand, and give cards or say "Go fish!"
    FISH = auto()  # touch a card in the pond
    ANSWER_ALOUD = auto()  # with every hand hidden, press the true answer in front of everybody
    DONE = auto()  # say that they have seen enough
    COVER = auto()  # lift the cover
    PHONE_ASK = auto()
    PHONE_ANSWER = auto()
    PHONE_FISH = auto()
    OVER = auto()


class Sharing(NamedTuple):
    people: Collection[int]  # the seats that play at this screen
    open_hands: bool = False
    phones: Collection[int] = ()  # the seats that play only on a phone
    answering: Collection[int] = ()  # the seats, here or on phones, that answer and fish for themselves
    little: Collection[int] = ()
    yet_to_look: Sequence[int] = ()  # people here who have not seen the hand that they were dealt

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
    if looker is None and isinstance(upcoming, Fished) and upcoming.seat in sharing.people:
        # The hand was hidden for an answer. Whoever fishes for themselves, or is little, sees their catch.
        return upcoming.seat if upcoming.seat in (*sharing.answering, *sharing.little) else None
    if looker is None:
        # Everybody looks at their dealt hand. The first asker looks last, so their hand can stay up.
        wanting = [*(seat for seat in sharing.yet_to_look if seat != turn), turn]
        return wanting[0] if upcoming is None and wanting[0] in sharing.people else None
    if _is_asked_before_all(sharing, upcoming):
        return None
    return looker if looker == (upcoming.seat if isinstance(upcoming, TurnBegan) else turn) else None


def next_due(sharing: Sharing, looker: int | None, turn: int | None, upcoming: Event | None) -> Due:
    if next_looker(sharing, looker, turn, upcoming) != looker:
        if not sharing.has_cover or _is_asked_before_all(sharing, upcoming):
            return Due.LOOK
        return Due.COVER if looker is None else Due.DONE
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
            return Due.ANSWER_ALOUD if sharing.has_cover else Due.ANSWER
        case Fished(seat=seat) if seat in sharing.answering:
            return Due.PHONE_FISH if seat in sharing.phones else Due.FISH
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
    return looker


def _is_asked_before_all(sharing: Sharing, event: Event | None) -> bool:
    """Whether the event asks somebody who answers at this screen, so that the asker's hand must be hidden."""
    return isinstance(event, Asked) and event.target in sharing.answering and event.target in sharing.people
