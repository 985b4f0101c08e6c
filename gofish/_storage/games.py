"""The games' store: the one in progress, and the history. Nothing here raises: trouble becomes a notice."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from gofish._base.jobs import Job
from gofish._base.language import _
from gofish._rules.saved_game import SavedGame
from gofish._rules.summary import Removal, Summary
from gofish._storage.bin import Removed
from gofish._storage.folder import Folder, cause
from gofish._storage.game_file import dumps, read_game
from gofish._storage.history import History, summary_of
from gofish._storage.reading import BadFile

_WAITING_READ = 24  # the latest ones; older ones are still among the past games


class _Outgoing(NamedTuple):
    game: SavedGame
    waiting: bool = False


class GameStore:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.history, self.removed = History(folder), Removed(folder.path)
        self._path = folder.path / ("current.json" if folder.copy == 1 else f"current-{folder.copy}.json")
        # Games that must be in the history before the current file may be written over.
        self._outgoing: list[_Outgoing] = []
        self._spare: str | None = None  # the game in progress, in the history while its own file fails
        self._spared: SavedGame | None = None  # what that file holds
        self._is_behind = False  # the last write failed
        self._unindexed: list[str] = []

        self.history.refile()
        self.current = self.history.open(self._path.name)
        if self.current and self.current.is_finished:
            self.give_up()
        self._adopt_strays()

    def try_again(self) -> bool:
        """For whatever could not be read or written. Says whether that has brought a game to light."""
        found = self.history.open(self._path.name) if self._folder.is_unread(self._path) else None
        if found:
            self._send_out(found, waiting=True)
        if self._outgoing or self._is_behind:
            self._write(self.current)
        return found is not None

    def begin(self, saved: SavedGame) -> bool:
        """Make this the game in progress. The one before waits in the history, if it is worth keeping."""
        if self.current and not _goes_on_from(self.current, saved):
            self._send_out(self.current, waiting=True)
        return self.save(saved)

    def save(self, saved: SavedGame) -> bool:
        self.current = saved
        return self._write(saved)

    def finish(self, saved: SavedGame) -> None:
        """File the game in progress. Its own file then gets its order, which says that this is done."""
        self.current, filed = None, replace(saved, order=self.history.next_order())
        self._outgoing.append(_Outgoing(filed))
        self._write(filed)

    def give_up(self) -> None:
        """Move the game in progress to the history, where it is no longer offered."""
        if self.current:
            self._send_out(self.current, waiting=False)
        self.current = None
        self._write(None)

    def unfinished(self) -> list[Summary]:
        """The game in progress, and then those that are waiting, the latest first."""
        games = {self._path.name: self.current} if self.current else {}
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
        """The history, and last the game in progress."""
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
        if any(game.id == finished.id for game in self._in_progress()):
            return True
        later = (game for game in self.history.playings_of(finished.id) if not game.is_finished)
        return any(game.practice or game.started > finished.started for game in later)

    def remove(self, summary: Summary) -> Job[None]:
        """One game, finished or not. It can be brought back for a while."""
        with self._changing():
            files = summary.files
            if self.current and self._path.name in files:
                files = (self.history.add(self.current, waiting=True),)
                self.current = None
                self._write(None)
            yield from self.removed.take(files)

    def clear(self) -> Job[None]:
        """Remove every finished game."""
        self._adopt_strays()
        self._write(self.current)
        games = [game for game in (yield from self.history.read()) if game.is_finished]
        with self._changing():
            yield from self.removed.take((file for game in games for file in game.files), len(games))
            self.history.forget_index()

    def restore(self, removal: Removal) -> Job[None]:
        with self._changing():
            yield from self.removed.restore(removal)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            notice = _("The games in {folder} cannot be moved: {cause}.")
            self._folder.notices.append(notice.format(folder=self._folder.path, cause=cause(error)))

    def _send_out(self, saved: SavedGame, *, waiting: bool) -> None:
        if outgoing := self._to_file(saved, waiting=waiting):
            self._outgoing.append(outgoing)

    def _write(self, saved: SavedGame | None) -> bool:
        """File the outgoing games, then put this one in the current file, or with None remove that."""
        self._is_behind = True
        with self._folder.saving():
            while self._outgoing:
                game, waiting = self._outgoing[0]
                self._unindexed.append(self.history.add(game, waiting=waiting))
                del self._outgoing[0]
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

    def _keep_spare(self, saved: SavedGame | None) -> None:
        if saved == self._spared:
            return
        file = self.history.add(saved, waiting=True) if saved else None
        old, self._spare, self._spared = self._spare, file, saved
        if old and old != file:
            self.history.remove(old)

    def _to_file(self, saved: SavedGame, *, waiting: bool) -> _Outgoing | None:
        """What the history needs of a current file: nothing, if its game is filed already or hardly begun."""
        if saved.is_finished:
            return None if saved.order else _Outgoing(replace(saved, order=self.history.next_order()))
        return _Outgoing(saved, waiting) if saved.is_worth_keeping else None

    def _in_progress(self) -> Iterator[SavedGame]:
        yield from filter(
            None, (self.current, *(game for game, _waiting in self._outgoing if not game.is_finished))
        )
        with suppress(OSError):
            for path in self._folder.path.glob("current*.json"):
                with suppress(BadFile):
                    if path != self._path and not (saved := read_game(path)).is_finished:
                        yield saved

    def _adopt_strays(self) -> None:
        """A second copy that has gone leaves its game behind. The history is where it can be found."""
        with suppress(OSError):
            for path in self._folder.path.glob("current-*.json"):
                copy = path.stem.removeprefix("current-")
                if copy.isdecimal() and path != self._path and (lock := self._folder.claim(int(copy))):
                    with lock:
                        if saved := self.history.open(path.name):
                            if outgoing := self._to_file(saved, waiting=True):
                                self.history.add(outgoing.game, waiting=outgoing.waiting)
                            self._folder.remove(path)


def _goes_on_from(earlier: SavedGame, later: SavedGame) -> bool:
    """They are one playing of one deal, and the later has all that the earlier has."""
    is_same = (earlier.deck, earlier.started) == (later.deck, later.started) and earlier.id == later.id
    return is_same and later.asks[: len(earlier.asks)] == earlier.asks
