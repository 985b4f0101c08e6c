"""All that can be done with a deck besides adding to it and playing it."""

from typing import Literal

from gofish._base.language import _
from gofish._controller.commands import AllowOnPhones
from gofish._rules.deck import Deck
from gofish._text.phrases import listed
from gofish._text.saying import languages_of, wordy_places
from gofish._text.tongues import tongue_name
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, column
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import ActionRow, Switch, Widget

Deed = Literal["print", "share", "remove", "allow on phones", "progress", "languages"]
_ROWS = column(Box(56, 104, 1008, 584), 6, 8, 92)


class DeckMoreScreen(Screen[Deed]):
    def __init__(self, services: Services, deck: Deck) -> None:
        super().__init__(services)
        self._deck = deck

    @property
    def shown(self) -> Deck:
        own = self.services.household.own_deck(self._deck.key)
        return own.deck if own else self._deck

    def widgets(self) -> list[Widget]:
        deck, own, boxes = self.shown, self.services.household.own_deck(self._deck.key), iter(_ROWS)

        def action(deed: Deed, label: str, caption: str, note: str) -> Widget:
            return ActionRow(deed, label, next(boxes), caption, self.giving(deed), note)

        found: list[Widget] = []
        if deck.teaches and deck.sets:
            note = _("Each person's words, and a game of the tricky ones.")
            found.append(action("progress", _("Who knows what"), _("Show it"), note))
        if own and (places := wordy_places(deck)):
            names = listed([tongue_name(languages_of(deck)[place]) or "?" for place in places])
            found.append(action("languages", _("Said in"), _("Change"), names))
        if deck.sets:
            found.append(action("print", _("On paper"), _("Print"), _("Makes a PDF of cards to cut out.")))
            found.append(
                action("share", _("For a friend"), _("Share"), _("Makes one file, with everything in it."))
            )
        if own and deck.files:
            note = _("Otherwise phones get neither its photos nor its recordings.")
            found.append(
                Switch("phones", _("Photos on phones"), next(boxes), own.is_on_phones, self._allow, note)
            )
        found.append(self.back_button())
        if own:
            found.append(self.button("remove", _("Remove"), Box(844, 700, 220, 58), Icon.BIN, size=22))
        return found

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, self.shown.shown_name, 1008)

    def _allow(self, is_on: bool) -> None:
        self.give("allow on phones") if is_on else self.send(AllowOnPhones(self.shown, False))
