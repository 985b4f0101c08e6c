"""Passes each request of a screen to its flow, and steps that across frames.

The flows are imported late, so that the title loads no more than its own.
"""

from itertools import chain
from pathlib import Path

from gofish._base.language import Plural, _
from gofish._rules.saved_game import SavedGame
from gofish._storage.stores import Stores
from gofish._text.phrases import joined
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.kit.services import Services, work_on
from gofish._ui.routes import FAMILY, MENUS, FamilyRequest, Go, MatchRequest, Request
from gofish._ui.screens.title import TitleScreen

_TRY_EVERY = 2.0  # seconds
_MORE_NOTICES = Plural("There is {count} more like it.", "There are {count} more like it.")


class Navigator:
    def __init__(self, services: Services, stores: Stores) -> None:
        self.flow = Flow(services, stores)
        self.stack = self.flow.stack
        self.is_running = True
        self._job: Steps | None = None
        self._tried_at = 0.0
        self.flow.background = self._housekeeping()
        self.flow.show_title()

    @property
    def is_busy(self) -> bool:
        """The next screen is on its way, and until it comes the last one stands still."""
        return self._job is not None

    def update(self) -> None:
        """Take what the top screen has asked for."""
        flow, screen = self.flow, self.stack.top
        while screen.requests:
            request = screen.requests.pop(0)
            if isinstance(request, MatchRequest):
                if flow.host:
                    flow.host.carry_out(request)
                    if flow.host.match.fault and not self.is_busy:
                        self._queue(self._carry_out(Go.STAND_IN))
            elif request is Go.QUIT:
                self.is_running = False
            else:
                self._queue(self._carry_out(request))

    def work(self) -> None:
        """Do a frame's share of any long job, and then show any notices."""
        if self._job and work_on(self._job):
            self._job = None
        if (notices := self.flow.stores.notices) and not self._job:
            more = [_MORE_NOTICES.of(len(notices) - 2)] if len(notices) > 3 else notices[2:]
            self.flow.tell(_("Just so you know"), joined(*notices[:2], *more))
            notices.clear()

    def reword(self) -> None:
        """The language has changed."""
        flow = self.flow
        if flow.host:
            flow.host.viewer.lineup = lineup = flow.family.shown(flow.host.match.saved.lineup)
            if flow.room:
                flow.room.rename(lineup)
        for screen in self.stack.screens:
            screen.reworded()

    def try_held_files(self, now: float) -> bool:
        """Says whether there is anything new to show."""
        if not self.flow.stores.folder.was_held or now < self._tried_at + _TRY_EVERY or self.is_busy:
            return False
        self._tried_at, is_news = now, self.flow.stores.try_again()
        if is_news and isinstance(self.stack.top, TitleScreen):
            self.flow.show_title()
        return is_news

    def hear_phones(self) -> bool:
        """Says whether anything that the window shows of them has changed."""
        if self.flow.room is None:
            return False
        from gofish._ui.flows import phones

        return phones.hear(self.flow, self.flow.room, is_busy=self.is_busy)

    def show_phones(self) -> None:
        if self.flow.room:
            from gofish._ui.flows import phones

            phones.show(self.flow, self.flow.room)

    def work_in_background(self) -> bool:
        """Says whether there is more to do."""
        return not self.is_busy and not work_on(self.flow.background)

    def open_file(self, path: Path) -> None:
        from gofish._ui.flows import playing

        self._queue(playing.open_file(self.flow, path))

    def open_game(self, saved: SavedGame, *, phones: bool = False) -> None:
        from gofish._ui.flows import playing

        self._queue(playing.open_game(self.flow, saved, on_phones=phones))

    def start(self, saved: SavedGame) -> None:
        from gofish._ui.flows import starting

        self._queue(starting.start(self.flow, saved))

    def _queue(self, job: Steps) -> None:
        self._job = chain(self._job, job) if self._job else job

    def _carry_out(self, request: Request) -> Steps:
        flow = self.flow
        if request is Go.AGREE and flow.if_agreed:
            self.stack.pop()
            yield from flow.if_agreed()
        elif request is Go.BACK and len(self.stack.screens) > 2:
            self.stack.pop()
        elif request is Go.TITLE or (request is Go.BACK and isinstance(self.stack.screens[0], TitleScreen)):
            # Made afresh, as the games that it offers may have changed.
            focus = self.stack.screens[0].focus
            flow.show_title()
            self.stack.top.focus = focus if request is Go.BACK else None
        elif request is Go.BACK:
            self.stack.pop()
        elif isinstance(request, FamilyRequest) or request in FAMILY:
            from gofish._ui.flows import family

            yield
            yield from family.carry_out(flow, request)
        elif request in MENUS:
            from gofish._ui.flows import menus

            yield
            yield from menus.carry_out(flow, request)
        else:
            from gofish._ui.flows import playing

            yield
            yield from playing.carry_out(flow, request)

    def _housekeeping(self) -> Steps:
        stores = self.flow.stores
        yield from stores.games.removed.expire()
        if not stores.people.now.has_read_history or stores.games.history.needs_indexing:
            from gofish._controller.record import read_history

            yield from read_history(stores)
