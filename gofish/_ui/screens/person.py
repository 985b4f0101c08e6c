"""One person's page: their name, their face and their own help."""

from gofish._family.newcomers import with_usual_help
from gofish._language import _
from gofish._settings import Speed
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, row
from gofish._ui.kit.widgets import Button, Choice, Switch, Widget
from gofish._ui.routes import ChooseWhomToJoin, Go, RemovePerson
from gofish._ui.screens.naming import NamingScreen
from gofish._words.phrases import speed_name


class PersonScreen(NamingScreen):
    top = 104.0
    done_box = Box(824, 700, 240, 58)

    def heading(self) -> str:
        return _("Name, face and help") if self.person.id else _("New person")

    def help(self) -> str:
        return (
            _("A new name keeps all their games.")
            if self.person.name
            else _("Type a name and choose a face.")
        )

    def leave(self) -> None:
        self.request(Go.BACK)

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
                _("Cards are called by their creatures, and the Little ones button is theirs."),
            ),
            Switch(
                "helper",
                _("Memory helper"),
                next(rows),
                person.helper,
                lambda on: change(lambda person: person._replace(helper=on)),
                _("Marks the ranks that each opponent is known to hold."),
            ),
            Switch(
                "hands_on",
                _("Hands on"),
                next(rows),
                person.hands_on,
                lambda on: change(lambda person: person._replace(hands_on=on)),
                _("Give your own answer when you are asked, and at the computer tap the pond to fish."),
            ),
            Choice(
                "speed",
                _("Pace"),
                next(rows),
                person.speed,
                [(speed, speed_name(speed)) for speed in Speed],
                lambda speed: change(lambda person: person._replace(speed=speed)),
                _("A table goes at the pace of its slowest person."),
            ),
        ]
        if not self.family.by_id(person.id):
            return [*widgets, self.back_button()]
        remove, join, tips = row(Box(56, 700, 750, 58), 3, 12)
        widgets.append(
            Button("remove", _("Remove"), remove, self.requesting(RemovePerson(person.id)), Icon.BIN, size=21)
        )
        if len(self.family.people) > 1:
            widgets.append(
                Button(
                    "join",
                    _("Join with…"),
                    join,
                    self.requesting(ChooseWhomToJoin(person.id)),
                    Icon.PEOPLE,
                    size=21,
                )
            )
        if person.tips_seen:
            widgets.append(
                Button("tips", _("Show the tips again"), tips, self._forget_tips, Icon.AGAIN, size=21)
            )
        return widgets

    def _set_little(self, is_little: bool) -> None:
        settings = self.settings
        self.change(lambda person: with_usual_help(person, settings, little=is_little))

    def _forget_tips(self) -> None:
        self.change(lambda person: person._replace(tips_seen=()))
        self.note = _("Tips will explain each new thing as you play.")
