"""A whole game as data: the pack's order and the asks. It holds every secret, so no screen gets one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gofish._base import digest
from gofish._base.language import _
from gofish._rules.cards import Card
from gofish._rules.deck import SEA, Deck
from gofish._rules.events import EventsBySeat
from gofish._rules.game import Game, events_since, results_of
from gofish._rules.kinds import CLASSIC, GameKind, kind_of
from gofish._rules.lineup import Lineup
from gofish._rules.options import Rules, changed_rules
from gofish._rules.seats import Seat
from gofish._rules.summary import Answer, Result
from gofish._rules.view import Ask, IllegalAsk, sure_runs


@dataclass(frozen=True)
class SavedGame:
    """All else about the game is found by replaying it."""

    rules: Rules
    seats: tuple[Seat, ...]
    dealer: int
    pack: tuple[Card, ...]  # as it was shuffled, the top card first
    asks: tuple[Ask, ...] = ()
    started: str = ""  # ISO 8601, in UTC
    kind: GameKind = CLASSIC  # if the rules contradict this kind, the kind that fits the rules replaces it
    tally: tuple[int, ...] = ()  # wins per seat in earlier games of a run of rematches
    practice: bool = False  # not counted: a deal that has been seen before, or a one-sided game
    order: int = 0  # its place among the finished games; 0 until it is filed with them
    best_of: int = 1
    hints: tuple[int, ...] = ()  # taken by each seat; empty if they were not counted
    deck: Deck = SEA  # the pictures and words on the cards
    answers: tuple[Answer, ...] = ()  # with a deck that teaches, in the order given
    star: str = ""

    def __post_init__(self) -> None:
        if not self.kind.allows(self.rules):
            object.__setattr__(self, "kind", kind_of(self.rules))
        object.__setattr__(self, "deck", self.deck._replace(in_pictures=self.lineup.non_readers.everybody))

    @property
    def lineup(self) -> Lineup:
        return Lineup(self.kind, self.rules, self.seats, self.practice, self.best_of, self.deck, self.star)

    @cached_property
    def id(self) -> str:
        """The game's identity is its deal: no two shuffles are alike, and no copy or new name changes it.

        Only rules that differ from the usual are taken, so a rule added later leaves every id as it is.
        """
        rules = [f"{name}={value}" for name, value in sorted(changed_rules(self.rules).items())]
        return digest.of(*rules, len(self.seats), self.dealer, *self.pack)

    @property
    def playing(self) -> str:
        """Tells one playing of a deal from another. Copies of one file share it."""
        return digest.of(self.id, self.started, *(f"{ask.target}{ask.rank}" for ask in self.asks))

    @cached_property
    def results(self) -> tuple[Result, ...]:
        """Each seat's figures so far. Raises IllegalAsk unless every ask is allowed."""
        found = results_of(self.replayed(), self.hints or (None,) * len(self.seats))
        if not self.star:  # only a star needs the rest, and the index shares results that are alike
            return found
        runs, wins = sure_runs(self.replayed().view(None).history)[0], self.tally or (0,) * len(found)
        return tuple(each._replace(sure_run=runs[n], earlier_wins=wins[n]) for n, each in enumerate(found))

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return tuple(seat for seat, result in enumerate(self.results) if result.won)

    @property
    def is_finished(self) -> bool:
        return bool(self.winners)

    @property
    def is_worth_keeping(self) -> bool:
        """A person has asked in it, or it carries the score of a series."""
        return (self.best_of > 1 and any(self.tally)) or any(
            self.results[seat].asks for seat in self.lineup.people
        )

    def dealt(self) -> Game:
        return Game(len(self.seats), rules=self.rules, deck=self.pack, dealer=self.dealer)

    def replayed(self) -> Game:
        game = self.dealt()
        for number, ask in enumerate(self.asks, 1):
            try:
                game.play(ask)
            except IllegalAsk as error:
                raise not_allowed(number, str(error)) from error
        return game

    def moves(self) -> Iterator[EventsBySeat]:
        """The deal, and then each ask."""
        game, told = self.dealt(), 0
        for ask in (None, *self.asks):
            if ask:
                game.play(ask)
            move = {seat: events_since(game, seat, told) for seat in (None, *range(len(self.seats)))}
            told += len(move[None])
            yield move


def not_allowed(number: int, cause: str) -> IllegalAsk:
    return IllegalAsk(_("ask {number} is not allowed: {cause}").format(number=number, cause=cause))
