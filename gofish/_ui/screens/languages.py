"""Choosing the language of each side of a deck."""

from functools import partial

from gofish._base.language import _, language
from gofish._controller.commands import SaveDeck
from gofish._decks.draft import some_of
from gofish._rules.deck import MOST_SIDES, Deck
from gofish._text.saying import languages_of, line_for, wordy_places
from gofish._text.tongues import TONGUES, tongue_name
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, column, row
from gofish._ui.kit.screen import ONWARDS, Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.theme import MIST

_ACROSS = 5
_TILES = [box for line in column(Box(56, 250, 1008, 372), 6, 8, 62) for box in row(line, _ACROSS, 8)]


class LanguagesScreen(Screen[None]):
    """A press chooses for one side, and goes on to the next that has no language, or else closes."""

    def __init__(self, services: Services, key: str) -> None:
        super().__init__(services)
        self._deck_key = key
        unknown = self._unknown(self._shown)
        self._place, self._closes = (unknown or wordy_places(self._shown))[0], bool(unknown)

    def widgets(self) -> list[Widget]:
        deck, tongues = self._shown, languages_of(self._shown)
        places = wordy_places(deck)
        sides = [
            Button(
                ("side", place),
                self._words(place),
                box,
                partial(setattr, self, "_place", place),
                size=21,
                chosen=place == self._place,
                about=tongue_name(tongues[place]),
            )
            for place, box in zip(places, row(Box(56, 104, 1008, 70), len(places), 10, 490), strict=True)
        ]
        tiles = [
            Button(
                code,
                tongue_name(code),
                box,
                partial(self._choose, code, [self._place]),
                size=21,
                chosen=code == tongues[self._place][:2],
            )
            for code, box in zip(sorted(TONGUES, key=tongue_name), _TILES, strict=False)
        ]
        found: list[Widget] = [
            *tiles,
            *sides,
            Button("done", _("Done"), ONWARDS, self.back, Icon.CHECK, primary=True),
        ]
        if len(places) > 1:
            label = _("All sides: {language}").format(language=tongue_name(language()))
            found.append(
                Button(
                    "all", label, Box(56, 700, 400, 58), partial(self._choose, language(), places), size=22
                )
            )
        return found

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Which language are these words in?"), 1008)
        places, tongues = wordy_places(self._shown), languages_of(self._shown)
        for place, box in zip(places, row(Box(56, 180, 1008, 40), len(places), 10, 490), strict=True):
            canvas.text(tongue_name(tongues[place]) or "?", box, 24, heading=True)
        canvas.text(_("For any other language, record the words yourself."), Box(56, 630, 1008, 56), 20, MIST)

    @property
    def _shown(self) -> Deck:
        own = self.services.household.own_deck(self._deck_key)
        return own.deck if own else Deck(self._deck_key, "", ())

    def _words(self, place: int) -> str:
        words = [each.sides[place].word for each in self._shown.sets if place in each.places]
        return some_of([word[:20] for word in words if word][:3])

    @staticmethod
    def _unknown(deck: Deck) -> list[int]:
        return [place for place in wordy_places(deck) if not languages_of(deck)[place]]

    def _choose(self, code: str, places: list[int]) -> None:
        before = self._shown
        codes = (*before.languages, *[""] * MOST_SIDES)[: max(len(before.languages), max(places) + 1)]
        after = before._replace(languages=tuple(code if n in places else old for n, old in enumerate(codes)))
        self.send(SaveDeck(after, before))
        first = next(each for each in after.sets if self._place in each.places)
        if line := line_for(after, first, self._place):
            self.services.audio.hush()
            self.services.say(line)
        if unknown := self._unknown(after):
            self._place = unknown[0]
            self.announce(self._words(self._place))
        elif self._closes:
            self.back()
