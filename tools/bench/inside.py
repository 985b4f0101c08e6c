"""Measured from inside the real main loop."""

import os
import random
import time
from collections.abc import Callable
from statistics import median, quantiles
from typing import TYPE_CHECKING, Any

from gofish import Game, Rules, ai
from gofish._family.settings import Speed, Style
from gofish._rules.kinds import CLASSIC, MINNOWS, PAIRS
from gofish._storage.folder import home
from gofish._ui.launch import prepare
from gofish.ai._coach import hint
from gofish.ai._memory import Memory
from tools.bench.outside import deal, megabytes

if TYPE_CHECKING:
    from tools.driver import Driver


def frames() -> None:
    for size in ((1280, 800), (3840, 2160)):
        game = new_driver(size, style=Style(voice=False))
        game.stores.games.history.path.mkdir(exist_ok=True)  # so that the table is at somebody's home
        found: dict[str, list[float]] = {"the deal": [], "a drag": [], "play": []}
        for _ in range(4):
            game.deal(deal(5))
            found["the deal"] += frame_times(game, game.until_needed)
            for _ in range(2):
                if (due := game.until_needed()) is not None:
                    found["play"] += frame_times(game, game.until_still)
                    start, end = game.card(game.idea().rank), game.seat(2)
                    found["a drag"] += frame_times(game, game.drag, start, (end[0], end[1] + 200), 50)
                    game.act(due)
                    found["play"] += frame_times(game, game.until_needed)
        for name, times in found.items():
            print(f"frame in {name} at {size[0]}x{size[1]}: {spread(times)}")
        game.close()


def growth() -> None:
    game, rng = new_driver((1280, 800), style=Style(Speed.INSTANT)), random.Random(1)
    sizes = []
    for _ in range(70):
        game.deal(deal(4))
        game.play_out()
        sizes.append(megabytes(os.getpid()))
    print(f"memory after 1, 20 and 70 games: {sizes[0]:.1f}, {sizes[19]:.1f} and {sizes[-1]:.1f} MB")
    game.deal(deal(4))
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
        print(f"{level}'s decision: {spread(times)}")
    for kind in (CLASSIC, PAIRS, MINNOWS):
        times = []
        for number in range(24):
            game = Game(
                2 + number % 4, rules=Rules(book_size=4 if kind is CLASSIC else 2, deal_all=kind is MINNOWS)
            )
            while game.turn is not None:
                memory = Memory.of(view := game.view(game.turn))
                began = time.perf_counter()
                ask = hint(view, memory).ask
                times.append(time.perf_counter() - began)
                game.play(ask)
        print(f"a hint in {kind.name}: {spread(times)}")


def new_driver(size: tuple[int, int], **settings: Any) -> "Driver":
    prepare()
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    from tools.driver import TAUGHT, Driver

    game = Driver(home(), size, lessons_seen=TAUGHT, **settings)
    game.app.open_devices()
    while game.step() or game.app.window.surface.size != size:
        time.sleep(0.002)
    return game


def frame_times(game: "Driver", action: Callable[..., object], *arguments: object) -> list[float]:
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


def spread(times: list[float]) -> str:
    middle, high, most = (
        1000 * t for t in (median(times), quantiles(times, n=100, method="inclusive")[98], max(times))
    )
    return f"median {middle:.1f} ms, 99th percentile {high:.1f} ms, most {most:.1f} ms ({len(times)})"
