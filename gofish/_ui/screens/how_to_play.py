"""How to play: four pictures and a few words, for the rules now in force."""

from gofish._base.faces import Mood
from gofish._base.language import N_, _
from gofish._controller.commands import Do
from gofish._controller.help import Help
from gofish._rules.cards import Card, Rank
from gofish._rules.deck import SEA
from gofish._rules.lineup import Lineup
from gofish._rules.options import has_stock
from gofish._rules.seats import Avatar
from gofish._text.phrases import joined
from gofish._text.variants import Topic, how_to_play, small_print
from gofish._text.voice import Tip, tip_text
from gofish._ui.drawing.canvas import LEFT, RIGHT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Point, Pose, around
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.theme import CREAM, GOLD, GREEN, INK, MINT, MIST, WELL

_KEYS = N_(
    "A rank's key (0 is ten) or the arrows choose, and Enter asks. H is a hint, L the log, and M mutes."
)


class HowToPlayScreen(Screen[None]):
    def __init__(self, services: Services, lineup: Lineup, help: Help) -> None:
        super().__init__(services)
        self._help = help
        self._kind, self._rules, self._players = lineup.kind, lineup.rules, len(lineup.seats)
        self.deck = SEA._replace(in_pictures=lineup.non_readers.everybody)

    def widgets(self) -> list[Widget]:
        if not self._help.has_seen_tips:
            return [self.back_button()]
        box = Box(764, 700, 300, 58)
        return [
            self.back_button(),
            Button("tips", _("Show the tips again"), box, self.sending(Do.FORGET_TIPS), Icon.AGAIN, size=22),
        ]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("How to play: {game}").format(game=_(self._kind.name)))
        for_a_child = self.deck.in_pictures
        passages = how_to_play(self._rules, self._players, by_one_tap=for_a_child and self._players == 2)
        for number, (topic, passage) in enumerate(passages.items()):
            box = Box(56 + number % 2 * 512, 106 + number // 2 * 240, 496, 226)
            canvas.plate(box, WELL, 22)
            self._illustrate(canvas, topic, (box.x + 104, box.centre[1]))
            canvas.text(passage.heading, box.part(212, 12, 268, 42), 28, align=LEFT, heading=True)
            canvas.text(joined(*passage.sentences), box.part(212, 54, 272, 160), 20, MIST, LEFT, at_top=True)
        more = small_print(self._rules, self._players, with_house_rules=not for_a_child)
        canvas.text(joined(*more), Box(56, 584, 1008, 56), 20)
        if not for_a_child:
            canvas.text(joined(tip_text(Tip.HURRY), _(_KEYS)), Box(56, 640, 1008, 48), 18, MIST)
        if not self._help.has_seen_tips:
            canvas.text(
                _("Tips will explain each new thing as you play."), Box(560, 700, 504, 58), 19, MIST, RIGHT
            )

    def _illustrate(self, canvas: Canvas, topic: Topic, centre: Point) -> None:
        x, y = centre

        def fan(rank: Rank, count: int, step: float) -> None:
            for place, suit in enumerate("CDSH"[:count]):
                offset = place - (count - 1) / 2
                canvas.card(Card(rank, suit), Pose(x + offset * step, y + 3 * offset**2, 84, -7 * offset))

        if topic is Topic.ASK:
            canvas.avatar(Avatar.OTTER, around((x + 44, y - 56), 76), GOLD)
            canvas.card(Card(Rank.THREE, "H"), Pose(x - 30, y + 18, 84, -8), glows=True)
            canvas.picture(Art.POINTER, around((x + 16, y + 66), 64))
        elif topic is Topic.HIT:
            fan(Rank.THREE, self._rules.book_size // 2 + 1, 34)
            canvas.plate(around((x + 62, y + 66), 48), CREAM, 24)
            canvas.picture(Icon.CHECK, around((x + 62, y + 66), 28), GREEN)
        elif topic is Topic.MISS and has_stock(self._rules, self._players):
            canvas.picture(Art.POND, around((x, y + 44), 196, 98))
            for offset in (-1, 1, 0):
                canvas.card(None, Pose(x + offset * 34, y + 42, 34, offset * 25))
            canvas.card(Card(Rank.FIVE, "D"), Pose(x + 8, y - 40, 76, -8))
        elif topic is Topic.MISS:
            canvas.avatar(Avatar.OTTER, around((x - 8, y - 8), 124), mood=Mood.TEASING)
            canvas.plate(around((x + 52, y + 52), 56), CREAM, 28)
            canvas.picture(Icon.HOOK, around((x + 52, y + 52), 34), INK)
        else:
            fan(Rank.FOUR, self._rules.book_size, 28)
            canvas.picture(Icon.STAR, around((x + 66, y - 72), 40), MINT)
