"""The settings: three short pages."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import partial

from gofish._assets import IS_PACKAGED
from gofish._catalogues import codes, system_language
from gofish._language import N_, Plural, _, language, name_of, switch_to
from gofish._match.presets import PRESETS, rules_after
from gofish._rules.lineup import Lineup
from gofish._rules.options import HAND_SIZES, PACK_RANKS, Rules
from gofish._settings import LOUDEST, Style
from gofish._ui.drawing.canvas import RIGHT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, around, row
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import ActionRow, Button, Choice, Switch, Widget
from gofish._ui.routes import Go
from gofish._ui.theme import CREAM, MIST
from gofish._words.phrases import CARDS, percent

_ACTION = Box(824, 700, 240, 58)
_LANGUAGE = Box(834, 38, 230, 52)
_RANKS = Plural("{count} rank", "{count} ranks")
_NO_VOICE = N_("Silent: this computer has no voice for this language. Add one in its speech settings.")


class _Page(Enum):
    GAME = N_("Game")
    LOOK = N_("Look and sound")
    HOUSE = N_("House rules")


def _rows(count: int) -> Iterator[Box]:
    return (Box(56, 178 + number * 510 / count, 1008, 510 / count - 8) for number in range(count))


class SettingsScreen(Screen):
    def __init__(self, services: Services, playing: Lineup | None) -> None:
        super().__init__(services)
        self._playing = playing
        self._preset = PRESETS[playing.kind if playing else self.settings.game]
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
        usual = Rules(strict_books=self.settings.rules.strict_books)
        if self._page is _Page.HOUSE and self.settings.rules != usual:
            box, reset = Box(240, 700, 210, 58), partial(self._set_rules, usual)
            footer.append(Button("usual", _("Usual rules"), box, reset, Icon.AGAIN, size=22))
        if self._needs_a_new_deal:
            deal = self.requesting(Go.DEAL_AGAIN)
            footer.append(Button("deal", _("Deal again"), _ACTION, deal, Icon.PLAY, primary=True))
        pages = {_Page.GAME: self._game_page, _Page.LOOK: self._look_page, _Page.HOUSE: self._house_page}
        footer.append(
            Choice("language", _("Language"), _LANGUAGE, language(), self._languages, self._set_language)
        )
        return [*tabs, *pages[self._page](), *footer]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Settings"), width=440)
        canvas.picture(Icon.GLOBE, around((_LANGUAGE.x - 26, _LANGUAGE.centre[1]), 32), CREAM)
        if self._page is not _Page.LOOK:
            note = _("A change of rule applies from the next deal.")
            if self._preset.has_own_style:
                note = _("Little ones keeps its own rules and voice.")
            right = _ACTION.x - 16 if self._needs_a_new_deal else _ACTION.right
            canvas.text(note, Box(466, 700, right - 466, 58), 19, MIST, RIGHT)

    @property
    def _needs_a_new_deal(self) -> bool:
        return self._playing is not None and rules_after(self._playing, self.settings) != self._playing.rules

    def _game_page(self) -> list[Widget]:
        now, rows = self.settings, _rows(6)
        page: list[Widget] = [
            Switch(
                "strict_books",
                _("Strict books"),
                next(rows),
                now.rules.strict_books,
                lambda on: self._set_rules(replace(now.rules, strict_books=on)),
                _("Fishing the card you asked for earns another go only if it makes a book."),
            ),
            Switch(
                "open_hands",
                _("Open hands"),
                next(rows),
                now.open_hands,
                lambda on: self.save(replace(now, open_hands=on)),
                _("No cover between turns, for a grown-up and a child who share the screen."),
            ),
            Switch(
                "show_log",
                _("Log of asks"),
                next(rows),
                now.show_log,
                lambda on: self.save(replace(now, show_log=on)),
                _("Switch it off to play from memory."),
            ),
            Switch(
                "chatter",
                _("Chatter"),
                next(rows),
                now.chatter,
                lambda on: self.save(replace(now, chatter=on)),
                _("The computer's characters have a word to say now and then."),
            ),
        ]
        if not IS_PACKAGED:
            page.append(
                ActionRow(
                    "shortcut",
                    _("Shortcut"),
                    next(rows),
                    _("Add a shortcut"),
                    self.requesting(Go.ADD_SHORTCUT),
                    _("Start Go Fish from an icon, like any other program."),
                )
            )
        if self._playing is None:
            note = _("Each person has their own pace, hands on and memory helper.")
            page.append(
                ActionRow(
                    Go.PEOPLE,
                    _("Help for each person"),
                    next(rows),
                    _("People"),
                    self.requesting(Go.PEOPLE),
                    note,
                )
            )
        return page

    def _look_page(self) -> list[Widget]:
        now, has_reader = self.settings, self.services.reader.is_there
        style, rows = self._preset.style(now), _rows(6 + has_reader)
        volumes = [
            (level, percent(level / LOUDEST) if level else _("Silent")) for level in range(LOUDEST + 1)
        ]
        muting = (
            _("Muted: press M, or change the volume.") if now.muted else _("M mutes the game at any time.")
        )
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
            Choice(
                "plain_cards",
                _("Cards"),
                next(rows),
                now.plain_cards,
                [(False, _("Sea creatures")), (True, _("Plain"))],
                lambda plain: self.save(replace(now, plain_cards=plain)),
                _("Pictures or pips."),
            ),
            Switch(
                "large_text",
                _("Large text"),
                next(rows),
                now.large_text,
                lambda on: self.save(replace(now, large_text=on)),
                _("Bigger words, wherever there is room."),
            ),
            Switch(
                "reduced_motion",
                _("Reduced motion"),
                next(rows),
                now.reduced_motion,
                lambda on: self.save(replace(now, reduced_motion=on)),
                _("Cards change places without flying."),
            ),
            Switch(
                "full_screen",
                _("Full screen"),
                next(rows),
                now.full_screen,
                lambda on: self.save(replace(now, full_screen=on)),
                _("Control-Command-F leaves it.") if sys.platform == "darwin" else _("F11 does the same."),
            ),
        ]
        if has_reader:
            page.append(
                Switch(
                    "screen_reader",
                    _("Screen reader"),
                    next(rows),
                    now.screen_reader,
                    lambda on: self.save(replace(now, screen_reader=on)),
                    _("Announces everything, in place of the voice."),
                )
            )
        return page

    def _house_page(self) -> list[Widget]:
        rules, rows = self.settings.rules, _rows(6)
        hands: list[tuple[int | None, str]] = [
            (None, _("Usual")),
            *((size, CARDS.of(size)) for size in HAND_SIZES),
        ]
        packs = [(ranks, _("Whole pack") if ranks == 13 else _RANKS.of(ranks)) for ranks in PACK_RANKS]
        return [
            Choice(
                "hand_size",
                _("Cards dealt"),
                next(rows),
                rules.hand_size,
                hands,
                lambda size: self._set_rules(replace(rules, hand_size=size)),
                _("Usually seven each, or five with four or five players."),
            ),
            Choice(
                "ranks",
                _("Pack"),
                next(rows),
                rules.ranks,
                packs,
                lambda ranks: self._set_rules(replace(rules, ranks=ranks)),
                _("Fewer ranks make a quicker game."),
            ),
            Switch(
                "book_keeps_turn",
                _("A book keeps the turn"),
                next(rows),
                rules.book_keeps_turn,
                lambda on: self._set_rules(replace(rules, book_keeps_turn=on)),
                _("Making a book by fishing some other rank earns another go."),
            ),
            Switch(
                "refill_hand",
                _("Refill an empty hand"),
                next(rows),
                rules.refill_hand,
                lambda on: self._set_rules(replace(rules, refill_hand=on)),
                _("An empty hand draws a whole new hand, not just one card."),
            ),
            Switch(
                "turn_to_asked",
                _("Turn to the one asked"),
                next(rows),
                rules.turn_to_asked,
                lambda on: self._set_rules(replace(rules, turn_to_asked=on)),
                _('After a miss, the turn passes to whoever said "Go fish!"'),
            ),
            Switch(
                "stop_at_empty_hand",
                _("Stop at an empty hand"),
                next(rows),
                rules.stop_at_empty_hand,
                lambda on: self._set_rules(replace(rules, stop_at_empty_hand=on)),
                _("The game ends as soon as anybody runs out of cards."),
            ),
        ]

    def _set_language(self, code: str) -> None:
        self.save(replace(self.settings, language="" if code == system_language() else code))
        switch_to(code)

    def _turn_to(self, page: _Page) -> None:
        self._page = page

    def _set_rules(self, rules: Rules) -> None:
        self.save(replace(self.settings, rules=rules))

    def _set_style(self, style: Style) -> None:
        self.save(self._preset.with_style(self.settings, style))
