"""Who gets in: by the key, by a seat's secret, or by a short code whose guesses are limited."""

import secrets
import time
from collections import deque
from enum import Enum, auto

from gofish._phones.messages import Hello
from gofish._storage.phones import PhoneStore, is_same

GUESSES, PER = 5, 60.0  # wrong codes from anybody, in so many seconds
_DIGITS = 6


class Verdict(Enum):
    ADMITTED = auto()
    REFUSED = auto()
    TOO_MANY_GUESSES = auto()


class Admission:
    def __init__(self, store: PhoneStore) -> None:
        self._store = store
        self.code = f"{secrets.randbelow(10**_DIGITS):0{_DIGITS}}"
        self._wrong: deque[float] = deque(maxlen=GUESSES)

    def judge(self, hello: Hello) -> Verdict:
        if self._store.is_key(hello.key) or self._store.holder_of(hello.secret):
            return Verdict.ADMITTED
        if not hello.code:
            return Verdict.REFUSED
        if len(self._wrong) == GUESSES and time.monotonic() < self._wrong[0] + PER:
            return Verdict.TOO_MANY_GUESSES
        if is_same("".join(filter(str.isalnum, hello.code)), self.code):
            return Verdict.ADMITTED
        self._wrong.append(time.monotonic())
        return Verdict.REFUSED
