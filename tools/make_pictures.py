"""Remake the docs' pictures, from real play through the main loop. The phones' needs Chromium.

python -m tools.make_pictures
"""

import os
import random
import shutil
import time
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from gofish import Rank, Rules, ai
from gofish._base.faces import Mood
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._rules.deals import new_deal
from gofish._rules.game import shuffled
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import CAST, CHARACTERS, Avatar, Level, Seat, teamed
from gofish._rules.voyage import STARS, Goal, lineup_for
from gofish._ui.drawing.homes import WATERS
from gofish._ui.geometry import Box
from tools.driver import TAUGHT, Driver
from tools.measure_voyage import played

DOCS = Path(__file__).resolve().parents[1] / "docs"
_SEATS = (
    Seat("Skipper", None, Avatar.MERMAID),
    *(CHARACTERS[avatar] for avatar in (Avatar.AXOLOTL, Avatar.WALRUS, Avatar.ANGLERFISH)),
)
_FRAME = 0.06
_SPANISH = (
    "Spanish,English\nel perro,dog\nel gato,cat\nla casa,house\nla llave,key\nel sol,sun\nla luna,moon\n"
    "el pez,fish\nel árbol,tree\nla flor,flower\nel libro,book\nel pan,bread\nla rana,frog\nel barco,boat"
)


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


def screenshot(game: Driver) -> Image.Image:
    surface = game.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def phones() -> None:
    """The shared table between two phones, one of which has just been asked."""
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        game = Driver(Path(home), lessons_seen=TAUGHT, style=Style(voice=False))
        saved, holders = lively_game(), ("Skipper", "Pebble")
        game.open(
            replace(saved, seats=(_SEATS[0], Seat("Pebble", None, Avatar.OTTER), *_SEATS[2:])), phones=True
        )
        room = game.app.navigator.room
        assert room

        def let_them_talk() -> None:
            for _frame in range(100):
                game.step(0)
                time.sleep(0.005)

        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
        )
        pages = [browser.new_page(viewport={"width": 360, "height": 720}) for _holder in holders]
        for page, name in zip(pages, holders, strict=True):
            page.goto(room.lobby.link)
            let_them_talk()
            page.get_by_role("button", name=name).click()
            let_them_talk()
        while not game.is_at_table:
            let_them_talk()
        game.until_needed()
        let_them_talk()
        pages[0].locator("#hand button").first.click()
        pages[0].get_by_role("button", name="Pebble").click()
        let_them_talk()
        game.until_needed()
        let_them_talk()
        sheet = Image.new("RGBA", (2088, 800))
        sheet.paste(screenshot(game), (404, 0))
        for page, left in zip(pages, (0, 1704), strict=True):
            ImageDraw.Draw(sheet).rounded_rectangle((left, 16, left + 383, 783), 30, "#15181d", "#6b7480", 2)
            sheet.paste(Image.open(BytesIO(page.screenshot())), (left + 12, 40))
        sheet.save(DOCS / "phones.webp", quality=88)
        game.close()


def table() -> None:
    with TemporaryDirectory() as home:
        game = Driver(Path(home), lessons_seen=TAUGHT, style=Style(voice=False))
        game.open(lively_game())
        game.until_needed()
        game.until_still()
        frames: list[Image.Image] = []

        game.frame_time = _FRAME
        game.after_frame = lambda: frames.append(
            screenshot(game).resize((720, 450), Image.Resampling.LANCZOS)
        )
        ask = game.idea()
        start, panel = game.card(ask.rank), game.table.layout.panels[ask.target].ledge
        end = panel.centre[0] + 130, panel.centre[1] + 10
        game.wait(0.5)
        game.press(start)
        game.carry(start, end, 12)
        game.wait(0.4)
        screenshot(game).save(DOCS / "table.png", optimize=True)
        game.release(end)
        game.until_needed()
        game.wait(0.5)
        game.act(Due.ASK, steps=12)
        game.wait(5)
        frames[0].save(
            DOCS / "play.webp", save_all=True, append_images=frames[1:], duration=_FRAME * 1000, loop=0
        )
        game.close()


def cast_and_review() -> None:
    with TemporaryDirectory() as home:
        game = Driver(Path(home), lessons_seen=TAUGHT, style=Style(Speed.INSTANT))
        canvas, sheet = game.app.services.new_canvas(), pygame.Surface((1200, 240))
        for place, (character, mood) in enumerate(zip(CAST, Mood, strict=False)):
            canvas.figure(
                character.avatar, Box(canvas.bounds.x + 200 * place, 0, 200, 240), mood.eyes, mood.mouth
            )
        sheet.fill(WATERS[None].middle)
        sheet.fblits([(item.surface, item.rect.topleft) for item in canvas.items])
        Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB")).save(
            DOCS / "cast.webp", quality=90
        )
        game.deal(replace(lively_game(), asks=()))
        while game.until_needed():
            ask = game.idea("easy")
            game.drag(game.card(ask.rank), game.seat(ask.target))
        game.choose("Review")
        game.until_still()
        game.choose(
            *(
                next(each.id for each in game.app.top.widgets() if type(each.id) is kind)
                for kind in (Rank, int)
            )
        )
        _keep(game, "review")
        game.close()


def family() -> None:
    with TemporaryDirectory() as home:
        game = Driver(Path(home), lessons_seen=TAUGHT, style=Style(Speed.INSTANT))
        game.choose("Players")
        _keep(game, "players")
        game.stores.games.history.path.mkdir(exist_ok=True)  # past the first game, on the open sea
        rules, child = (
            LITTLE_ONES.own_rules[0],
            Seat("Minnow", None, Avatar.DUCK, little=True),
        )
        game.deal(SavedGame(rules, (child, CAST[0]), 0, shuffled(rules, random.Random(3)), kind=LITTLE_ONES))
        while (due := game.until_needed()) and due is not Due.ANSWER:
            game.act(due)
        _keep(game, "little-ones")
        team = (
            Seat("Dad", None, Avatar.CAPTAIN),
            Seat("Mum", None, Avatar.MERMAID),
            Seat("Leo", None, Avatar.FROG),
            child,
        )
        game.deal(
            SavedGame(Rules(), teamed((*team, CAST[0], CAST[3])), 2, shuffled(Rules(), random.Random(5)))
        )
        game.until_asking()
        _keep(game, "together")
        game.close()


def decks() -> None:
    """A deck's page, beside a game with it."""
    with TemporaryDirectory() as home:
        game = Driver(Path(home), lessons_seen=TAUGHT, style=Style(voice=False))
        (words := Path(home, "Spanish.txt")).write_text(_SPANISH, encoding="utf-8")
        game.drop(words)
        game.until_still()
        game.choose("pictures")
        game.pause()
        page = screenshot(game)
        saved = lively_game()
        game.open(replace(saved, deck=game.stores.household.decks[0]))
        game.act(game.until_asking())
        while (due := game.until_needed()) and due is not Due.ANSWER:
            game.act(due)
        game.wait(1)
        _side_by_side("decks", page, screenshot(game))
        game.close()


def voyage() -> None:
    """The map, beside an aquarium at feeding time."""
    with TemporaryDirectory() as home:
        game, rng = Driver(Path(home), lessons_seen=TAUGHT), random.Random(1)
        for star in [star for star in STARS[:9] if star.goal is not Goal.MATCH] * 2:
            game.stores.games.history.add(played(new_deal(lineup_for(star, _SEATS[:1])), Level.HARD, rng))
        game.choose("Aquarium", "Map")
        game.wait(1)
        chart = screenshot(game)
        game.choose("Back")
        game.wait(3)
        game.click((400, 220))
        game.wait(0.5)
        game.choose("creatures/octopus")
        game.wait(0.5)
        _side_by_side("voyage", chart, screenshot(game))
        game.close()


def _side_by_side(name: str, *halves: Image.Image) -> None:
    sheet = Image.new("RGB", (2580, 800), "white")
    for left, half in zip((0, 1300), halves, strict=True):
        sheet.paste(half, (left, 0))
    sheet.resize((1935, 600), Image.Resampling.LANCZOS).save(DOCS / f"{name}.webp", quality=88)


def _keep(game: Driver, name: str) -> None:
    game.wait(3)
    screenshot(game).resize((960, 600), Image.Resampling.LANCZOS).save(DOCS / f"{name}.webp", quality=85)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["GOFISH_LISTEN"] = "127.0.0.1"
    table()
    cast_and_review()
    family()
    decks()
    voyage()
    phones()
