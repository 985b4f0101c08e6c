"""A cache of the past games' summaries, a line each. A line is used only if its game's file is unchanged."""

import json
import os
import zlib
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from gofish._base.jobs import Job
from gofish._rules.lineup import Lineup
from gofish._rules.summary import Answer, Result, Summary
from gofish._storage import by_name

CHUNK = 200  # games between pauses
Stamp = tuple[int, int, int]
_decode = json.JSONDecoder().raw_decode


def stamp_of(status: os.stat_result) -> Stamp:
    """Includes ctime, because a sync tool can restore a file's mtime but not its ctime."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Index:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def path(self) -> Path:
        """The name has a checksum of `Summary`'s fields, so a release with other fields has its own index.

        Otherwise a new field would silently get its default from the older lines.
        """
        return self._folder / f"index-{_checksum(' '.join(by_name.shape(Summary)).encode()).decode()}.jsonl"

    def read(self, stamps: dict[str, Stamp]) -> Job[dict[str, Summary]]:
        """The cached summaries of the files in `stamps`. If most lines are stale, those lines are deleted."""
        found: dict[str, Summary] = {}
        lines: list[bytes] = []
        with suppress(OSError):
            lines = self.path.read_bytes().splitlines()
        good = []
        for number, line in enumerate(lines):
            if number % CHUNK == 0:
                yield
            if line[:8] == _checksum(body := line[8:]) and (summary := _summary(body, stamps)):
                found[summary.files[0]] = summary
                good.append(line)
        if len(lines) > 2 * len(good) + CHUNK:
            with suppress(OSError):
                self.path.write_bytes(b"\n".join(good))
        return found

    def note(self, summary: Summary, stamp: Stamp) -> None:
        """Append a line. If it is lost, or torn and so fails its checksum, the game is simply read again."""
        facts = by_name.stored(summary) | {"stamp": stamp, "files": summary.files[:1]}
        # The parts that many games share stand apart, so that each is decoded only once.
        parts = facts.pop("lineup"), *facts.pop("results")
        body = "\t".join(json.dumps(part, separators=(",", ":")) for part in (facts, *parts)).encode()
        with suppress(OSError), self.path.open("ab") as index:
            index.write(b"\n" + _checksum(body) + body)

    def forget(self) -> None:
        """Delete the index, and other releases' indexes too, since they also hold people's names."""
        for path in self._folder.glob("index-*.jsonl"):
            path.unlink(missing_ok=True)


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


def _summary(body: bytes, stamps: dict[str, Stamp]) -> Summary | None:
    try:
        own, lineup, *results = body.decode().split("\t")
        facts = _decode(own)[0]
        if stamps.get(file := facts.pop("files")[0]) != tuple(facts.pop("stamp")):
            return None
        if "answers" in facts:
            facts["answers"] = by_name.reader(tuple[Answer, ...])(facts["answers"])
        figures = tuple([_part(Result, result) for result in results])
        return Summary(**facts, lineup=_part(Lineup, lineup), results=figures, files=(file,))
    except (ValueError, TypeError, KeyError):
        return None  # a blank line, or one with a kind, level or face that this release lacks


@lru_cache(maxsize=1024)
def _part(kind: type, text: str) -> Any:
    return by_name.reader(kind)(_decode(text)[0])
