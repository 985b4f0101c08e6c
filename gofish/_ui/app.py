"""The main loop: read input, move on, and draw if anything changed."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from gofish._storage.keeper import Keeper
from gofish._storage.settings import Settings
from gofish._ui import heap
from gofish._ui.audio import Audio
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.geometry import Box, around, fit_window
from gofish._ui.inputs import DOUBLED, Input, Inputs, Key, Press
from gofish._ui.reader import Reader
from gofish._ui.routes import Routes
from gofish._ui.screen import Screen
from gofish._ui.theme import CREAM, SHADE, SOLID
from gofish._ui.window import Window

_BUSY_RATE, _IDLE_RATE = 60, 15  # loops a second
_STAY_ALERT = 1.0  # seconds at the busy rate after the last input
_LONGEST_STEP = 0.1  # after a stall, motion carries on from where it was
_SIZE_SETTLES = 1.0
_WORK_PER_FRAME = 0.011


class App:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self.window = Window(keeper.settings.window)
        if keeper.settings.full_screen:
            self.window.fill_screen(True)
        self.audio = Audio(lambda: keeper.settings)
        self.reader = Reader(lambda: keeper.settings.screen_reader)
        self.go = Routes(self)
        self.screens: list[Screen] = []
        self.is_running = True
        self.by_keys = False  # the focus ring shows once a key has been used
        self.now = 0.0
        self._inputs = Inputs(self.window.in_units)
        self._canvas: Canvas | None = None  # the last frame's
        self._is_stale = True
        self._is_hidden = self._is_typing = self._has_greeted = self._is_untidy = False
        self._last_pressed: Screen | None = None
        self._resized_at: float | None = None
        self._size = self.window.surface.size
        pygame.key.stop_text_input()

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def bounds(self) -> Box:
        return fit_window(self.window.surface.size)[1]

    def show(self, screen: Screen) -> None:
        if self.screens:
            self.screens.clear()
            self._last_pressed = None
            heap.tidy()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._changed_screen()

    def pop(self) -> None:
        self.screens.pop()
        self._changed_screen()

    def quit(self) -> None:
        self.is_running = False

    def new_canvas(self) -> Canvas:
        return Canvas(self.window.surface.size, self.settings)

    def work_on(self, job: Iterator[None]) -> bool:
        """Do a frame's share of a long job. Says whether it is finished."""
        deadline = time.monotonic() + _WORK_PER_FRAME
        return all(time.monotonic() < deadline for _ in job)

    def fill_screen(self, on: bool) -> None:
        self._remember_size()
        self.keeper.change(full_screen=on)
        self.window.fill_screen(on)

    def open_devices(self) -> None:
        """These are slow to open, so they wait until the first frame is up."""
        self.audio.open()
        self._inputs.open_controllers()
        self.reader.open()

    def run(self) -> None:
        self._draw()
        self.open_devices()
        last, alert_until = time.monotonic(), 0.0
        while self.is_running:
            began = time.monotonic()
            if self.step(began - last):
                alert_until = began + _STAY_ALERT
            last = began
            # pygame.event.wait() polls, and costs more than this.
            period = 1 / (_BUSY_RATE if began < alert_until else _IDLE_RATE)
            time.sleep(max(0, began + period - time.monotonic()))
        self._remember_size()

    def step(self, seconds: float) -> bool:
        """One turn of the loop. Says whether it drew."""
        self.now += seconds
        for event in pygame.event.get():
            self._on_event(event)
        self.audio.update(seconds)
        self._watch_size()
        if self.reader.is_on and not self._has_greeted:
            self._has_greeted = True
            self.top.read_out()
        if self._is_hidden:
            return False
        self._is_stale |= self.top.update(min(seconds, _LONGEST_STEP))
        if self.keeper.notices:
            self.go.notice(self.keeper.notices)
            self.keeper.notices.clear()
        if not self._is_stale:
            if self._is_untidy:
                self._is_untidy = False
                heap.tidy()
            return False
        self._draw()
        return True

    def _on_event(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._is_hidden = True
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._is_hidden, self._is_stale = False, True
                self.window.spoil()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._is_stale = True
                self.window.spoil()
            case pygame.DROPFILE:
                self.go.open_file(Path(event.file))
        for given in self._inputs.read(event, self.now):
            self._is_stale = True
            self._on_input(given)
            self._follow_typing()

    def _on_input(self, given: Input) -> None:
        if isinstance(given, Press):
            self.by_keys = False
            last, self._last_pressed = self._last_pressed, self.top
            # The second half of a double click must not land on the screen that the first half opened.
            if given.gap < DOUBLED and last is not self.top:
                return
        elif isinstance(given, Key):
            if given.name == "f11":
                self.fill_screen(not self.settings.full_screen)
                return
            if given.name == "m" and not self.top.is_typing:
                self.keeper.change(muted=not self.settings.muted)
                self.audio.hush()
                self.reader.announce("Sound off" if self.settings.muted else "Sound on")
                return
            self.by_keys = True
        self.top.handle(given)

    def _changed_screen(self) -> None:
        self._is_stale = True
        self.audio.hush()
        self.top.came_to_top()
        self._follow_typing()

    def _follow_typing(self) -> None:
        """Text input is on only in a name, or an input method would swallow the table's keys."""
        if self._is_typing != self.top.is_typing:
            self._is_typing = self.top.is_typing
            (pygame.key.start_text_input if self._is_typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(400 if self._is_typing else 0, 40)

    def _watch_size(self) -> None:
        if self.window.surface.size != self._size:
            self._size, self._resized_at, self._is_stale = self.window.surface.size, self.now, True
        elif self._resized_at is not None and self.now > self._resized_at + _SIZE_SETTLES:
            self._remember_size()
            self._is_untidy = True

    def _remember_size(self) -> None:
        if self._resized_at is not None and not self.settings.full_screen:
            self.keeper.change(window=self._size)
        self._resized_at = None

    def _draw(self) -> None:
        self.window.prepare()
        canvas = self._canvas = Canvas(self.window.surface.size, self.settings, self._canvas)
        first = max(n for n, screen in enumerate(self.screens) if not screen.is_overlay)
        self.screens[first].draw(canvas)
        if self.top.is_overlay:
            canvas.plate(canvas.bounds.grown(2), SHADE, 0)
            self.top.draw(canvas)
        if self.settings.muted:
            badge = around((canvas.bounds.right - 24, canvas.bounds.bottom - 24), 36)
            canvas.plate(badge, SOLID)
            canvas.picture("icons/mute", badge.grown(-7), CREAM)
        self.window.show(canvas.items)
        canvas.work_ahead()
        self._is_stale = canvas.rough_cards > 0
