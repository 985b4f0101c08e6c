"""A cache of the past games' summaries. A line is believed only while its file is exactly as it was."""

import json
import os
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from gofish._jobs import Job
from gofish._rules.lineup import GameKind, Lineup
from gofish._rules.options import RULE_NAMES, Rules
from gofish._rules.seats import Avatar, Level, Seat
from gofish._rules.summary import Result, Summary

CHUNK = 200  # games between pauses
Stamp = tuple[int, int, int]


def stamp_of(status: os.stat_result) -> Stamp:
    """A sync tool may put back a file's time of modification, but cannot its time of change."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Index:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "index-2.jsonl"
        self._older = folder / "index-1.jsonl"  # it cannot tell an edited file, so it is never read

    def read(self, stamps: dict[str, Stamp]) -> Job[dict[str, Summary]]:
        """The summaries of those files that it knows. If most lines are out of date, they are dropped."""
        found: dict[str, Summary] = {}
        lines: list[bytes] = []
        with suppress(OSError):
            lines = self._path.read_bytes().splitlines()
        good = []
        for number, line in enumerate(lines):
            if number % CHUNK == 0:
                yield
            with suppress(ValueError, TypeError):
                if line[:8] == _checksum(line[8:]):
                    file, stamp, *facts = json.loads(line[8:].decode())
                    if stamps.get(file) == tuple(stamp) and file not in found:
                        found[file] = _summary(file, *facts)
                        good.append(line)
        if len(lines) > 2 * len(good) + CHUNK:
            with suppress(OSError):
                self._path.write_bytes(b"\n".join(good))
        return found

    def note(self, summary: Summary, stamp: Stamp) -> None:
        """A lost or torn line costs nothing: the game is read again. The checksum finds a torn one."""
        kind, rules, seats, practice = summary.lineup
        table = [kind, [getattr(rules, name) for name in RULE_NAMES], practice]
        facts = [*summary[:4], table, [_seat_as_list(seat) for seat in seats], summary.results]
        body = json.dumps([summary.files[0], stamp, *facts], separators=(",", ":")).encode()
        with suppress(OSError), self._path.open("ab") as index:
            index.write(b"\n" + _checksum(body) + body)

    def forget(self) -> None:
        for path in (self._path, self._older):
            path.unlink(missing_ok=True)


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


def _seat_as_list(seat: Seat) -> list[object]:
    return [seat.name, seat.level, seat.avatar, seat.helper]


def _summary(
    file: str, order: int, started: str, playing: str, game: str, table: Any, seats: Any, results: Any
) -> Summary:
    kind, rules, practice = table
    lineup = _lineup(kind, tuple(rules), tuple(map(tuple, seats)), practice)
    return Summary(order, started, playing, game, lineup, tuple(map(Result._make, results)), (file,))


@lru_cache(maxsize=256)
def _lineup(kind: str, rules: tuple[Any, ...], seats: tuple[Any, ...], practice: bool) -> Lineup:
    """A family sits at the same few tables, and checking a table's rules is the slow part of a line."""
    sitting = (
        Seat(name, level and Level(level), Avatar(avatar), helper) for name, level, avatar, helper in seats
    )
    return Lineup(
        GameKind(kind), Rules(**dict(zip(RULE_NAMES, rules, strict=True))), tuple(sitting), practice
    )
