"""The steps in which a game is shown, and how long each lasts, in seconds at the normal pace."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from gofish._controller.hints import Hint
from gofish._controller.hot_seat import Due
from gofish._controller.recap import Brief
from gofish._family.settings import Pace
from gofish._rules.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    Drew,
    Event,
    Fished,
    GameOver,
    HandedOver,
    WentOut,
)
from gofish._rules.view import View

MOVE = 0.3
FLIP = 0.2
SHUFFLE = 0.45
THINK = 0.16
BRISK_THINK = 0.12  # before one computer asks another
QUESTION = 1.2  # for which an ask is held up, since the others must remember it
LAST_GLANCE = 1.4  # at a hand, before the cover takes it
TURN_CUT = 1.2
_OWN_QUESTION = 0.5
_OUT = 0.65
FLOURISH = 0.8
TIP = 2.6
RETELL_HOLD = 1.6  # how long a turn's recap stays after its last ask has appeared
_DEAL_GAP, _QUICK_DEAL_GAP = 0.075, 0.04
_ANSWER, _OWN_ANSWER = 0.45, 0.16
_RISE = 0.2
_GLIMPSE = 0.15
_SHOW = 0.7
_LAST_LOOK = 0.5
_RETELL_STEP, _RETELL_ASKS = 0.7, 2.8  # in a recap: for each ask, and at most for all of them

# These are real seconds, whatever the pace.
LOOK_AWAY = 1.5  # the least time that the others get to look away before a hand comes up
FIRST_WAIT = 8.0  # after which a hand shows a little one her first answer
LONG_WAIT = 20.0  # after so long a wait, a pointing hand shows what to do

_HURRY = 8  # times faster, after a click or a key


class Beat(Enum):
    """What a step shows."""

    # The beats of one event, in order. Every event has the first and the last.
    EVENT = auto()  # the event is announced
    DEAL = auto()
    HOLD_UP = auto()  # the event's cards are lifted for all to see
    FLOURISH = auto()
    PUT_AWAY = auto()
    SETTLED = auto()

    PAUSE = auto()  # nothing new: a computer ponders
    TIP = auto()
    LOOK_AWAY = auto()
    HAND_DOWN = auto()
    HAND_UP = auto()
    RETELL = auto()  # the turn that has just ended, for those who were looking away

    # While a person is awaited.
    WAIT = auto()
    HINT = auto()
    MATCHED = auto()  # a card has been lifted towards a book, or put back
    SLIP = auto()
    REPEAT = auto()
    NUDGE = auto()
    WAIT_OVER = auto()


class Step(NamedTuple):
    beat: Beat
    seconds: float = 0  # until the next step, so an animation must fit in this
    event: Event | None = None  # as seen by the person whose hand is up
    travel: float = MOVE  # how much of that time the cards take to move
    due: Due | None = None  # the wait that begins or ends
    hint: Hint | None = None
    retold: tuple[Brief, ...] = ()


@dataclass
class Tempo:
    """What speeds the table up for a while, on top of its pace."""

    is_hurried: bool = False
    is_brisk: bool = False  # one computer is asking another, so nobody need be kept waiting
    is_own_ask: bool = False  # the only player has made it, and so need not be told it

    def rate(self, pace: Pace) -> float:
        """How many of a step's seconds pass in a real one."""
        return (_HURRY if self.is_hurried else 1) / pace.scale if pace.scale else math.inf


def retelling_time(asks: int) -> float:
    return min(_RETELL_STEP * asks, _RETELL_ASKS) + RETELL_HOLD


def steps_of(view: View, upcoming: Event | None, *, is_own: bool) -> Iterator[Step]:
    """The steps for the view's last event. A person's own ask or answer is no news, so it is brief."""
    event = view.history[-1]

    def step(beat: Beat, seconds: float = 0, travel: float = MOVE) -> Step:
        return Step(beat, seconds, event, travel)

    match event:
        case Dealt():
            gap = _QUICK_DEAL_GAP if view.rules.deal_all else _DEAL_GAP
            yield step(Beat.EVENT, SHUFFLE if len(view.history) == 1 else 0)
            yield step(Beat.DEAL, gap if isinstance(upcoming, Dealt) else MOVE)
        case Asked():
            yield step(Beat.EVENT, _OWN_QUESTION if is_own else QUESTION)
        case WentOut():
            yield step(Beat.EVENT, _OUT)
        case Denied():
            yield step(Beat.EVENT, _OWN_ANSWER if is_own else _ANSWER)
        case HandedOver():
            yield step(Beat.EVENT, 0 if is_own else _ANSWER)
            yield step(Beat.HOLD_UP, MOVE + _GLIMPSE)
            yield step(Beat.PUT_AWAY, MOVE)
        case Fished(shown=True):
            yield from (step(Beat.EVENT), step(Beat.HOLD_UP, MOVE), step(Beat.FLOURISH, FLOURISH))
            yield step(Beat.PUT_AWAY, MOVE)
        case Fished(card=card) | Drew(card=card):
            travel, is_worth_a_look = MOVE if card else _RISE, card and not isinstance(upcoming, Drew)
            yield step(Beat.EVENT)
            yield step(Beat.HOLD_UP, travel + (_SHOW if is_worth_a_look else 0), travel)
            yield step(Beat.PUT_AWAY, MOVE)
        case BookLaid() if view.rules.book_size == 2 and view.turn is None:  # a pair that was dealt
            yield from (step(Beat.EVENT), step(Beat.HOLD_UP, MOVE + (2 * _GLIMPSE if event.rank else 0)))
            yield step(Beat.PUT_AWAY, 0 if isinstance(upcoming, BookLaid) else MOVE)
        case BookLaid():
            yield from (step(Beat.EVENT), step(Beat.HOLD_UP, MOVE), step(Beat.FLOURISH, FLOURISH))
            yield step(Beat.PUT_AWAY, MOVE)
        case _:
            yield step(Beat.EVENT, _LAST_LOOK if isinstance(event, GameOver) else 0)
    yield step(Beat.SETTLED)
