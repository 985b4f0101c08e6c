"""A cache of the past games' summaries. A line is believed only while its file is exactly as it was."""

import json
import os
import zlib
from contextlib import suppress
from dataclasses import astuple, fields, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from gofish._base.jobs import Job
from gofish._rules.cards import Rank
from gofish._rules.deck import SEA, CardSet, Deck
from gofish._rules.kinds import KINDS
from gofish._rules.lineup import Lineup
from gofish._rules.options import OPTIONS, Rules
from gofish._rules.seats import Avatar, Level, Seat
from gofish._rules.summary import Result, Summary

CHUNK = 200  # games between pauses
Stamp = tuple[int, int, int]
_decode = json.JSONDecoder().raw_decode


def stamp_of(status: os.stat_result) -> Stamp:
    """A sync tool may put back a file's time of modification, but cannot its time of change."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Index:
    def __init__(self, folder: Path) -> None:
        # A line's values go by position, so an index serves only the fields that it was written for.
        names = [
            *OPTIONS,
            *(field.name for field in fields(Seat)),
            *Lineup._fields,
            *Deck._fields,
            *Result._fields,
            *Summary._fields,
        ]
        self.path = folder / f"index-{_checksum(' '.join(names).encode()).decode()}.jsonl"

    def read(self, stamps: dict[str, Stamp]) -> Job[dict[str, Summary]]:
        """The summaries of those files that it knows. If most lines are out of date, they are dropped."""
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
        """A lost or torn line costs nothing: the game is read again. The checksum finds a torn one."""
        kind, rules, seats, practice, best_of, cards = summary.lineup
        sitting = [astuple(seat) for seat in seats]
        lineup = [kind.key, [getattr(rules, name) for name in OPTIONS], sitting, practice, best_of]
        deck = None if cards == SEA else cards
        facts = [summary.files[0], *stamp, summary.order, summary.started, summary.playing, summary.id]
        body = "\t".join(
            json.dumps(part, separators=(",", ":")) for part in (facts, lineup, deck, summary.results)
        ).encode()
        with suppress(OSError), self.path.open("ab") as index:
            index.write(b"\n" + _checksum(body) + body)

    def forget(self) -> None:
        """Other releases' indexes go too, since they also hold names."""
        for path in self.path.parent.glob("index-*.jsonl"):
            path.unlink(missing_ok=True)


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


def _summary(body: bytes, stamps: dict[str, Stamp]) -> Summary | None:
    try:
        facts, lineup, deck, results = body.decode().split("\t")
        file, size, modified, changed, order, started, playing, game = _decode(facts)[0]
        if stamps.get(file) != (size, modified, changed):
            return None
        figures = tuple([Result._make((*result, _ranks(*caught))) for *result, caught in _decode(results)[0]])
        return Summary(order, started, playing, game, _table(lineup, deck), figures, (file,))
    except (ValueError, TypeError, KeyError):
        return None  # a blank line, or one with a kind, level or face that this release lacks


@lru_cache(maxsize=4096)
def _ranks(*names: str) -> tuple[Rank, ...]:
    return tuple(map(Rank, names))


@lru_cache(maxsize=256)
def _table(lineup: str, deck: str) -> Lineup:
    if (stored := json.loads(deck)) is None:
        return _lineup(lineup)
    key, name, sets, *rest = stored
    worn = tuple(CardSet(tuple(words), tuple(pictures)) for words, pictures in sets)
    return _lineup(lineup)._replace(cards=Deck(key, name, worn, *rest))


@lru_cache(maxsize=256)
def _lineup(text: str) -> Lineup:
    """A family sits at the same few tables, and checking a table's rules is the slow part of a line."""
    kind, rules, seats, practice, best_of = json.loads(text)
    return Lineup(
        KINDS[kind],
        Rules(**dict(zip(OPTIONS, rules, strict=True))),
        tuple(map(_seat, seats)),
        practice,
        best_of,
    )


def _seat(values: list[Any]) -> Seat:
    name, level, avatar, *rest, team = values
    return replace(Seat(name, level and Level(level), Avatar(avatar), *rest), team=tuple(map(_seat, team)))
