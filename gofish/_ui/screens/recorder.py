"""Recording one side of each set in turn, with one key a word."""

from gofish._base.language import _
from gofish._controller.commands import SaveDeck
from gofish._decks import recordings
from gofish._rules.deck import CardSet, Deck
from gofish._text.voice import Recording
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, around
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.set_button import paint_set
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.microphone import Microphone
from gofish._ui.theme import CORAL, CREAM, MIST, WELL

_MAIN, _METER = Box(330, 692, 460, 70), Box(330, 520, 460, 24)


class RecorderScreen(Screen[None]):
    """A word ends by itself, and is played back. Moving on or leaving keeps it."""

    def __init__(self, services: Services, key: str, first: CardSet, place: int) -> None:
        super().__init__(services)
        self._deck_key, self._set_id, self._place = key, first.id, place
        self._microphone: Microphone | None = None
        self._take: tuple[str, bytes] | None = None  # heard, but not yet kept
        self._note, self._measured = "", 0

    @property
    def shown(self) -> CardSet:
        blank = CardSet(self._set_id, ())
        return next((each for each in self._whole.sets if each.id == self._set_id), blank)

    def widgets(self) -> list[Widget]:
        if self._microphone:
            label, action = _("Stop"), self._stop
        elif self._take and self._following:
            label, action = _("Keep it, and record the next"), self._go_on
        else:
            label, action = (_("Done"), self.back) if self._take else (_("Record it"), self._start)
        icon = Icon.CHECK if self._take or self._microphone else Icon.MICROPHONE
        found: list[Widget] = [Button("record", label, _MAIN, action, icon, primary=True), self.back_button()]
        if not self._microphone and (self._take or self._kept):
            found += [
                Button("hear", _("Hear it"), Box(814, 200, 250, 58), self._hear, Icon.SOUND, size=22),
                Button("again", _("Record again"), Box(814, 272, 250, 58), self._start, Icon.AGAIN, size=22),
                Button("drop", _("Drop it"), Box(814, 344, 250, 58), self._drop, Icon.BIN, size=22),
            ]
        if self._following:
            found.append(
                Button("skip", _("Next set"), Box(844, 700, 220, 58), self._skip, Icon.NEXT, size=22)
            )
        return found

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Say it yourself"))
        if self._place in self.shown.places[: len(self.shown.sides)]:
            paint_set(canvas, self._whole, CardSet("", (self.shown.sides[self._place],)), (560, 304), 270)
        if self._microphone:
            level = round(20 * recordings.loudness(self._microphone.heard)) / 20
            canvas.plate(_METER, WELL, 12)
            canvas.plate(_METER._replace(w=24 + (_METER.w - 24) * level), CORAL, 12)
            canvas.picture(Icon.MICROPHONE, around((_METER.x - 36, _METER.centre[1]), 44), CORAL)
        usual = _("Say it now.") if self._microphone else _("The microphone is on only while you record.")
        canvas.text(
            self._note or usual,
            Box(56, 566, 1008, 110),
            26,
            CREAM if self._note or self._microphone else MIST,
        )

    def update(self, seconds: float) -> bool:
        if not (microphone := self._microphone):
            return False
        microphone.take()
        # A few times a second is enough to look for the word's end.
        is_due, heard = len(microphone.heard) > self._measured + recordings.RATE // 4, microphone.heard
        self._measured = len(heard) if is_due else self._measured
        if microphone.is_there is False or (is_due and recordings.is_over(heard)):
            self._stop()
        return True

    def back(self) -> None:
        self.keep_the_typing()
        super().back()

    def left_the_top(self) -> None:
        self._close()

    def keep_the_typing(self) -> None:
        self._close()
        if self._take:
            self._change(self._take[0], {f"{self._take[0]}.wav": self._take[1]})
        self._take = None

    @property
    def _whole(self) -> Deck:
        own = self.services.household.own_deck(self._deck_key)
        return own.deck if own else Deck(self._deck_key, "", ())

    @property
    def _kept(self) -> str:
        return self.shown.sides[self._place].recording if self._place < len(self.shown.sides) else ""

    @property
    def _following(self) -> CardSet | None:
        ids = [each.id for each in self._whole.sets]
        later = self._whole.sets[ids.index(self._set_id) + 1 :] if self._set_id in ids else ()
        return next((each for each in later if self._place in each.places), None)

    def _start(self) -> None:
        self._microphone, self._note, self._measured = self.services.audio.listen(), "", 0
        self.focus = "record"
        if self._microphone is None:
            self._tell(_("No microphone was found. Plug one in, or allow Go Fish to use it, and try again."))

    def _stop(self) -> None:
        assert self._microphone
        heard, is_there = self._microphone.heard, self._microphone.is_there
        self._close()
        if is_there is False:
            self._tell(_("No microphone was found. Plug one in, or allow Go Fish to use it, and try again."))
        elif take := recordings.clip_of(heard):
            self._take = take
            self._hear()
        else:
            self._tell(_("Nothing was heard. Come closer, or see that Go Fish may use the microphone."))

    def _close(self) -> None:
        if self._microphone:
            self._microphone.close()
        self._microphone = None

    def _hear(self) -> None:
        self.services.audio.hush()
        if self._take:
            self.services.audio.play_back(self._take[1])
        else:
            self.services.audio.say(Recording(self._deck_key, f"{self._kept}.wav"))

    def _skip(self) -> None:
        self.keep_the_typing()
        if following := self._following:
            self._set_id, self._note = following.id, ""
            self.announce(following.sides[self._place].word or following.name, interrupt=True)

    def _go_on(self) -> None:
        self._skip()
        self._start()

    def _drop(self) -> None:
        if self._take is None:
            self._change("", {})
        self._take, self.focus = None, "record"

    def _change(self, recording: str, files: dict[str, bytes]) -> None:
        if self._place < len(self.shown.sides):
            changed = self.shown.with_side(
                self._place, self.shown.sides[self._place]._replace(recording=recording)
            )
            self.send(SaveDeck(self._whole.with_set(changed), self._whole, files))

    def _tell(self, note: str) -> None:
        self._note = note
        self.announce(note)
