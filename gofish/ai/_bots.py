"""A bot: a player that somebody has written in a Python file.

It runs in a process of its own, so it sees only its view, and can be stopped.
"""

import multiprocessing
import random
import runpy
import signal
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from gofish._base.jobs import Job
from gofish._base.language import _, language, quoted, switch_to
from gofish._base.names import clean_name, printable
from gofish._rules.events import Denied, Fished, HandedOver
from gofish._rules.view import Ask, IllegalAsk, View, check_ask, is_out
from gofish.ai._players import Circling, PlayerFault

TO_START, TO_ASK = 20, 5  # seconds
_CIRCLING = 200  # asks in a row in which no card has moved
_WAIT = 0.001  # seconds that each step of the job waits for the bot


class Bot:
    """A `Player`. After a fault, its next turn reads the file afresh."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, clean_name(path.stem) or "Bot"
        self._link: Any = None
        self._process: Any = None
        self._is_busy = False

    def start(self) -> Job[None]:
        if self._process is None:
            context = multiprocessing.get_context("spawn")  # a fork would hand it a copy of the game
            self._link, theirs = context.Pipe()
            given = self.path.absolute(), theirs, language()
            self._process = context.Process(target=_serve, args=given, daemon=True)
            self._process.start()
            theirs.close()
            yield from self._answer(TO_START)

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._link.close()
        self._process = None

    def __call__(self, view: View, rng: random.Random) -> Job[Ask]:
        if self._process and self._is_busy:
            self.close()  # the bot is still working on an ask for a game that has been left
        yield from self.start()
        with suppress(OSError):  # a process that has gone is noticed while waiting for it
            self._link.send((view, rng.getrandbits(64), language()))
        number: int = yield from self._answer(TO_ASK)
        if _goes_round(view, ask := view.legal_asks[number]):
            cause = _("it goes round in circles: no card has moved in {count} asks").format(count=_CIRCLING)
            raise self._fault(cause, Circling)
        return ask

    def _answer(self, seconds: float) -> Job[Any]:
        self._is_busy, deadline = True, time.monotonic() + seconds
        try:
            while not self._link.poll(_WAIT):
                if time.monotonic() > deadline:
                    raise self._fault(_("it gave no answer in {count} seconds").format(count=seconds))
                yield
            answer = self._link.recv()
        except (EOFError, OSError):
            raise self._fault(_("it stopped running")) from None
        if isinstance(answer, str):
            raise self._fault(answer)
        self._is_busy = False
        return answer

    def _fault(self, cause: str, kind: type[PlayerFault] = PlayerFault) -> PlayerFault:
        self.close()
        return kind(printable(f"{self.path}: {cause}"))


def _goes_round(view: View, ask: Ask) -> bool:
    """Whether no card has moved for long, and this ask has already missed in that time."""
    misses: list[Ask] = []
    for event in reversed(view.history) if not view.stock_size else ():
        if isinstance(event, HandedOver | Fished):
            break
        if isinstance(event, Denied):
            misses.append(Ask(event.seat, event.rank))
    return len(misses) >= _CIRCLING and ask in misses


def _serve(path: Path, link: Any, code: str) -> None:
    """In the bot's process. Each answer is the number of a legal ask, or else what went wrong."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.path.insert(0, str(path.parent))
    switch_to(code)
    with suppress(EOFError, BrokenPipeError):
        try:
            if b"\0" in path.read_bytes()[:4]:
                link.send(_("it is saved as UTF-16, which Python cannot read. Save it as UTF-8"))
                return
            ask = runpy.run_path(str(path), run_name=path.stem).get("ask")
        except BaseException as error:
            link.send(_raised(error, path))
            return
        link.send(0 if callable(ask) else _("it has no function ask(view, rng)"))
        while callable(ask):
            view, seed, code = link.recv()
            switch_to(code)
            link.send(_choice(ask, view, seed, path))


def _choice(ask: Any, view: View, seed: int, path: Path) -> int | str:
    try:
        return _number_of(ask(view, random.Random(seed)), view)
    except BaseException as error:
        return _raised(error, path)
    finally:
        if sys.stdout:
            sys.stdout.flush()  # or the bot's output would be lost when its process is killed


def _number_of(chosen: object, view: View) -> int | str:
    if not isinstance(chosen, Ask):
        return _("it returned {value}, which is not an Ask").format(value=quoted(chosen))
    legal, seats = view.legal_asks, range(len(view.hand_sizes))
    try:
        if chosen not in legal:
            out = [seat for seat in seats if is_out(view, seat)]
            check_ask(chosen, view.seat or 0, view.hand, len(seats), out)
    except IllegalAsk as error:
        return _("its ask is not allowed: {cause}").format(cause=error)
    return legal.index(chosen)


def _raised(error: BaseException, path: Path) -> str:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    what = f"{type(error).__name__}: {error}".removesuffix(": ")[:200]
    if lines:
        return _("it raised {error}, at line {line}").format(error=what, line=lines[-1])
    return _("it raised {error}").format(error=what)
