"""A screen with fields to type in, by keys or on the letter board."""

from collections.abc import Hashable
from typing import TypeVar

from gofish._ui.geometry import Box
from gofish._ui.kit.letter_board import LetterBoard, wants_letters
from gofish._ui.kit.name_field import Entry, NameField
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Widget
from gofish._ui.system.inputs import Composing, Input, Key, Typed
from gofish._ui.system.keyboard import KeyName

R = TypeVar("R")


class TypingScreen(Screen[R]):
    """While the letter board is up, it takes the place of all the controls but the fields."""

    def __init__(self, services: Services, board_area: Box) -> None:
        super().__init__(services)
        self.note = ""
        self._board_area = board_area
        self._board: tuple[Hashable, LetterBoard] | None = None  # and the field that it types into

    def fields(self) -> list[NameField]:
        raise NotImplementedError

    def controls(self) -> list[Widget]:
        raise NotImplementedError

    def entered(self, field: Hashable) -> None:
        """Enter has been pressed in that field."""

    def leave(self) -> None:
        self.keep_the_typing()
        self.give(None)

    @property
    def has_the_board(self) -> bool:
        return self._board is not None

    @property
    def board_field(self) -> Hashable:
        return self._board[0] if self._board else None

    @property
    def typing_at(self) -> Box | None:
        return next((each.box for each in self.fields() if each.id == self.focus), None)

    def field(self, name: Hashable, label: str, box: Box, entry: Entry, example: str = "") -> NameField:
        return NameField(
            name, label, box, entry, name == (self._board[0] if self._board else self.focus), example
        )

    def tell(self, note: str) -> None:
        self.note = note
        self.announce(note)

    def widgets(self) -> list[Widget]:
        return (
            [*self._board[1].widgets(), *self.fields()] if self._board else [*self.fields(), *self.controls()]
        )

    def back(self) -> None:
        self._close_the_board() if self._board else self.leave()

    def handle(self, event: Input) -> bool:
        for each in self.fields():
            if wants_letters(event, each.box, has_focus=each.id == self.focus):
                self._board = (
                    each.id,
                    LetterBoard(each.entry, self._board_area, self._close_the_board, for_names=False),
                )
                self.move_focus(self.widgets()[0])
                return True
        typed_in = self._board[0] if self._board else self.focus
        field = next((each for each in self.fields() if each.id == typed_in), None)
        if field is None:
            return super().handle(event)
        before, is_focused = (field.entry.text, field.entry.complaint), field.id == self.focus
        is_taken = is_focused and isinstance(event, Key | Typed | Composing) and field.entry.edit(event)
        if not is_taken and is_focused and isinstance(event, Key) and event.name is KeyName.ENTER:
            self.entered(field.id)
            return True
        is_taken = is_taken or super().handle(event)
        if (field.entry.text, field.entry.complaint) != before:
            self.note = field.entry.complaint
            self.announce(field.entry.complaint or field.entry.text, interrupt=True)
        if not self._board and self.focus != typed_in:
            self.left_a_field(typed_in)
        return is_taken

    def left_a_field(self, field: Hashable) -> None:
        self.keep_the_typing()

    def _close_the_board(self) -> None:
        if self._board:
            self.focus, self._board = self._board[0], None
            self.entered(self.focus)
