"""Carries out what the screens ask for, and hands each new screen what it needs.

Only this and the host hold a game. Screens are imported late, so that the title loads no more than its own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gofish._language import Plural, _
from gofish._match import deals
from gofish._match.presets import PRESETS, next_lineup, story_for
from gofish._rules.lineup import GameKind
from gofish._rules.saved_game import SavedGame
from gofish._rules.summary import Summary
from gofish._settings import Settings
from gofish._storage.folder import cause
from gofish._storage.game_file import read_game
from gofish._storage.reading import BadFile
from gofish._storage.stores import Stores
from gofish._ui.drawing.art import icon_png
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.stack import Stack
from gofish._ui.routes import Go, OpenPastGame, PastGames, Request
from gofish._ui.screens.title import TitleScreen
from gofish._ui.system.heap import trim_heap
from gofish._words.phrases import joined, no_font

if TYPE_CHECKING:
    from gofish._ui.host import Host

_MORE_NOTICES = Plural("There is {count} more like it.", "There are {count} more like it.")


class Navigator:
    def __init__(self, services: Services, stores: Stores) -> None:
        self._services, self._stores, self._games = services, stores, stores.games
        self.stack = Stack(services)
        self.is_running = True
        self.seed: int | None = None  # for the computers; left unset, every game differs
        self.host: Host | None = None
        self._finished: SavedGame | None = None  # the game whose results or review are open
        self._if_agreed: Callable[[], None] | None = None
        self._job: Iterator[None] | None = None
        self._has_told_of_fonts = False
        self._title()

    @property
    def is_busy(self) -> bool:
        """The next screen is on its way, and until it comes the last one stands still."""
        return self._job is not None

    def update(self) -> None:
        """Carry out what the top screen has asked for."""
        screen = self.stack.top
        while screen.requests:
            self._carry_out(screen.requests.pop(0))

    def work(self) -> None:
        """Do a frame's share of any long job, and then show any notices."""
        if self._job and work_on(self._job):
            self._job = None
        if self._stores.notices and not self._job:
            notices = self._stores.notices
            more = [_MORE_NOTICES.of(len(notices) - 2)] if len(notices) > 3 else notices[2:]
            self._tell(_("Just so you know"), joined(*notices[:2], *more))
            notices.clear()

    def open_file(self, path: Path) -> None:
        try:
            self.open_game(read_game(path))
        except BadFile as error:
            self._stores.notices.append(_("{path} cannot be opened: {cause}.").format(path=path, cause=error))

    def open_game(self, saved: SavedGame) -> None:
        """A game from outside. One that is already over is only looked at, and not counted."""
        if saved.is_finished:
            self._job = self._results(saved)
        else:
            self._games.begin(saved := replace(saved, started=saved.started or deals.now()))
            self._sit_down(saved)

    def start(self, saved: SavedGame) -> None:
        """Deal a fresh game. Whatever was in progress goes to the history."""
        self._games.begin(saved)
        # The title's Little ones is at a table of its own, and leaves the family's first turn alone.
        if not PRESETS[saved.lineup.kind].has_own_style or saved.lineup.kind is self._settings.game:
            self._stores.settings.save(
                replace(self._settings, first_seat=(saved.dealer + 2) % len(saved.seats))
            )
        self._sit_down(saved, from_the_deal=True)

    @property
    def _settings(self) -> Settings:
        return self._stores.settings.now

    def _carry_out(self, request: Request) -> None:
        match request:
            case Go.BACK:
                self.stack.pop()
            case Go.AGREE if self._if_agreed:
                self.stack.pop()
                self._if_agreed()
            case Go.TITLE:
                self._title()
            case Go.QUIT:
                self.is_running = False
            case Go.CONTINUE if self._games.current:
                self._sit_down(self._games.current)
            case Go.NEW_GAME:
                self._deal(deals.new_deal(self._settings))
            case Go.LITTLE_ONES:
                self._little_ones()
            case Go.PLAY_AGAIN if self._finished:
                self._deal(deals.rematch(self._finished, self._settings))
            case Go.SAME_DEAL if self._finished:
                self._deal(deals.same_deal(self._finished))
            case Go.REVIEW if self._finished:
                self._job = self._review(self._finished)
            case Go.DEAL_AGAIN if self.host:
                self._deal(deals.redeal(self.host.match.saved, self._settings))
            case Go.GIVE_UP:
                self._giving_up(self._give_up)
            case Go.RESULTS if self.host:
                self._job = self._play_to_the_end(self.host)
            case Go.ADD_SHORTCUT:
                self._add_shortcut()
            case Go.CLEAR_RECORD:
                words = _("This deletes every finished game for good, with everybody's figures.")
                self._ask(_("Clear the record?"), words, _("Clear it"), self._clear_record)
            case OpenPastGame(summary):
                self._open_past_game(summary)
            case Go() | PastGames():
                self._job = self._open_page(request)
            case _ if self.host:
                self.host.carry_out(request)

    def _open_page(self, request: Go | PastGames) -> Iterator[None]:
        """The screens that go on top of another, and only need to be made."""
        from gofish._ui.screens import how_to_play, log, past_games, pause, record, set_up, settings

        yield
        services, host, enter = self._services, self.host, self.stack.enter
        playing = host.viewer.lineup if host else None
        match request:
            case Go.SET_UP:
                yield from enter(set_up.SetUpScreen(services))
            case Go.SETTINGS:
                yield from enter(settings.SettingsScreen(services, playing))
            case Go.HOW_TO_PLAY:
                yield from enter(
                    how_to_play.HowToPlayScreen(services, playing or next_lineup(self._settings))
                )
            case Go.RECORD:
                yield from enter(record.RecordScreen(services, self._games.history.read()))
            case PastGames(summaries):
                yield from enter(past_games.PastGamesScreen(services, summaries))
            case Go.PAUSE if host:
                yield from enter(pause.PauseScreen(services, host.viewer, is_over=host.match.is_over))
            case Go.LOG if host:
                yield from enter(
                    log.LogScreen(
                        services, story_for(host.viewer.lineup, self._settings), host.viewer.room.history
                    )
                )

    def _title(self) -> None:
        self.host = None
        current = self._games.current
        self.stack.show(TitleScreen(self._services, current.lineup if current else None))

    def _sit_down(self, saved: SavedGame, *, from_the_deal: bool = False) -> None:
        def job() -> Iterator[None]:
            from gofish._ui.host import open_match

            yield
            from gofish._ui.screens.table import TableScreen

            yield
            trim_heap()
            yield
            self.host = yield from open_match(saved, self._games, seed=self.seed, from_the_deal=from_the_deal)
            yield
            yield from self.stack.enter(TableScreen(self._services, self.host.viewer), alone=True)
            if not self._has_told_of_fonts and not all(map(can_draw, saved.lineup.names)):
                self._has_told_of_fonts = True
                self._stores.notices.append(no_font())

        self._job = job()

    def _play_to_the_end(self, host: Host) -> Iterator[None]:
        yield from host.match.play_on()
        if host.match.is_over:
            yield from self._results(host.match.saved)

    def _results(self, saved: SavedGame) -> Iterator[None]:
        from gofish._match.reviewer import outcome
        from gofish._ui.screens.results import ResultsScreen

        yield
        found = outcome(saved)
        yield
        self.host, self._finished = None, saved
        yield from self.stack.enter(ResultsScreen(self._services, found), alone=True)

    def _review(self, saved: SavedGame) -> Iterator[None]:
        from gofish._match.reviewer import steps
        from gofish._ui.screens.review import ReviewScreen

        yield
        if self._games.is_being_played(saved):
            words = _("A review shows every hand, so finish the game that has these cards first.")
            self._tell(_("This deal is being played"), words)
            return
        yield
        self._finished, story = saved, story_for(saved.lineup, self._settings)._replace(you=None)
        yield from self.stack.enter(
            ReviewScreen(self._services, saved.lineup, len(saved.asks), steps(saved, story))
        )

    def _open_past_game(self, summary: Summary) -> None:
        if summary.is_finished:
            if saved := self._games.history.open(summary.files[0]):
                self._job = self._review(saved)
        elif saved := self._games.resume(summary):
            self._sit_down(saved)

    def _little_ones(self) -> None:
        """A child cannot read a question: their game carries on, and anybody else's is put away safely."""
        current = self._games.current
        if current and current.lineup.kind is GameKind.LITTLE_ONES:
            self._sit_down(current)
        else:
            self.start(deals.new_deal(deals.little_table(self._settings)))

    def _deal(self, saved: SavedGame) -> None:
        self._giving_up(lambda: self.start(saved))

    def _giving_up(self, then: Callable[[], None]) -> None:
        if self._games.current is None:
            then()
        else:
            words = _("It is not finished. If you give it up, it is put away under Record, in Past games.")
            self._ask(_("Give up the game in progress?"), words, _("Give it up"), then)

    def _give_up(self) -> None:
        self._games.give_up()
        self._title()

    def _clear_record(self) -> None:
        def job() -> Iterator[None]:
            yield from self._games.clear()
            self.stack.pop()
            yield from self._open_page(Go.RECORD)

        self._job = job()

    def _add_shortcut(self) -> None:
        from gofish import _shortcut

        try:
            _shortcut.add(icon_png)
        except OSError as error:
            self._tell(_("The shortcut was not added"), cause(error))
        else:
            self._stores.settings.save(replace(self._settings, shortcut_offered=True))
            self._tell(_("Shortcut added"), _shortcut.where_to_look())

    def _tell(self, title: str, words: str) -> None:
        from gofish._ui.screens.dialog import Dialog

        self.stack.push(Dialog(self._services, title, words))

    def _ask(self, title: str, words: str, agree: str, then: Callable[[], None]) -> None:
        from gofish._ui.screens.dialog import Dialog

        self._if_agreed = then
        self.stack.push(Dialog(self._services, title, words, _("Keep it"), agree))
