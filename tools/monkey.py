"""Random clicks, drags, keys, resizes and focus changes through every screen.

python -m tools.monkey [--inputs 100000] [--seed 1]
python -m tools.monkey --mash      as a small child would, at a family's record: nothing may be removed
"""

import argparse
import os
import random
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import Mock, patch

import pygame

from gofish._base.jobs import finish
from gofish._controller.commands import ChooseDeck, ChooseGame, Do, PlayTogether
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._rules import deals
from gofish._rules.game import shuffled
from gofish._rules.kinds import KINDS
from gofish._storage.game_file import read_game
from gofish._ui.geometry import Point, fit_window
from tools.driver import Driver

_KEYS = [*"a234567890jqkhlmrty", *["return", "left", "right", "up", "down", "tab"] * 4]
_KEYS += ["escape", "space", "backspace", "home", "end", "page down", "f11"]
_TYPED = ["é", "\0", "名前", "{0}%s", "\x1b[2J", "W" * 30, "\u200d", " ", "ليلى", "a\nb, B\nc\nd\ne\nf"]
_WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED]
# From the title. Left to itself the monkey would hardly leave the table.
_WAYS = ["players", "players decks", "players decks new", "players decks paste", "players people"]
_WAYS += ["record", "record", "aquarium", "phones", "settings"]


@contextmanager
def _kept_in(home: Path, rng: random.Random) -> Iterator[Mock]:
    """The real menu, clipboard and documents are not the monkey's to touch. Gives the menu's stand-in."""
    with (
        patch.dict(os.environ, GOFISH_LISTEN="127.0.0.1", GOFISH_HOME=str(home)),
        patch("gofish._shortcut.add") as add_launcher,
        patch("gofish._ui.system.sdl.open_in_the_desktop"),
        patch("pygame.scrap.get_text", lambda: rng.choice(_TYPED)),
        patch("pygame.scrap.put_text"),
    ):
        yield add_launcher


def rampage(home: Path, inputs: int, seed: int) -> Counter[str]:
    """Raises on a crash, a stall or an illegal ask. Returns how many inputs each screen got."""
    rng, visits = random.Random(seed), Counter[str]()
    with _kept_in(home, rng), patch.object(deals, "shuffled", lambda rules: shuffled(rules, rng)):
        game = Driver(home, (800, 600), style=Style(Speed.FAST))
        for number in range(inputs):
            visits[type(game.app.top).__name__] += 1
            game.frame_time = rng.choice((0.016, 0.1))
            _do_something(game, rng)
            if number % 400 == 399:
                _check(game, home, rng)
            elif number % 400 == 150:
                _lead_to_a_menu(game, rng)
        game.close()
    return visits


def mash(home: Path, inputs: int, seed: int) -> Counter[str]:
    """Raises if anything is removed or joined, or a launcher added. It is led to each dangerous page."""
    rng, visits = random.Random(seed), Counter[str]()
    with (
        _kept_in(home, rng) as add_launcher,
        patch("gofish._ui.screens.grown_ups.random", random.Random(seed)),
    ):
        game = Driver(home, (800, 600))
        game.until_still()
        games = {each.id for each in finish(game.stores.games.read())}
        for number in range(inputs):
            if number % 40 == 0:
                _lead_astray(game, rng)
            visits[type(game.app.top).__name__] += 1
            game.frame_time = rng.choice((0.016, 0.5))
            _do_something(game, rng)
        assert games <= {each.id for each in finish(game.stores.games.read())}, "a game has gone"
        assert not any(person.removed for person in game.stores.people.now.entries), "a person has gone"
        assert not (home / "removed").exists() and not add_launcher.called
        game.close()
    return visits


def _lead_astray(game: Driver, rng: random.Random) -> None:
    first, second = rng.sample(game.stores.people.now.people, 2)
    ways: list[list[object]] = [
        ["record", "past games"],
        ["record", "past games", "clear"],
        ["players", "people", first, "remove"],
        ["players", "people", first, "join", second],
        ["settings", "shortcut"],
        [],
    ]
    _lead(game, rng.choice(ways))


def _lead_to_a_menu(game: Driver, rng: random.Random) -> None:
    """The next game is of another kind, with another deck."""
    controller = game.app.controller
    kind, deck = rng.choice(list(KINDS.values())), rng.choice(controller.household.decks)
    for command in (Do.LEAVE, Do.CHOOSE_PLAYERS, ChooseGame(kind), ChooseDeck(deck.key)):
        controller.send(command)
    controller.send(PlayTogether(rng.random() < 0.3))
    _lead(game, rng.choice(_WAYS).split())


def _lead(game: Driver, way: Sequence[object]) -> None:
    game.app.controller.send(Do.LEAVE)
    game.step()
    for result in way:
        game.app.top.give(result)
        game.step()


def _do_something(game: Driver, rng: random.Random) -> None:
    roll, button = rng.random(), rng.choice((1, 1, 1, 2, 3))
    if roll < 0.33:
        game.click(_somewhere(game, rng), button)
    elif roll < 0.55:
        game.drag(_somewhere(game, rng), _somewhere(game, rng), 1, button)
    elif roll < 0.86:
        game.key(rng.choice(_KEYS), mod=rng.choice((0,) * 12 + (pygame.KMOD_SHIFT, pygame.KMOD_CTRL)))
    elif roll < 0.93:
        rng.choice((game.press, game.release, game.move))(_somewhere(game, rng))
    elif roll < 0.95:
        game.post(pygame.TEXTINPUT, text=rng.choice(_TYPED))
    elif roll < 0.96:
        game.post(pygame.MOUSEWHEEL, y=rng.randint(-3, 3))
    elif roll < 0.99:
        game.post(rng.choice(_WINDOW_EVENTS))
    elif roll < 0.996:
        game.post(pygame.WINDOWMINIMIZED)
        game.step()
        game.post(pygame.WINDOWRESTORED)
    else:
        game.resize((rng.randint(800, 1400), rng.randint(600, 1000)))


def _somewhere(game: Driver, rng: random.Random) -> Point:
    """Mostly on something, or it would seldom get anywhere."""
    boxes = [widget.box for widget in game.app.top.widgets()]
    if game.is_at_table:
        layout = game.table.layout
        boxes += [layout.pond, *(panel.box for panel in layout.panels)] * 4
        boxes += [pose.box for pose in game.state.piles.resting_hand] * 3
    box = rng.choice(boxes) if rng.random() < 0.9 else fit_window(game.app.window.surface.size)[1].grown(30)
    return box.x + rng.random() * box.w, box.y + rng.random() * box.h


def _check(game: Driver, home: Path, rng: random.Random) -> None:
    """Whatever state it is in, the save replays and an ordinary player can finish the game."""
    if (home / "current.json").exists():
        read_game(home / "current.json")
    game.post(pygame.WINDOWFOCUSLOST)
    game.change(style=Style(Speed.INSTANT), little_style=Style(Speed.INSTANT))
    if game.is_at_table:
        game.viewer.check_the_wait()  # as the controller does, when it is told of a new pace
        for _ in range(2000):
            if (due := game.until_needed()) is None or due is Due.PHONE_ASK:
                break
            game.pause()
            game.act(due)
        else:
            raise TimeoutError("the game takes no notice of an ordinary player")
    style = Style(rng.choice(list(Speed)[1:]))
    game.change(style=style, little_style=style)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mash", action="store_true")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with TemporaryDirectory() as home:
        if args.mash:
            shutil.copytree(Path(__file__).parents[1] / "tests/samples/folder-1", home, dirs_exist_ok=True)
        visits = (mash if args.mash else rampage)(Path(home), args.inputs, args.seed)
    print(f"{args.inputs} inputs, no fault:", ", ".join(f"{name} {n}" for name, n in visits.most_common()))


if __name__ == "__main__":
    main()
