"""The voyage: three stars at each character's home. Each star is one fixed game, with a goal.

They are in order of difficulty, as `tools.measure_voyage` finds it.
"""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.kinds import CLASSIC, LITTLE_ONES, MINNOWS, PAIRS, GameKind
from gofish._rules.lineup import Lineup, series_winner
from gofish._rules.options import USUAL_RULES, Rules
from gofish._rules.seats import CAST, CHARACTERS, Avatar, Seat, teamed
from gofish._rules.summary import Result

PIP, BOBO, MANGO, OTTO, FLORA, LUNA = CAST
_STRICT = Rules(strict_books=True)
SURE_HITS = 2  # in a row, for the star that asks for them


class Goal(Enum):
    WIN = auto()
    MATCH = auto()  # a best of three
    SURE_HITS = auto()


class Star(NamedTuple):
    thing: str  # what it puts in the tank, by which saved games also know it
    opponents: tuple[Seat, ...]  # the host first
    kind: GameKind = CLASSIC
    house: Rules = USUAL_RULES
    goal: Goal = Goal.WIN

    @property
    def host(self) -> Seat:
        return self.opponents[0]

    @property
    def picture(self) -> str:
        return f"things/{self.thing}"


STARS = (
    Star("lily-pad", (PIP, BOBO)),
    Star("reeds", (PIP, BOBO), MINNOWS),
    Star("toadstool", (PIP,), PAIRS),
    Star("coral", (BOBO,), PAIRS, goal=Goal.MATCH),
    Star("sandcastle", (BOBO, MANGO), goal=Goal.SURE_HITS),
    Star("conch", (BOBO,), CLASSIC, _STRICT),
    Star("anchor", (MANGO, PIP), PAIRS),
    Star("ships-wheel", (MANGO, PIP), MINNOWS),
    Star("bottle", (MANGO, PIP, BOBO)),
    Star("igloo", (OTTO,), goal=Goal.MATCH),
    Star("snowman", (OTTO, PIP), PAIRS),
    Star("sledge", (OTTO, BOBO), MINNOWS),
    Star("palm", (FLORA, MANGO), PAIRS),
    Star("parasol", (FLORA, BOBO, PIP), CLASSIC, _STRICT),
    Star("lighthouse", (FLORA, MANGO, BOBO, PIP), PAIRS),
    Star("crystal", (LUNA, MANGO), CLASSIC, _STRICT),
    Star("submarine", (LUNA, OTTO)),
    Star("crown", (LUNA, OTTO, FLORA)),
)
STAR_OF = {star.thing: star for star in STARS}
AT_A_HOME = 3


def is_for_little_ones(crew: tuple[Seat, ...]) -> bool:
    return all(seat.little for seat in crew)


def as_played_by(star: Star, crew: tuple[Seat, ...]) -> Star:
    """Little ones meet the host alone, and then with each neighbour, in their own game."""
    if not is_for_little_ones(crew):
        return star
    home, number = divmod(STARS.index(star), AT_A_HOME)
    friends = ((), (CAST[home - 1],), (CAST[(home + 1) % len(CAST)],))[number]
    return Star(star.thing, (star.host, *friends), LITTLE_ONES)


def lineup_for(star: Star, crew: tuple[Seat, ...]) -> Lineup:
    """Several people sail as one team."""
    star = as_played_by(star, crew)
    seats = (*teamed(crew), *star.opponents)
    best_of = 3 if star.goal is Goal.MATCH else 1
    lineup = Lineup(star.kind, star.kind.rules(star.house, len(seats)), seats, best_of=best_of)
    return lineup._replace(rules=lineup.rules_under(star.house), star=star.thing)


def next_star(won: Collection[str], crew: tuple[Seat, ...], after: str = "") -> Star:
    """The first still to be won. With all of them won, the voyage goes round again."""
    order = list(STARS)
    if is_for_little_ones(crew):  # she sails on after each star, and so meets everybody soon
        order.sort(key=lambda star: STARS.index(star) % AT_A_HOME)
    following = order[(order.index(STAR_OF[after]) + 1) % len(order) if after in STAR_OF else 0]
    return next((star for star in order if star.thing not in won), following)


def home_of(lineup: Lineup, dealer: int) -> Avatar | None:
    """Whose home a game is played at. Several characters take turns to be the host, as the deal moves on."""
    hosts = [seat.avatar for seat in lineup.seats if seat.avatar in CHARACTERS]
    if lineup.star in STAR_OF:
        return STAR_OF[lineup.star].host.avatar
    return hosts[dealer % len(hosts)] if hosts else None


def is_earned(lineup: Lineup, results: tuple[Result, ...], seat: int) -> bool:
    """By that seat, in a finished game."""
    if (star := STAR_OF.get(lineup.star)) is None or lineup.kind is LITTLE_ONES:
        return star is not None
    if star.goal is Goal.SURE_HITS:
        return results[seat].sure_run >= SURE_HITS
    if star.goal is Goal.MATCH:
        return series_winner(tuple(each.earlier_wins + each.won for each in results), lineup.best_of) == seat
    return results[seat].won
