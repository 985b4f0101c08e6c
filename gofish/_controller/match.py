"""A match owns the game. Asks go in; saves and each seat's events come out. It needs no window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NoReturn

from gofish._base.jobs import Job
from gofish._base.language import _
from gofish._controller.viewer import Playback
from gofish._rules.events import Event
from gofish._rules.game import events_since
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Level, Seat
from gofish._rules.summary import Answer
from gofish._rules.view import Ask, IllegalAsk, before_the_deal
from gofish.ai._levels import STRATEGIES, gentle
from gofish.ai._players import Computer, Player, PlayerFault


class Match:
    """`save` is called after every ask, before any viewer hears of it. `on_end` follows the last save.

    `amend` takes the place of `save` after that.
    """

    def __init__(
        self,
        saved: SavedGame,
        *,
        save: Callable[[SavedGame], object],
        on_end: Callable[[SavedGame], object],
        amend: Callable[[SavedGame], object] = lambda saved: None,
        seed: int | None = None,
        players: Mapping[int, Player] | None = None,
    ) -> None:
        self.saved = saved
        self._game = saved.replayed()
        self._save, self._on_end, self._amend, self._rng = save, on_end, amend, Random(seed)
        eases_off = saved.lineup.kind.eases_off
        levels = {
            number: Computer(
                gentle if eases_off and (saved.star or seat.level is Level.EASY) else STRATEGIES[seat.level]
            )
            for number, seat in enumerate(saved.seats)
            if seat.level
        }
        self._levels = levels
        self._players: dict[int, Player] = {**levels, **(players or {})}
        self.fault = ""  # why the bot whose turn it is cannot ask
        self._thinking: Job[None] | None = None
        self._feeds: dict[int | None, list[Event]] = {None: events_since(self._game, None, 0)}

    @property
    def is_over(self) -> bool:
        return self._game.turn is None

    def playback(self, seat: int | None, *, from_the_deal: bool = False) -> Playback:
        """A new playback of the events that the seat may know, or with None that everybody may know."""
        view = self._game.view(seat)
        feed = self._feeds.setdefault(seat, list(view.history))
        return Playback(
            feed, before_the_deal(seat, view.rules, len(view.hand_sizes)) if from_the_deal else view
        )

    def ask(self, seat: int, ask: Ask, at: int) -> bool:
        """A person's ask, made after seeing `at` events. A late, doubled or illegal one is refused."""
        if seat != self._game.turn or seat in self._players or at != len(self._feeds[None]):
            return False
        try:
            self._play(ask)
        except IllegalAsk:
            return False
        return True

    def think(self) -> bool:
        """Let the computer whose turn it is think for one step. Returns whether it is still thinking."""
        if self._game.turn not in self._players or self.fault:
            return False
        self._thinking = self._thinking or self._computers_turn()
        if next(self._thinking, StopIteration) is StopIteration:
            self._thinking = None
        return self._thinking is not None

    def play_on(self) -> Job[None]:
        """The computers play until a person is due or the game is over."""
        while self._game.turn in self._players and not self.fault:
            self.think()
            yield

    def use_stand_in(self) -> None:
        """Replace the bot that has failed with the built-in opponent of its seat's level."""
        if self.fault and self._game.turn is not None:
            self._players[self._game.turn], self.fault = self._levels[self._game.turn], ""

    def note_hint(self, seat: int) -> None:
        """Count a hint in the saved game, so that the family's record can say which wins had help."""
        if seat == self._game.turn:
            hints = self.saved.hints or (0,) * len(self.saved.seats)
            self.saved = replace(self.saved, hints=(*hints[:seat], hints[seat] + 1, *hints[seat + 1 :]))
            self._save(self.saved)

    def note_answer(self, answer: Answer) -> None:
        self.saved = replace(self.saved, answers=(*self.saved.answers, answer))
        (self._amend if self.is_over else self._save)(self.saved)

    def _computers_turn(self) -> Job[None]:
        seat = self._game.turn
        assert seat is not None
        try:
            self._play((yield from self._players[seat](self._game.view(seat), self._rng)))
        except PlayerFault as fault:
            self.fault = str(fault)

    def _play(self, ask: Ask) -> None:
        self._game.play(ask)
        self.saved = replace(self.saved, asks=(*self.saved.asks, ask))
        self._save(self.saved)
        if self.is_over:
            self._on_end(self.saved)
        for seat, feed in self._feeds.items():
            feed += events_since(self._game, seat, len(feed))


def players_for(seats: Sequence[Seat], bots: Mapping[str, Player]) -> dict[int, Player]:
    return {
        number: bots.get(seat.name) or _absent(seat.name) for number, seat in enumerate(seats) if seat.bot
    }


def _absent(name: str) -> Player:
    def refuse(*_given: object) -> NoReturn:
        raise PlayerFault(
            _("{name} is a bot, and the game was started without it (--bot).").format(name=name)
        )

    return refuse
