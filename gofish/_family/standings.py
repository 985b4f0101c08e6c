"""The family's record: each person's totals over the games that count, and those totals in words."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from gofish._base.jobs import Job
from gofish._base.language import Plural, _
from gofish._family.people import Family, Person
from gofish._rules.kinds import GameKind
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Level
from gofish._rules.summary import Summary
from gofish._text.phrases import joined, number, percent

CHUNK = 200  # games between pauses


@dataclass(slots=True)
class AgainstLevel:
    games: int = 0
    wins: int = 0
    hinted_wins: int = 0
    unaided_wins: int = 0  # older games did not note hints, and are neither this nor hinted


@dataclass(slots=True)
class HeadToHead:
    """Games at one table, by who laid more books. It does not matter who won."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


@dataclass(slots=True)
class Standing:
    """A shared win counts as a win. A game counts against each level that sat at its table."""

    person: Person
    games: int = 0
    wins: int = 0
    books: int = 0
    asks: int = 0
    hits: int = 0
    against: dict[tuple[GameKind, Level], AgainstLevel] = field(
        default_factory=lambda: defaultdict(AgainstLevel)
    )
    rivals: dict[str, HeadToHead] = field(default_factory=lambda: defaultdict(HeadToHead))  # by id

    @property
    def hit_rate(self) -> float | None:
        """A little one is never given one."""
        return self.hits / self.asks if self.asks and not self.person.little else None


def add_up(games: Iterable[Summary], family: Family, kind: GameKind | None = None) -> Job[list[Standing]]:
    """From games in the order played. The busiest person comes first."""
    standings = {person.id: Standing(person) for person in family.people}
    # Games at one table share one lineup, so who sat there is worked out once.
    tables: dict[int, tuple[list[tuple[int, Standing]], set[Level]]] = {}
    for place, game in enumerate(games):
        if place % CHUNK == 0:
            yield
        lineup = game.lineup
        if game.is_counted and kind in (None, lineup.kind):
            if id(lineup) not in tables:
                sitters = [(seat, standings[who]) for who, seat in people_at(lineup, family).items()]
                tables[id(lineup)] = (
                    sitters,
                    {seat.level for seat in lineup.seats if seat.level and not seat.bot},
                )
            _count(game, *tables[id(lineup)])
    known = (standing for standing in standings.values() if standing.games or not standing.person.unnamed)
    return sorted(known, key=lambda standing: -standing.games)


def people_at(lineup: Lineup, family: Family) -> dict[str, int]:
    """Each person's seat, by id. Two entries that were joined and shared a table count once, as the first."""
    people = ((family.who(person), lineup.seat_of(n)) for n, person in lineup.everybody.items())
    return {person.id: place for person, place in reversed(list(people)) if person}


def _count(game: Summary, sitters: list[tuple[int, Standing]], levels: set[Level]) -> None:
    for seat, standing in sitters:
        result = game.results[seat]
        standing.games += 1
        standing.wins += result.won
        standing.books += result.books
        if not game.lineup.seats[seat].team:  # a team shares its books, as it does its win, but not its asks
            standing.asks += result.asks
            standing.hits += result.hits
        for level in levels:
            against = standing.against[game.lineup.kind, level]
            against.games += 1
            if result.won:
                against.wins += 1
                against.hinted_wins += bool(result.hints)
                against.unaided_wins += result.hints == 0
        for other, rival in sitters:
            if other != seat:
                score, lead = standing.rivals[rival.person.id], result.books - game.results[other].books
                score.ahead += lead > 0
                score.behind += lead < 0
                score.level += lead == 0


_HINTED = Plural("{count} win with hints", "{count} wins with hints")


class Figure(NamedTuple):
    label: str
    value: str


def figures_of(standing: Standing) -> list[Figure]:
    return [
        Figure(_("Games"), number(standing.games)),
        Figure(_("Won"), number(standing.wins)),
        Figure(_("Books and pairs"), number(standing.books)),
        Figure(_("Asks that hit"), "–" if standing.hit_rate is None else percent(standing.hit_rate)),
    ]


def read_aloud(name: str, figures: list[Figure], more: list[str]) -> str:
    return joined(name, *(f"{label}: {value}" for label, value in figures), *more)


def head_to_head(rival: str, score: HeadToHead) -> str:
    words = _("Against {name}: ahead {ahead}, behind {behind}, level {level}")
    return words.format(
        name=rival, ahead=number(score.ahead), behind=number(score.behind), level=number(score.level)
    )


def games_won(against: AgainstLevel) -> str:
    return _("won {wins} of {games}").format(wins=number(against.wins), games=number(against.games))


def hints_used(against: AgainstLevel) -> str:
    """Nothing is claimed of wins in games that did not count hints."""
    if against.hinted_wins:
        return _HINTED.of(against.hinted_wins)
    if against.wins:
        return _("with no hints") if against.unaided_wins == against.wins else _("hints were not recorded")
    return ""
