"""Removed games, kept until the bin is emptied.

Each removal is a folder in removed/, named by its time and its number of games.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from gofish._base.jobs import Job
from gofish._rules.summary import Removal
from gofish._storage.game_file import read_own_game
from gofish._storage.history import summary_of
from gofish._storage.reading import BadFile
from gofish._storage.retries import patiently

_NAME = "%Y%m%d-%H%M%S-%f"


class Bin:
    def __init__(self, home: Path) -> None:
        self._home, self._path = home, home / "removed"

    @property
    def is_empty(self) -> bool:
        return not any(_games_in(folder) for folder, _when, _count in self._folders())

    def take(self, files: Iterable[str], games: int = 1) -> Job[None]:
        """Move the files to the bin. Raises OSError; even then, each file is in the history or in the bin."""
        folder = self._path / f"{datetime.now(UTC):{_NAME}}_{games}"
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            with suppress(FileNotFoundError):
                _move(self._home / file, folder)
            yield

    def restore(self, removal: Removal) -> Job[None]:
        """Raises OSError."""
        (self._home / "games").mkdir(exist_ok=True)
        for path in _games_in(self._path / removal.folder):
            _move(path, self._home / "games")
            yield
        with suppress(OSError):
            (self._path / removal.folder).rmdir()

    def removals(self) -> Job[list[Removal]]:
        found = []
        for folder, when, count in self._folders():
            yield
            if files := _games_in(folder):
                game = None
                with suppress(BadFile):
                    # A few files may be copies of one game.
                    games = {(saved := read_own_game(path)).playing: saved for path in files[:5]}
                    game = summary_of("", *games.values()) if len(games) == 1 else None
                found.append(Removal(folder.name, when, min(count, len(files)), game))
        return found

    def empty(self) -> Job[None]:
        """Raises OSError."""
        for folder, _when, _count in self._folders():
            for path in _games_in(folder):
                patiently(path, path.unlink)
                yield
            with suppress(OSError):
                folder.rmdir()

    def _folders(self) -> list[tuple[Path, str, int]]:
        found = []
        with suppress(OSError):
            for folder in sorted(self._path.iterdir()):
                with suppress(ValueError):
                    time, count = folder.name.split("_")
                    when = datetime.strptime(time, _NAME).replace(tzinfo=UTC).isoformat()
                    found.append((folder, when, int(count)))
        return found


def _games_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [folder / name for name in os.listdir(folder) if name.endswith(".json")]  # noqa: PTH208
    return []


def _move(path: Path, folder: Path) -> None:
    """Move the file into the folder, renaming it if its name is taken there."""
    target = folder / path.name
    while target.exists():
        target = target.with_name(f"again-{target.name}")
    patiently(path, lambda: path.rename(target))
