"""Games that are finished, waiting or given up: a file each. All statistics come from these files."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path

from gofish._base.jobs import Job
from gofish._rules.lineup import Lineup
from gofish._rules.saved_game import SavedGame
from gofish._rules.summary import Summary
from gofish._storage.folder import Folder, is_there
from gofish._storage.game_file import dumps, read_own_game
from gofish._storage.index import CHUNK, Index, Stamp, stamp_of

_GAMES = "games/"
_UNFILED = "unfiled-"  # prefixes a game's file, saved beside games/ because games/ cannot be written
_WAITING = "-waiting.json"
_ORDER_IN_NAME = re.compile(rf"^(?:{_GAMES}|{_UNFILED})([0-9]{{14,17}})-", re.MULTILINE)


class History:
    """A file is named here by its path within the game's folder."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.path = folder.path / _GAMES
        self._index = Index(self.path)

    def next_order(self) -> int:
        """A sort key for a new game: the time as a number, raised if need be to follow the last game's."""
        latest = max(map(int, _ORDER_IN_NAME.findall("\n".join(self._files()))), default=0)
        return max(latest + 1, int(f"{datetime.now(UTC):%Y%m%d%H%M%S}"))

    def add(self, saved: SavedGame, *, waiting: bool = False) -> str:
        """Write the game, and return its file's name. A `waiting` game is one that its players may resume.

        Raises OSError if it cannot be written anywhere.
        """
        order, ending = (self.next_order(), _WAITING) if waiting else (_order_of(saved), ".json")
        name, text = f"{order:014}-{saved.id}-{saved.playing[:8]}{ending}", dumps(saved)
        try:
            self._folder.write(self._folder.path / (file := _GAMES + name), text)
        except OSError:
            self._folder.write(self._folder.path / (file := _UNFILED + name), text)
        return file

    def refile(self) -> None:
        """Move any unfiled games into games/, which could not be written when they were saved."""
        with suppress(OSError):
            for path in self._folder.path.glob(f"{_UNFILED}*.json"):
                self.path.mkdir(exist_ok=True)
                path.replace(self.path / path.name.removeprefix(_UNFILED))

    def read(self) -> Job[list[Summary]]:
        """Every game once, in the order finished. A deal that was played out again is marked as practice."""
        stamps = yield from self._stamps()
        found = yield from self._index.read(stamps)
        tables: dict[Lineup, Lineup] = {}  # equal lineups share one object, as they do in the index
        for file in stamps.keys() - found.keys():
            yield
            if saved := self.open(file):
                found[file] = summary_of(file, saved)._replace(
                    lineup=tables.setdefault(saved.lineup, saved.lineup)
                )
                self._index.note(found[file], stamps[file])
        yield
        # Copies of one game may have been edited to differ. The first by file name is the one that counts.
        in_order = sorted(found.values(), key=attrgetter("order", "started", "playing", "files"))
        games: dict[str, Summary] = {}
        finished: set[str] = set()
        for number, summary in enumerate(in_order):
            if number % CHUNK == 0:
                yield
            if first := games.get(summary.playing):
                games[summary.playing] = first._replace(files=first.files + summary.files)
                continue
            if summary.id in finished:
                summary = summary._replace(lineup=summary.lineup._replace(practice=True))
            if summary.is_finished:
                finished.add(summary.id)
            games[summary.playing] = summary
        return list(games.values())

    def playings_of(self, game_id: str) -> list[SavedGame]:
        """Every stored game of that deal, found by file name so that the rest need not be read."""
        return list(filter(None, (self.open(file) for file in self._files() if game_id in file)))

    def open(self, file: str) -> SavedGame | None:
        return self._folder.read(self._folder.path / file, read_own_game)

    def remove(self, *files: str) -> None:
        for file in files:
            self._folder.remove(self._folder.path / file)

    def waiting(self) -> list[str]:
        """The files of the games that are waiting to be resumed, the latest first."""
        return sorted(
            (file for file in self._files() if file.endswith(_WAITING)),
            key=lambda file: file.removeprefix(_GAMES).removeprefix(_UNFILED),
            reverse=True,
        )

    def index(self, file: str) -> None:
        """Add a new file to the index now, so that the record opens faster later."""
        with suppress(OSError):
            stamp = stamp_of((self._folder.path / file).stat())
            if saved := self.open(file):
                self._index.note(summary_of(file, saved), stamp)

    @property
    def needs_indexing(self) -> bool:
        return is_there(self.path) and not is_there(self._index.path)

    @property
    def stamp(self) -> int:
        """Changes whenever a file is added to the games' folder, or removed from it."""
        with suppress(OSError):
            return self.path.stat().st_mtime_ns
        return 0

    def forget_index(self) -> None:
        self._index.forget()

    def _files(self) -> list[str]:
        files = [_GAMES + name for name in _names(self.path) if not name.startswith(("damaged-", "."))]
        return files + [name for name in _names(self._folder.path) if name.startswith(_UNFILED)]

    def _stamps(self) -> Job[dict[str, Stamp]]:
        stamps, top = {}, f"{self._folder.path}/"
        for number, file in enumerate(self._files()):
            if number % CHUNK == 0:
                yield
            with suppress(OSError):
                stamps[file] = stamp_of(os.stat(top + file))  # noqa: PTH116 (a Path each would triple the time)
        return stamps


def _names(folder: Path) -> list[str]:
    with suppress(OSError):
        return [name for name in os.listdir(folder) if name.endswith(".json")]  # noqa: PTH208
    return []


def _order_of(saved: SavedGame) -> int:
    """A game with no order of its own goes by when it was dealt."""
    return saved.order or int(re.sub("[^0-9]", "", saved.started)[:14].ljust(14, "0"))


def summary_of(file: str, saved: SavedGame) -> Summary:
    facts = saved.started, saved.playing, saved.id, saved.lineup, saved.results
    return Summary(_order_of(saved), *facts, (file,), saved.answers)
