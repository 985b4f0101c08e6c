"""One set of a family's deck, with a card and a field for each of its sides."""

from collections.abc import Hashable
from functools import partial
from typing import Literal, NamedTuple

from gofish._base.language import _
from gofish._base.names import clean_name
from gofish._controller.commands import SaveDeck
from gofish._decks.draft import what_to_mend, with_emoji_as_pictures
from gofish._rules.deck import KEPT_LIMIT, MOST_SIDES, CardSet, Deck, Side
from gofish._text.phrases import joined
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import CARD_SHAPE, Box, around, column, row
from gofish._ui.kit.name_field import Entry, NameField, clipboard
from gofish._ui.kit.screen import sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.set_button import paint_set
from gofish._ui.kit.typing import TypingScreen
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Key
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import CLEAR, CREAM, MIST, RIM

_CARDS = row(Box(56, 98, 1008, 240), MOST_SIDES, 16, 180)
_ROWS = column(Box(56, 350, 1008, 264), MOST_SIDES, 8, 60)
_CARD = 166


class ForASide(NamedTuple):
    what: Literal["picture", "recording"]
    place: int


class SetScreen(TypingScreen[ForASide | Literal["paste a picture", "dropped"]]):
    """Enter goes on to the next set, or while photos lack words to the next of those."""

    def __init__(self, services: Services, key: str, chosen: CardSet) -> None:
        super().__init__(services, Box(56, 220, 1008, 440))
        self._deck_key = key
        self._words: list[str] = []  # as they were last kept
        self._entries: list[Entry] = []
        self._open(chosen)

    @property
    def whole(self) -> Deck:
        own = self.services.household.own_deck(self._deck_key)
        return own.deck if own else Deck(self._deck_key, "", ())

    @property
    def shown(self) -> CardSet:
        return next((each for each in self.whole.sets if each.id == self._opened.id), self._opened)

    def side(self, place: int) -> Side:
        return (*self.shown.sides, *[Side()] * MOST_SIDES)[place]

    def set_picture(self, place: int, picture: str) -> None:
        changed = self.shown.with_side(place, self.side(place)._replace(picture=picture))
        if changed.words or changed.pictures:
            self.send(SaveDeck(self.whole.with_set(changed), self.whole))
        else:
            self.tell(_("A set needs a word or a picture. To be rid of it, press Drop it."))

    def keep_the_typing(self) -> None:
        changed = self.shown
        for place, entry in enumerate(self._entries):
            if (word := clean_name(entry.text, None)) != self._words[place]:
                # A recording of the old word would say the wrong thing.
                changed = changed.with_side(place, self.side(place)._replace(word=word, recording=""))
        if not (changed.words or changed.pictures):
            self.tell(_("A set needs a word or a picture. To be rid of it, press Drop it."))
        elif changed != self.shown:
            self._words = [clean_name(entry.text, None) for entry in self._entries]
            if (pictured := with_emoji_as_pictures(changed)) != changed:
                self._open(pictured)
            self.send(SaveDeck(self.whole.with_set(pictured), self.whole))

    def entered(self, field: Hashable) -> None:
        later = self.whole.sets[self._number + 1 :]
        if not self._opened.name:
            later = tuple(each for each in later if not each.name)
        self._turn_to(later[0]) if later else self.leave()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and event.name is KeyName.PASTE and not clipboard().strip():
            self.give("paste a picture")
            return True
        return super().handle(event)

    def fields(self) -> list[NameField]:
        return [
            self.field(
                ("word", place),
                _("Side {number}").format(number=place + 1),
                box._replace(y=120) if self.has_the_board else box._replace(w=672),
                entry,
                _("Side {number}").format(number=place + 1),
            )
            for place, (box, entry) in enumerate(zip(_ROWS, self._entries, strict=True))
            if self.board_field in (None, ("word", place))
        ]

    def controls(self) -> list[Widget]:
        sets, number = self.whole.sets, self._number
        found = [each for place, box in enumerate(_ROWS) for each in self._for_a_side(place, box)]
        found.append(Button("done", _("Done"), Box(824, 700, 240, 58), self.leave, Icon.CHECK, primary=True))
        found.append(Button("drop", _("Drop it"), Box(56, 700, 220, 58), self._drop, Icon.BIN, size=22))
        for label, icon, x, by in (
            (_("Earlier set"), Icon.BACK, 490, -1),
            (_("Next set"), Icon.NEXT, 564, 1),
        ):
            if 0 <= number + by < len(sets):
                turn = partial(self._turn_to, sets[number + by])
                found.append(Button(("turn", by), label, Box(x, 700, 66, 58), turn, icon, captioned=False))
        return found

    def paint(self, canvas: Canvas) -> None:
        sheet(
            canvas, _("Set {number} of {count}").format(number=self._number + 1, count=len(self.whole.sets))
        )
        if self.has_the_board:
            return
        for place, box in enumerate(_CARDS):
            side = self.side(place)._replace(word=clean_name(self._entries[place].text, None))
            centre = box.centre
            if side.is_blank:
                canvas.plate(around(centre, _CARD, _CARD * CARD_SHAPE), CLEAR, 16, RIM, 2)
            else:
                paint_set(canvas, self.whole, CardSet("", (side,)), centre, _CARD)
        news = joined(self.note, what_to_mend(self.whole.with_sets([self.shown])))
        usual = _("Enter goes to the next set. A photo that is dropped or pasted here joins this one.")
        canvas.text(news or usual, Box(56, 622, 1008, 70), 20, CREAM if news else MIST)

    @property
    def _number(self) -> int:
        return next((n for n, each in enumerate(self.whole.sets) if each.id == self._opened.id), 0)

    def _for_a_side(self, place: int, box: Box) -> list[Widget]:
        side, about = self.side(place), _("Side {number}").format(number=place + 1)

        def button(wanted: ForASide, label: str, x: float, icon: Icon, has_one: str) -> Widget:
            press = partial(self._leave_for, wanted)
            return Button(
                wanted,
                label,
                box.part(x, 0, 160, 60),
                press,
                icon,
                size=19,
                chosen=bool(has_one),
                about=about,
            )

        found = [button(ForASide("picture", place), _("Picture"), 680, Icon.CARDS, side.picture)]
        if not side.is_blank:
            found.append(
                button(ForASide("recording", place), _("Record it"), 848, Icon.MICROPHONE, side.recording)
            )
        return found if place <= len(self.shown.sides) else []

    def _leave_for(self, wanted: ForASide) -> None:
        self.keep_the_typing()
        self.give(wanted)

    def _open(self, chosen: CardSet) -> None:
        self._opened, self.note = chosen, ""
        self._words = [side.word for side in (*chosen.sides, *[Side()] * MOST_SIDES)[:MOST_SIDES]]
        self._entries = [Entry(word, KEPT_LIMIT) for word in self._words]
        longest = max(range(MOST_SIDES), key=lambda place: len(self._words[place]))
        self.focus = "word", longest if chosen.needs_mending else 0

    def _turn_to(self, chosen: CardSet) -> None:
        self.keep_the_typing()
        self._open(chosen)
        self.read_out()

    def _drop(self) -> None:
        whole = self.whole
        self.send(SaveDeck(whole.with_sets(each for each in whole.sets if each.id != self._opened.id), whole))
        self.give("dropped")
