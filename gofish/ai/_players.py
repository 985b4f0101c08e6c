"""The interface of a player: anything that turns a seat's view into an ask."""

import random
from collections.abc import Callable

from gofish._base.jobs import Job
from gofish._rules.events import Event
from gofish._rules.view import Ask, View
from gofish.ai._levels import Strategy, decide
from gofish.ai._memory import Memory

# A player returns a job that does a bounded amount of work between yields, so the window keeps drawing.
Player = Callable[[View, random.Random], Job[Ask]]


class PlayerFault(Exception):
    """A bot cannot go on. The message names it, and the cause."""


class Circling(PlayerFault):
    """The bot still runs, but keeps repeating asks that have missed."""


class Computer:
    """A built-in level as a `Player`. It keeps its memory between asks only to avoid rereading the game."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        # For each seat that it plays: the memory, and the event by which that game is recognised.
        self._games: dict[int | None, tuple[Memory, Event]] = {}

    def __call__(self, view: View, rng: random.Random) -> Job[Ask]:
        memory, first = self._games.get(view.seat, (None, None))
        if memory is None or first is not view.history[0] or memory.heard > len(view.history):
            memory = Memory(view.rules, len(view.hand_sizes))
            self._games[view.seat] = memory, view.history[0]
        yield from memory.catch_up(view.history)
        return decide(self._strategy, view, memory, rng)
