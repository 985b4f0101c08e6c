"""Which phones may connect: those with the QR code's key, a seat's secret or the short typed code."""

import secrets
import time
from collections import deque

from gofish._base.language import _
from gofish._phones.messages import Hello
from gofish._storage.phones import PhoneStore, is_same

GUESSES, PER = 5, 60.0  # at most GUESSES wrong codes in PER seconds, from all phones together
_DIGITS = 6


class Admission:
    def __init__(self, store: PhoneStore) -> None:
        self._store = store
        self.code = f"{secrets.randbelow(10**_DIGITS):0{_DIGITS}}"
        self._wrong: deque[float] = deque(maxlen=GUESSES)

    def refusal(self, hello: Hello) -> str | None:
        """None if the phone may connect. Otherwise the reason to show, which is empty if it gave no code."""
        if self._store.is_key(hello.key) or self._store.holder_of(hello.secret):
            return None
        if not hello.code:
            return ""
        if len(self._wrong) == GUESSES and time.monotonic() < self._wrong[0] + PER:
            return _("There have been too many wrong codes. Wait a minute, or scan the picture.")
        if is_same("".join(filter(str.isalnum, hello.code)), self.code):
            return None
        self._wrong.append(time.monotonic())
        return _("That is not the code on the computer.")
