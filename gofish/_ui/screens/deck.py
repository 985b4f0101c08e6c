"""One deck with all its cards. A family's own is typed and pasted here, and kept at each change."""

import sys
from collections.abc import Hashable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from gofish._base.language import Plural, _, language, pgettext
from gofish._base.names import clean_name
from gofish._controller.commands import SaveDeck
from gofish._decks import offers
from gofish._decks.cells import Lines, lines_of
from gofish._decks.draft import (
    SETS,
    BadSource,
    Draft,
    joined_to,
    no_font_for,
    what_it_lacks,
    what_to_mend,
    with_pictures,
)
from gofish._decks.guessing import ways_to_read
from gofish._decks.reading import Reading, read
from gofish._rules.deck import (
    KEPT_LIMIT,
    MOST_SIDES,
    WORD_LIMIT,
    CardSet,
    Deck,
    free_deck_name,
    is_photo,
    name_of,
)
from gofish._text.decks import is_shipped, set_names
from gofish._text.phrases import joined, listed
from gofish._text.pictures import credit_for
from gofish._text.saying import languages_of, line_for, wordy_places
from gofish._text.tongues import tongue_name
from gofish._ui.drawing.canvas import RIGHT, Canvas
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import CARD_SHAPE, Box, Point, around, column, row
from gofish._ui.kit.faces import Pager
from gofish._ui.kit.name_field import Entry, NameField, clipboard
from gofish._ui.kit.screen import SHEET_BOX, play_button
from gofish._ui.kit.services import Services
from gofish._ui.kit.set_button import SetButton
from gofish._ui.kit.typing import TypingScreen
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, Key
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import CREAM, MIST, SHEET

_NAME, _LINE = "name", "line"
_NAME_BOX, _LINE_BOX = Box(56, 34, 520, 60), Box(56, 104, 664, 60)
_GRID, _NOTE = Box(56, 176, 1008, 446), Box(56, 624, 1008, 72)
_ADD = Plural("Add {count} picture", "Add {count} pictures")
_CARD_WIDTHS = (140, 120, 104, 92, 82, 72)

Deed = Literal["play", "more", "reading", "paste a picture", "from a phone", "languages"] | CardSet


class LastList(NamedTuple):
    """The list that was last added, which can still be read in another way."""

    lines: Lines
    reading: Reading
    added: frozenset[CardSet]  # as they were when it was read
    languages: tuple[str, ...]  # the deck's, before it


class _Facts(NamedTuple):
    """What takes too long to work out in every frame."""

    undrawn: list[str]  # the words that no font can draw
    tongues: list[str]  # that its words are to be said in; an empty one has yet to be chosen
    pictures: dict[str, str]  # on offer, by the set's id


class DeckScreen(TypingScreen[Deed]):
    def __init__(self, services: Services, deck: Deck) -> None:
        super().__init__(services, _GRID)
        self._unsaved, self.is_own = deck, not is_shipped(deck)
        self.last_list: LastList | None = None
        self._name, self._line = Entry(deck.name, WORD_LIMIT), Entry("", MOST_SIDES * KEPT_LIMIT)
        self._name_as_kept, self._has_a_name = deck.name, bool(deck.sets)
        self._pager = Pager(_("Earlier page"), _("Next page"))
        self._checked: tuple[Deck | None, _Facts] = None, _Facts([], [], {})
        self._told_unvoiced: list[str] = []
        self.focus = _LINE if self.is_own and not deck.is_playable else "play"

    @property
    def shown(self) -> Deck:
        own = self.services.household.own_deck(self._unsaved.key)
        return own.deck if own else self._unsaved

    def add(self, source: Draft | Lines, onto: str = "") -> None:
        """Photos go `onto` the set with that id, unless they are a folder or too many for it."""
        if isinstance(source, Lines):
            ways = ways_to_read(source)
            self.last_list = LastList(source, ways[0], frozenset(), self.shown.languages)
            if self.read_as(ways[0]) and len(ways) > 1:
                self.give("reading")
            return
        photos = [picture for each in source.sets for picture in each.pictures]
        fuller = next((with_pictures(each, photos) for each in self.shown.sets if each.id == onto), None)
        if fuller and source.is_of_photos and not source.name and {*photos} <= {*fuller.pictures}:
            self.keep(self.shown.with_set(fuller), source.files)
            self.tell(joined(*source.notes))
        else:
            self.last_list = None
            self._join(self.shown, source)

    def read_as(self, reading: Reading) -> bool:
        """Read the last list again, in this way. False, with a note, if that gives nothing."""
        assert self.last_list
        lines, before, added, languages = self.last_list
        if added and reading == before:
            return True
        # A set that has been mended or dropped since stays so.
        deck, touched = (
            self.shown.with_sets(each for each in self.shown.sets if each not in added),
            added.difference(self.shown.sets),
        )
        try:
            draft = read(lines, reading)
        except BadSource as error:
            self.last_list = self.last_list if added else None
            return self.refuse(error)
        draft.sets = [each for each in draft.sets if each not in touched]
        after = self._join(deck._replace(languages=languages), draft)
        self.last_list = LastList(lines, reading, touched.union(after.sets[len(deck.sets) :]), languages)
        return True

    def refuse(self, error: BadSource) -> bool:
        self.tell(_("Nothing was added: {cause}.").format(cause=error))
        self.services.audio.play(Effect.NO)
        return False

    def paste(self) -> None:
        if (text := clipboard()).strip():
            self._add_text(text)
        else:
            self.give("paste a picture")

    def keep(self, deck: Deck, files: Mapping[str, bytes] | None = None) -> None:
        self.send(SaveDeck(deck, self.shown, files or {}))

    def keep_the_typing(self) -> None:
        self._keep_the_name()
        if self._line.text.strip() and self._add_text(self._line.text):
            self._line = Entry("", MOST_SIDES * KEPT_LIMIT)

    def left_a_field(self, field: Hashable) -> None:
        self._keep_the_name()

    def entered(self, field: Hashable) -> None:
        self.keep_the_typing() if field == _LINE else self._keep_the_name()
        self.focus = _LINE

    def set_at(self, point: Point) -> str:
        """The id of the set that is drawn there, if any."""
        return next((each.shown.id for each in self._sets() if each.box.holds(point)), "")

    def handle(self, event: Input) -> bool:
        if self.is_own and isinstance(event, Key) and event.name is KeyName.PASTE:
            is_for_a_field = self.focus == _NAME or (self.focus == _LINE and self._line.text)
            if not is_for_a_field or "\n" in clipboard().strip():
                self.paste()
                return True
        return super().handle(event)

    def update(self, seconds: float) -> bool:
        """The system takes a while to say which voices it has."""
        before, self._told_unvoiced = self._told_unvoiced, self._unvoiced
        return before != self._told_unvoiced

    def fields(self) -> list[NameField]:
        example = _("A word, or things that match")
        line = self.field(_LINE, example, _LINE_BOX, self._line, example)
        return [line, self.field(_NAME, pgettext("of a deck", "Name"), _NAME_BOX, self._name)] * self.is_own

    def controls(self) -> list[Widget]:
        deck, sets, (first, second) = self.shown, self._sets(), row(Box(732, 104, 332, 60), 2, 12)
        found: list[Widget] = [
            Button("add", _("Add"), first, partial(self.entered, _LINE), Icon.PLUS, size=22),
            Button("paste", _("Paste"), second, self.paste, Icon.PASTE, size=22, primary=not deck.sets),
            self._going("from a phone", _("From a phone"), Box(732, 34, 332, 60), Icon.PHONE),
        ] * self.is_own
        found += sets
        if self._can_be_read_again:
            found.append(self._going("reading", _("Read it another way"), Box(794, 634, 270, 52), Icon.AGAIN))
        found.append(self.back_button())
        if deck.sets or self.services.household.own_deck(deck.key):
            found.append(self._going("more", _("More"), Box(236, 700, 160, 58), Icon.MENU))
        if offer := self._offer():
            found.append(offer)
        left, right = Box(686, 700, 60, 58), Box(754, 700, 60, 58)
        found += self._pager.arrows(len(deck.sets), self._grid()[1], left, right, self.read_out)
        if deck.is_playable:
            found.append(play_button("play", _("Play"), partial(self._leave_for, "play")))
        return found

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        deck = self.shown
        if self.is_own:
            canvas.text(SETS.of(len(deck.sets)), Box(580, 34, 136, 60), 22, MIST, RIGHT)
        else:
            canvas.text(deck.shown_name, Box(56, 60, 1008, 80), 40, heading=True)
        if not (deck.sets or self.has_the_board):
            canvas.picture(Icon.CARDS, around((_GRID.centre[0], _GRID.y + 110), 120), MIST)
            words = _(
                "Type a word and press Enter, paste a list, or drop photos on the window. "
                "Things that match go on one line: dog, Hund"
            )
            canvas.text(words, _GRID.part(40, 190, _GRID.w - 80, 160), 26, MIST)
        no_font = no_font_for(self._facts.undrawn) if self._facts.undrawn else ""
        news = joined(self.note, what_to_mend(deck), no_font, _no_voice_for(self._unvoiced))
        usual = (
            joined(_("Tap a set to change or drop it."), credit_for(deck))
            if self.is_own and deck.sets
            else ""
        )
        box = _NOTE._replace(w=726) if self._can_be_read_again else _NOTE
        canvas.text(joined(news, what_it_lacks(deck)) or usual, box, 20, CREAM if news else MIST)

    @property
    def _can_be_read_again(self) -> bool:
        return bool(self.last_list and (len(self.last_list.added) > 1 or len(self.last_list.lines.rows) > 1))

    @property
    def _facts(self) -> _Facts:
        if (deck := self.shown) is not self._checked[0]:
            undrawn = [word for each in deck.sets for word in each.words if not can_draw(word)]
            # A side that is all recorded needs no language and no voice.
            unrecorded = {n for each in deck.sets for n in each.places if not each.sides[n].recording}
            tongues = {languages_of(deck)[place] for place in unrecorded.intersection(wordy_places(deck))}
            own = (
                (sorted(tongues), offers.offered(deck, language())) if self.is_own and deck.sets else ([], {})
            )
            self._checked = deck, _Facts(undrawn, *own)
        return self._checked[1]

    def _offer(self) -> Button | None:
        """The one next step that would most improve the deck."""
        box, facts = Box(406, 700, 270, 58), self._facts
        nameless = (each for each in self.shown.sets if not each.name and any(map(is_photo, each.pictures)))
        if self.is_own and (first := next(nameless, None)):
            return self._going(first, _("Name the photos"), box, Icon.PENCIL)
        if "" in facts.tongues:
            return self._going("languages", _("Which language?"), box, Icon.SOUND)
        if facts.pictures:
            return Button(
                "pictures", _ADD.of(len(facts.pictures)), box, self._take_the_pictures, Icon.CARDS, size=22
            )
        return None

    def _take_the_pictures(self) -> None:
        self.keep(offers.with_those_offered(self.shown))
        self.tell(_("Tap a set to change its picture."))
        self.focus = "play" if self.shown.is_playable else _LINE

    @property
    def _unvoiced(self) -> list[str]:
        return [code for code in self._facts.tongues if code and self.services.audio.lacks(code)]

    def _going(self, deed: Deed, label: str, box: Box, icon: Icon) -> Button:
        return Button(deed, label, box, partial(self._leave_for, deed), icon, size=22)

    def _leave_for(self, deed: Deed) -> None:
        """What has been typed is kept first. If it cannot be, the page stays, and says why."""
        self.keep_the_typing()
        if not self._line.text.strip():
            self.give(deed)

    def _add_text(self, text: str) -> bool:
        try:
            self.add(lines_of(text))
        except BadSource as error:
            return self.refuse(error)
        return self.last_list is not None

    def _join(self, deck: Deck, draft: Draft) -> Deck:
        after, notes = joined_to(deck, draft)
        if draft.name and not self._has_a_name:
            after = after._replace(name=self._named(draft.name))
        if deck.sets:
            self._pager.turn_to_the_end()
        self.keep(after, draft.files)
        self.tell(joined(*notes) if len(draft.sets) > 1 or after.sets == deck.sets else "")
        self.announce(SETS.of(len(after.sets)))
        return after

    def _keep_the_name(self) -> None:
        name = clean_name(self._name.text, WORD_LIMIT)
        if self.is_own and name and name != self._name_as_kept:
            self.keep(self.shown._replace(name=self._named(name)))
        self._name = Entry(self._name_as_kept, WORD_LIMIT)

    def _named(self, name: str) -> str:
        others = (deck for deck in self.services.household.decks if deck.key != self.shown.key)
        self._name_as_kept, self._has_a_name = free_deck_name(name, others), True
        self._name = Entry(self._name_as_kept, WORD_LIMIT)
        return self._name_as_kept

    def _choose(self, chosen: CardSet) -> None:
        if self.shown.teaches and self.settings.style.voice and (line := line_for(self.shown, chosen)):
            self.services.audio.hush()
            self.services.say(line)
        if self.is_own:
            self.note, self.focus = "", self.focus if self.services.by_keys else _LINE
            self._leave_for(chosen)

    def _grid(self) -> tuple[int, int, int, float]:
        """Sets across and on a page, a card's width and a set's: as large as shows all, or else in pages."""
        most = max((len(each.places) for each in self.shown.sets), default=1)
        for width in _CARD_WIDTHS:
            across = int(_GRID.w // (most * (width + 3) + 17))
            if (room := across * int(_GRID.h // (width * CARD_SHAPE + 10))) >= len(self.shown.sets):
                break
        return across, room, width, most * (width + 3) + 16

    def _sets(self) -> list[SetButton]:
        deck, (across, room, width, set_width) = self.shown, self._grid()
        lines = column(_GRID, -(-min(room, len(deck.sets)) // across) or 1, 4, width * CARD_SHAPE + 18)
        boxes = (box for line in lines for box in row(line, across, 6, set_width))
        names, undrawn = set_names(deck), set(self._facts.undrawn)
        return [
            SetButton(
                ("set", number),
                ", ".join(names[number]) or name_of(each, number),
                box,
                partial(self._choose, each),
                about=what_to_mend(deck.with_sets([each])),
                deck=deck,
                shown=each,
                width=width,
                offer=self._facts.pictures.get(each.id, ""),
                is_faulty=each.needs_mending or not undrawn.isdisjoint(each.words),
            )
            for number, box in zip(self._pager.page(range(len(deck.sets)), room), boxes, strict=False)
            for each in [deck.sets[number]]
        ]


def _no_voice_for(codes: list[str]) -> str:
    if not codes:
        return ""
    how = {
        "win32": _("Add one in Settings, Time & language, Speech, or record the words."),
        "darwin": _("Add one in System Settings, Accessibility, Spoken Content, or record the words."),
    }.get(sys.platform, _("Install espeak-ng, or record the words."))
    return joined(
        _("No voice here for: {languages}.").format(languages=listed(list(map(tongue_name, codes)))), how
    )
