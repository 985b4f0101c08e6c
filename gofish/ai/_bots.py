"""Somebody's own player, from a file. In a process of its own it has only its view, and can be stopped."""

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
from gofish._base.language import N_, _, quoted
from gofish._base.names import clean_name, printable
from gofish._rules.events import Denied, Fished, HandedOver
from gofish._rules.view import Ask, IllegalAsk, View, check_ask, is_out
from gofish.ai._players import Circling, PlayerFault

TO_START, TO_ASK = 20, 5  # seconds
_CIRCLING = 200  # asks in a row in which no card has moved
_WAIT = 0.001  # seconds in each step
_RAISED = N_("it raised {error}")
_RAISED_AT = N_("it raised {error}, at line {line}")
_NO_FUNCTION = N_("it has no function ask(view, rng)")
_NOT_AN_ASK = N_("it returned {value}, which is not an Ask")
_ILLEGAL = N_("its ask is not allowed: {cause}")
_UTF_16 = N_("it is saved as UTF-16, which Python cannot read. Save it as UTF-8")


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
            self._process = context.Process(target=_serve, args=(self.path.absolute(), theirs), daemon=True)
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
        if _is_going_round(view):
            cause = _("it goes round in circles: no card has moved in {count} asks").format(count=_CIRCLING)
            raise Circling(printable(f"{self.path}: {cause}"))
        if self._process and self._is_busy:
            self.close()  # its last question was dropped, with the game that it was for
        yield from self.start()
        with suppress(OSError):  # a process that has gone is noticed while waiting for it
            self._link.send((view, rng.getrandbits(64)))
        number: int = yield from self._answer(TO_ASK)
        return view.legal_asks[number]

    def _answer(self, seconds: float) -> Job[Any]:
        self._is_busy, deadline = True, time.monotonic() + seconds
        try:
            while not self._link.poll(_WAIT):
                if time.monotonic() > deadline:
                    raise self._fault(_("it gave no answer in {count} seconds").format(count=seconds))
                yield
            answer, facts = self._link.recv()
        except (EOFError, OSError):
            raise self._fault(_("it stopped running")) from None
        if isinstance(answer, str):
            raise self._fault(_(answer).format(**facts))
        self._is_busy = False
        return answer

    def _fault(self, cause: str) -> PlayerFault:
        self.close()
        return PlayerFault(printable(f"{self.path}: {cause}"))


def _is_going_round(view: View) -> bool:
    misses = 0
    for event in reversed(view.history) if not view.stock_size else ():
        misses += isinstance(event, Denied)
        if misses >= _CIRCLING or isinstance(event, HandedOver | Fished):
            break
    return misses >= _CIRCLING


def _serve(path: Path, link: Any) -> None:
    """In the bot's process. Each answer is the number of a legal ask, or else a message and its facts."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.path.insert(0, str(path.parent))
    with suppress(EOFError, BrokenPipeError):
        try:
            if b"\0" in path.read_bytes()[:4]:
                link.send((_UTF_16, {}))
                return
            ask = runpy.run_path(str(path), run_name=path.stem).get("ask")
        except BaseException as error:
            link.send(_raised(error, path))
            return
        link.send((0 if callable(ask) else _NO_FUNCTION, {}))
        while callable(ask):
            view, seed = link.recv()
            link.send(_choice(ask, view, seed, path))


def _choice(ask: Any, view: View, seed: int, path: Path) -> tuple[int | str, dict[str, object]]:
    legal = view.legal_asks
    try:
        chosen = ask(view, random.Random(seed))
        if not isinstance(chosen, Ask):
            return _NOT_AN_ASK, {"value": quoted(chosen)}
        if chosen not in legal:
            seats = range(len(view.hand_sizes))
            check_ask(
                chosen, view.seat or 0, view.hand, len(seats), [seat for seat in seats if is_out(view, seat)]
            )
        return legal.index(chosen), {}
    except IllegalAsk as error:
        return _ILLEGAL, {"cause": str(error)}
    except BaseException as error:
        return _raised(error, path)
    finally:
        if sys.stdout:
            sys.stdout.flush()  # what it printed would be lost when it is stopped


def _raised(error: BaseException, path: Path) -> tuple[str, dict[str, object]]:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    what = f"{type(error).__name__}: {error}".removesuffix(": ")[:200]
    return (_RAISED_AT, {"error": what, "line": lines[-1]}) if lines else (_RAISED, {"error": what})
