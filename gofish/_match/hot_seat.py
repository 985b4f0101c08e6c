"""People who share a screen: whose hand may be up, and what must happen next. Pure functions."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.events import Event, Fished, HandedOver, TurnBegan


class Due(Enum):
    # The table does these by itself.
    EVENT = auto()
    COMPUTER = auto()
    LOOK = auto()  # with open hands, one hand goes down and the next comes up
    # It waits for a person to do these.
    ASK = auto()
    FISH = auto()  # tap the pond
    GIVE = auto()  # drag their cards across
    DONE = auto()  # say that they have seen enough
    COVER = auto()  # lift the cover
    OVER = auto()


class Sharing(NamedTuple):
    people: Collection[int]  # the seats that play at this screen
    open_hands: bool = False
    hands_on: Collection[int] = ()  # those who fish and hand over for themselves

    @property
    def has_cover(self) -> bool:
        return len(self.people) > 1 and not self.open_hands


def next_looker(sharing: Sharing, looker: int | None, turn: int | None, upcoming: Event | None) -> int | None:
    """Whose hand may be up before anything more is shown. `looker` is whose is up now."""
    if len(sharing.people) < 2 or (upcoming is None and turn is None):
        return looker
    if sharing.open_hands:
        match upcoming:
            case None if turn in sharing.people:
                return turn
            case TurnBegan(seat=seat) if seat in sharing.people:
                return seat
            case HandedOver(seat=seat) if seat in sharing.hands_on:
                return seat
        return looker
    if looker is None:
        return turn if upcoming is None and turn in sharing.people else None
    return looker if looker == (upcoming.seat if isinstance(upcoming, TurnBegan) else turn) else None


def next_due(sharing: Sharing, looker: int | None, turn: int | None, upcoming: Event | None) -> Due:
    if next_looker(sharing, looker, turn, upcoming) != looker:
        return Due.LOOK if sharing.open_hands else Due.COVER if looker is None else Due.DONE
    if upcoming is None:
        return Due.OVER if turn is None else Due.ASK if turn in sharing.people else Due.COMPUTER
    if isinstance(upcoming, Fished | HandedOver) and upcoming.seat == looker and looker in sharing.hands_on:
        return Due.FISH if isinstance(upcoming, Fished) else Due.GIVE
    return Due.EVENT
