"""The settings: three short pages."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any, Literal

from gofish._base.assets import IS_PACKAGED
from gofish._base.catalogues import codes, system_language
from gofish._base.language import N_, _, language, name_of, switch_to
from gofish._controller.commands import Do
from gofish._family.settings import LOUDEST, Style
from gofish._rules.lineup import Lineup
from gofish._rules.options import OPTIONS, USUAL_RULES, Rules
from gofish._text.phrases import percent
from gofish._ui.drawing.canvas import RIGHT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, around, row
from gofish._ui.kit.screen import ONWARDS, Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import ActionRow, Button, Choice, Switch, Widget
from gofish._ui.theme import CREAM, MIST

_LANGUAGE = Box(834, 38, 230, 52)
_NO_VOICE = N_("Silent: this computer has no voice for this language. Add one in its speech settings.")


class _Page(Enum):
    GAME = N_("Game")
    LOOK = N_("Look and sound")
    HOUSE = N_("House rules")


def _rows(count: int) -> Iterator[Box]:
    count = max(6, count)
    return (Box(56, 178 + number * 510 / count, 1008, 510 / count - 8) for number in range(count))


def _rules_on(page: _Page) -> list[str]:
    is_house = page is _Page.HOUSE
    return [name for name, option in OPTIONS.items() if option.label and option.is_house_rule == is_house]


class SettingsScreen(Screen[Literal["shortcut"]]):
    def __init__(self, services: Services, playing: Lineup | None) -> None:
        super().__init__(services)
        self._playing = playing
        self._kind = playing.kind if playing else self.settings.game
        self._page = _Page.GAME
        self._languages = [(code, name_of(code)) for code in codes()]
        self._has_a_voice = services.audio.has_a_voice

    def update(self, seconds: float) -> bool:
        had, self._has_a_voice = self._has_a_voice, self.services.audio.has_a_voice
        return had != self._has_a_voice

    def widgets(self) -> list[Widget]:
        tabs = [
            Button(page, _(page.value), box, partial(self._turn_to, page), chosen=page is self._page, size=22)
            for page, box in zip(_Page, row(Box(56, 106, 1008, 54), 3, 14, 250), strict=True)
        ]
        footer: list[Widget] = [self.back_button()]
        usual = replace(
            self.settings.rules, **{name: getattr(USUAL_RULES, name) for name in _rules_on(_Page.HOUSE)}
        )
        if self._page is _Page.HOUSE and self.settings.rules != usual:
            box, reset = Box(240, 700, 210, 58), partial(self._set_rules, usual)
            footer.append(Button("usual", _("Usual rules"), box, reset, Icon.AGAIN, size=22))
        if self._needs_a_new_deal:
            deal = self.sending(Do.DEAL_AGAIN)
            footer.append(Button("deal", _("Deal again"), ONWARDS, deal, Icon.PLAY, primary=True))
        pages = {_Page.GAME: self._game_page, _Page.LOOK: self._look_page, _Page.HOUSE: self._house_page}
        footer.append(
            Choice("language", _("Language"), _LANGUAGE, language(), self._languages, self._set_language)
        )
        return [*tabs, *pages[self._page](), *footer]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Settings"), width=440)
        canvas.picture(Icon.GLOBE, around((_LANGUAGE.x - 26, _LANGUAGE.centre[1]), 32), CREAM)
        if self._page is not _Page.LOOK and (self._needs_a_new_deal or self._kind.has_own_style):
            note = _("A change of rule applies from the next deal.")
            if self._kind.has_own_style:
                note = _("Little ones keeps its own rules and voice.")
            right = ONWARDS.x - 16 if self._needs_a_new_deal else ONWARDS.right
            canvas.text(note, Box(466, 700, right - 466, 58), 19, MIST, RIGHT)

    @property
    def _needs_a_new_deal(self) -> bool:
        if self._playing is None or self._kind.own_rules:
            return False
        return self._playing.rules_under(self.settings.rules) != self._playing.rules

    def _game_page(self) -> list[Widget]:
        rows = _rows(len(_rules_on(_Page.GAME)) + 3)
        page = [
            *(self._rule(name, next(rows)) for name in _rules_on(_Page.GAME)),
            self._switch("show_log", _("Log of asks"), _("Switch it off to play from memory."), next(rows)),
            self._switch(
                "chatter",
                _("Chatter"),
                _("The computer's characters have a word to say now and then."),
                next(rows),
            ),
        ]
        if not IS_PACKAGED:
            page.append(
                ActionRow(
                    "shortcut",
                    _("Shortcut"),
                    next(rows),
                    _("Add a shortcut"),
                    self.giving("shortcut"),
                    _("Start Go Fish from an icon, like any other program."),
                )
            )
        return page

    def _look_page(self) -> list[Widget]:
        now, has_reader = self.settings, self.services.reader.is_there
        style, rows = now.style_for(self._kind), _rows(5 + has_reader)
        volumes = [
            (level, percent(level / LOUDEST) if level else _("Silent")) for level in range(LOUDEST + 1)
        ]
        muting = _("Muted: press M, or change the volume.") if now.muted else _("M mutes the game.")
        leaving = _("Control-Command-F leaves it.") if sys.platform == "darwin" else _("F11 does the same.")
        page: list[Widget] = [
            Choice(
                "volume", _("Volume"), next(rows), now.volume, volumes, self.set_volume, muting, wraps=False
            ),
            Switch(
                "voice",
                _("Voice"),
                next(rows),
                style.voice,
                lambda on: self._set_style(replace(style, voice=on)),
                _("Speaks the questions, the answers and the turns.") if self._has_a_voice else _(_NO_VOICE),
            ),
            self._switch(
                "large_text", _("Large text"), _("Bigger words, wherever there is room."), next(rows)
            ),
            self._switch(
                "reduced_motion", _("Reduced motion"), _("Cards change places without flying."), next(rows)
            ),
            self._switch("full_screen", _("Full screen"), leaving, next(rows)),
        ]
        if has_reader:
            note = _("Announces everything, in place of the voice.")
            page.append(self._switch("screen_reader", _("Screen reader"), note, next(rows)))
        return page

    def _house_page(self) -> list[Widget]:
        names = _rules_on(_Page.HOUSE)
        rows, note = _rows(len(names) + 1), _("No cover between turns at a shared screen.")
        return [*map(self._rule, names, rows), self._switch("open_hands", _("Open hands"), note, next(rows))]

    def _rule(self, name: str, box: Box) -> Widget:
        rules, option = self.settings.rules, OPTIONS[name]
        label, note, now = _(option.label), _(option.note), getattr(rules, name)

        def choose(value: Any) -> None:
            self._set_rules(replace(rules, **{name: value}))

        values = [value for value in option.values if value in (now, *(option.offered or option.values))]
        if option.is_switch:
            return Switch(name, label, box, now, choose, note)
        return Choice(
            name, label, box, now, [(value, option.name_of(value)) for value in values], choose, note
        )

    def _switch(self, name: str, label: str, note: str, box: Box) -> Widget:
        def choose(is_on: Any) -> None:
            self.save(replace(self.settings, **{name: is_on}))

        return Switch(name, label, box, getattr(self.settings, name), choose, note)

    def _set_language(self, code: str) -> None:
        self.save(replace(self.settings, language="" if code == system_language() else code))
        switch_to(code)

    def _turn_to(self, page: _Page) -> None:
        self._page = page

    def _set_rules(self, rules: Rules) -> None:
        self.save(replace(self.settings, rules=rules))

    def _set_style(self, style: Style) -> None:
        self.save(self.settings.with_style(self._kind, style))
