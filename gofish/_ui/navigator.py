"""The open screens, and the flow that goes through them.

A flow is a generator that asks one screen after another for its result. When the controller moves to the
title, a table or the results, the flow is dropped wherever it is, and that scene's flow begins.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, TypeVar

from gofish._base.jobs import Job, finish
from gofish._base.language import Plural, _
from gofish._controller.commands import Do, Phase
from gofish._controller.controller import Controller
from gofish._family.people import Family
from gofish._phones import room as rooms
from gofish._storage.game_file import read_game
from gofish._storage.reading import BadFile
from gofish._text.phrases import joined
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services, work_on
from gofish._ui.screens import dialog as dialogs
from gofish._ui.screens import grown_ups, lobby

R = TypeVar("R")
# It yields True while it waits for the player, and None between the steps of its work.
Flow = Generator[bool | None, None, R]
_TRY_EVERY = 2.0  # seconds
_MORE_NOTICES = Plural("There is {count} more like it.", "There are {count} more like it.")


class Resumed(Exception):
    """The game has gone on, by a phone's doing, so whatever is open over the table closes."""


class Navigator:
    def __init__(
        self,
        services: Services,
        controller: Controller,
        flow_for: Callable[[Navigator], Flow[None]],
        on_drop: Callable[[Navigator, list[Path]], Flow[None]],
    ) -> None:
        self.services, self.controller, self.stores = services, controller, controller.stores
        self.screens: list[Screen[Any]] = []  # from the bottom up
        self.room: rooms.Room | None = None  # only while somebody plays on a phone
        self.wake = threading.Event()  # ends the main loop's sleep when a phone has spoken
        self.is_running = True
        self.has_told_of_fonts = False
        self._flow_for, self._flow, self._scene = flow_for, flow_for(self), controller.scene
        self._on_drop, self._dropped = on_drop, list[Path]()
        self._is_waiting = False
        self._tried_at = 0.0
        self.finish_work()

    @property
    def top(self) -> Screen[Any]:
        return self.screens[-1]

    @property
    def family(self) -> Family:
        return self.stores.people.now

    @property
    def is_busy(self) -> bool:
        """The next screen is on its way, and until it comes the last one stands still."""
        return self.is_moving_on or not self._is_waiting

    @property
    def is_moving_on(self) -> bool:
        return self.controller.is_busy or self._scene != self.controller.scene

    def update(self) -> None:
        """Take the top screen's commands, and its result if it has one."""
        if not self.is_busy:
            self._step()

    def work(self) -> None:
        """Do a frame's share of the way to the next screen."""
        if self.is_busy:
            work_on(self._steps())

    def finish_work(self) -> None:
        finish(self._steps())

    def work_in_background(self) -> bool:
        """Says whether there is more to do."""
        return not self.is_busy and not work_on(self.controller.record.background)

    def try_files_again(self, now: float) -> bool:
        """Says whether there is anything new to show."""
        if not self.stores.folder.is_behind or now < self._tried_at + _TRY_EVERY or self.is_busy:
            return False
        self._tried_at, is_news = now, self.stores.try_again()
        if is_news:
            self.refresh_title()
        return is_news

    def refresh_title(self) -> None:
        if self.controller.phase is Phase.CHOOSING and len(self.screens) == 1:
            self.controller.send(Do.LEAVE)

    def take_file(self, path: Path) -> None:
        """One that has been dropped on the window: a saved game, or else something for a deck."""
        if path.suffix.lower() != ".json":
            self._dropped.append(path)
            return
        try:
            self.controller.open_from_outside(read_game(path))
        except BadFile as error:
            self.stores.notices.append(_("{path} cannot be opened: {cause}.").format(path=path, cause=error))

    def start_phones(self) -> Flow[rooms.Room]:
        """The same server goes on from one game to the next, so that nobody scans again."""
        yield None
        self.room = self.room or rooms.Room(self.controller, self.stores.phones(), self.wake)
        self.room.listen()
        return self.room

    def stop_phones(self, why: str) -> None:
        if self.room:
            self.room.close(why)
        self.room = None

    def show(self, screen: Screen[Any], *, alone: bool = False) -> Flow[None]:
        """Open a screen, or go back to it if it is open. With `alone`, it takes the place of all others."""
        if screen not in self.screens:
            screen.is_on_top = True
            if self.screens:  # the first frame is drawn at once
                yield from self.services.prepare(screen.draw, screen.deck)
                yield None
                screen.resized()  # the window may have changed meanwhile
                self.top.is_on_top = False
                self.top.left_the_top()
            if alone:
                self.services.ahead.clear()
                self.screens.clear()
            self.screens.append(screen)
        elif screen is self.top:
            return
        del self.screens[self.screens.index(screen) + 1 :]
        self.services.audio.hush()
        screen.is_on_top = True
        screen.came_to_top()

    def ask(self, screen: Screen[R], *, alone: bool = False) -> Flow[R | None]:
        """Show it, and pass on its commands until it gives a result. None means back."""
        yield None  # the flow's last command may have moved the controller on
        while True:
            yield from self.show(screen, alone=alone)
            self.controller.send(Do.PAUSE if len(self.screens) > 1 else Do.RESUME)
            while True:
                while screen.commands:
                    self.controller.send(screen.commands.pop(0))
                self._follow_the_phones(screen)
                if screen.results or self.stores.notices or self._dropped or self._claim is not None:
                    break
                screen.tell_change()
                yield True
            yield None
            if screen.results:
                result, screen.results = screen.results[0], []
                return result
            if self._dropped:
                paths, self._dropped = self._dropped, []
                yield from self._on_drop(self, paths)
                continue
            if self._claim is not None:
                yield from self._ask_the_room(self._claim)
                continue
            notices, self.stores.notices[:] = list(self.stores.notices), []
            more = [_MORE_NOTICES.of(len(notices) - 2)] if len(notices) > 3 else notices[2:]
            yield from self.tell(_("Just so you know"), joined(*notices[:2], *more))

    def tell(self, title: str, words: str) -> Flow[None]:
        yield from self.ask(dialogs.Dialog(self.services, title, words))

    def ask_a_grown_up(self, title: str, words: str, agree: str) -> Flow[bool]:
        return bool((yield from self.ask(grown_ups.GrownUpsScreen(self.services, title, words, agree))))

    @property
    def _claim(self) -> int | None:
        """A phone's request for a seat, unless the room is being asked already."""
        return self.room.lobby.claim if self.room and not self.top.must_be_answered else None

    def _ask_the_room(self, person: int) -> Flow[None]:
        assert self.room
        dialog = lobby.ClaimDialog(self.services, self.room.lobby, self.controller.people[person].name)
        is_allowed = yield from self.ask(dialog)
        if self.room and self.room.lobby.claim == person:
            self.room.settle_the_claim(is_allowed=bool(is_allowed))

    def _follow_the_phones(self, screen: Screen[Any]) -> None:
        """A phone can pause and resume. A message is never taken away unread."""
        phase, is_at_the_bottom = self.controller.phase, len(self.screens) == 1
        if is_at_the_bottom and phase is Phase.PAUSED:
            screen.back()
        elif screen.waits_for_phones and phase is Phase.PAUSED:
            raise Resumed  # the last phone came while this screen was being drawn, or was covered
        elif not is_at_the_bottom and phase is Phase.PLAYING and not self.is_moving_on:
            if not screen.must_be_answered:
                raise Resumed
            self.controller.send(Do.PAUSE)

    def _steps(self) -> Job[None]:
        while self.is_busy:
            self._step()
            yield

    def _step(self) -> None:
        if self.controller.is_busy:
            self.controller.work()
        elif self._scene != self.controller.scene:
            self._flow, self._scene, self._is_waiting = self._flow_for(self), self.controller.scene, False
        else:
            self._is_waiting = bool(next(self._flow))
