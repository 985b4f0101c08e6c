"""The results: who won, everybody's books, and what to do next."""

from collections.abc import Sequence
from dataclasses import replace

from gofish._assets import IS_PACKAGED
from gofish._language import Plural, _
from gofish._match.presets import PRESETS, has_non_readers, story_for
from gofish._match.review import Outcome
from gofish._rules.lineup import Lineup, series_winner, wins_needed
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around, row
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.routes import Go
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, is_hasty
from gofish._ui.table import motion
from gofish._ui.table.celebration import celebrate
from gofish._ui.table.poses import grid_poses
from gofish._ui.theme import BUTTON, MINT, MIST, SHEET, WELL
from gofish._words import phrases
from gofish._words.spoken import Say, SaySeat
from gofish._words.story import Story
from gofish._words.variants import first_to

_MATCH_WINS = Plural("{count} win", "{count} wins")
_WINS = Plural("{count} win so far", "{count} wins so far")


class ResultsScreen(Screen):
    def __init__(self, services: Services, outcome: Outcome) -> None:
        super().__init__(services)
        self._stored, self._winners, self._books, self._tally = outcome
        self._preset, self._champion = (
            PRESETS[outcome.lineup.kind],
            series_winner(outcome.tally, outcome.lineup.best_of),
        )
        self._goes_on = outcome.lineup.best_of > 1 and self._champion is None
        someone_lost = any(seat not in outcome.winners for seat in outcome.lineup.people)
        self._is_consoling = self._preset.consoles and someone_lost
        self._offers_shortcut = not (
            IS_PACKAGED or self.settings.shortcut_offered or has_non_readers(self._lineup)
        )
        self._age = 0.0

    @property
    def _lineup(self) -> Lineup:
        """Read afresh, as a newcomer may give their name while this is open."""
        return self.family.shown(self._stored)

    @property
    def _story(self) -> Story:
        return story_for(self._lineup, self.settings)

    def update(self, seconds: float) -> bool:
        if not self._age:
            self._cheer()
        was, self._age = self._age, self._age + max(seconds, 1e-6)
        # A child cannot answer, so at their table the question waits until somebody leaves this page.
        if was < motion.BEFORE_NAMING <= self._age and not has_non_readers(self._lineup):
            self.request(Go.ASK_NAME)
        return was < motion.CELEBRATION and not self.settings.reduced_motion

    def handle(self, event: Input) -> bool:
        # Clicks meant to hurry the last ask must not skip the result.
        return is_hasty(event, self._age, motion.DELIBERATE) or super().handle(event)

    def back(self) -> None:
        self.request(Go.HOME)

    def widgets(self) -> list[Widget]:
        def button(go: Go, label: str, box: Box, icon: Icon, size: float) -> Button:
            return Button(go, label, box, self.requesting(go), icon, primary=go is Go.PLAY_AGAIN, size=size)

        widgets: list[Widget] = [
            button(
                Go.PLAY_AGAIN,
                _("Next game") if self._goes_on else _("Play again"),
                Box(56, 692, 290, 66),
                Icon.PLAY,
                24,
            ),
            button(Go.REVIEW, _("Review"), Box(360, 692, 190, 66), Icon.EYE, 22),
            button(Go.SAME_DEAL, _("Play this deal again"), Box(564, 692, 296, 66), Icon.AGAIN, 20),
            button(Go.HOME, _("Home"), Box(874, 692, 190, 66), Icon.HOME, 22),
        ]
        if self._offers_shortcut:
            widgets.append(button(Go.ADD_SHORTCUT, _("Add a shortcut"), Box(874, 40, 200, 46), Icon.PLUS, 18))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        seats, result = self._lineup.seats, self._story.result(self._winners)
        if self._champion is not None:
            result = self._story.series_result(self._champion)
        honoured: Sequence[int] = range(len(seats)) if self._is_consoling else self._winners
        if self._champion is not None and not self._is_consoling:
            honoured = [self._champion]
        side = 130 if len(honoured) < 4 else 92
        places = row(Box(56, 108 - side / 2, 1008, side), len(honoured) + 1, 10, side)
        for seat, place in zip(honoured, places, strict=False):
            canvas.avatar(seats[seat].avatar, place.grown(-6), MINT)
        canvas.picture(Art.LITTLE_ONES if self._is_consoling else Art.TROPHY, places[-1])
        headline = phrases.joined(_("Well played, everyone!"), result) if self._is_consoling else result
        canvas.text(headline, Box(56, 178, 1008, 72), 50, heading=True)
        if self._goes_on:
            canvas.text(first_to(self._lineup.best_of), Box(56, 40, 190, 76), 18, MIST, LEFT, at_top=True)
        if self._lineup.practice:
            canvas.text(_("Practice: not counted in the record"), Box(56, 40, 190, 56), 18, MIST, LEFT)

        height = min(130, 420 / len(seats))
        top = 258 + (420 - height * len(seats)) / 2
        for order, seat in enumerate(sorted(range(len(seats)), key=lambda seat: -len(self._books[seat]))):
            self._paint_seat(canvas, seat, Box(56, top + order * height, 1008, height - 8))
        if self._age < motion.CELEBRATION and not self.settings.reduced_motion and self.is_on_top:
            celebrate(canvas, self._age / motion.CELEBRATION)

    def _paint_seat(self, canvas: Canvas, number: int, box: Box) -> None:
        seat, books, y = self._lineup.seats[number], self._books[number], box.centre[1]
        canvas.plate(box, WELL, 22, MINT if number in self._winners else None)
        canvas.avatar(seat.avatar, around((box.x + 46, y), 62))
        canvas.text(seat.name, Box(box.x + 88, y - 34, 220, 40), 26, align=LEFT, heading=True)
        status = phrases.books(len(books), self._lineup.rules.book_size)
        if self._lineup.best_of > 1:
            self._paint_wins(canvas, number, box)
        elif self._tally:
            status += f" · {_WINS.of(self._tally[number])}"
        canvas.text(status, Box(box.x + 88, y + 4, 220, 28), 18, MIST, LEFT)
        for rank, pose in zip(
            books,
            grid_poses(box.part(316, 8, 620 - self._wins_width, box.h - 16), len(books), widest=70),
            strict=True,
        ):
            canvas.card(rank, pose)
        if number in self._winners or self._is_consoling:
            canvas.picture(
                Art.TROPHY if number in self._winners else Icon.STAR, around((box.right - 38, y), 50)
            )

    @property
    def _wins_width(self) -> float:
        return (
            30 * max(wins_needed(self._stored.best_of), *self._tally) + 50 if self._stored.best_of > 1 else 0
        )

    def _paint_wins(self, canvas: Canvas, seat: int, box: Box) -> None:
        """A star for each game of the match that they have won, and a hollow for each still needed."""
        wins, left, y = self._tally[seat], box.right - 56 - self._wins_width, box.centre[1]
        for place in range(max(wins, wins_needed(self._stored.best_of))):
            star = around((left + 40 + place * 30, y - 12), 28)
            canvas.picture(Icon.STAR, star, MINT if place < wins else BUTTON)
        canvas.text(_MATCH_WINS.of(wins), Box(left + 26, y + 4, self._wins_width - 36, 26), 17, MIST, LEFT)

    def _cheer(self) -> None:
        audio, winners = self.services.audio, self._winners
        audio.play(Effect.WIN)
        if self._offers_shortcut:
            self.save(replace(self.settings, shortcut_offered=True))
        if self._preset.style(self.settings).voice and not self.services.reader.is_on:
            if self._is_consoling:
                audio.say(Say.WELL_PLAYED.clip)
            elif len(winners) > 1:
                audio.say(Say.SHARED_WIN.clip)
            elif winners[0] == self._story.you:
                audio.say(Say.YOU_WIN.clip)
            else:
                audio.say(SaySeat.WIN.clip(self._lineup.seats[winners[0]].avatar))
            if self._preset.for_non_readers:
                audio.say(Say.GOOD_GAME.clip)
