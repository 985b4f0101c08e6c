"""What each rank is called: by its number, by its creature, or by the word that it wears."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish._base.language import N_, Plural, _
from gofish._rules.cards import PLACE, Card, Rank
from gofish._rules.deck import SEA, Deck, name_of
from gofish._text.phrases import Noun, noun, phrase


class _Names(NamedTuple):
    many: str
    one: str
    counted: Plural
    the: str = ""  # only a rank is ever named with its suit


_RANKS = {
    # Translators: the names of the ranks and of the creatures may have forms: see docs/languages.md.
    Rank.ACE: _Names(N_("aces"), N_("an ace"), Plural("{count} ace", "{count} aces"), N_("the ace")),
    Rank.TWO: _Names(N_("twos"), N_("a two"), Plural("{count} two", "{count} twos"), N_("the two")),
    Rank.THREE: _Names(
        N_("threes"), N_("a three"), Plural("{count} three", "{count} threes"), N_("the three")
    ),
    Rank.FOUR: _Names(N_("fours"), N_("a four"), Plural("{count} four", "{count} fours"), N_("the four")),
    Rank.FIVE: _Names(N_("fives"), N_("a five"), Plural("{count} five", "{count} fives"), N_("the five")),
    Rank.SIX: _Names(N_("sixes"), N_("a six"), Plural("{count} six", "{count} sixes"), N_("the six")),
    Rank.SEVEN: _Names(
        N_("sevens"), N_("a seven"), Plural("{count} seven", "{count} sevens"), N_("the seven")
    ),
    Rank.EIGHT: _Names(
        N_("eights"), N_("an eight"), Plural("{count} eight", "{count} eights"), N_("the eight")
    ),
    Rank.NINE: _Names(N_("nines"), N_("a nine"), Plural("{count} nine", "{count} nines"), N_("the nine")),
    Rank.TEN: _Names(N_("tens"), N_("a ten"), Plural("{count} ten", "{count} tens"), N_("the ten")),
    Rank.JACK: _Names(N_("jacks"), N_("a jack"), Plural("{count} jack", "{count} jacks"), N_("the jack")),
    Rank.QUEEN: _Names(
        N_("queens"), N_("a queen"), Plural("{count} queen", "{count} queens"), N_("the queen")
    ),
    Rank.KING: _Names(N_("kings"), N_("a king"), Plural("{count} king", "{count} kings"), N_("the king")),
}
_CREATURES = {
    Rank.ACE: _Names(N_("starfish"), N_("a starfish"), Plural("{count} starfish", "{count} starfish")),
    Rank.TWO: _Names(N_("seahorses"), N_("a seahorse"), Plural("{count} seahorse", "{count} seahorses")),
    Rank.THREE: _Names(N_("crabs"), N_("a crab"), Plural("{count} crab", "{count} crabs")),
    Rank.FOUR: _Names(N_("turtles"), N_("a turtle"), Plural("{count} turtle", "{count} turtles")),
    Rank.FIVE: _Names(N_("jellyfish"), N_("a jellyfish"), Plural("{count} jellyfish", "{count} jellyfish")),
    Rank.SIX: _Names(N_("snails"), N_("a snail"), Plural("{count} snail", "{count} snails")),
    Rank.SEVEN: _Names(N_("clownfish"), N_("a clownfish"), Plural("{count} clownfish", "{count} clownfish")),
    Rank.EIGHT: _Names(N_("octopuses"), N_("an octopus"), Plural("{count} octopus", "{count} octopuses")),
    Rank.NINE: _Names(N_("penguins"), N_("a penguin"), Plural("{count} penguin", "{count} penguins")),
    Rank.TEN: _Names(N_("seals"), N_("a seal"), Plural("{count} seal", "{count} seals")),
    Rank.JACK: _Names(N_("dolphins"), N_("a dolphin"), Plural("{count} dolphin", "{count} dolphins")),
    Rank.QUEEN: _Names(N_("sharks"), N_("a shark"), Plural("{count} shark", "{count} sharks")),
    Rank.KING: _Names(N_("whales"), N_("a whale"), Plural("{count} whale", "{count} whales")),
}
_SUITS = {
    "C": N_("{rank} of clubs"),
    "D": N_("{rank} of diamonds"),
    "H": N_("{rank} of hearts"),
    "S": N_("{rank} of spades"),
}


# Translators: the cards of a family's own word, which may be any word in any language. Give them the
# same forms as the ranks, and let all that agrees go with "card".
_WORDS = _Names(
    N_("“{word}” cards"), N_("a “{word}” card"), Plural("{count} “{word}” card", "{count} “{word}” cards")
)
_WORD = "\0"  # keeps a word's place while a translation is split into its forms


class Naming(NamedTuple):
    """How the voice, the bubbles and the log all name a game's cards."""

    deck: Deck = SEA
    by_creature: bool = False  # where a set has one, for a child who cannot read numbers

    def word(self, rank: Rank) -> str:
        return name_of(self.deck.set_of(rank), PLACE[rank]) if self.deck.teaches else ""

    def on(self, card: Card) -> str:
        """The word that a card shows, or for a picture its set's name."""
        return self.deck.side_on(card).word or self.word(card.rank)

    def creature(self, rank: Rank) -> Rank | None:
        return self.deck.set_of(rank).creature if self.by_creature else None

    def many(self, rank: Rank) -> Noun:
        return _with_word(_(self._names(rank).many).format(word=_WORD), self.word(rank))

    def counted(self, count: int, rank: Rank) -> Noun:
        names = self._names(rank)
        text = _(names.one).format(word=_WORD) if count == 1 else names.counted.of(count, word=_WORD)
        return _with_word(text, self.word(rank))

    def these(self, cards: Sequence[Card], rank: Rank) -> Noun:
        """Like `many`, but by the words on those very cards."""
        words = " · ".join(dict.fromkeys(map(self.on, cards))) if self.word(rank) else ""
        return _with_word(_(_WORDS.many).format(word=_WORD), words) if words else self.many(rank)

    def card(self, card: Card) -> Noun:
        if word := self.deck.side_on(card).word:
            return _with_word(_(_WORDS.one).format(word=_WORD), word)
        if self.word(card.rank) or self.creature(card.rank):
            return self.counted(1, card.rank)
        return phrase(
            lambda ranks: _(_SUITS[card.suit]).format(rank=ranks[0]), noun(_(_RANKS[card.rank].the))
        )

    def _names(self, rank: Rank) -> _Names:
        creature = self.creature(rank)
        return _WORDS if self.word(rank) else _CREATURES[creature] if creature else _RANKS[rank]


BY_RANK, BY_CREATURE = Naming(), Naming(by_creature=True)


def _with_word(translation: str, word: str) -> Noun:
    return phrase(lambda forms: forms[0].replace(_WORD, word), noun(translation))


def greeting(rank: Rank) -> str:
    """How a creature answers a tap."""
    return _("I am {creature}!").format(creature=BY_CREATURE.counted(1, rank))
