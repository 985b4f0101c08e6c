"""The games' store: the one in progress, and the history. Nothing here raises: trouble becomes a notice."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gofish._jobs import Job
from gofish._language import _
from gofish._rules.saved_game import SavedGame
from gofish._rules.summary import Summary
from gofish._storage.folder import Folder, cause, is_there
from gofish._storage.game_file import dumps, read_game
from gofish._storage.history import History
from gofish._storage.reading import BadFile


class GameStore:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.history = History(folder)
        self._path = folder.path / ("current.json" if folder.copy == 1 else f"current-{folder.copy}.json")
        # Games that must be in the history before the current file may be written over.
        self._outgoing: list[SavedGame] = []
        self._spare: str | None = None  # the game in progress, in the history while its own file fails

        self.history.refile()
        self.current = self._read(self._path)
        if self.current and self.current.is_finished:
            self.give_up()
        self._adopt_strays()

    def close(self) -> None:
        """A last try for whatever could not be written."""
        if self._outgoing:
            self._write(self.current)

    def begin(self, saved: SavedGame) -> bool:
        """Make this the game in progress. An unfinished one goes to the history first."""
        if self.current and self.current != saved:
            self._outgoing.append(self.current)
        return self.save(saved)

    def save(self, saved: SavedGame) -> bool:
        self.current = saved
        return self._write(saved)

    def finish(self, saved: SavedGame) -> None:
        """File the game in progress. Its own file then gets its order, which says that this is done."""
        self.current, filed = None, replace(saved, order=self.history.next_order())
        self._outgoing.append(filed)
        self._write(filed)

    def resume(self, summary: Summary) -> SavedGame | None:
        """Take an unfinished game back out of the history."""
        saved = self.history.open(summary.files[0])
        if saved is None:
            return None
        saved = replace(saved, practice=summary.lineup.practice)
        if self.begin(saved):
            with self._folder.saving():
                self.history.remove(*summary.files)
        return saved

    def give_up(self) -> None:
        """Move the game in progress to the history."""
        if self.current and (leaving := self._to_file(self.current)):
            self._outgoing.append(leaving)
        self.current = None
        self._write(None)

    def is_being_played(self, finished: SavedGame) -> bool:
        """Whether the deal is in play again, here or in another copy, or was given up since and may be."""
        if any(game.id == finished.id for game in self._in_progress()):
            return True
        later = (game for game in self.history.playings_of(finished.id) if not game.is_finished)
        return any(game.practice or game.started > finished.started for game in later)

    def clear(self) -> Job[None]:
        self._adopt_strays()
        self._outgoing = [game for game in self._outgoing if not game.is_finished]
        if self.current is None:
            self._write(None)
        try:
            yield from self.history.clear()
        except OSError as error:
            notice = _("The record in {folder} cannot be cleared: {cause}.")
            self._folder.notices.append(notice.format(folder=self.history.path, cause=cause(error)))

    def _write(self, saved: SavedGame | None) -> bool:
        """File the outgoing games, then put this one in the current file, or with None remove that."""
        with self._folder.saving():
            while self._outgoing:
                if self.history.add(self._outgoing[0]) == self._spare:
                    self._spare = None  # it is now that game's only file
                del self._outgoing[0]
            try:
                if saved:
                    self._folder.write(self._path, dumps(saved))
                elif not self._folder.is_damaged(self._path):
                    self._path.unlink(missing_ok=True)
            except OSError:
                self._replace_spare(self.history.add(self.current) if self.current else None)
                raise
            self._replace_spare(None)
            return True
        return False

    def _replace_spare(self, file: str | None) -> None:
        old, self._spare = self._spare, file
        if old and old != file:
            self.history.remove(old)

    def _to_file(self, saved: SavedGame) -> SavedGame | None:
        """What the history needs of a current file: nothing, if it holds a game already filed."""
        if saved.order:
            return None
        return replace(saved, order=self.history.next_order()) if saved.is_finished else saved

    def _read(self, path: Path) -> SavedGame | None:
        try:
            return read_game(path) if is_there(path) else None
        except BadFile as error:
            self._folder.refuse(path, error)
            return None

    def _in_progress(self) -> Iterator[SavedGame]:
        yield from filter(None, (self.current, *(game for game in self._outgoing if not game.is_finished)))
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
                        if saved := self._read(path):
                            if leaving := self._to_file(saved):
                                self.history.add(leaving)
                            path.unlink()
