"""A person's name and face: as a newcomer is asked for them, and on their own page beside their help."""

from functools import partial
from typing import Literal

from gofish._base.language import _
from gofish._base.names import clean_name
from gofish._controller.commands import AddPerson, ChangePerson
from gofish._family.people import Person, new_id, with_usual_help
from gofish._family.settings import Speed, pace_note, speed_name
from gofish._rules.seats import Avatar
from gofish._text.phrases import avatar_name, joined, no_font
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, row
from gofish._ui.kit.faces import FaceButton
from gofish._ui.kit.letter_board import LetterBoard, wants_letters
from gofish._ui.kit.name_field import Entry, NameField
from gofish._ui.kit.screen import ONWARDS, Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Switch, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import DOUBLED, Composing, Input, Key, Move, Press, Typed, is_hasty
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import MIST

_FIELD = "name"


class NamingScreen(Screen[Literal["remove", "join"]]):
    """A change is kept at once, but somebody new is added only by Done."""

    top = 210.0  # of the portrait and the name
    done_box = Box(440, 520, 240, 64)  # clear of the results' buttons, over which this may open

    def __init__(self, services: Services, person: Person) -> None:
        super().__init__(services)
        self.person, self.note = person, ""
        self._entry = Entry(person.name)
        self._board: LetterBoard | None = None
        self._is_selecting = False
        self._age = 0.0
        self.focus = _FIELD if person.unnamed or not person.name else person.avatar

    @property
    def typing_at(self) -> Box | None:
        return self._field.box if self.focus == _FIELD else None

    def widgets(self) -> list[Widget]:
        if self._board:
            return [*self._board.widgets(), self._field]
        faces = self.family.faces_for(self.person)
        boxes = row(Box(56, self.top + 146, 1008, 96), len(faces), 4, 98)
        gallery = [
            FaceButton(
                avatar,
                avatar_name(avatar),
                box,
                partial(self._set_avatar, avatar),
                avatar=avatar,
                chosen=avatar is self.person.avatar,
                captioned=False,
            )
            for avatar, box in zip(faces, boxes, strict=True)
        ]
        done = Button("done", _("Done"), self.done_box, self._done, Icon.CHECK, primary=True)
        return [self._field, *gallery, *self.more_widgets(), done]

    def more_widgets(self) -> list[Widget]:
        return []

    def heading(self) -> str:
        return _("What is your name?")

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, self.heading())
        canvas.avatar(self.person.avatar, Box(64, self.top, 132, 132))
        canvas.text(self.note or self.help(), Box(222, self.top + 78, 842, 58), 20, MIST, LEFT)

    def help(self) -> str:
        return _("Type a name and choose a face. That game is kept as yours.")

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def handle(self, event: Input) -> bool:
        # A newcomer is asked only once, so a key or click meant for the results must not answer.
        if self.person.unnamed and is_hasty(event, self._age, 0):
            return True
        if wants_letters(event, self._field.box, has_focus=self.focus == _FIELD):
            self._board = LetterBoard(self._entry, Box(56, self.top + 146, 1008, 400), self._close_the_board)
            self.move_focus(self.widgets()[0])
            return True
        if self.focus == _FIELD and isinstance(event, Key | Typed | Composing):
            if self._entry.edit(event):
                self._tell_the_text()
                return True
            if isinstance(event, Key) and event.name is KeyName.ENTER:
                self._done()
                return True
        was_typing, before = self.focus == _FIELD, (self._entry.text, self._entry.complaint)
        taken = super().handle(event)
        if self._board:
            if (self._entry.text, self._entry.complaint) != before:
                self._tell_the_text()
            return taken
        self._select_with_the_pointer(event)
        if was_typing and self.focus != _FIELD:
            self.keep_the_name()
        elif not was_typing and self.focus == _FIELD and isinstance(event, Key):
            self._entry.select_all()
        return taken

    def back(self) -> None:
        if self._board:
            self._close_the_board()
            return
        self.keep_the_name()
        self.leave()

    def leave(self) -> None:
        self.change(self.person._replace(unnamed=False))
        self.give(None)

    def change(self, person: Person) -> None:
        before, self.person = self.person, person
        if before.id:
            self.send(ChangePerson(before, self.person))

    def keep_the_name(self) -> bool:
        """False, with a note that says why, if what was typed cannot be the name."""
        self._entry.composing = Composing("", 0)
        name = clean_name(self._entry.text)
        other = self.family.called(name)
        if not name:
            self.note = _("A name needs at least one letter that can be seen.")
        elif other and other.id != self.person.id:
            taken = _("Somebody is called {name} already. Choose another name.")
            self.note = taken.format(name=other.name)
        else:
            self.note = "" if can_draw(name) else no_font()
            if name != self.person.name:
                self.change(self.person.renamed(name))
            self._entry = Entry(name)
            return True
        self.announce(self.note)
        return False

    @property
    def _field(self) -> NameField:
        return NameField(
            _FIELD,
            _("Name"),
            Box(220, self.top + 6, 620, 66),
            self._entry,
            self.focus == _FIELD or bool(self._board),
        )

    def _tell_the_text(self) -> None:
        self.note = self._entry.complaint or ("" if can_draw(clean_name(self._entry.text)) else no_font())
        self.announce(self.note or self._entry.composing.text or self._entry.text, interrupt=True)

    def _close_the_board(self) -> None:
        self._board, self.focus = None, "done" if self.keep_the_name() else _FIELD

    def _select_with_the_pointer(self, event: Input) -> None:
        field = self._field
        if isinstance(event, Press):
            self._is_selecting = field.box.holds(event.at) and event.gap >= DOUBLED
            if field.box.holds(event.at) and not self._is_selecting:
                self._entry.select_all()
        elif not isinstance(event, Move):
            self._is_selecting = False
        if self._is_selecting and isinstance(event, Press | Move) and not self._entry.composing.text:
            stop = field.stop_nearest(self.services.new_canvas(), event.at[0])
            self._entry.move(stop, selecting=isinstance(event, Move))

    def _set_avatar(self, avatar: Avatar) -> None:
        self.change(self.person._replace(avatar=avatar))
        twins = [
            other.name
            for other in self.family.people
            if other.avatar is avatar and other.id != self.person.id
        ]
        self.note = _("{name} has that face too.").format(name=twins[0]) if twins else ""
        self.announce(self.note)

    def _done(self) -> None:
        self._board = None
        if self.keep_the_name():
            if not self.person.id:
                self.send(AddPerson(self.person._replace(id=new_id(self.person.name), former_names=())))
            self.leave()
        else:
            self.focus = _FIELD
            self.services.audio.play(Effect.NO)


class PersonScreen(NamingScreen):
    top = 104.0
    done_box = ONWARDS

    def heading(self) -> str:
        return _("Name, face and help") if self.person.id else _("New person")

    def help(self) -> str:
        return (
            _("A new name keeps all their games.")
            if self.person.name
            else _("Type a name and choose a face.")
        )

    def leave(self) -> None:
        self.give(None)

    def more_widgets(self) -> list[Widget]:
        person, change = self.person, self.change
        rows = (Box(56, 358 + n * 83, 1008, 77) for n in range(4))
        widgets: list[Widget] = [
            Switch(
                "little",
                _("Little one"),
                next(rows),
                person.little,
                self._set_little,
                _("Cards are called by their creatures."),
            ),
            Switch(
                "helper",
                _("Memory helper"),
                next(rows),
                person.helper,
                lambda on: change(self.person._replace(helper=on)),
                _("Marks the ranks that each opponent is known to hold."),
            ),
            Choice(
                "speed",
                _("Pace"),
                next(rows),
                person.speed,
                [(speed, speed_name(speed)) for speed in Speed],
                lambda speed: change(self.person._replace(speed=speed)),
                joined(_("A table goes at the pace of its slowest person."), pace_note(person.speed)),
            ),
        ]
        if not self.family.by_id(person.id):
            return [*widgets, self.back_button()]
        remove, join, tips = row(Box(56, 700, 750, 58), 3, 12)
        widgets.append(self.button("remove", _("Remove"), remove, Icon.BIN, size=21))
        if len(self.family.people) > 1:
            widgets.append(self.button("join", _("Listed twice?"), join, Icon.PEOPLE, size=21))
        if person.tips_seen:
            widgets.append(
                Button("tips", _("Show the tips again"), tips, self._forget_tips, Icon.AGAIN, size=21)
            )
        return widgets

    def _set_little(self, is_little: bool) -> None:
        self.change(with_usual_help(self.person, self.settings, little=is_little))

    def _forget_tips(self) -> None:
        self.change(self.person._replace(tips_seen=()))
        self.note = _("Tips will explain each new thing as you play.")
