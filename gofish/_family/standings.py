"""The family's record: each person's totals over the games that count."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from gofish._jobs import Job
from gofish._rules.seats import Avatar, Level
from gofish._rules.summary import Summary

_CHUNK = 200  # games between pauses


@dataclass(slots=True)
class Standing:
    """A shared win counts as a win. A game counts against each level that sat at its table."""

    name: str
    avatar: Avatar
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    books: int = 0
    asks: int = 0
    hits: int = 0
    games_against: Counter[Level] = field(default_factory=Counter)
    wins_against: Counter[Level] = field(default_factory=Counter)


def add_up(summaries: Iterable[Summary]) -> Job[list[Standing]]:
    """From games in the order played. The busiest person comes first."""
    people: dict[str, Standing] = {}
    for number, summary in enumerate(summaries):
        if number % _CHUNK == 0:
            yield
        if not summary.is_counted:
            continue
        levels = {seat.level for seat in summary.lineup.seats if seat.level}
        for seat, result in zip(summary.lineup.seats, summary.results, strict=True):
            if not seat.is_person:
                continue
            key = seat.name.casefold()
            person = people.get(key) or people.setdefault(key, Standing(seat.name, seat.avatar))
            person.name, person.avatar = seat.name, seat.avatar
            person.games += 1
            person.wins += result.won
            person.streak = person.streak + 1 if result.won else 0
            person.best_streak = max(person.best_streak, person.streak)
            person.books += result.books
            person.asks += result.asks
            person.hits += result.hits
            for level in levels:
                person.games_against[level] += 1
                person.wins_against[level] += result.won
    return sorted(people.values(), key=lambda person: -person.games)
