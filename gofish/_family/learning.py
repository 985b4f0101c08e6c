"""Who knows which sets of a deck. It follows from the answers that are kept with the games."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from gofish._base.language import N_
from gofish._family.people import Family, Person
from gofish._family.standings import people_at
from gofish._rules.deck import FEWEST_SETS, CardSet, Deck
from gofish._rules.seats import Seat
from gofish._rules.summary import How, Summary

_TO_PUT_RIGHT = 2  # finds at once, in a row, after which a miss is forgotten
_ROOM_FOR_THE_KNOWN = 7  # sets in a game, from which one of them may be for a known one


class Grasp(IntEnum):
    """In the order in which a deal wants them."""

    TRICKY = 0
    NOT_MET = 1
    MET = 2  # it has been in one of their games, but they have not had to find it
    KNOWN = 3


GRASP_NAMES = {
    Grasp.TRICKY: N_("Still tricky"),
    Grasp.NOT_MET: N_("Not met yet"),
    Grasp.MET: N_("Met, but not asked"),
    Grasp.KNOWN: N_("Found at once"),
}


class Tries(NamedTuple):
    """One person's, at one set."""

    games: int
    answers: Sequence[How]

    @property
    def missed(self) -> int:
        return sum(how.is_a_miss for how in self.answers)

    @property
    def grasp(self) -> Grasp:
        latest = [how for how in self.answers if how is not How.NOT_HELD][-_TO_PUT_RIGHT:]
        if latest:
            return Grasp.TRICKY if any(how.is_a_miss for how in latest) else Grasp.KNOWN
        return Grasp.MET if self.games else Grasp.NOT_MET


Progress = dict[Person, dict[str, Tries]]  # by the set's id


class Learning:
    def __init__(self, games: Iterable[Summary] = ()) -> None:
        self._games: dict[str, dict[tuple[str, str], Summary]] = defaultdict(dict)  # by the deck's key
        for game in games:
            self.add(game)

    def add(self, game: Summary) -> None:
        """It takes the place of the same game at an earlier point."""
        if not game.lineup.deck.has_corners:
            self._games[game.lineup.deck.key][game.id, game.started] = game

    def progress(self, deck: Deck, family: Family) -> Progress:
        """For everybody who has played with the deck, in the family's order."""
        games: dict[str, Counter[str]] = defaultdict(Counter)
        answers: dict[tuple[str, str], list[How]] = defaultdict(list)
        for game in self._games[deck.key].values():
            dealt = [each.id for each in game.lineup.deck.sets[: game.lineup.rules.ranks]]
            for who in people_at(game.lineup, family) if game.is_finished or game.answers else ():
                games[who].update(dealt)
            for answer in game.answers:
                if person := family.who(Seat("", person=answer.person)):
                    answers[person.id, answer.set].append(answer.how)
                    games[person.id][answer.set] += 0
        return {
            person: {
                each.id: Tries(games[person.id][each.id], answers[person.id, each.id]) for each in deck.sets
            }
            for person in family.people
            if person.id in games
        }


def most_wanted(deck: Deck, people: Sequence[dict[str, Tries]], count: int) -> list[CardSet]:
    """For a game of `count` sets: first what anybody misses, then what is new, and now and then the known."""

    def grasp(each: CardSet) -> Grasp:
        return min((tries[each.id].grasp for tries in people), default=Grasp.NOT_MET)

    def games(each: CardSet) -> int:
        return sum(tries[each.id].games for tries in people)

    wanted = sorted(deck.ready_sets, key=lambda each: (grasp(each), games(each), random.random()))
    known = next((each for each in wanted if grasp(each) is Grasp.KNOWN), None)
    is_left_out = known is not None and _ROOM_FOR_THE_KNOWN <= count <= wanted.index(known)
    if known and is_left_out and grasp(wanted[count - 1]) is not Grasp.TRICKY:
        wanted.insert(count - 1, wanted.pop(wanted.index(known)))
    return wanted


def tricky(deck: Deck, progress: Progress) -> list[CardSet]:
    return [
        each
        for each in deck.ready_sets
        if any(own[each.id].grasp is Grasp.TRICKY for own in progress.values())
    ]


def for_practice(deck: Deck, progress: Progress) -> Deck:
    """Its tricky sets, and as many others as a game needs."""
    wanted, count = most_wanted(deck, list(progress.values()), 0), len(tricky(deck, progress))
    short = (deck.with_sets(wanted[:size]) for size in range(count, len(wanted)))
    return next((each for each in short if each.most_ranks >= FEWEST_SETS), deck)


def won(deck: Deck, tries: dict[str, Tries]) -> list[CardSet]:
    """Once found at the first try, a word stays won."""
    return [each for each in deck.ready_sets if How.AT_ONCE in tries[each.id].answers]
