"""What each rank is called: by its number, or by its creature for a child who cannot read numbers."""

from enum import StrEnum, auto
from typing import NamedTuple

from gofish._language import N_, Plural, _
from gofish._rules.cards import Card, Rank


class _Noun(NamedTuple):
    many: str
    counted: Plural
    the: str = ""  # only a rank is ever named with its suit


_RANKS = {
    Rank.ACE: _Noun(N_("aces"), Plural("an ace", "{count} aces"), N_("the ace")),
    Rank.TWO: _Noun(N_("twos"), Plural("a two", "{count} twos"), N_("the two")),
    Rank.THREE: _Noun(N_("threes"), Plural("a three", "{count} threes"), N_("the three")),
    Rank.FOUR: _Noun(N_("fours"), Plural("a four", "{count} fours"), N_("the four")),
    Rank.FIVE: _Noun(N_("fives"), Plural("a five", "{count} fives"), N_("the five")),
    Rank.SIX: _Noun(N_("sixes"), Plural("a six", "{count} sixes"), N_("the six")),
    Rank.SEVEN: _Noun(N_("sevens"), Plural("a seven", "{count} sevens"), N_("the seven")),
    Rank.EIGHT: _Noun(N_("eights"), Plural("an eight", "{count} eights"), N_("the eight")),
    Rank.NINE: _Noun(N_("nines"), Plural("a nine", "{count} nines"), N_("the nine")),
    Rank.TEN: _Noun(N_("tens"), Plural("a ten", "{count} tens"), N_("the ten")),
    Rank.JACK: _Noun(N_("jacks"), Plural("a jack", "{count} jacks"), N_("the jack")),
    Rank.QUEEN: _Noun(N_("queens"), Plural("a queen", "{count} queens"), N_("the queen")),
    Rank.KING: _Noun(N_("kings"), Plural("a king", "{count} kings"), N_("the king")),
}
_CREATURES = {
    Rank.ACE: _Noun(N_("starfish"), Plural("a starfish", "{count} starfish")),
    Rank.TWO: _Noun(N_("seahorses"), Plural("a seahorse", "{count} seahorses")),
    Rank.THREE: _Noun(N_("crabs"), Plural("a crab", "{count} crabs")),
    Rank.FOUR: _Noun(N_("turtles"), Plural("a turtle", "{count} turtles")),
    Rank.FIVE: _Noun(N_("jellyfish"), Plural("a jellyfish", "{count} jellyfish")),
    Rank.SIX: _Noun(N_("snails"), Plural("a snail", "{count} snails")),
    Rank.SEVEN: _Noun(N_("clownfish"), Plural("a clownfish", "{count} clownfish")),
    Rank.EIGHT: _Noun(N_("octopuses"), Plural("an octopus", "{count} octopuses")),
    Rank.NINE: _Noun(N_("penguins"), Plural("a penguin", "{count} penguins")),
    Rank.TEN: _Noun(N_("seals"), Plural("a seal", "{count} seals")),
    Rank.JACK: _Noun(N_("dolphins"), Plural("a dolphin", "{count} dolphins")),
    Rank.QUEEN: _Noun(N_("sharks"), Plural("a shark", "{count} sharks")),
    Rank.KING: _Noun(N_("whales"), Plural("a whale", "{count} whales")),
}
_SUITS = {
    "C": N_("{rank} of clubs"),
    "D": N_("{rank} of diamonds"),
    "H": N_("{rank} of hearts"),
    "S": N_("{rank} of spades"),
}


class Naming(StrEnum):
    """The voice, the bubbles and the log all name cards in one of these ways. Its value names clips."""

    RANK = auto()
    CREATURE = auto()

    def many(self, rank: Rank) -> str:
        return _(self._noun(rank).many)

    def counted(self, count: int, rank: Rank) -> str:
        return self._noun(rank).counted.of(count)

    def card(self, card: Card) -> str:
        if self is Naming.CREATURE:
            return self.counted(1, card.rank)
        return _(_SUITS[card.suit]).format(rank=_(_RANKS[card.rank].the))

    def _noun(self, rank: Rank) -> _Noun:
        return (_CREATURES if self is Naming.CREATURE else _RANKS)[rank]


def greeting(rank: Rank) -> str:
    """How a creature answers a tap."""
    return _("I am {creature}!").format(creature=Naming.CREATURE.counted(1, rank))
