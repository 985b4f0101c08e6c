"""The results: who won, everybody's books, what each has earned, and what to do next."""

from dataclasses import dataclass
from typing import Literal

from gofish._base.faces import Mood
from gofish._base.language import Plural, _
from gofish._controller.reactions import Quip
from gofish._controller.results import Results
from gofish._controller.viewer import story_for
from gofish._family.people import Person
from gofish._rules.cards import Rank
from gofish._rules.deck import CREATURES
from gofish._rules.lineup import Lineup, wins_needed
from gofish._rules.seats import CHARACTERS, Level, unteamed
from gofish._text import phrases
from gofish._text.cast import Occasion
from gofish._text.phrases import joined
from gofish._text.story import Story
from gofish._text.variants import SERIES_WINS, first_to
from gofish._text.voice import Say, SaySeat
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around, column, row
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, is_hasty
from gofish._ui.table import celebration, motion
from gofish._ui.table.poses import grid_poses
from gofish._ui.theme import BUTTON, CORAL, CREAM, HOVER, INK, MINT, MIST, RIM, SHEET, SOLID, WELL

_WINS = Plural("{count} win so far", "{count} wins so far")
_HEADLINE = Box(56, 168, 1008, 68)
_ROWS = Box(56, 244, 1008, 360)
_NEWS = Box(56, 608, 1008, 74)


@dataclass(repr=False, eq=False)
class _Tank(Button):
    """Opens a person's aquarium. Their new creature is in it."""

    creature: Rank = Rank.ACE
    rounding = 18

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, HOVER if hovered else BUTTON, self.rounding, RIM, 1.5)
        canvas.picture(Art.TANK, self.box.grown(-5))
        canvas.picture(CREATURES[self.creature], around(self.box.centre, min(self.box.w, self.box.h) * 0.7))


Way = Literal["phones", "again", "map", "review", "home"]


class ResultsScreen(Screen[Way | Person]):
    """A person is given for their aquarium."""

    def __init__(self, services: Services, results: Results, link: str = "") -> None:
        """`link` is for a latecomer to scan, while phones are in use."""
        super().__init__(services)
        self._link = link
        self._results, outcome, lineup = results, results.outcome, results.outcome.lineup
        self._stored, self._winners, self._books, self._tally = outcome
        self._gifts = results.rewards.gifts
        self._in_pictures = lineup.non_readers.everybody
        self._losers = [seat for seat in lineup.people if seat not in outcome.winners]
        self._is_a_win = len(self._losers) < len(lineup.people) or not lineup.people or results.has_its_star
        self._speaker, self._quip = self._last_word()
        self._age = 0.0
        self.deck = lineup.deck

    @property
    def _lineup(self) -> Lineup:
        """Read afresh, as a newcomer may give their name while this is open."""
        return self.family.shown(self._stored)

    @property
    def _story(self) -> Story:
        return story_for(self._lineup)

    @property
    def _is_moving(self) -> bool:
        return self._age < motion.CELEBRATION and not self.settings.reduced_motion

    def update(self, seconds: float) -> bool:
        if not self._age:
            self._cheer()
        was_moving, self._age = self._is_moving, self._age + max(seconds, 1e-6)
        return was_moving

    def handle(self, event: Input) -> bool:
        # Clicks meant to hurry the last ask must not skip the result.
        return is_hasty(event, self._age, motion.DELIBERATE) or super().handle(event)

    def widgets(self) -> list[Widget]:
        def button(way: Way, label: str, box: Box, icon: Icon, size: float) -> Button:
            return self.button(way, label, box, icon, primary=way == "again", size=size)

        again, home = self._results.again, Box(874, 692, 190, 66)
        if self._in_pictures:
            widgets: list[Widget] = [
                button("again", again, Box(350, 688, 420, 78), Icon.PLAY, 38),
                button("home", _("Home"), home, Icon.LOCK, 22),
            ]
        else:
            widgets = [
                button("again", again, Box(390, 688, 340, 74), Icon.PLAY, 32),
                button("review", _("Review"), Box(56, 692, 190, 66), Icon.EYE, 22),
                button("home", _("Home"), home, Icon.HOME, 22),
            ]
        if self._results.rewards.next_star:
            box = Box(56, 692, 190, 66) if self._in_pictures else Box(874, 614, 190, 66)
            widgets.append(
                self.button(
                    "map",
                    _("Map"),
                    box,
                    Icon.MAP,
                    captioned=not self._in_pictures,
                    size=40 if self._in_pictures else 22,
                )
            )
        if self._link and not self._in_pictures:
            widgets.append(
                self.button("phones", _("Phones"), Box(748, 696, 108, 58), Icon.PHONE, captioned=False)
            )
        return widgets + self._tanks()

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        self._paint_the_honoured(canvas)
        if self._link:
            canvas.qr_code(self._link, Box(930, 28, 134, 134))
        if self._results.series_goes_on and not self._in_pictures:
            canvas.text(first_to(self._lineup.best_of), Box(56, 36, 200, 62), 17, MIST, LEFT, at_top=True)
        if self._lineup.practice:
            canvas.text(_("Practice: not counted in the record"), Box(56, 36, 200, 56), 18, MIST, LEFT)
        for seat, box in self._rows().items():
            if seat is None:
                self._paint_members(canvas)
            else:
                self._paint_seat(canvas, seat, box)
        self._paint_news(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not (self._is_moving and self.is_on_top):
            return
        progress, rows = self._age / motion.CELEBRATION, self._rows()
        if self._is_a_win:
            levels = [list(Level).index(seat.level) for seat in self._stored.seats if seat.level]
            celebration.win(canvas, progress, 40 + 8 * sum(levels))
        for seat in self._losers:
            celebration.kindness(canvas, (rows[seat].x + 46, rows[seat].y), progress)

    def _rows(self) -> dict[int | None, Box]:
        """By seat, the most books first. A team's members have a row of their own under it, as None."""
        order: list[int | None] = [*self._results.order]
        if self._stored.team is not None:
            order.insert(order.index(self._stored.team) + 1, None)
        return dict(zip(order, column(_ROWS, len(order), 6, 130), strict=True))

    def _members(self) -> dict[int, Box]:
        people = self._stored.everybody
        return dict(zip(people, row(self._rows()[None], len(people), 4, 190), strict=True))

    def _tank_of(self, person: int) -> Box:
        if self._stored.team is None:
            line = self._rows()[person]
            return around((line.right - 62, line.centre[1]), 108, min(68, line.h - 8))
        place = self._members()[person]
        return around((place.x + place.w * 0.7, place.centre[1]), place.w * 0.56, min(68, place.h - 4))

    def _paint_members(self, canvas: Canvas) -> None:
        for person, place in self._members().items():
            face = around((place.x + place.w * 0.21, place.centre[1]), min(place.w * 0.38, place.h))
            canvas.avatar(self._lineup.everybody[person].avatar, face, mood=Mood.PLEASED)

    def _tanks(self) -> list[Widget]:
        people = self._lineup.everybody
        return [
            _Tank(
                ("aquarium", number),
                _("{name}'s aquarium").format(name=person.name),
                self._tank_of(number),
                self.giving(person),
                creature=gift.creature,
            )
            for number, gift in self._gifts.items()
            if (person := self.family.who(people[number]))
        ]

    def _paint_the_honoured(self, canvas: Canvas) -> None:
        seats = self._lineup.seats
        figures = [
            (each.avatar, self._results.mood(seat))
            for seat in self._results.honoured
            for each in unteamed([seats[seat]])
        ]
        width = 130 if len(figures) < 4 else min(90, 520 / (len(figures) + 1))
        top = _HEADLINE.y + 14 - width * 1.2
        places = row(
            Box(56, top, 1008, width * 1.2), len(figures) + (not self._results.is_consoling), 8, width
        )
        for (avatar, mood), box in zip(figures, places, strict=False):
            canvas.figure(avatar, box, mood.eyes, mood.mouth)
            canvas.hands(avatar, box, width * 0.42, box.y + box.h * 0.62)
        if not self._results.is_consoling:
            canvas.picture(Art.TROPHY, places[-1].grown(-width * 0.06, -width * 0.15))
        canvas.plate(_HEADLINE, SOLID, 28, BUTTON)
        canvas.text(self._results.headline(self._story), _HEADLINE.grown(-20, -3), 46, heading=True)
        if self._quip and self._speaker is not None:
            mood = Mood.PLEASED if self._speaker in self._winners else Mood.GOOD_LOSER
            canvas.avatar(seats[self._speaker].avatar, Box(56, 102, 58, 58), mood=mood)
            canvas.plate(bubble := Box(120, 104, min(250, places[0].x - 130), 54), CREAM, 22)
            canvas.text(self._quip.text, bubble.grown(-12, -2), 19, INK, heading=True)

    def _paint_seat(self, canvas: Canvas, number: int, box: Box) -> None:
        seat, books, y = self._lineup.seats[number], self._books[number], box.centre[1]
        has_won, for_a_child = number in self._winners, self._in_pictures
        canvas.plate(box, WELL, 22, MINT if has_won else None)
        canvas.seat(seat, around((box.x + 46, y), min(76, box.h - 10)), mood=self._results.mood(number))
        half = min(32, box.h / 2 - 3)
        name = Box(box.x + 92, y - (20 if for_a_child else half), 216, half + 6)
        canvas.text(seat.name, name, 26, align=LEFT, heading=True)
        status = phrases.books(len(books), self._lineup.rules.book_size)
        if self._lineup.best_of > 1:
            self._paint_wins(canvas, number, box)
        elif self._tally:
            status += f" · {_WINS.of(self._tally[number])}"
        if not for_a_child:
            canvas.text(status, Box(box.x + 92, y + 4, 216, half - 4), 18, MIST, LEFT)
        # Every row is laid out as the longest is, so that more books look like more.
        room = box.part(316, 6, 510 - self._wins_width, box.h - 12)
        for rank, pose in zip(books, grid_poses(room, max(map(len, self._books)), widest=70), strict=False):
            canvas.card(rank, pose)
        if not books:
            self._paint_the_catch(canvas, number, room)
        if has_won or self._results.is_consoling:
            canvas.picture(Art.TROPHY if has_won else Icon.STAR, around((box.right - 150, y), 48))

    def _paint_the_catch(self, canvas: Canvas, seat: int, room: Box) -> None:
        """In place of an empty row."""
        gifts = (gift for number, gift in self._gifts.items() if self._stored.seat_of(number) == seat)
        side, gift = min(room.h, 84), next(gifts, None)
        box = around((room.x + side / 2, room.centre[1]), side)
        canvas.picture(
            CREATURES[gift.creature] if gift else Icon.HEART,
            box.grown(0 if gift else -side / 4),
            None if gift else CORAL,
        )
        if not self._in_pictures:
            words = room.part(side + 12, 0, room.w - side - 12, room.h)
            canvas.text(self._results.consolation(seat), words, 21, align=LEFT)

    def _paint_news(self, canvas: Canvas) -> None:
        """The words that were won, or else where the voyage goes next."""
        people, room = self._lineup.everybody, _NEWS.part(12, 0, 794, _NEWS.h)
        if self._results.won:
            lines = {people[n].name: self._story.words_won(ranks) for n, ranks in self._results.won.items()}
            words = joined(
                *(line if len(people) == 1 else f"{name} · {line}" for name, line in lines.items())
            )
        elif self._stored.has_visitors and not self._gifts:
            words = _("Visitors are not counted in the record.")
        else:
            words = "" if self._in_pictures else self._results.voyage
        canvas.text(words, room, 23, CREAM if self._results.won else MIST, LEFT)

    @property
    def _wins_width(self) -> float:
        return (
            30 * max(wins_needed(self._stored.best_of), *self._tally) + 70 if self._stored.best_of > 1 else 0
        )

    def _paint_wins(self, canvas: Canvas, seat: int, box: Box) -> None:
        """A star for each game of the match that they have won, and a hollow for each still needed."""
        wins, left, y = self._tally[seat], box.right - 170 - self._wins_width, box.centre[1]
        for place in range(max(wins, wins_needed(self._stored.best_of))):
            star = around((left + 40 + place * 30, y - 12), 28)
            canvas.picture(Icon.STAR, star, MINT if place < wins else BUTTON)
        if not self._in_pictures:
            canvas.text(
                SERIES_WINS.of(wins), Box(left + 26, y + 4, self._wins_width - 32, 26), 17, MIST, LEFT
            )

    def _last_word(self) -> tuple[int | None, Quip | None]:
        """A character's: one who has won, or else the last at the table."""
        seats = self._stored.seats
        characters = [number for number, seat in enumerate(seats) if seat.avatar in CHARACTERS]
        if not (characters and self.settings.chatter):
            return None, None
        speaker = max(characters, key=lambda number: (number in self._winners, number))
        occasion = Occasion.WIN if speaker in self._winners else Occasion.LOSE
        return speaker, self.services.chatter.quip(seats[speaker], occasion)

    def _cheer(self) -> None:
        say, winners = self.services.say, self._winners
        self.services.audio.play(Effect.WIN if self._is_a_win else Effect.WELL_PLAYED)
        if not self.settings.style_for(self._stored.kind).voice:
            return
        if self._results.is_consoling:
            say(Say.WELL_PLAYED.clip)
        elif len(winners) > 1:
            say(Say.SHARED_WIN.clip)
        elif winners[0] in (self._story.you, self._stored.team):
            say(Say.YOU_WIN.clip)
        else:
            say(SaySeat.WIN.clip(self._lineup.seats[winners[0]].avatar))
        if self._quip:
            say(self._quip.clip)
        if self._in_pictures:
            say(Say.GOOD_GAME.clip)
