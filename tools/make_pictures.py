"""Remake the README's screenshot and its animated picture, from real play through the main loop.

python -m tools.make_pictures
"""

import os
import random
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from gofish import Rules, ai
from gofish._match.hot_seat import Due
from gofish._rules.game import shuffled
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Avatar, Level, Seat
from gofish._settings import Style
from tools.driver import TAUGHT, Driver

DOCS = Path(__file__).resolve().parents[1] / "docs"
_SEATS = (
    Seat("Skipper", None, Avatar.MERMAID),
    Seat("Pebble", Level.EASY, Avatar.OTTER),
    Seat("Pike", Level.HARD, Avatar.GULL),
    Seat("Marlin", Level.EXPERT, Avatar.PIRATE),
)
_FRAME = 0.06


def lively_game() -> SavedGame:
    """The first seeded game with books down all round, a good hand, and a book about to be made."""
    for seed in range(1000):
        rng = random.Random(seed)
        saved = SavedGame(Rules(), _SEATS, 3, shuffled(Rules(), rng))
        game = saved.dealt()
        while game.turn is not None:
            view = game.view(game.turn)
            ask = ai.choose(view, "hard", random.Random(0)).ask
            game.play(ask)
            is_good = len({card.rank for card in view.hand}) >= 5 and min(view.scores) and view.stock_size > 7
            if view.seat == 0 and is_good and game.view(0).scores[0] > view.scores[0]:
                return saved
            saved = replace(saved, asks=(*saved.asks, ask))
    raise LookupError("no seed gives a lively game")


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with TemporaryDirectory() as home:
        game = Driver(Path(home), lessons_seen=TAUGHT, style=Style(voice=False))
        game.open(lively_game())
        game.until_needed()
        game.until_still()
        frames: list[Image.Image] = []

        def picture() -> Image.Image:
            surface = game.app.window.surface
            return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

        game.frame_time = _FRAME
        game.after_frame = lambda: frames.append(picture().resize((720, 450), Image.Resampling.LANCZOS))
        ask = game.idea()
        start, panel = game.card(ask.rank), game.table.layout.panels[ask.target].box
        end = panel.centre[0] - 10, panel.bottom - 4
        game.wait(0.5)
        game.press(start)
        game.carry(start, end, 12)
        game.wait(0.4)
        picture().save(DOCS / "table.png", optimize=True)
        game.release(end)
        game.until_needed()
        game.wait(0.5)
        game.act(Due.ASK, steps=12)
        game.wait(5)
        frames[0].save(
            DOCS / "play.webp", save_all=True, append_images=frames[1:], duration=_FRAME * 1000, loop=0
        )


if __name__ == "__main__":
    main()
