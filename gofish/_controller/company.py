"""Who is in the room tonight, apart from who is in this game. Each new table is made from the room."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from gofish._controller.news import News, Tidings
from gofish._rules import deals
from gofish._rules.lineup import Lineup, series_winner
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import CAST, Avatar, Level, Seat, teamed, unteamed

FIRST_ONLOOKER = 100  # their numbers, which no seat or team member has


class Company:
    def __init__(self) -> None:
        self.waiting: list[Seat] = []  # here with a phone, but not in this game
        self.news: list[News] = []  # all of tonight's
        self.last: SavedGame | None = None  # the game that the next one follows on from
        self._gone: set[object] = set()  # those at this table who have said goodnight
        self._stand_ins: set[Avatar] = set()
        self._wins: dict[object, int] = {}  # in this match, also of those who have left it

    @property
    def onlookers(self) -> dict[int, Seat]:
        return dict(enumerate(self.waiting, FIRST_ONLOOKER))

    def has_left(self, seat: Seat) -> bool:
        return _key(seat) in self._gone

    def arrive(self, seat: Seat, table: Sequence[Seat], room: int) -> None:
        """`table` has the people who play now, and `room` is how many people a game can have."""
        self._gone.discard(_key(seat))
        if _key(seat) not in map(_key, (*table, *self.waiting)):
            self.waiting.append(replace(seat, phone=True))
            fits = len(self.waiting) <= self.seats_free(table, room)
            self.news.append(News(Tidings.ARRIVED if fits else Tidings.NO_ROOM, seat))

    def seats_free(self, table: Sequence[Seat], room: int) -> int:
        return room - sum(not self.has_left(seat) for seat in table)

    def say_goodnight(self, seat: Seat) -> None:
        self.drop([seat])
        self._gone.add(_key(seat))
        self.news.append(News(Tidings.LEFT, seat))

    def drop(self, seats: Iterable[Seat]) -> None:
        """They are no longer waiting for a seat."""
        keys = set(map(_key, seats))
        self.waiting = [each for each in self.waiting if _key(each) not in keys]

    def without(self, saved: SavedGame, number: int) -> SavedGame:
        """The game with a computer in that person's place. A team simply plays on without them."""
        lineup, leaving = saved.lineup, saved.lineup.everybody[number]
        seat = lineup.seat_of(number)
        if members := tuple(each for each in lineup.seats[seat].team if each != leaving):
            new = teamed(members)[0]
        else:
            taken = {each.avatar for each in unteamed(saved.seats)}
            free = [each for each in CAST if each.level in lineup.kind.levels and each.avatar not in taken]
            new = min(free, key=lambda each: each.level is not Level.MEDIUM, default=None) or Seat(
                "Pebble", Level.EASY, leaving.avatar
            )
            self._stand_ins.add(new.avatar)
            self._wins[_key(leaving)] = saved.tally[seat] if saved.tally else 0
            self.news.append(News(Tidings.STOOD_IN, leaving, new.name))
        return replace(saved, seats=(*saved.seats[:seat], new, *saved.seats[seat + 1 :]))

    def staying(self, last: Lineup, absent: Collection[int] = ()) -> tuple[Seat, ...]:
        """The last table's people and computers, less whoever has left or is among `absent`."""
        away = [last.everybody[number] for number in absent]
        return tuple(
            each
            for each in unteamed(last.seats)
            if not (self.has_left(each) or each in away or (each.level and each.avatar in self._stand_ins))
        )

    def sit_down(self, lineup: Lineup) -> None:
        """A new game has been dealt."""
        self.drop(unteamed(lineup.seats))
        self.last, self._gone, self._stand_ins = None, set(), set()

    @property
    def match_goes_on(self) -> bool:
        return self.last is not None and deals.series_goes_on(self.last)

    def wins_of(self, seats: Iterable[Seat]) -> tuple[int, ...]:
        """Each one's so far in the match."""
        wins = dict(self._wins)
        if self.last:
            wins |= zip(map(_key, self.last.seats), deals.running_tally(self.last), strict=True)
        return tuple(wins.get(_key(seat), 0) for seat in seats)

    def with_the_score(self, fresh: SavedGame) -> SavedGame:
        """A match goes on, whoever has come or gone, unless a single game has been chosen."""
        last = self.last
        is_won = last is None or series_winner(deals.running_tally(last), last.best_of) is not None
        if last is None or is_won or (last.best_of > 1) != (fresh.best_of > 1):
            self._wins = {}
            return fresh
        self._wins |= zip(map(_key, last.seats), deals.running_tally(last), strict=True)
        return replace(fresh, tally=self.wins_of(fresh.seats))


def _key(seat: Seat) -> object:
    return "team" if seat.team else seat.person or (seat.avatar, seat.is_person)
