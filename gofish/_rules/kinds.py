"""The kinds of game. All that sets one apart is in its record, and other code asks the record."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gofish._base.language import N_
from gofish._rules.cards import Rank
from gofish._rules.options import Rules
from gofish._rules.seats import CAST, Avatar, Level, Seat, distinct


class Tile(NamedTuple):
    """The fan of cards on a kind's button: some backs, and then some cards of one rank."""

    backs: int
    rank: Rank
    faces: int


@dataclass(frozen=True, eq=False)
class GameKind:
    """Classic, Pairs and the rest."""

    key: str  # in saved games and the settings
    name: str
    summary: str
    tile: Tile | None  # with none, the button shows Little ones' picture
    sets: Mapping[str, Any] = field(default_factory=dict)  # rules that override the house's
    own_rules: tuple[Rules, ...] = ()  # for two to five seats, in place of all the house rules
    levels: tuple[Level, ...] = tuple(Level)  # that a computer may have
    best_of: int = 1  # at three seats or more, unless the settings say otherwise
    has_own_style: bool = False  # its voice, its defaults and its tips are kept apart from the others'
    nobody_reads: bool = False  # ask `Lineup.non_readers`, which also knows who is a little one
    evens_out: bool = False  # only a little one has turns of any length, and a hand shows her the known hits
    eases_off: bool = False  # its computers ask worse while they are not behind

    def rules(self, house: Rules, players: int) -> Rules:
        return self.own_rules[players - 2] if self.own_rules else replace(house, **self.sets)

    def allows(self, rules: Rules) -> bool:
        return all(getattr(rules, name) == value for name, value in self.sets.items())

    def seats(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """A computer too strong for this game gives its seat to a character who is not, or to a plain one."""
        free = [each for each in CAST if each.level in self.levels and each not in seats]
        plain = Seat("Pebble", self.levels[0], Avatar.OTTER)
        return distinct(
            seat if seat.level in (None, *self.levels) else free.pop(0) if free else plain for seat in seats
        )

    def tip_key(self, tip: str) -> str:
        """How a person's entry remembers that the tip has been given in this kind of game."""
        return f"little-{tip}" if self.has_own_style else str(tip)


CLASSIC = GameKind(
    "classic",
    N_("Classic"),
    N_("Collect books of four."),
    Tile(0, Rank.KING, 4),
    sets={"book_size": 4, "deal_all": False},
)
PAIRS = GameKind(
    "pairs",
    N_("Pairs"),
    N_("Collect pairs, and fish from the pond."),
    Tile(0, Rank.THREE, 2),
    sets={"book_size": 2, "deal_all": False},
)
MINNOWS = GameKind(
    "minnows",
    N_("Fish for Minnows"),
    N_("All the cards are dealt. Collect pairs."),
    Tile(4, Rank.SEVEN, 2),
    sets={"book_size": 2, "deal_all": True},
    best_of=3,
)
LITTLE_ONES = GameKind(
    "little-ones",
    N_("Little ones"),
    N_("A short game of Pairs that talks and helps."),
    None,
    # Pairs leave a hand at once, so smaller hands would often leave a single card and no choice.
    own_rules=tuple(
        Rules(book_size=2, ranks=ranks, hand_size=size, refill_hand=True)
        for ranks, size in ((8, 6), (9, 6), (10, 5), (12, 5))
    ),
    levels=(Level.EASY,),
    has_own_style=True,
    nobody_reads=True,
    eases_off=True,
)
FAMILY = GameKind(
    "family",
    N_("Family pairs"),
    N_("Older players get two asks a turn. A hand shows a little one the matches that everybody has heard."),
    Tile(0, Rank.FIVE, 2),
    own_rules=(Rules(book_size=2, ranks=11, hand_size=5, refill_hand=True),) * 4,
    evens_out=True,
)
KINDS = {kind.key: kind for kind in (CLASSIC, PAIRS, MINNOWS, LITTLE_ONES, FAMILY)}


def kind_of(rules: Rules) -> GameKind:
    """For a game that does not say its kind, such as an older save."""
    if rules.book_size == 4:
        return CLASSIC
    return MINNOWS if rules.deal_all else PAIRS
