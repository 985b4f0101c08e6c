"""Typing a name."""

import unicodedata
from contextlib import suppress

import pygame

from gofish._language import Plural
from gofish._names import NAME_LIMIT, printable
from gofish._ui.system.inputs import Key, KeyName, Typed

_TOO_LONG = Plural("A name can have up to {count} character.", "A name can have up to {count} characters.")


class Entry:
    """It opens with the whole name selected, so typing replaces it. After that the caret is at the end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.is_selected = True
        self.complaint = ""

    def edit(self, event: Key | Typed) -> bool:
        """False for a key that is not for typing, such as Tab."""
        self.complaint = ""
        if isinstance(event, Typed):
            self._insert(event.text)
        elif event.name is KeyName.PASTE:
            with suppress(pygame.error, UnicodeError):
                self._insert(pygame.scrap.get_text()[:1000].strip())
        elif event.name is KeyName.BACKSPACE:
            self.text, self.is_selected = "" if self.is_selected else self.text[:-1], False
        elif event.name in (KeyName.SELECT_ALL, KeyName.END):
            self.is_selected = event.name is KeyName.SELECT_ALL
        else:
            return isinstance(event.name, str) or event.name is KeyName.SPACE
        return True

    def _insert(self, text: str) -> None:
        if text := printable(text):
            whole = unicodedata.normalize("NFC", ("" if self.is_selected else self.text) + text)
            self.text, self.is_selected = whole[:NAME_LIMIT], False
            if len(whole) > NAME_LIMIT:
                self.complaint = _TOO_LONG.of(NAME_LIMIT)
