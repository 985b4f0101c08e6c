"""The settings as values, and the game that they would deal. A field's name is its key in settings.json."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from gofish._base.language import N_, _
from gofish._rules.deck import SEA
from gofish._rules.kinds import CLASSIC, KINDS, LITTLE_ONES, GameKind
from gofish._rules.lineup import Lineup
from gofish._rules.options import SEAT_COUNTS, Rules
from gofish._rules.seats import CAST, CHARACTERS, MOST_PEOPLE_ON_A_TEAM, Avatar, Seat, teamed, unteamed

LOUDEST = 10


class Speed(StrEnum):
    """From the slowest to the fastest."""

    RELAXED = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


_SPEEDS = {
    Speed.RELAXED: N_("Relaxed"),
    Speed.NORMAL: N_("Normal"),
    Speed.FAST: N_("Fast"),
    Speed.INSTANT: N_("Instant"),
}


def speed_name(speed: Speed) -> str:
    return _(_SPEEDS[speed])


class Pace(NamedTuple):
    scale: float  # of every duration; at 0 nothing is acted out
    waits_for_voice: bool = False  # otherwise the voice says only what it has time for
    is_chatty: bool = False  # it also says the longer answers, and all that the computers say to each other
    waits_for_people: bool = False  # otherwise the table answers and fishes for whoever has this pace


PACES = {
    Speed.RELAXED: Pace(1.5, waits_for_voice=True, is_chatty=True, waits_for_people=True),
    Speed.NORMAL: Pace(1.0, waits_for_voice=True, waits_for_people=True),
    Speed.FAST: Pace(0.5),
    Speed.INSTANT: Pace(0.0),
}


def pace_note(speed: Speed) -> str:
    if PACES[speed].waits_for_people:
        return _("At this pace you answer and fish for yourself.")
    return _("At this pace the table answers and fishes for you.")


@dataclass(frozen=True, slots=True)
class Style:
    """The voice, the deck, and the help that a new person starts with. Little ones has its own."""

    speed: Speed = Speed.NORMAL
    voice: bool = True
    deck: str = SEA.key


@dataclass(frozen=True, slots=True)
class Settings:
    """The family's own. What is one person's is in their `Person`."""

    game: GameKind = CLASSIC
    rules: Rules = field(default_factory=Rules)
    seats: tuple[Seat, ...] = (
        # Translators: a nickname for a first player, of any gender, until they give their name.
        Seat(N_("Skipper"), None, Avatar.DIVER),
        CHARACTERS[Avatar.AXOLOTL],
        CHARACTERS[Avatar.PARROT],
    )
    little_seats: tuple[Seat, ...] = ()  # the last table of Little ones, which is never that of Play
    usual_game: GameKind = CLASSIC  # the game to go back to, while Family pairs stands in for it
    together: bool = False  # all the people are one team, so `seats` may hold more than five
    first_seat: int = 0  # who asks first in the next game
    best_of: int = 0  # 0 leaves it to the kind of game
    style: Style = Style()
    little_style: Style = Style(speed=Speed.RELAXED)
    language: str = ""  # with none, or one that the game lacks, it follows the system
    open_hands: bool = False
    show_log: bool = True
    chatter: bool = True
    large_text: bool = False
    reduced_motion: bool = False
    screen_reader: bool = True  # used only where its extra is installed
    volume: int = 7
    muted: bool = False
    window: tuple[int, ...] = ()
    window_at: tuple[int, ...] = ()
    maximised: bool = False
    full_screen: bool = False
    lessons_seen: tuple[str, ...] = ()  # the tips that a new person is not given

    def style_for(self, kind: GameKind) -> Style:
        return self.little_style if kind.has_own_style else self.style

    def with_style(self, kind: GameKind, style: Style) -> "Settings":
        return replace(self, little_style=style) if kind.has_own_style else replace(self, style=style)


def table_of(seats: tuple[Seat, ...], settings: Settings) -> tuple[Seat, ...]:
    """The seats that those people and computers would play in."""
    return teamed(seats) if settings.together else seats


def has_room(seats: tuple[Seat, ...], settings: Settings) -> bool:
    people = sum(seat.is_person for seat in seats)
    return len(table_of(seats, settings)) <= SEAT_COUNTS[-1] and people <= MOST_PEOPLE_ON_A_TEAM


def kinds_for(seats: tuple[Seat, ...], settings: Settings) -> list[GameKind]:
    """Family pairs is offered only where a little one plays against somebody older."""
    ages = {seat.little for seat in table_of(seats, settings)}
    return [kind for kind in KINDS.values() if len(ages) > 1 or not kind.evens_out]


def third_seat(seats: tuple[Seat, ...], settings: Settings) -> Seat | None:
    """The character who joins two players unasked, in a game that two cannot play fairly."""
    table = table_of(seats, settings)
    if not Lineup(settings.game, settings.game.rules(settings.rules, 2), table).is_one_sided:
        return None
    return next(each for each in CAST if each.avatar not in (seat.avatar for seat in table))


def next_lineup(settings: Settings) -> Lineup:
    """The game that the settings would deal. Settings edited by hand may seat too many, or a lone team."""
    kind, seats = settings.game, settings.seats
    while not has_room(seats, settings):
        seats = seats[:-1]
    seats = seats if len(table_of(seats, settings)) > 1 else (*seats, CAST[0])
    table = kind.seats(table_of((*seats, *filter(None, [third_seat(seats, settings)])), settings))
    lineup = Lineup(
        kind, kind.rules(settings.rules, len(table)), table, best_of=settings.best_of or kind.best_of
    )
    return lineup._replace(rules=lineup.rules_under(settings.rules))


def little_lineup(settings: Settings, child: Seat) -> Lineup:
    """Little ones in one click: its last table if this child was at it, or else her and one opponent."""
    seats = settings.little_seats
    if not any(seat.person == child.person != "" for seat in unteamed(seats)):
        seats = child, next(seat for seat in CAST if seat.name.casefold() != child.name.casefold())
    together = any(seat.team for seat in seats)
    return next_lineup(
        replace(settings, game=LITTLE_ONES, seats=unteamed(seats), together=together, best_of=0)
    )
