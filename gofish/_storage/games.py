"""The games' store: the one in progress, and the history. Nothing here raises: trouble becomes a notice."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gofish._base.jobs import Job
from gofish._base.language import _
from gofish._family.people import Household
from gofish._rules.deals import rematch, series_goes_on
from gofish._rules.saved_game import SavedGame
from gofish._rules.summary import Removal, Summary
from gofish._storage.bin import Bin
from gofish._storage.folder import Folder, cause
from gofish._storage.game_file import dumps, read_own_game
from gofish._storage.history import History, summary_of
from gofish._storage.reading import BadFile

_WAITING_READ = 24  # how many waiting games are offered; older ones are still among the past games


class _Outgoing(NamedTuple):
    game: SavedGame
    waiting: bool = False


class GameStore:
    def __init__(self, folder: Folder, household: Household) -> None:
        """Until `open` finds which running copy of the game this is, `current` is the first copy's game."""
        self._folder, self._household = folder, household
        self.history, self.bin = History(folder), Bin(folder.path)
        self._path = folder.path / "current.json"
        # Games that must be in the history before the current file may be written over.
        self._outgoing: list[_Outgoing] = []
        # A history file that holds the game in progress while the current file cannot be written.
        self._spare: str | None = None
        self._spared: SavedGame | None = None  # what the spare file holds
        self._is_behind = False  # the last write failed
        self._unindexed: list[str] = []
        self._filed: SavedGame | None = None  # the game that was finished last
        self.current = self.history.open(self._path.name)

    def open(self) -> None:
        self._path = self._folder.own_file("current")
        self.history.refile()
        self.current = self.history.open(self._path.name)
        if self.current and self.current.is_finished:
            self._outgoing += self._left_by(self.current)
            self.current = self._next_in_series(self.current)
            self._write(self.current)
        self.adopt_strays()

    def try_again(self) -> bool:
        """Retry any failed read or write. Returns whether an unreadable game has now been read."""
        found = self.history.open(self._path.name) if self._folder.is_unread(self._path) else None
        if found:
            self._put_away(found)
        if self._outgoing or self._is_behind:
            self._write(self.current)
        return found is not None

    def begin(self, saved: SavedGame) -> bool:
        """Make this the game in progress. The one before waits in the history, if it is worth keeping."""
        if self.current and not _goes_on_from(self.current, saved):
            self._put_away(self.current)
        return self.save(saved)

    def save(self, saved: SavedGame) -> bool:
        self.current = saved
        return self._write(saved)

    def finish(self, saved: SavedGame) -> SavedGame:
        """Add the game to the history, and return it with its `order` set.

        If its series goes on, the next game is dealt. Otherwise the current file keeps the finished game,
        whose `order` shows that it is already in the history.
        """
        filed = self._filed = replace(saved, order=self.history.next_order())
        self._outgoing.append(_Outgoing(filed))
        self.current = self._next_in_series(saved)
        self._write(self.current or filed)
        return filed

    def amend(self, saved: SavedGame) -> None:
        """The rules end a game before the table has shown its last ask, so answers can still come after."""
        if self._filed and self._filed.playing == saved.playing:
            self._outgoing.append(_Outgoing(filed := replace(self._filed, answers=saved.answers)))
            self._write(self.current or filed)

    def give_up(self) -> None:
        """Move the game in progress to the history, where it is no longer offered."""
        if self.current:
            self._outgoing += self._left_by(self.current, waiting=False)
        self.current = None
        self._write(None)

    def forget_the_deal(self) -> None:
        """The next game takes the place of one that has been dealt, but not begun."""
        if self.current and not self.current.asks:
            self.current = None

    def unfinished(self) -> list[Summary]:
        """The game in progress, and then those that are waiting, the latest first."""
        games = {self._path.name: self.current} if self.current and not self.current.is_finished else {}
        for file in self.history.waiting()[:_WAITING_READ]:
            if (saved := self.history.open(file)) and not saved.is_finished:
                # A crash in the middle of changing games leaves one in both places.
                if any(_goes_on_from(saved, kept) for kept in games.values()):
                    with suppress(OSError):
                        self.history.remove(file)
                else:
                    games[file] = saved
        return [summary_of(file, saved) for file, saved in games.items()]

    def read(self) -> Job[list[Summary]]:
        """Every game in the history, followed by the game in progress."""
        games = yield from self.history.read()
        if current := self.current:
            playing = current.playing
            games = [game for game in games if game.playing != playing] + [
                summary_of(self._path.name, current)
            ]
        return games

    def resume(self, summary: Summary) -> SavedGame | None:
        """Make an unfinished game the one in progress."""
        if self._path.name in summary.files:
            return self.current
        saved = self.history.open(summary.files[0])
        if saved is None:
            self._folder.notices.append(_("That game is no longer there. Another window may have it."))
            return None
        saved = replace(saved, practice=summary.lineup.practice)
        if self.begin(saved):
            with self._folder.saving():
                self.history.remove(*summary.files)
        return saved

    def index_new_games(self) -> Job[None]:
        while self._unindexed:
            yield
            self.history.index(self._unindexed.pop())

    def is_being_played(self, finished: SavedGame) -> bool:
        """Whether the deal is in play again, here or in another copy, or was begun since and put away."""
        if any(game.id == finished.id and not game.is_finished for game in self._in_progress()):
            return True
        later = (game for game in self.history.playings_of(finished.id) if not game.is_finished)
        return any(game.practice or game.started > finished.started for game in later)

    def remove(self, summary: Summary) -> Job[None]:
        """Move one game, finished or not, to the bin. It can be restored until the bin is emptied."""
        with self._changing():
            files = summary.files
            if self.current and self._path.name in files:
                files = (self.history.add(self.current, waiting=True),)
                self.current = None
                self._write(None)
            yield from self.bin.take(files)

    def clear(self) -> Job[None]:
        """Remove every finished game."""
        self.adopt_strays()
        self._write(self.current)
        games = [game for game in (yield from self.history.read()) if game.is_finished]
        with self._changing():
            yield from self.bin.take((file for game in games for file in game.files), len(games))
            self.history.forget_index()

    def restore(self, removal: Removal) -> Job[None]:
        with self._changing():
            yield from self.bin.restore(removal)

    def empty_bin(self) -> Job[None]:
        with self._changing():
            yield from self.bin.empty()

    def playings_of(self, deal: str) -> list[SavedGame]:
        """Every game here that has that deal's id."""
        known = (self.current, *(outgoing.game for outgoing in self._outgoing))
        return [game for game in known if game and game.id == deal] + self.history.playings_of(deal)

    def adopt_strays(self) -> None:
        """Take over the games of copies that have closed, and any duplicate current file from a sync tool."""
        for path in self._other_current_files():
            with suppress(OSError), self._claim(path) as is_stray:
                # current.json is left for whichever copy of the game next runs as the first.
                if (
                    is_stray
                    and path.stem != "current"
                    and (saved := self.history.open(path.name))
                    and self._adopt(saved)
                ):
                    self._folder.remove(path)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            notice = _("The games in {folder} cannot be moved: {cause}.")
            self._folder.notices.append(notice.format(folder=self._folder.path, cause=cause(error)))

    def _put_away(self, saved: SavedGame) -> None:
        following = self._next_in_series(saved)
        self._outgoing += self._left_by(saved) + ([_Outgoing(following, waiting=True)] if following else [])

    def _next_in_series(self, saved: SavedGame) -> SavedGame | None:
        if saved.is_finished and series_goes_on(saved):
            return rematch(saved, self._household.settings.rules)
        return None

    def _write(self, saved: SavedGame | None) -> bool:
        """Add the outgoing games to the history, then write `saved` as the current file. None deletes it."""
        self._is_behind = True
        with self._folder.saving():
            self._file_outgoing()
            try:
                if saved:
                    self._folder.write(self._path, dumps(saved))
                else:
                    self._folder.remove(self._path)
            except OSError:
                self._keep_spare(self.current)
                raise
            self._keep_spare(None)
            self._is_behind = False
            return True
        return False

    def _file_outgoing(self) -> None:
        while self._outgoing:
            game, waiting = self._outgoing[0]
            self._unindexed.append(self.history.add(game, waiting=waiting))
            del self._outgoing[0]

    def _keep_spare(self, saved: SavedGame | None) -> None:
        if saved == self._spared:
            return
        file = self.history.add(saved, waiting=True) if saved else None
        old, self._spare, self._spared = self._spare, file, saved
        if old and old != file:
            self.history.remove(old)

    def _left_by(self, saved: SavedGame, *, waiting: bool = True) -> list[_Outgoing]:
        """What to add to the history when this game is replaced: nothing if it is there or hardly begun."""
        if saved.is_finished:
            return [] if saved.order else [_Outgoing(replace(saved, order=self.history.next_order()))]
        return [_Outgoing(saved, waiting)] if saved.is_worth_keeping else []

    def _in_progress(self) -> Iterator[SavedGame]:
        yield from filter(None, (self.current, *(outgoing.game for outgoing in self._outgoing)))
        for path in self._other_current_files():
            with suppress(OSError, BadFile), self._claim(path) as is_stray:
                if not is_stray or path.stem == "current":
                    yield read_own_game(path)

    def _other_current_files(self) -> list[Path]:
        with suppress(OSError):
            paths = self._folder.path.glob("current*.json")
            return sorted(path for path in paths if path != self._path)
        return []

    def _claim(self, current_file: Path) -> AbstractContextManager[bool]:
        """Gives False if a running copy of the game is using the file."""
        owner = re.fullmatch(r"current(?:-([2-9]|[1-9][0-9]+))?", current_file.stem)
        return self._folder.claim(int(owner[1] or 1)) if owner else nullcontext(True)

    def _adopt(self, stray: SavedGame) -> bool:
        """Says whether all that the stray holds is now safe elsewhere."""
        is_stale = any(_goes_on_from(stray, known) for known in self.playings_of(stray.id))
        if is_stale and not self._next_in_series(stray):
            return True
        if self.current and _goes_on_from(self.current, stray):
            self.finish(stray) if stray.is_finished else self.save(stray)
            return not self._is_behind
        self._put_away(stray)
        with self._folder.saving():
            self._file_outgoing()
        return not self._outgoing


def _goes_on_from(earlier: SavedGame, later: SavedGame) -> bool:
    """Whether `later` is the same game as `earlier`, at the same point or further on."""
    is_same = (earlier.pack, earlier.started) == (later.pack, later.started) and earlier.id == later.id
    return is_same and later.asks[: len(earlier.asks)] == earlier.asks
