"""The open screens, and the flow that goes through them.

A flow is a generator that asks one screen after another for its result. When the controller moves to the
title, a table or the results, the flow is dropped wherever it is, and that scene's flow begins.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from gofish._base.jobs import Job, finish
from gofish._base.language import N_, Plural, _
from gofish._controller.commands import Command, Do, Phase
from gofish._controller.controller import Controller
from gofish._family.people import Family
from gofish._phones import room as rooms
from gofish._storage.game_file import read_game
from gofish._storage.reading import BadFile
from gofish._text.phrases import joined, play_without
from gofish._ui.geometry import Point
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services, work_on
from gofish._ui.screens import dialog as dialogs
from gofish._ui.screens import grown_ups, lobby

if TYPE_CHECKING:
    from gofish._ui.screens.table import TableScreen

R = TypeVar("R")
# It yields True while it waits for the player, and None between the steps of its work.
Flow = Generator[bool | None, None, R]
_TRY_EVERY = 2.0  # seconds
_BANNER_TIME, _NEWS_TIME = 15.0, 5.0  # seconds
_NO_DECK_NOW = N_("A deck cannot be made during a game on phones. Drop the files again afterwards.")
_MORE_NOTICES = Plural("There is {count} more like it.", "There are {count} more like it.")


class Navigator:
    def __init__(
        self,
        services: Services,
        controller: Controller,
        flow_for: Callable[[Navigator], Flow[None]],
        on_drop: Callable[[Navigator, list[Path], Point | None], Flow[None]],
    ) -> None:
        self.services, self.controller, self.stores = services, controller, controller.stores
        self.screens: list[Screen[Any]] = []  # from the bottom up
        self.room: rooms.Room | None = None  # only while somebody plays on a phone
        self.wake = threading.Event()  # ends the main loop's sleep when a phone has spoken
        self.table: TableScreen | None = None  # this scene's, once it is up. It may be under others
        self.banner = ""  # a notice, while people play on phones and nobody may be here to close a dialog
        self.is_running = True
        self.has_told_of_fonts = False
        self._flow_for, self._flow, self._scene = flow_for, flow_for(self), controller.scene
        self._on_drop, self._dropped = on_drop, list[Path]()
        self._dropped_at: Point | None = None
        self.importing: list[Path] | None = None  # while a deck is being made: the files still to be read
        self.chores: list[Iterator[None]] = []  # work that outlives the page that began it
        self._is_waiting = False
        self._tried_at = self._banner_until = 0.0
        self._in_banners = self._news_told = (
            0  # how many of the notices, and of the comings and goings, have been
        )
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

    def keep_time(self, seconds: float) -> bool:
        """Give the controller the time, and the table each step. Says whether there is anything to draw."""
        controller, table = self.controller, self.table
        if table is None or self.is_moving_on or controller.phase is not Phase.PLAYING:
            return False
        has_changed = table.director.update(seconds)
        self.pass_on(table)
        while step := controller.tick(seconds):
            table.director.show(step)
            self.pass_on(table)
            has_changed, seconds = True, 0
        return has_changed

    def follow_the_notices(self, now: float) -> bool:
        """Says whether the banner has changed. A notice also gets its dialog, once the phones are gone."""
        before, notices = self.banner, self.stores.notices
        news, self._news_told = self.controller.news[self._news_told :], len(self.controller.news)
        if self.room and (fresh := notices[self._in_banners :] + [each.text for each in news]):
            lasts = _BANNER_TIME if notices[self._in_banners :] else _NEWS_TIME
            self.banner, self._banner_until = _told(fresh), now + lasts
            self.services.reader.announce(self.banner)
        elif now > self._banner_until or not self.room:
            self.banner = ""
        self._in_banners = len(notices) if self.room else 0
        return self.banner != before

    def work(self) -> None:
        """Do a frame's share of the way to the next screen."""
        if self.is_busy:
            work_on(self._steps())

    def finish_work(self) -> None:
        finish(self._steps())

    def work_in_background(self) -> bool:
        """Says whether there is more to do."""
        if self.chores and work_on(self.chores[0]):
            del self.chores[0]
        return bool(self.chores) or not (self.is_busy or work_on(self.controller.record.background))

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

    def take_file(self, path: Path, at: Point | None = None) -> None:
        """One that has been dropped on the window: a saved game, or else something for a deck."""
        if path.suffix.lower() != ".json":
            if not self.room or self.controller.phase in (Phase.CHOOSING, Phase.GATHERING):
                self._dropped, self._dropped_at = [*self._dropped, path], at
            elif _(_NO_DECK_NOW) not in self.stores.notices[self._in_banners :]:
                self.stores.notices.append(_(_NO_DECK_NOW))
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

    def put_away(self) -> None:
        """End the flow. Whatever was being typed is kept."""
        for screen in self.screens:
            screen.keep_the_typing()
            self.pass_on(screen)
        self._flow.close()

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
        """Show it until it gives a result, and attend to whatever comes up meanwhile. None means back."""
        while True:
            yield from self.watch(screen, alone=alone)
            if screen.results:
                return screen.take_result()
            yield from self.attend()

    def watch(self, screen: Screen[Any], *, alone: bool = False) -> Flow[None]:
        """Show it, and pass on its commands until it has a result or there is something to attend to."""
        yield None  # the flow's last command may have moved the controller on
        yield from self.show(screen, alone=alone)
        while True:
            self.pass_on(screen)
            has_a_notice = self.stores.notices and not self.room
            if screen.results or self._claim is not None or self._dropped or has_a_notice:
                break
            screen.tell_change()
            yield True
        yield None

    def attend(self) -> Flow[None]:
        """To a phone that claims a seat, to files that have been dropped on the window, or to the notices."""
        if self._claim is not None:
            yield from self._ask_the_room(self._claim)
        elif self._dropped:
            paths, self._dropped = self._dropped, []
            yield from self._on_drop(self, paths, self._dropped_at)
        elif self.stores.notices and not self.room:
            words, self.stores.notices[:] = _told(self.stores.notices), []
            yield from self.tell(_("Just so you know"), words)

    def during(self, phase: Phase, flow: Flow[None]) -> Flow[bool]:
        """Run it for as long as the phase lasts, which a phone can end. Says whether it ran to its end."""
        with closing(flow):
            while self.controller.phase is phase:
                try:
                    yield next(flow)
                except StopIteration:
                    return True
        return False

    def carry_out(self, command: Command) -> Flow[None]:
        self.controller.send(command)
        yield None  # a long one is worked on here

    def tell(self, title: str, words: str) -> Flow[None]:
        yield from self.ask(dialogs.Dialog(self.services, title, words))

    def deal(self, command: Do) -> Flow[None]:
        """Deal or play again, but first ask about anybody whose phone is away."""
        if not (self.room and self.controller.absent and self.controller.may_send(Do.PLAY_WITHOUT)):
            self.controller.send(command)
            return
        title, words = play_without(self.controller.absent.values()), _("Phone is away")
        if (yield from self.ask(dialogs.Dialog(self.services, title, words, _("Wait"), _("Yes")))):
            self.controller.send(Do.PLAY_WITHOUT)

    def ask_a_grown_up(self, title: str, words: str, agree: str) -> Flow[bool]:
        return bool((yield from self.ask(grown_ups.GrownUpsScreen(self.services, title, words, agree))))

    @property
    def _claim(self) -> int | None:
        """A phone's request for a seat, unless the room is being asked already."""
        claim = self.room.lobby.claim if self.room and not isinstance(self.top, lobby.ClaimDialog) else None
        return claim if claim in self.controller.people else None

    def _ask_the_room(self, person: int) -> Flow[None]:
        assert self.room
        dialog = lobby.ClaimDialog(self.services, self.room.lobby, self.controller.people[person].name)
        is_allowed = None
        try:
            is_allowed = yield from self.ask(dialog)
        finally:  # to play on without answering is to say no
            if self.room and self.room.lobby.claim == person:
                self.room.settle_the_claim(is_allowed=bool(is_allowed))

    def pass_on(self, screen: Screen[Any]) -> None:
        while screen.commands:
            self.controller.send(screen.commands.pop(0))

    def _steps(self) -> Job[None]:
        while self.is_busy:
            self._step()
            yield

    def _step(self) -> None:
        if self.controller.is_busy:
            self.controller.work()
        elif self._scene != self.controller.scene:
            self.put_away()
            self._flow, self._scene, self._is_waiting = self._flow_for(self), self.controller.scene, False
            self.table = None
        else:
            self._is_waiting = bool(next(self._flow))


def _told(notices: list[str]) -> str:
    more = [_MORE_NOTICES.of(len(notices) - 2)] if len(notices) > 3 else notices[2:]
    return joined(*notices[:2], *more)
