"""What sets each kind of game apart, and what each speed means."""

from dataclasses import replace
from typing import NamedTuple

from gofish._rules.cast import CAST
from gofish._rules.lineup import GameKind, Lineup
from gofish._rules.options import Rules
from gofish._rules.seats import Avatar, Level, Seat, distinct
from gofish._settings import Settings, Speed, Style, Tip


class Preset(NamedTuple):
    book_size: int
    deal_all: bool = False
    own_rules: tuple[Rules, ...] = ()  # for two to five seats, in place of the house rules
    levels: tuple[Level, ...] = tuple(Level)  # that a computer may have
    best_of: int = 1  # at three seats or more, unless the settings say otherwise
    has_own_style: bool = False  # its voice, its defaults and its tips are kept apart from the others'
    for_non_readers: bool = False  # pictures for numbers and words, and a grown-up's step to leave
    eases_off: bool = False  # its computers ask worse while they are not behind
    consoles: bool = False  # the results honour everybody

    def rules(self, house: Rules, players: int) -> Rules:
        if self.own_rules:
            return self.own_rules[players - 2]
        return replace(house, book_size=self.book_size, deal_all=self.deal_all)

    def seats(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """A computer too strong for this game gives its seat to a character who is not, or to a plain one."""
        free = [each for each in CAST if each.level in self.levels and each not in seats]
        plain = Seat("Pebble", self.levels[0], Avatar.OTTER)
        return distinct(
            seat if seat.level in (None, *self.levels) else free.pop(0) if free else plain for seat in seats
        )

    def style(self, settings: Settings) -> Style:
        return settings.little_style if self.has_own_style else settings.style

    def with_style(self, settings: Settings, style: Style) -> Settings:
        return replace(settings, little_style=style) if self.has_own_style else replace(settings, style=style)

    def tip_key(self, tip: Tip) -> str:
        """How the settings remember that the tip has been given in this kind of game."""
        return f"little-{tip}" if self.has_own_style else tip.value


PRESETS = {
    GameKind.CLASSIC: Preset(4),
    GameKind.PAIRS: Preset(2),
    GameKind.MINNOWS: Preset(2, deal_all=True, best_of=3),
    GameKind.LITTLE_ONES: Preset(
        2,
        own_rules=tuple(Rules(book_size=2, ranks=7, hand_size=size) for size in (5, 5, 4, 4)),
        levels=(Level.EASY,),
        has_own_style=True,
        for_non_readers=True,
        eases_off=True,
        consoles=True,
    ),
}


class Pace(NamedTuple):
    scale: float  # of every duration; at 0 nothing is acted out
    waits_for_voice: bool = False  # otherwise the voice says only what it has time for
    is_chatty: bool = False  # it also says the longer answers, and the computers' turns


PACES = {
    Speed.RELAXED: Pace(1.5, waits_for_voice=True, is_chatty=True),
    Speed.NORMAL: Pace(1.0, waits_for_voice=True),
    Speed.FAST: Pace(0.5),
    Speed.INSTANT: Pace(0.0),
}


def has_non_readers(lineup: Lineup) -> bool:
    return PRESETS[lineup.kind].for_non_readers or lineup.has_little_one


def is_little(lineup: Lineup, seat: int) -> bool:
    """Whether that seat is played as a small child plays."""
    return PRESETS[lineup.kind].for_non_readers or lineup.seats[seat].little


def next_lineup(settings: Settings) -> Lineup:
    """The game that the settings would deal."""
    preset, players = PRESETS[settings.game], len(settings.seats)
    best_of = settings.best_of or (preset.best_of if players > 2 else 1)
    return Lineup(
        settings.game, preset.rules(settings.rules, players), preset.seats(settings.seats), best_of=best_of
    )


def little_lineup(settings: Settings, child: Seat) -> Lineup:
    """Little ones in one click: the last table if it was this child's, or else the child and one opponent."""
    if settings.game is GameKind.LITTLE_ONES and any(
        seat.person == child.person != "" for seat in settings.seats
    ):
        return next_lineup(settings)
    friend = next(seat for seat in CAST if seat.name.casefold() != child.name.casefold())
    return next_lineup(replace(settings, game=GameKind.LITTLE_ONES, seats=(child, friend), best_of=0))


def rules_after(last: Lineup, settings: Settings) -> Rules:
    """The same game, under the house rules as the settings now have them."""
    if PRESETS[last.kind].own_rules:
        return last.rules
    return replace(settings.rules, book_size=last.rules.book_size, deal_all=last.rules.deal_all)
