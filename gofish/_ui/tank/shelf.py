"""Under the tank: all that there is to win, as itself or as a shadow, and where to get it."""

from dataclasses import dataclass
from typing import NamedTuple

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._family.aquarium import keepsake
from gofish._rules.cards import RANKS, Card, Rank
from gofish._rules.deck import CREATURES
from gofish._rules.seats import CAST, Seat
from gofish._rules.voyage import AT_A_HOME, STARS, Star, as_played_by
from gofish._text.phrases import joined
from gofish._text.ranks import BY_CREATURE
from gofish._text.voyage import goal_of, home_name, keepsake_goal, thing_name
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.homes import part_of
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Pose, around, row
from gofish._ui.kit.widgets import Button
from gofish._ui.theme import CREAM, MIST, RIM, SHADOW, SOLID

_ROWS = Box(234, 668, 836, 50), Box(234, 722, 836, 50)
_IN_A_ROW = 19
CARD = Box(160, 470, 800, 170)  # that says where to get something


class Place(NamedTuple):
    """For a creature, a keepsake or a star's thing."""

    picture: str
    rank: Rank | None = None
    star: Star | None = None  # that wins it, or for a keepsake the first at its home
    is_a_keepsake: bool = False

    @property
    def name(self) -> str:
        return f"{BY_CREATURE.counted(1, self.rank):Plain}" if self.rank else thing_name(self.picture)

    def how_to_get(self, owner: Seat) -> str:
        if self.star is None:
            return _("Collect these cards, and finish the game.")
        home = self.star.host.avatar
        goal = keepsake_goal(home) if self.is_a_keepsake else goal_of(as_played_by(self.star, (owner,)))
        return joined(f"{home_name(home)}.", goal)


_PLACES = (
    *(Place(CREATURES[rank], rank) for rank in RANKS),
    *(
        Place(keepsake(each.avatar), None, STARS[n * AT_A_HOME], is_a_keepsake=True)
        for n, each in enumerate(CAST)
    ),
    *(Place(star.picture, None, star) for star in STARS),
)
PLACES = dict(zip(_PLACES, (box for line in _ROWS for box in row(line, _IN_A_ROW, 0)), strict=False))


@dataclass(repr=False, eq=False)
class ShelfButton(Button):
    picture: str = ""
    is_won: bool = False
    count: int = 0

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        disc = around(self.box.centre, self.box.w - 2)
        canvas.plate(
            disc,
            CREAM if self.is_won else MIST if hovered else RIM,
            disc.w,
            CREAM if self.chosen else None,
        )
        canvas.picture(self.picture, disc.grown(-4), None if self.is_won else SHADOW)
        if self.count > 1:
            canvas.badge(self.count, (disc.centre[0], disc.bottom - 2))


def paint_the_way(canvas: Canvas, place: Place, owner: Seat, *, in_pictures: bool) -> None:
    """The shadow, and the cards or the home that it comes from."""
    canvas.plate(CARD, SOLID, 30, CREAM)
    canvas.plate(disc := CARD.part(20, 25, 120, 120), RIM, 60)
    canvas.picture(place.picture, disc.grown(-12), SHADOW)
    x, y = CARD.x + (400 if in_pictures else 256), CARD.centre[1]
    if place.rank:
        for number, suit in enumerate("CDSH"):
            canvas.card(Card(place.rank, suit), Pose(x + (number - 1.5) * 34, y, 84, 6 - 4 * number))
    elif place.star:
        canvas.picture(part_of(place.star.host.avatar, "island"), around((x + 10, y - 4), 180, 150))
        canvas.avatar(place.star.host.avatar, around((x - 62, y + 38), 68), CREAM, Mood.PLEASED)
        if place.is_a_keepsake:
            canvas.picture(Art.TROPHY, around((x + 70, y + 40), 60))
    if in_pictures:
        canvas.picture(Icon.NEXT, around((CARD.x + 215, y), 44), CREAM)
    else:
        words = CARD.part(372, 12, CARD.w - 372 - (116 if place.star else 24), CARD.h - 24)
        canvas.text(place.how_to_get(owner), words, 23, align=LEFT)
