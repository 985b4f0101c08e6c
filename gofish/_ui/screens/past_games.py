"""Past games: review a finished one, take up one that is not, or remove either."""

from typing import Literal

from gofish._base.language import _
from gofish._controller.commands import Continue, RemoveGame
from gofish._family.people import Family
from gofish._rules.summary import Summary
from gofish._text.phrases import joined, when
from gofish._text.story import Story
from gofish._text.variants import rules_label
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box
from gofish._ui.kit.paged import PagedScreen
from gofish._ui.kit.screen import sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.theme import MINT, MIST, WELL


class PastGamesScreen(PagedScreen[Summary | RemoveGame | Literal["removed", "clear"]]):
    """A summary is given for its review."""

    def __init__(self, services: Services, games: list[Summary], *, has_removed: bool) -> None:
        super().__init__(services, per_page=7)
        self.games, self.has_removed = games, has_removed

    @property
    def count(self) -> int:
        return len(self.games)

    def widgets(self) -> list[Widget]:
        buttons = []
        for number, box in self.rows():
            game, y = self.games[-1 - number], (box.h - 52) / 2
            label, icon = (_("Review"), Icon.EYE) if game.is_finished else (_("Resume"), Icon.PLAY)
            scores = zip(self.family.shown(game.lineup).names, game.results, strict=True)
            about = joined(
                *describe(game, self.family), *(f"{name} {result.books}" for name, result in scores)
            )
            buttons += [
                Button(
                    game.playing,
                    label,
                    box.part(box.w - 222, y, 150, 52),
                    self.giving(game) if game.is_finished else self.sending(Continue(game)),
                    icon,
                    size=21,
                    about=about,
                ),
                Button(
                    ("remove", game.playing),
                    _("Remove this game"),
                    box.part(box.w - 64, y, 52, 52),
                    self.giving(RemoveGame(game)),
                    Icon.BIN,
                    captioned=False,
                    size=22,
                    about=about,
                ),
            ]
        more = [
            self.button("removed", _("Removed"), Box(56, 38, 180, 52), Icon.AGAIN, size=20)
        ] * self.has_removed
        if any(game.is_finished for game in self.games):
            more.append(self.button("clear", _("Clear the record"), Box(834, 38, 230, 52), size=20))
        return [*buttons, *super().widgets(), *more]

    def read_out(self) -> None:
        """Each game is read with its buttons. Its scores alone would be a string of numbers."""
        focused, empty = self.focused(), "" if self.count else _("There are no games yet.")
        self.announce(joined(_("Past games"), empty, focused.spoken if focused else ""))

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Past games"))
        if not self.count:
            canvas.text(_("There are no games yet."), Box(56, 300, 1008, 100), 24, MIST)
        for number, box in self.rows():
            game = self.games[-1 - number]
            outcome, about = describe(game, self.family)
            canvas.plate(box, WELL, 18)
            words = box.part(16, 2, box.w - 252 - 82 * len(game.results), 38)
            canvas.text(outcome, words, 23, align=LEFT, heading=True)
            canvas.text(about, words._replace(y=box.y + 38), 17, MIST, LEFT)
            for order, (seat, result) in enumerate(
                zip(self.family.shown(game.lineup).seats, game.results, strict=True)
            ):
                place = Box(words.right + 12 + order * 82, box.centre[1] - 20, 40, 40)
                canvas.seat(seat, place, MINT if result.won else None)
                canvas.text(str(result.books), place.part(46, 0, 25, 40), 21, align=LEFT, heading=True)
        self.paint_place(canvas)


def describe(game: Summary, family: Family) -> tuple[str, str]:
    """How it ended, and then when and what it was."""
    winners = [seat for seat, result in enumerate(game.results) if result.won]
    outcome = Story(family.shown(game.lineup).names).result(winners) if winners else _("Not finished")
    return outcome, f"{when(game.started)} · {rules_label(game.lineup)}"
