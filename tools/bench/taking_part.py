"""How much a person has to do in a default game, by the game's own clock, with the voice on."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mean, median, quantiles
from typing import TYPE_CHECKING, NamedTuple

from gofish import Asked, TurnBegan
from gofish._controller.hot_seat import Due
from gofish._family.settings import Settings, next_lineup
from gofish._rules.deals import new_deal
from gofish._rules.events import BookLaid, Drew, Event, WentOut
from gofish._rules.game import shuffled
from tools.bench.inside import new_driver

if TYPE_CHECKING:
    from tools.driver import Driver

_GAMES = 50
_TAKES = 0.9  # seconds, for the person to do anything


class _Game(NamedTuple):
    seconds: float
    asks: int
    acts: int
    longest_idle: float
    between_computers: list[float]  # how long each such ask took


def taking_part() -> None:
    game = new_driver((800, 600))
    game.open_sound()
    game.frame_time = 1 / 30
    vars(game.app)["draw"] = lambda: None
    played = [_play(game, seed) for seed in range(_GAMES)]
    seconds, asks, acts = (
        mean(getattr(each, name) for each in played) for name in ("seconds", "asks", "acts")
    )
    print(
        f"a default game: {seconds:.0f} s, in which the person acts {acts:.1f} times, {asks:.1f} of them asks"
    )
    idle = [each.longest_idle for each in played]
    print(
        f"the longest stretch with nothing to do: median {median(idle):.1f} s, "
        f"9th decile {quantiles(idle, n=10)[-1]:.1f} s; over 15 s in {sum(s > 15 for s in idle)} games"
    )
    print(f"one computer asks another: {median(s for each in played for s in each.between_computers):.2f} s")


def _play(game: "Driver", seed: int) -> _Game:
    saved = new_deal(next_lineup(Settings()), seed)
    game.app.controller.seed = seed
    game.deal(replace(saved, pack=shuffled(saved.rules, random.Random(seed))))
    viewer, times, idle, dues = game.viewer, list[float](), [0.0], list[Due]()
    game.after_frame = lambda: times.extend([game.app.now] * (viewer.place - len(times)))
    began = since = game.app.now
    while due := game.until_needed():
        idle.append(game.app.now - since)
        dues.append(due)
        game.wait(_TAKES)
        game.act(due)
        since = game.app.now
    history = viewer.room.history
    # The last stretch ends when the person is out.
    out = next((n for n, event in enumerate(history) if event == WentOut(0)), len(history) - 1)
    idle.append(times[out] - since)
    return _Game(game.app.now - began, dues.count(Due.ASK), len(dues), max(idle), _brisk(history, times))


def _brisk(history: Sequence[Event], times: list[float]) -> list[float]:
    """From the start of one ask's turn to the next. An ask that lays a book is left out."""
    turns = [place for place, event in enumerate(history) if isinstance(event, TurnBegan)]
    found = []
    for start, end in pairwise(turns):
        is_plain = not any(isinstance(event, BookLaid | Drew | WentOut) for event in history[start:end])
        if isinstance(ask := history[start + 1], Asked) and ask.seat and ask.target and is_plain:
            found.append(times[end] - times[start])
    return found
