"""One deck with all its cards. A family's own is typed, pasted and mended here, and kept at each change."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from gofish._base.language import _, pgettext
from gofish._base.names import clean_name
from gofish._controller.commands import SaveDeck
from gofish._decks.draft import SETS, BadSource, Draft, joined_to, what_it_lacks, with_set_mended
from gofish._decks.lists import as_line, read_list
from gofish._rules.cards import RANKS, SUITS, Card
from gofish._rules.deck import SEA, WORD_LIMIT, Deck, free_deck_name
from gofish._text.decks import is_shipped, set_names
from gofish._text.phrases import joined, no_font
from gofish._text.voice import word_line
from gofish._ui.drawing.canvas import RIGHT, Canvas
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import CARD_SHAPE, Box, Pose, around, column, row
from gofish._ui.kit.faces import Pager
from gofish._ui.kit.letter_board import LetterBoard, wants_letters
from gofish._ui.kit.name_field import Entry, NameField, clipboard
from gofish._ui.kit.screen import SHEET_BOX, Screen, play_button
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Switch, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Composing, Input, Key, Typed
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import CREAM, GOLD, HOVER, MIST, SHEET, WELL

_NAME, _LINE = "name", "line"
_NAME_BOX, _LINE_BOX = Box(56, 34, 520, 60), Box(56, 104, 664, 60)
_GRID = Box(56, 176, 1008, 456)
_CARD_WIDTHS = (140, 120, 104, 92, 82, 74)
_LONGEST_LINE = 200

Deed = Literal["play", "print", "share", "remove", "allow photos"]


@dataclass(repr=False, eq=False)
class _SetButton(Button):
    alone: Deck = SEA  # a deck of just this set, or for playing cards the whole deck
    cards: Sequence[Card] = ()
    width: float = 0
    rounding = 14

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, GOLD if self.chosen else HOVER if hovered else WELL, self.rounding)
        for place, card in enumerate(self.cards):
            x = self.box.centre[0] + (place - (len(self.cards) - 1) / 2) * (self.width + 3)
            canvas.card_of(self.alone, card, Pose(x, self.box.centre[1], self.width))


class DeckScreen(Screen[Deed]):
    must_be_answered = True

    def __init__(self, services: Services, deck: Deck) -> None:
        super().__init__(services)
        self.shown, self.is_own, self.note = deck, not is_shipped(deck), ""
        self._entries = {_NAME: Entry(deck.name, WORD_LIMIT), _LINE: Entry("", _LONGEST_LINE)}
        self._mending: int | None = None  # the set whose words are in the line
        self._board: tuple[str, LetterBoard] | None = None  # and the field that it types into
        self._pager = Pager(_("Earlier page"), _("Next page"))
        self._has_a_name = bool(deck.sets)
        self.focus = _LINE if self.is_own and not deck.is_playable else "play"

    @property
    def typing_at(self) -> Box | None:
        return {_NAME: _NAME_BOX, _LINE: _LINE_BOX}.get(str(self.focus))

    def add(self, draft: Draft) -> bool:
        """False, with a note that says why, if the sets do not fit."""
        try:
            deck = joined_to(self.shown, draft)
        except BadSource as error:
            return self.refuse(error)
        if draft.name and not self._has_a_name:
            deck = deck._replace(name=self._free(draft.name))
            self._entries[_NAME], self._has_a_name = Entry(deck.name, WORD_LIMIT), True
        if self.shown.sets:
            self._pager.turn_to_the_end()
        words = (word for each in draft.sets for word in each.words)
        self._keep(deck, joined(*draft.notes, "" if all(map(can_draw, words)) else no_font()))
        return True

    def refuse(self, error: BadSource) -> bool:
        self._tell(_("Nothing was added: {cause}.").format(cause=error))
        self.services.audio.play(Effect.NO)
        return False

    def paste(self) -> None:
        try:
            self.add(read_list(clipboard()))
        except BadSource as error:
            self.refuse(error)

    def keep(self, deck: Deck) -> None:
        self.shown = deck
        self.send(SaveDeck(deck))

    def widgets(self) -> list[Widget]:
        if self._board:
            return [*self._board[1].widgets(), *self._fields()]
        return [*self._fields(), *self._ways_to_add(), *self._sets(), *self._footer()]

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        deck = self.shown
        if not self.is_own:
            canvas.text(deck.shown_name, Box(56, 60, 1008, 80), 40, heading=True)
        elif not deck.photos:
            canvas.text(SETS.of(len(deck.sets)), Box(800, 34, 264, 60), 22, MIST, RIGHT)
        if not (deck.sets or self._board):
            canvas.picture(Icon.CARDS, around((_GRID.centre[0], _GRID.y + 110), 120), MIST)
            words = _(
                "Type a word and press Enter, paste a list, or drop photos on the window. "
                "Things that match go on one line: dog, Hund"
            )
            canvas.text(words, _GRID.part(40, 190, _GRID.w - 80, 160), 26, MIST)
        usual = _("Tap a set to change or drop it.") if self.is_own and deck.sets else ""
        canvas.text(
            joined(self.note, what_it_lacks(deck)) or usual,
            Box(56, 634, 1008, 62),
            20,
            CREAM if self.note else MIST,
        )

    def handle(self, event: Input) -> bool:
        field = str(self.focus)
        if self.is_own and isinstance(event, Key) and event.name is KeyName.PASTE and self._is_a_list(field):
            self.paste()
            return True
        for each in self._fields():
            if wants_letters(event, each.box, has_focus=each.id == field):
                board = LetterBoard(each.entry, _GRID, self._close_the_board, for_names=each.id == _NAME)
                self._board = str(each.id), board
                self.move_focus(self.widgets()[0])
                return True
        if field in self._entries and isinstance(event, Key | Typed | Composing):
            if self._entries[field].edit(event):
                self._tell_the_text(field)
                return True
            if isinstance(event, Key) and event.name is KeyName.ENTER:
                self._enter(field)
                return True
        before = {name: (entry.text, entry.complaint) for name, entry in self._entries.items()}
        taken = super().handle(event)
        if self._board:
            entry = self._entries[typed_in := self._board[0]]
            if (entry.text, entry.complaint) != before[typed_in]:
                self._tell_the_text(typed_in)
        if field == _NAME != self.focus:
            self._keep_the_name()
        return taken

    def back(self) -> None:
        if self._board:
            self._close_the_board()
        elif self._mending is not None:
            self._mend(None)
        else:
            self._leave_for(None)

    def _leave_for(self, deed: Deed | None) -> None:
        """What has been typed is kept first. If it cannot be, the page stays, and says why."""
        had_said = self.note
        self._keep_the_name()
        if self._take_the_line() or (deed is None and self.note == had_said):
            self.give(deed)

    def _is_a_list(self, field: str) -> bool:
        """Otherwise what is pasted goes into a field."""
        is_for_a_field = field == _NAME or (field == _LINE and self._entries[_LINE].text)
        return not is_for_a_field or "\n" in clipboard().strip()

    def _enter(self, field: str) -> None:
        self._keep_the_name()
        if field == _LINE:
            self._take_the_line()
        self.focus = _LINE

    def _close_the_board(self) -> None:
        if self._board:
            field, self._board = self._board[0], None
            self._enter(field)

    def _keep_the_name(self) -> None:
        name = clean_name(self._entries[_NAME].text, WORD_LIMIT)
        if self.is_own and name and name != self.shown.name:
            self._has_a_name = True
            self.keep(self.shown._replace(name=self._free(name)))
        self._entries[_NAME] = Entry(self.shown.name, WORD_LIMIT)

    def _free(self, name: str) -> str:
        return free_deck_name(
            name, (deck for deck in self.services.household.decks if deck.key != self.shown.key)
        )

    def _take_the_line(self) -> bool:
        """False, with a note, if what is typed cannot be a set. It then stays to be mended."""
        if not (text := self._entries[_LINE].text).strip():
            return True
        try:
            draft = read_list(text)
            if self._mending is None:
                if not self.add(draft):
                    return False
            else:
                self._keep(with_set_mended(self.shown, self._mending, draft), "")
        except BadSource as error:
            return self.refuse(error)
        self._mend(None)
        return True

    def _keep(self, deck: Deck, note: str) -> None:
        self.keep(deck)
        self._tell(note)
        self.announce(SETS.of(len(deck.sets)))

    def _tell_the_text(self, field: str) -> None:
        entry = self._entries[field]
        self.note = entry.complaint
        self.announce(entry.complaint or entry.text, interrupt=True)

    def _tell(self, note: str) -> None:
        self.note = note
        self.announce(note)

    def _mend(self, number: int | None) -> None:
        words = "" if number is None else as_line(self.shown.sets[number].words)
        self._mending, self._entries[_LINE], self.focus = number, Entry(words, _LONGEST_LINE), _LINE

    def _choose(self, number: int) -> None:
        worn = self.shown.sets[number]
        if self.shown.has_words and self.settings.style.voice:
            self.services.audio.hush()
            self.services.say(word_line(self.shown, worn, worn.name))
        if self.is_own and self._take_the_line():
            self.note = ""
            self._mend(number)

    def _drop(self) -> None:
        if (number := self._mending) is not None:
            sets = self.shown.sets
            note = _("Dropped: {words}.").format(words=as_line(sets[number].words))
            self._keep(self.shown._replace(sets=sets[:number] + sets[number + 1 :]), note)
            self._mend(None)

    def _fields(self) -> list[NameField]:
        if not self.is_own:
            return []
        open_one = self._board[0] if self._board else self.focus
        example = _("A word, or things that match")
        return [
            NameField(_LINE, example, _LINE_BOX, self._entries[_LINE], open_one == _LINE, example),
            NameField(
                _NAME, pgettext("of a deck", "Name"), _NAME_BOX, self._entries[_NAME], open_one == _NAME
            ),
        ]

    def _ways_to_add(self) -> list[Widget]:
        if not self.is_own:
            return []
        first, second = row(Box(732, 104, 332, 60), 2, 12)
        enter = partial(self._enter, _LINE)
        ways: list[Widget] = (
            [
                Button("add", _("Add"), first, enter, Icon.PLUS, size=22),
                Button(
                    "paste", _("Paste"), second, self.paste, Icon.PASTE, size=22, primary=not self.shown.sets
                ),
            ]
            if self._mending is None
            else [
                Button("add", _("Done"), first, enter, Icon.CHECK, size=22),
                Button("drop", _("Drop it"), second, self._drop, Icon.BIN, size=22),
            ]
        )
        if self.shown.photos:
            is_on = self.shown.photos_on_phones
            ways.append(
                Switch("photos", _("Photos on phones"), Box(664, 34, 400, 60), is_on, self._show_on_phones)
            )
        return ways

    def _show_on_phones(self, is_on: bool) -> None:
        if is_on:
            self.give("allow photos")
        else:
            self.keep(self.shown._replace(photos_on_phones=False))

    def _sets(self) -> list[Widget]:
        """As large as lets them all be seen at once, or else in pages."""
        deck = self.shown
        most = max((len(each.things) for each in deck.sets), default=1)
        for width in _CARD_WIDTHS:
            across, down = (
                int(_GRID.w // (most * (width + 3) + 17)),
                int(_GRID.h // (width * CARD_SHAPE + 10)),
            )
            if across * down >= len(deck.sets):
                break
        lines = column(_GRID, min(down, -(-len(deck.sets) // across)) or 1, 4, width * CARD_SHAPE + 18)
        boxes = (box for line in lines for box in row(line, across, 6, most * (width + 3) + 16))
        names, buttons = set_names(deck), list[Widget]()
        for number, box in zip(self._pager.page(range(len(deck.sets)), across * down), boxes, strict=False):
            worn, rank = deck.sets[number], RANKS[number if deck.has_corners else 0]
            buttons.append(
                _SetButton(
                    ("set", number),
                    ", ".join(names[number]),
                    box,
                    partial(self._choose, number),
                    chosen=number == self._mending,
                    alone=deck if deck.has_corners else deck._replace(sets=(worn,)),
                    cards=[Card(rank, suit) for suit in SUITS[: len(worn.things)]],
                    width=width,
                )
            )
        left, right = Box(672, 700, 62, 58), Box(742, 700, 62, 58)
        return [*buttons, *self._pager.arrows(len(deck.sets), across * down, left, right, self.read_out)]

    def _footer(self) -> list[Widget]:
        def button(deed: Deed, label: str, box: Box, icon: Icon, **more: Any) -> Button:
            return Button(deed, label, box, partial(self._leave_for, deed), icon, size=22, **more)

        footer: list[Widget] = [self.back_button()]
        if self.shown.sets:
            footer.append(button("print", _("Print"), Box(236, 700, 170, 58), Icon.PRINT))
            footer.append(button("share", _("Share"), Box(416, 700, 170, 58), Icon.SHARE))
        if any(deck.key == self.shown.key for deck in self.services.household.own_decks):
            footer.append(button("remove", _("Remove"), Box(596, 700, 62, 58), Icon.BIN, captioned=False))
        if self.shown.is_playable:
            footer.append(play_button("play", _("Play"), partial(self._leave_for, "play")))
        return footer
