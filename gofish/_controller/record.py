"""What the stored games mean to the family: whose they are, and what they have earned."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from gofish._base.jobs import Job
from gofish._family import aquarium, learning
from gofish._family.people import welcomed
from gofish._family.settings import Settings
from gofish._rules.deck import CardSet, Deck
from gofish._rules.lineup import Lineup
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Seat
from gofish._rules.summary import Summary
from gofish._storage.history import summary_of
from gofish._storage.index import CHUNK
from gofish._storage.stores import Stores


def read_history(stores: Stores) -> Job[list[Summary]]:
    """Every stored game. Anybody in those games or in the last lineup is added to the family if missing.

    That also rebuilds the family for a folder whose people.json is missing.
    """
    games, settings = (yield from stores.games.read()), stores.settings.now
    yield
    # Games at one table share one lineup, so a long history has few.
    tables = list({id(game.lineup): game.lineup for game in reversed(games)}.values())[::-1]
    if settings.seats != Settings().seats or games:
        tables.append(Lineup(settings.game, settings.rules, settings.seats))
    stores.people.update(lambda family: replace(welcomed(family, settings, tables), has_read_history=True))
    return games


class Record:
    """Works out what the games add up to once, in the background, and then adds each later game."""

    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._aquariums: aquarium.Aquariums | None = None
        self._learning: learning.Learning | None = None
        self._made_from: object = None
        # Work for frames that have nothing else to do. Whoever needs its result finishes it first.
        self.background: Iterator[None] = chain(self._meet_everybody())

    def read_ahead(self) -> None:
        self.background = chain(self.background, self._count())

    def aquariums(self) -> Job[aquarium.Aquariums]:
        self.read_ahead()
        yield from self.background
        assert self._aquariums
        return self._aquariums

    def file(self, finished: SavedGame) -> None:
        was_up_to_date = self._made_from == self._sources
        filed = self._stores.games.finish(finished)
        if was_up_to_date and self._aquariums and self._learning:
            self._aquariums.add(summary := summary_of("", filed))
            self._learning.add(summary)
            self._made_from = self._sources

    def amend(self, finished: SavedGame) -> None:
        was_up_to_date = self._made_from == self._sources
        self._stores.games.amend(finished)
        if was_up_to_date and self._learning:
            self._learning.add(summary_of("", finished))
            self._made_from = self._sources

    def progress(self, deck: Deck) -> Job[learning.Progress]:
        yield from self.aquariums()
        assert self._learning
        if current := self._stores.games.current:
            self._learning.add(summary_of("", current))
        return self._learning.progress(deck, self._stores.people.now)

    def words_won(self) -> Job[dict[str, list[tuple[Deck, CardSet]]]]:
        """In all the decks, by the id of each person who has won any."""
        found: dict[str, list[tuple[Deck, CardSet]]] = {}
        for deck in (each for each in self._stores.household.decks if each.teaches):
            for person, tries in (yield from self.progress(deck)).items():
                for each in learning.won(deck, tries):
                    found.setdefault(person.id, []).append((deck, each))
        return found

    def most_wanted(self, lineup: Lineup) -> Job[list[CardSet]]:
        """The sets of its deck, for the people at that table."""
        deck, progress = lineup.deck, (yield from self.progress(lineup.deck))
        nothing = dict.fromkeys((each.id for each in deck.sets), learning.Tries(0, ()))
        people = filter(None, map(self._stores.people.now.who, lineup.everybody.values()))
        return learning.most_wanted(
            deck, [progress.get(each, nothing) for each in people], lineup.rules.ranks
        )

    def rewards(self, finished: SavedGame) -> Job[aquarium.Rewards]:
        yield from self._stores.games.index_new_games()
        return (yield from self.aquariums()).rewards(finished.lineup, finished.playing)

    def seats_from_outside(self, saved: SavedGame) -> Job[tuple[Seat, ...]]:
        """The seats of a game from outside.

        Each person is a guest, unless a stored game has the same deal with them in the same seat.
        """
        games = yield from self._stores.games.read()
        ours = [game.lineup.everybody for game in games if game.id == saved.id]

        def known(number: int, seat: Seat) -> Seat:
            for own in (people[number] for people in ours if number in people):
                if seat.person == own.person if seat.person else seat.name == own.name:
                    return own
            return replace(seat, person="", guest=True)

        return saved.lineup.with_people(known)

    @property
    def _sources(self) -> object:
        return self._stores.games.history.stamp, self._whose_games

    @property
    def _whose_games(self) -> object:
        """Everything that decides which person a stored game's seat belongs to."""
        people = self._stores.people.now.entries
        return [(each.id, each.name, each.former_names, each.removed, each.joined_to) for each in people]

    def _count(self) -> Job[None]:
        while self._made_from != self._sources:
            # A game may end while this is under way, so the stamp is taken first.
            stamp, games = self._stores.games.history.stamp, (yield from read_history(self._stores))
            made_from, found = (stamp, self._whose_games), aquarium.Aquariums(self._stores.people.now)
            for number, game in enumerate(games):
                if number % CHUNK == 0:
                    yield
                found.add(game)
            self._aquariums, self._learning, self._made_from = found, learning.Learning(games), made_from

    def _meet_everybody(self) -> Job[None]:
        if not self._stores.people.now.has_read_history or self._stores.games.history.needs_indexing:
            yield from read_history(self._stores)
