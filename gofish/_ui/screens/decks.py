"""Decks: every deck as a fan of its cards. A tap chooses one for the next game."""

from dataclasses import dataclass
from typing import Literal

from gofish._base.language import _
from gofish._controller.commands import ChooseDeck
from gofish._decks.draft import SETS, what_it_lacks
from gofish._rules.cards import RANKS, Card
from gofish._rules.deck import Deck
from gofish._text.decks import is_shipped
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Pose, around, column, row
from gofish._ui.kit.faces import Pager
from gofish._ui.kit.screen import Screen, play_button, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Key
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import BUTTON, CREAM, HOVER, INK, MINT, MIST

_GRID = Box(56, 104, 1008, 540)
_ACROSS, _DOWN = 4, 2


@dataclass(repr=False, eq=False)
class _DeckTile(Button):
    deck: Deck | None = None  # None for a new one
    rounding = 22

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box, ink = self.box, INK if self.chosen else CREAM
        canvas.plate(box, MIST if self.chosen else HOVER if hovered else BUTTON, self.rounding)
        x, y = box.centre[0], box.y + 90
        if self.deck and self.deck.sets:
            sets = self.deck.ready_sets[:3]
            for place, (rank, suit) in enumerate(zip(RANKS, "CDH"[: len(sets)], strict=False)):
                offset = place - (len(sets) - 1) / 2
                pose = Pose(x + offset * 68, y + 8 * offset**2, 76, round(-8 * offset))
                canvas.card_of(self.deck._replace(sets=sets), Card(rank, suit), pose)
        else:
            canvas.picture(Icon.CARDS if self.deck else Icon.PLUS, around((x, y), 84), ink)
        canvas.text(self.label, box.part(10, 168, box.w - 20, 58), 25, ink, heading=True)
        canvas.text(self.about, box.part(10, 224, box.w - 20, 28), 18, ink)
        if self.chosen:
            canvas.plate(badge := around((box.right - 22, box.y + 22), 34), MINT, 17, INK, 2)
            canvas.picture(Icon.CHECK, badge.grown(-8), INK)


class DecksScreen(Screen[Deck | Literal["new", "paste", "play", "removed"]]):
    """A deck is given to be opened."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._pager = Pager(_("Earlier page"), _("Next page"))

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and event.name is KeyName.PASTE:
            self.give("paste")
        return super().handle(event)

    def widgets(self) -> list[Widget]:
        home = self.services.household
        chosen, room = home.deck_for(self.settings.game), _ACROSS * _DOWN - 1
        first, *boxes = (box for line in column(_GRID, _DOWN, 12, 300) for box in row(line, _ACROSS, 12))
        tiles = [
            _DeckTile(
                deck.key,
                deck.shown_name,
                box,
                self.sending(ChooseDeck(deck.key)) if deck.is_playable else self.giving(deck),
                chosen=deck.key == chosen.key,
                about=what_it_lacks(deck) or SETS.of(len(deck.sets)),
                deck=deck,
            )
            for deck, box in zip(self._pager.page(home.decks, room), boxes, strict=False)
        ]
        label = _("Print or share") if is_shipped(chosen) else _("Change, print or share")
        removed = self.button("removed", _("Removed"), Box(56, 38, 180, 52), Icon.AGAIN, size=20)
        return [
            _DeckTile("new", _("New deck"), first, self.giving("new")),
            *tiles,
            self.back_button(),
            Button(
                "open",
                label,
                Box(238, 700, 330, 58),
                self.giving(chosen),
                Icon.PENCIL,
                size=22,
                about=chosen.shown_name,
            ),
            *self._pager.arrows(
                len(home.decks), room, Box(630, 700, 66, 58), Box(706, 700, 66, 58), self.read_out
            ),
            play_button("play", _("Play"), self.giving("play")),
            *[removed] * any(own.removed for own in home.own_decks),
        ]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Decks"))
        words = _("Make your own from this week's words, or drop some photos on the window.")
        canvas.text(words, Box(56, 640, 1008, 52), 20, MIST)
