"""Summaries of asks, for a recap that is shown in pictures."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gofish._rules.cards import Rank
from gofish._rules.events import Asked, BookLaid, Event, Fished, GameOver, HandedOver
from gofish._rules.view import View
from gofish._text.story import by_ask


class Brief(NamedTuple):
    asker: int
    target: int
    rank: Rank
    got: int = 0  # cards handed over
    lucky: bool = False
    booked: bool = False


class Missed(NamedTuple):
    brief: Brief
    times: int  # the very same ask, with the very same answer
    events: Sequence[Event]  # from the first of those times


def briefs(events: Sequence[Event]) -> list[Brief]:
    return [brief for group in by_ask(events) if (brief := _brief(group))]


def missed_by(seat: int, events: Sequence[Event]) -> list[Missed]:
    """The asks in `events`, with repeats merged.

    First come those that took the seat's cards, then others made of the seat, then the rest.
    """
    firsts: dict[Brief, Sequence[Event]] = {}
    times = Counter[Brief]()
    for group in by_ask(events):
        if brief := _brief(group):
            firsts.setdefault(brief, group)
            times[brief] += 1
    in_order = sorted(
        firsts, key=lambda brief: (brief.target != seat, not (brief.target == seat and brief.got))
    )
    return [Missed(brief, times[brief], firsts[brief]) for brief in in_order]


def _brief(group: Sequence[Event]) -> Brief | None:
    ask = group[0]
    if not isinstance(ask, Asked):
        return None
    got, lucky, booked = 0, False, False
    for event in group:
        got += event.count if type(event) is HandedOver else 0
        lucky |= type(event) is Fished and event.shown
        booked |= type(event) is BookLaid and event.seat == ask.seat
    return Brief(ask.seat, ask.target, ask.rank, got, lucky, booked)


def last_catch(view: View) -> Fished | None:
    """The last card that this seat fished, or None if the seat has asked since or the game is over."""
    for event in reversed(view.history):
        if isinstance(event, GameOver) or (isinstance(event, Asked | Fished) and event.seat == view.seat):
            return event if isinstance(event, Fished) else None
    return None
