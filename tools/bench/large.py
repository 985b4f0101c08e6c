"""The cost of size: very long games, and a very long record."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from gofish import Card, Rank, ai
from gofish._base.jobs import finish
from gofish._controller.commands import Do
from gofish._controller.controller import Controller
from gofish._controller.review import review_steps
from gofish._family.settings import Speed, Style
from gofish._rules.saved_game import SavedGame
from gofish._storage.folder import home
from gofish._storage.game_file import dumps, read_game
from gofish._storage.stores import Stores
from gofish._text.story import Story
from tools.bench.inside import frame_times, new_driver, spread
from tools.bench.outside import deal
from tools.long_game import long_game

if TYPE_CHECKING:
    from tools.driver import Driver


def long_games() -> None:

    # A folder of its own, or the longest game would be in the history of the one whose frames are timed.
    stores, games = Stores(home() / "loading"), [long_game(asks) for asks in (100, 1000, 10_000)]
    paths = [home() / f"{len(saved.asks)}.json" for saved in games]
    for path, saved in zip(paths, games, strict=True):
        path.write_text(dumps(replace(saved, asks=saved.asks[:-1])), encoding="utf-8")

    def load(path: Path) -> None:
        (controller := Controller(stores)).open(read_game(path))
        while controller.is_busy:
            controller.work()

    costs = {
        "load": _seconds([partial(load, path) for path in paths]),
        "review": _seconds([partial(_review, saved) for saved in games]),
    }
    stores.close()
    for name, (short, middling, long) in costs.items():
        print(
            f"{name} at 100, 1,000 and 10,000 asks: {short * 1000:.0f}, {middling * 1000:.0f} and "
            f"{long * 1000:.0f} ms; {middling / short:.1f}x and {long / middling:.1f}x"
        )
    _frames_of_a_long_game()


def review() -> None:
    """From the press to the first page. A frame counts for at least 1/60 s, as it does in the real loop."""
    game, waits, frames = new_driver((1280, 800), style=Style(Speed.INSTANT)), [], []
    for number in range(20):
        game.deal(deal(2 + number % 4))
        game.play_out()
        game.pause()
        times = frame_times(game, game.click, game.widget("Review").box.centre)
        waits.append(sum(max(taken, 1 / 60) for taken in times))
        frames += times + frame_times(game, game.until_still)
    print(f"the review's first page, in 20 games: median {median(waits):.2f} s, most {max(waits):.2f} s")
    print(f"frame in a review: {spread(frames)}")


def _review(saved: SavedGame) -> None:
    list(review_steps(saved.lineup, saved.moves(), Story(saved.lineup.names)))


def _frames_of_a_long_game() -> None:
    """From Continue, by hint and hand-over, to the log, the result and the whole review."""
    whole = long_game(1000)
    (home() / "current.json").write_text(dumps(replace(whole, asks=whole.asks[:-30])), encoding="utf-8")
    game = new_driver((1280, 800), style=Style(Speed.FAST, voice=False))
    found = {"continuing": frame_times(game, game.choose, "Continue"), "play": []}
    found["the log"] = frame_times(game, game.choose, "Log", "Older", "Back")
    while due := game.until_needed():
        found["play"] += frame_times(game, game.key, "h") + frame_times(game, game.act, due)
        found["play"] += frame_times(game, game.until_needed)
    found["the review"] = frame_times(game, game.choose, "Review") + frame_times(game, game.until_still)
    for name, times in found.items():
        print(f"frame in {name}, at 1,000 asks: {spread(times)}")


def record() -> None:
    _fill_the_history(10_000)
    began = time.perf_counter()
    game = new_driver((1280, 800))  # it waits until there is nothing left to do
    print(f"reading 10,000 games for the first time, behind the title: {time.perf_counter() - began:.0f} s")
    times = frame_times(game, game.choose, "Record") + frame_times(game, game.until_still)
    assert "10,000" in game.texts
    print(f"the record of 10,000 games: ready in {sum(times) * 1000:.0f} ms; frames {spread(times)}")
    game.choose("Back")
    print(f"from the last card to the results, with 10,000 games: {_results(game)}")
    game.choose("Record", "Past games", "Clear the record")
    times = frame_times(game, game.answer_as_a_grown_up)
    print(f"clearing it: {sum(times) * 1000:.0f} ms; frames {spread(times)}")
    game.choose("Back", "Back")
    print(f"from the last card to the results, with none: {_results(game)}")


def _results(game: "Driver") -> str:
    """Its person thinks for a moment at their first turn, as anybody does."""
    controller, waits = game.app.controller, []
    game.change(style=Style(Speed.INSTANT))
    for _ in range(5):
        game.deal(deal(3))
        game.until_still()
        match = controller.match
        assert match
        while not match.is_over:
            view = match.playback(0).view
            match.ask(0, ai.choose(view, "hard").ask, len(view.history))
            finish(match.play_on())
        controller.send(Do.FINISH)
        waits.append(sum(frame_times(game, game.step)))
        controller.send(Do.LEAVE)
        game.step()
    return f"median {median(waits) * 1000:.0f} ms, most {max(waits) * 1000:.0f} ms"


def _fill_the_history(games: int) -> None:
    """One game's asks fit every deal that differs only in its suits."""
    rng, saved = random.Random(1), deal(3)
    played = saved.dealt()
    while played.turn is not None:
        saved = replace(saved, asks=(*saved.asks, ai.choose(played.view(played.turn), "hard", rng).ask))
        played.play(saved.asks[-1])
    (home() / "games").mkdir(parents=True)
    for number in range(games):
        suits = {rank: rng.sample("CDHS", 4) for rank in Rank}
        deck = tuple(Card(card.rank, suits[card.rank].pop()) for card in saved.pack)
        text = dumps(replace(saved, pack=deck, order=number + 1))
        (home() / "games" / f"{number + 1:014}-game.json").write_text(text, encoding="utf-8")


def _seconds(works: Sequence[Callable[[], object]]) -> list[float]:
    """The median of five for each, taken in turn so that a slow spell falls on all."""
    times: list[list[float]] = [[] for _work in works]
    for _ in range(5):
        for work, taken in zip(works, times, strict=True):
            began = time.perf_counter()
            work()
            taken.append(time.perf_counter() - began)
    return list(map(median, times))
