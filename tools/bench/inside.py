"""Measured from inside the real main loop."""

import os
import random
import time
from collections.abc import Callable
from dataclasses import replace
from statistics import median, quantiles
from typing import TYPE_CHECKING, Any

from gofish import Game, ai
from gofish._storage.folder import home
from gofish._storage.record import Record
from gofish._storage.settings import Style
from gofish._ui.launch import prepare
from tools.bench.outside import deal, megabytes

if TYPE_CHECKING:
    from tools.driver import Driver


def frames() -> None:
    for size in ((1280, 800), (3840, 2160)):
        game = _driver(size, style=Style(voice=False))
        found: dict[str, list[float]] = {"the deal": [], "a drag": [], "play": []}
        for _ in range(4):
            _sit(game, deal(5))
            found["the deal"] += _frame_times(game, game.until_needed)
            for _ in range(2):
                if (due := game.until_needed()) is not None:
                    found["play"] += _frame_times(game, game.until_still)
                    start, end = game.card(game.idea().rank), game.seat(2)
                    found["a drag"] += _frame_times(game, game.drag, start, (end[0], end[1] + 200), 50)
                    game.act(due)
                    found["play"] += _frame_times(game, game.until_needed)
        for name, times in found.items():
            print(f"frame in {name} at {size[0]}x{size[1]}: {_spread(times)}")
        game.close()


def growth() -> None:
    game, rng = _driver((1280, 800), style=Style("instant")), random.Random(1)
    sizes = []
    for _ in range(70):
        _sit(game, deal(4))
        game.play_out()
        sizes.append(megabytes(os.getpid()))
    print(f"memory after 1, 20 and 70 games: {sizes[0]:.1f}, {sizes[19]:.1f} and {sizes[-1]:.1f} MB")
    _sit(game, deal(4))
    game.until_needed()
    sizes = []
    for _ in range(5):
        for size in [*((rng.randint(800, 1920), rng.randint(600, 1200)) for _ in range(49)), (1280, 800)]:
            game.resize(size)
        game.wait(1.5)
        sizes.append(megabytes(os.getpid()))
    print(f"memory after 50 resizes: {sizes[0]:.1f} MB; after 200 more: {sizes[-1]:.1f} MB")


def decisions() -> None:
    rng = random.Random(1)
    for level in ai.LEVELS:
        times = []
        for number in range(40):
            game = Game(2 + number % 4)
            while game.turn is not None:
                view, began = game.view(game.turn), time.perf_counter()
                ask = ai.choose(view, level, rng).ask
                times.append(time.perf_counter() - began)
                game.play(ask)
        print(f"{level}'s decision: {_spread(times)}")


def record() -> None:
    game, rng, saved = _driver((1280, 800)), random.Random(1), deal(3)
    played = saved.dealt()
    while played.turn is not None:
        saved = replace(saved, asks=(*saved.asks, ai.choose(played.view(played.turn), "hard", rng).ask))
        played.play(saved.asks[-1])
    for number in range(10_000):
        game.app.keeper.history.add(replace(saved, started=f"2026-01-01T00:00:00.{number:06}"))
    times = _frame_times(game, game.choose, "Record") + _frame_times(game, game.until_still)
    assert "10,000" in game.texts
    print(f"the record of 10,000 games: ready in {sum(times) * 1000:.0f} ms; frames {_spread(times)}")


def _driver(size: tuple[int, int], **settings: Any) -> "Driver":
    prepare()
    from tools.driver import TAUGHT, Driver

    game = Driver(home(), size, lessons_seen=TAUGHT, **settings)
    game.app.open_devices()
    while game.step() or game.app.window.surface.size != size:
        time.sleep(0.05)
    return game


def _sit(game: "Driver", saved: Record) -> None:
    game.app.keeper.begin(saved)
    game.app.go.table(saved, from_the_deal=True)
    game.step()


def _frame_times(game: "Driver", action: Callable[..., object], *arguments: object) -> list[float]:
    """The whole of each turn of the loop that drew: input, motion, drawing and the update of the window."""
    times, step = [], game.app.step

    def timed(seconds: float) -> bool:
        began = time.perf_counter()
        if drew := step(seconds):
            times.append(time.perf_counter() - began)
        return drew

    vars(game.app)["step"] = timed
    action(*arguments)
    del vars(game.app)["step"]
    return times


def _spread(times: list[float]) -> str:
    middle, high, most = (
        1000 * t for t in (median(times), quantiles(times, n=100, method="inclusive")[98], max(times))
    )
    return f"median {middle:.1f} ms, 99th percentile {high:.1f} ms, most {most:.1f} ms ({len(times)})"
