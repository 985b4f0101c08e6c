"""The main loop: read input, move on, and draw if anything changed."""

import time
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from gofish._base.language import N_, _, language
from gofish._controller.commands import ChangeSettings, HearWords
from gofish._controller.controller import Controller
from gofish._family.settings import Settings
from gofish._storage.stores import Stores
from gofish._text import saying
from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.homes import WATERS
from gofish._ui.drawing.pictures import Icon
from gofish._ui.flows.title import dropped, flow_for
from gofish._ui.geometry import Box, around
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.sea import TICKS_A_SECOND, sea
from gofish._ui.kit.services import Services
from gofish._ui.navigator import Navigator
from gofish._ui.system import dragging
from gofish._ui.system.heap import trim_heap
from gofish._ui.system.inputs import DOUBLED, Input, Inputs, Key, Press, pending_events
from gofish._ui.system.keyboard import KeyName
from gofish._ui.system.window import Window
from gofish._ui.theme import CREAM, SHADE, SOLID

_BUSY_RATE, _IDLE_RATE = 60, 15  # loops a second
_FASTEST_RATE = 200  # when phones cut the rest between loops short
_STAY_BUSY = 1.0  # seconds at the busy rate after the last change
_LONGEST_STEP = 0.1  # after a stall, motion carries on from where it was
_TRIM_AFTER = 1.0  # seconds from a new size or screen, when the heap is trimmed in the next idle frame
_POINTER_RESTS = 3.0  # seconds, after which it is hidden in full screen
_GAMEPAD_RESTS = 15 * 60.0  # seconds, after which it is no longer in play
_SLOW_JOB = 0.4  # seconds, after which the window says that it is working


class App:
    def __init__(self, stores: Stores, window: Window) -> None:
        self.stores, self.window = stores, window
        self._language = language()  # that of the last frame
        self._changed_at: float | None = None
        self.controller = Controller(stores)
        self.services = Services(stores.household, self.window.surface.size)
        self.navigator = Navigator(self.services, self.controller, flow_for, dropped)
        self.now = 0.0
        self._inputs = Inputs(self.window.pointed_at)
        self._canvas: Canvas | None = None  # the last frame's
        self._sea: Canvas | None = None  # behind it
        self._sea_shown: Hashable = None  # its style, its time and its place
        self._idle_motion: Hashable = None  # the top screen's, in that frame
        self._drawn: Screen[Any] | None = None  # the top screen in the last frame
        self._is_stale = True
        self._typing_at: Box | None = None
        self._is_hidden = self._is_read_aloud = False
        self._last_pressed: Screen[Any] | None = None
        self._busy_for = 0.0
        self._clock = time.monotonic()
        pygame.key.stop_text_input()

    @property
    def settings(self) -> Settings:
        return self.stores.settings.now

    @property
    def top(self) -> Screen[Any]:
        return self.navigator.top

    def open_devices(self) -> None:
        """These are slow to open, so they wait until the first frame is up."""
        # Gamepads first: SDL cannot start two of its parts at once, and sound starts in a thread.
        self._inputs.gamepads.open()
        self.services.audio.open()
        self.services.reader.open()

    def close(self) -> bool:
        """False if a sound device has hung, and SDL cannot be shut down."""
        self.navigator.put_away()
        self.navigator.stop_phones(
            N_("Go Fish has been closed on the computer. Any unfinished game is saved.")
        )
        self.services.reader.close()
        self.window.close()
        return self.services.audio.close()

    def show_first_frame(self) -> None:
        self.navigator.finish_work()
        self.draw()

    def run(self) -> None:
        if not self.stores.is_open:
            self.stores.open()
            self.navigator.refresh_title()
        self.open_devices()
        busy_until, wake = 0.0, self.navigator.wake
        with dragging.while_dragged(lambda: self._move_on(self._tick(), CACHE.made)):
            while self.navigator.is_running:
                seconds, began = self._tick(), self._clock
                if self.step(seconds):
                    busy_until = began + _STAY_BUSY
                # pygame.event.wait() polls, and costs more than this.
                resting_rate = TICKS_A_SECOND if self.services.sea.is_awake else _IDLE_RATE
                period = 1 / (_BUSY_RATE if began < busy_until else resting_rate)
                if self.navigator.room:
                    wake.wait(max(0, began + period - time.monotonic()))
                    period = 1 / _FASTEST_RATE
                time.sleep(max(0, began + period - time.monotonic()))
                wake.clear()
        self.window.desktop.remember()

    def step(self, seconds: float) -> bool:
        """One turn of the loop. Says whether it had anything to do."""
        self.now += seconds
        made = CACHE.made
        for event in pending_events():
            self._on_event(event)
        self._take(self._inputs.repeated(self.now, is_typing=bool(self._typing_at)))
        return self._move_on(seconds, made)

    def _tick(self) -> float:
        """The seconds since the last tick."""
        last, self._clock = self._clock, time.monotonic()
        return self._clock - last

    def _move_on(self, seconds: float, made: int) -> bool:
        """`made` is how many pictures had been drawn when this turn began."""
        self.services.audio.update(seconds)
        self._follow_size()
        if self._is_read_aloud != self.services.reader.is_on:
            self._is_read_aloud = self.services.reader.is_on
            self.top.read_out()
        self._follow_the_voice()
        if room := self.navigator.room:
            # Phones are sent a change in the frame after the one that draws it, which has enough to do.
            room.show()
            self._is_stale |= room.listen()
        # A minimised game waits for its player, unless others are playing it on their phones.
        if not self._is_hidden or self.navigator.room:
            self._is_stale |= self.navigator.keep_time(min(seconds, _LONGEST_STEP))
            if not self.navigator.is_busy:
                self._is_stale |= self.top.update(min(seconds, _LONGEST_STEP))
        self.navigator.update()
        self.navigator.work()
        self._follow_typing()
        self.window.desktop.follow(self.now)
        self._suit_the_sofa()
        self._is_stale |= self.navigator.try_files_again(self.now) | self.navigator.follow_the_notices(
            self.now
        )
        top, is_busy = self.top, self.navigator.is_busy
        self._busy_for = self._busy_for + seconds if is_busy else 0
        is_wanted = top.is_alive and not (
            self.settings.reduced_motion or self._is_hidden or top.holds_the_sea
        )
        has_ticked = self.services.sea.update(seconds, is_wanted=is_wanted)
        if self._is_hidden:
            return False
        is_active = self._is_stale or top is not self._drawn or is_busy
        if is_active or (has_ticked and top.idle_motion != self._idle_motion):
            self.draw()
        elif self._canvas and (has_ticked or self._sea is None):
            self._show(self._canvas)
        # Only a frame that needed nothing new has time to draw ahead.
        is_active |= self.services.ahead.work() if CACHE.made == made else self.services.ahead.has_work
        is_active = is_active or self.navigator.work_in_background()
        if self._changed_at is not None and self.now > self._changed_at + _TRIM_AFTER and not is_active:
            self._changed_at = None
            trim_heap()
        return is_active

    def draw(self) -> None:
        self._follow_language()
        self._follow_size()
        self.window.prepare(self.controller.home)
        page = next(screen for screen in reversed(self.navigator.screens) if not screen.is_overlay)
        canvas = self._canvas = self.services.new_canvas(self._canvas, page.deck)
        page.draw(canvas)
        if self.top.is_overlay:
            canvas.plate(canvas.bounds.grown(2), SHADE, 0)
            self.top.draw(canvas)
        if self._busy_for > _SLOW_JOB:
            canvas.plate(box := around(canvas.bounds.centre, 320, 90), SOLID, 45, CREAM)
            canvas.text(_("One moment…"), box.grown(-24, -8), 30, heading=True)
        if words := self.navigator.banner:
            height = 38 + 26 * (len(words) // 90)
            canvas.plate(
                box := around((canvas.bounds.centre[0], canvas.bounds.bottom - 2 - height / 2), 960, height),
                SOLID,
                19,
                CREAM,
            )
            canvas.text(words, box.grown(-20, -4), 20)
        if self.settings.muted:
            badge = around((canvas.bounds.right - 24, canvas.bounds.bottom - 24), 36)
            canvas.plate(badge, SOLID)
            canvas.picture(Icon.MUTE, badge.grown(-7), CREAM)
        if self._drawn is not self.top:
            self._changed_at = self.now
        if self._drawn and not self.navigator.is_busy:  # the last screen keeps its own backdrop
            self.window.arrive()
        if self._drawn:
            self._show(canvas)
        else:
            self.window.show(canvas.items)  # the first frame does not wait for the sea
        self._idle_motion = self.top.idle_motion
        self._drawn, self._is_stale = self.top, canvas.rough_cards > 0 or self.navigator.is_busy

    def _show(self, canvas: Canvas) -> None:
        shown = canvas.style, self.services.sea.time, self.window.home
        if self._sea is None or self._sea_shown != shown:
            self._sea, self._sea_shown = self.services.new_canvas(self._sea), shown
            sea(self._sea, self.services.sea.time, has_kelp=WATERS[self.window.home].has_kelp)
        self.window.show(self._sea.items + canvas.items)

    def _on_event(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.navigator.is_running = False
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._is_hidden = True
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._is_hidden, self._is_stale = False, True
                self.window.invalidate()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._is_stale = True
                self.window.invalidate()
                self._follow_size()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.services.sea.has_focus = event.type == pygame.WINDOWFOCUSGAINED
                self.services.sea.notice_input()
            case pygame.DROPFILE:
                # A drop does not say where it landed, and another program's drag reports no motion.
                (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self.window.desktop.window.position
                self.navigator.take_file(Path(event.file), self.window.pointed_at((x - left, y - top)))
        self._take(self._inputs.read(event, self.now))

    def _take(self, inputs: Sequence[Input]) -> None:
        for given in inputs:
            self.services.sea.notice_input()
            if not self.navigator.is_busy:
                self._is_stale = True
                self._on_input(given)
                self.navigator.update()
                self._follow_typing()

    def _on_input(self, given: Input) -> None:
        if isinstance(given, Press):
            self.services.by_keys = False
            last, self._last_pressed = self._last_pressed, self.top
            # The second half of a double click must not land on the screen that the first half opened.
            if given.gap < DOUBLED and last is not self.top:
                return
        elif isinstance(given, Key):
            if given.name is KeyName.FULL_SCREEN or (
                given.name is KeyName.LEAVE_FULL_SCREEN and self.settings.full_screen
            ):
                if not self.controller.non_readers.everybody:
                    self._switch("full_screen")
                return
            if given.name == "m" and not self.top.typing_at:
                if self.controller.non_readers and not self.settings.muted:
                    return  # a child depends on the voice, and may press any key
                self._switch("muted")
                self.services.audio.hush()
                self.services.reader.announce(_("Sound off") if self.settings.muted else _("Sound on"))
                return
            self.services.by_keys = True
        self.top.handle(given)

    def _switch(self, setting: str) -> None:
        changes: dict[str, Any] = {setting: not getattr(self.settings, setting)}
        self.controller.send(ChangeSettings(replace(self.settings, **changes)))

    def _follow_the_voice(self) -> None:
        """A question can be left to the ear only while its word can be heard."""
        if (viewer := self.controller.viewer) and viewer.lineup.deck.teaches:
            is_on = self.settings.style_for(viewer.lineup.kind).voice and not self.services.reader.is_on
            lines = saying.every_line(viewer.lineup.deck, language()) if is_on else {}
            heard = frozenset(side for side, line in lines.items() if self.services.audio.can_say(line))
            if heard != self.stores.household.heard:
                self.controller.send(HearWords(heard))

    def _suit_the_sofa(self) -> None:
        """The system takes neither phones nor a gamepad for input, and would blank the table in mid-game."""
        inputs, room = self._inputs, self.navigator.room
        is_in_play = (
            bool(room and room.holders.handsets) or self.now < inputs.gamepad_used_at + _GAMEPAD_RESTS
        )
        if pygame.display.get_allow_screensaver() == is_in_play:
            pygame.display.set_allow_screensaver(not is_in_play)
        shows_pointer = not self.settings.full_screen or self.now < inputs.pointer_used_at + _POINTER_RESTS
        if pygame.mouse.get_visible() != shows_pointer:
            pygame.mouse.set_visible(shows_pointer)

    def _follow_typing(self) -> None:
        """Text input is on only in a name, or an input method would swallow the table's keys."""
        if self._typing_at != (field := self.top.typing_at):
            self._typing_at = field
            if field:
                # An input method shows its choices beside this.
                pygame.key.set_text_input_rect(self.window.in_points(field))
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()

    def _follow_language(self) -> None:
        if self._language != language():
            self._language = language()
            CACHE.clear()  # the cards have letters on them
            self.window.desktop.window.title = _("Go Fish")
            self.controller.reword()
            for screen in self.navigator.screens:
                screen.reworded()

    def _follow_size(self) -> None:
        if self.window.surface.size != self.services.size:
            self.services.size, self._changed_at, self._is_stale = self.window.surface.size, self.now, True
            for screen in self.navigator.screens:
                screen.resized()
