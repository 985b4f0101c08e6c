"""Plays the real main loop with posted events, for the tests, the monkey, the benchmark and the pictures."""

import random
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from gofish import Ask, Card, Rank, ai
from gofish._base.catalogues import chosen_or_system
from gofish._base.language import _, language, switch_to
from gofish._controller.hot_seat import Due
from gofish._controller.viewer import Viewer
from gofish._family.people import Family
from gofish._rules.deals import now
from gofish._rules.events import HandedOver
from gofish._rules.kinds import KINDS
from gofish._rules.saved_game import SavedGame
from gofish._storage.stores import Stores
from gofish._text.voice import Tip
from gofish._ui.app import App
from gofish._ui.drawing.canvas import Text
from gofish._ui.geometry import Box, Point, between, fit_window
from gofish._ui.kit.widgets import Widget
from gofish._ui.screens.grown_ups import _DIGITS
from gofish._ui.screens.prize import PrizeScreen
from gofish._ui.screens.table import TableScreen
from gofish._ui.system.window import Window
from gofish._ui.table.selection import Selection
from gofish._ui.table.table import Table, TableState

TAUGHT = tuple(dict.fromkeys(kind.tip_key(tip) for kind in KINDS.values() for tip in Tip))
_LONGEST_WAIT = 20_000  # frames


class Driver:
    def __init__(self, home: Path, size: tuple[int, int] | None = (1280, 800), **settings: Any) -> None:
        pygame.display.init()
        pygame.font.init()
        pygame.event.clear()
        self.stores = Stores(home)
        self.change(**settings)
        self._language_before = language()
        switch_to(chosen_or_system(self.stores.settings.now.language))
        self.app = App(self.stores, Window(self.stores.settings))
        self.app.controller.seed = 1
        self.frame_time = 1 / 60
        self.skips_prizes = True
        self.after_frame: Callable[[], None] = lambda: None
        self._rng = random.Random(0)
        self.resize(size or self.app.window.desktop.window.size)

    def close(self) -> None:
        self.app.close()
        self.stores.close()
        switch_to(self._language_before)

    def open_sound(self) -> None:
        self.app.services.audio.open()
        for _step in range(_LONGEST_WAIT):
            if self.app.services.audio.has_device:
                return
            time.sleep(0.001)
        raise TimeoutError("no sound device opened")

    def change(self, **settings: Any) -> None:
        """What it sets for new people is given to everybody already known, too."""
        self.stores.settings.save(now := replace(self.stores.settings.now, **settings))
        for person in self.stores.people.now.people:
            if ("little_style" if person.little else "style") in settings:
                style = now.little_style if person.little else now.style
                person = person._replace(speed=style.speed)
            if "lessons_seen" in settings:
                person = person._replace(tips_seen=now.lessons_seen)
            self.stores.people.update(partial(Family.put, person=person))

    def open(self, saved: SavedGame, *, phones: bool = False) -> None:
        """As one of the family's own games."""
        seats = saved.lineup.with_people(lambda _number, person: replace(person, phone=phones))
        saved = replace(saved, seats=seats, started=saved.started or now())
        self.app.controller.open(saved, from_the_deal=phones and not saved.asks)
        self.step(0)

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.step(0)

    def deal(self, saved: SavedGame) -> None:
        self.app.controller.deal(saved)
        self.step(0)

    @property
    def table(self) -> Table:
        assert isinstance(self.app.top, TableScreen), f"at {type(self.app.top).__name__}, not at the table"
        return self.app.top.table

    @property
    def state(self) -> TableState:
        return self.table.state

    @property
    def viewer(self) -> Viewer:
        return self.table.viewer

    @property
    def is_at_table(self) -> bool:
        return isinstance(self.app.top, TableScreen)

    @property
    def texts(self) -> list[str]:
        return [item.shows.words for item in self.app.window.items if isinstance(item.shows, Text)]

    def step(self, seconds: float | None = None) -> bool:
        drew = self.app.step(self.frame_time if seconds is None else seconds)
        # How many frames a long job takes depends on the machine, so they pass in no time.
        while self.app.navigator.is_busy:
            self.app.step(0)
        if self.skips_prizes and isinstance(self.app.top, PrizeScreen):
            self.app.top.back()
            return self.step(0)
        self.after_frame()
        return drew

    def wait(self, seconds: float) -> None:
        for _step in range(round(seconds / self.frame_time)):
            self.step()

    def pause(self) -> None:
        """Long enough that the next click or key is deliberate."""
        for _step in range(9):
            self.step(0.1)

    def until(self, happened: Callable[[], object]) -> None:
        for _step in range(_LONGEST_WAIT):
            if happened():
                return
            self.step()
        raise TimeoutError("the game has stalled")

    def until_still(self) -> None:
        self.until(lambda: not self.step())

    def until_needed(self) -> Due | None:
        """Run until a person must act. None once the table has been left."""
        self.step()
        self.until(lambda: not self.is_at_table or self.table.waiting)
        return self.table.waiting if self.is_at_table else None

    def see_the_whole_game(self) -> None:
        """In a review, past its questions or its praise."""
        self.until_still()
        for way in {"on", "safe"}.intersection(widget.id for widget in self.app.top.widgets()):
            self.choose(way)
            self.until_still()

    def until_asking(self) -> Due:
        """Do whatever comes first, such as lifting the cover."""
        while (due := self.until_needed()) is not Due.ASK:
            assert due, "the game is over"
            self.act(due)
        return due

    def post(self, kind: int, **facts: Any) -> None:
        pygame.event.post(pygame.Event(kind, facts))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.desktop.window.size = size
        self.step()

    def pixel(self, at: Point) -> tuple[int, int]:
        scale, bounds = fit_window(self.app.window.surface.size)
        return round((at[0] - bounds.x) * scale), round((at[1] - bounds.y) * scale)

    def point(self, at: Point) -> tuple[int, int]:
        return self.app.window.in_points(Box(*at, 0, 0)).topleft

    def press(self, at: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(at), button=button)
        self.step()

    def move(self, at: Point, *, held: bool = True) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.point(at), buttons=(held, False, False))
        self.step()

    def release(self, at: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self.point(at), button=button)
        self.step()

    def click(self, at: Point, button: int = 1) -> None:
        self.press(at, button)
        self.release(at, button)

    def carry(self, start: Point, end: Point, steps: int = 2) -> None:
        for step in range(1, steps + 1):
            self.move(between(start, end, step / steps))

    def drag(self, start: Point, end: Point, steps: int = 2, button: int = 1) -> None:
        self.press(start, button)
        self.carry(start, end, steps)
        self.release(end, button)

    def key(self, *names: str, mod: int = 0) -> None:
        for name in names:
            letter = name if len(name) == 1 else ""
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode=letter, scancode=0)
            self.step()

    def widget(self, name: object) -> Widget:
        found = [
            widget
            for widget in self.app.top.widgets()
            if widget.id == name or widget.label in (name, _(str(name)))
        ]
        assert found, f"there is no {name!r} among {[widget.label for widget in self.app.top.widgets()]}"
        return found[0]

    def choose(self, *names: object) -> None:
        """Click each of these controls, towards its right end, where a row keeps its switch."""
        for name in names:
            self.pause()
            box = self.widget(name).box
            self.click((box.right - min(40, box.w / 2), box.centre[1]))

    def face_of(self, name: str) -> tuple[str, str]:
        """The id of that person's button."""
        person = self.stores.people.now.called(name)
        assert person, f"nobody is called {name}"
        return "person", person.id

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def answer_as_a_grown_up(self) -> None:
        """From the question on the screen."""
        digits, lead = _(_DIGITS).split(", "), _("Type: {digits}").format(digits="")
        words = next(text for text in self.texts if text.startswith(lead)).removeprefix(lead)
        self.key(*(str(digits.index(word)) for word in words.split(", ")), "return")

    def open_the_menu(self) -> None:
        """All of it, which in Little ones takes a grown-up."""
        self.choose("Menu")
        if self.app.controller.non_readers.everybody:
            self.choose("unlock")
            self.answer_as_a_grown_up()

    def card(self, which: str | Card) -> Point:
        held = Selection(which.rank, card=which) if isinstance(which, Card) else Selection(Rank(which))
        pose = self.state.piles.resting_places(held)[0]
        return pose.x - pose.width * 0.36, pose.y - pose.width * 0.3

    def seat(self, seat: int) -> Point:
        return self.table.layout.panels[seat].box.centre

    def idea(self, level: str = "hard") -> Ask:
        return ai.choose(self.viewer.shown, level, self._rng).ask

    def act(self, due: Due, steps: int = 2) -> None:
        """Do what is due, with the mouse."""
        if due is Due.ASK:
            ask = self.idea()
            self.drag(self.card(ask.rank), self.seat(ask.target), steps)
        elif due is Due.FISH:
            self.click(self.table.layout.pond.centre)
        elif due is Due.MATCH and self.viewer.to_tap:
            self.click(self.card(self.viewer.to_tap))
        elif due is Due.ANSWER and isinstance(gift := self.viewer.upcoming, HandedOver):
            self.click(self.card(gift.rank))
        elif due is Due.ANSWER:
            self.click(self.widget(due).box.centre)
        else:
            self.choose(due)

    def play_out(self) -> None:
        while due := self.until_needed():
            self.act(due)
