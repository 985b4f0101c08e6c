"""How the seats react, and when a character speaks. All of it follows from the room's events alone."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gofish._base.faces import Mood
from gofish._rules.events import Asked, BookLaid, Denied, Event, Fished, GameOver, HandedOver, WentOut
from gofish._rules.seats import CHARACTERS, Avatar, Seat
from gofish._text.cast import Occasion, lines
from gofish._text.voice import Clip, quip_clip


class Manner(NamedTuple):
    ponders: float = 1  # times the usual pause for thought
    quips_every: int = 3  # the character speaks once in this many chances
    on_go_fish: Mood = Mood.TEASING


_MANNERS = {
    Avatar.AXOLOTL: Manner(2.5, 3, Mood.GOOD_LOSER),
    Avatar.PUFFERFISH: Manner(1.5, 2),
    Avatar.PARROT: Manner(1, 2),
    Avatar.WALRUS: Manner(3.5, 3, Mood.PLEASED),
    Avatar.FLAMINGO: Manner(2, 3, Mood.PLEASED),
    Avatar.ANGLERFISH: Manner(2.5, 4),
}
_RARE = (Occasion.HELLO, Occasion.WIN, Occasion.LOSE)


def manner_of(seat: Seat) -> Manner:
    return _MANNERS.get(seat.avatar, Manner())


def reactions(history: Sequence[Event], seats: Sequence[Seat]) -> dict[int, Mood]:
    """Each seat's reaction to the last event. Only public facts are read, so any seat's history will do."""
    match history[-1] if history else None:
        case Asked(seat=seat):
            return {seat: Mood.ASKING}
        case HandedOver(seat=seat, asker=asker):
            return {seat: Mood.CAUGHT_OUT, asker: Mood.PLEASED}
        case Denied(seat=seat, asker=asker):
            return {seat: manner_of(seats[seat]).on_go_fish, asker: Mood.GOOD_LOSER}
        case Fished(seat=seat, shown=True) if isinstance(denial := history[-2], Denied):
            return {seat: Mood.CHEERING, denial.seat: Mood.CAUGHT_OUT}
        case BookLaid(seat=seat):
            return {seat: Mood.CHEERING}
        case WentOut(seat=seat):
            return {seat: Mood.PLEASED}
        case GameOver(winners=winners, books=books):
            losers = {n: Mood.GOOD_LOSER if laid else Mood.PLEASED for n, laid in enumerate(books)}
            return losers | dict.fromkeys(winners, Mood.CHEERING)
    return {}


class Quip(NamedTuple):
    text: str
    clip: Clip


class Chatter:
    """A character goes through all its lines for an occasion before it says one again, from game to game."""

    def __init__(self, first: int) -> None:
        self._first = first
        self._chances = Counter[tuple[Avatar, Occasion]]()

    def quip(self, seat: Seat, occasion: Occasion) -> Quip | None:
        if seat.avatar not in CHARACTERS:
            return None
        every = 1 if occasion in _RARE else manner_of(seat).quips_every
        said, since = divmod(self._chances[seat.avatar, occasion], every)
        self._chances[seat.avatar, occasion] += 1
        if since:
            return None
        texts = lines(seat.avatar, occasion)
        number = (self._first + said) % len(texts)
        return Quip(texts[number], quip_clip(seat.avatar, occasion, number))
