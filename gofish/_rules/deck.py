"""A deck says only what cards show and are called. The engine and the opponents never see one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gofish._base.language import N_, _
from gofish._base.names import free_names
from gofish._rules.cards import PLACE, SUITS, Card, Rank

FEWEST_SETS, MOST_SETS = 6, 500
MOST_THINGS = len(SUITS)  # in a set
WORD_LIMIT = 40  # characters, in a word, a phrase or a deck's name

CREATURES = {
    Rank.ACE: "creatures/starfish",
    Rank.TWO: "creatures/seahorse",
    Rank.THREE: "creatures/crab",
    Rank.FOUR: "creatures/turtle",
    Rank.FIVE: "creatures/jellyfish",
    Rank.SIX: "creatures/snail",
    Rank.SEVEN: "creatures/clownfish",
    Rank.EIGHT: "creatures/octopus",
    Rank.NINE: "creatures/penguin",
    Rank.TEN: "creatures/seal",
    Rank.JACK: "creatures/dolphin",
    Rank.QUEEN: "creatures/shark",
    Rank.KING: "creatures/whale",
}
_CREATURE_IN = {picture: rank for rank, picture in CREATURES.items()}


class Thing(NamedTuple):
    """What one card shows: a word, a picture, both, or with neither its pips."""

    word: str = ""
    picture: str = ""


class CardSet(NamedTuple):
    """Things that belong together. A picture is one in images/, such as "words/cat", or a photo's id."""

    words: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """Empty for a set that is called by its rank or its creature."""
        return self.words[0] if self.words else ""

    @property
    def things(self) -> list[Thing]:
        return [*map(Thing, self.words), *(Thing(picture=each) for each in self.pictures)] or [Thing()]

    @property
    def creature(self) -> Rank | None:
        """Its sea creature, by the rank that usually has it."""
        return _CREATURE_IN.get(self.pictures[0]) if self.pictures and not self.words else None

    @property
    def has_a_token(self) -> bool:
        """Its emblem is worth showing beside a sentence. A word would only be said twice, and too small."""
        return bool(self.pictures) or len(self.name) < 3

    @property
    def emblem(self) -> Thing:
        """What stands for the whole set."""
        return Thing(self.name, next(iter(self.pictures), ""))


class Deck(NamedTuple):
    """In a game, each rank from the ace up wears one of its sets."""

    key: str
    name: str
    sets: tuple[CardSet, ...]
    in_pictures: bool = False  # every card shows one, and has no corners, for players who cannot read
    # These two are the family's own business, and are in no saved game or shared file.
    photos_on_phones: bool = False
    removed: str = ""  # when, in ISO 8601

    @property
    def has_words(self) -> bool:
        return not self.sets or bool(self.sets[0].words)

    @property
    def has_corners(self) -> bool:
        """Its cards show their ranks and suits, so each set belongs to one rank."""
        return not self.has_words and not (self.in_pictures and self.sets[0].pictures)

    @property
    def is_playable(self) -> bool:
        return len(self.sets) >= FEWEST_SETS and not self.removed

    @property
    def photos(self) -> list[str]:
        return list(
            dict.fromkeys(filter(is_photo, (picture for each in self.sets for picture in each.pictures)))
        )

    @property
    def shown_name(self) -> str:
        return self.name if self.has_words else _(self.name)

    def set_of(self, rank: Rank) -> CardSet:
        return self.sets[PLACE[rank]]

    def thing_on(self, card: Card) -> Thing:
        """A set's four cards take its things in turn. A child who cannot read gets a picture on each."""
        worn, turn = self.set_of(card.rank), SUITS.index(card.suit)
        thing = worn.things[turn % len(worn.things)]
        if self.in_pictures and worn.pictures and not thing.picture:
            return thing._replace(picture=worn.pictures[turn % len(worn.pictures)])
        return thing

    def without_photos(self, missing: Callable[[str], bool]) -> "Deck":
        """A set's name stands in for a photo that cannot be shown."""

        def kept(each: CardSet) -> CardSet:
            return each._replace(pictures=tuple(p for p in each.pictures if not (is_photo(p) and missing(p))))

        return self._replace(sets=tuple(map(kept, self.sets)))


def is_photo(picture: str) -> bool:
    return "/" not in picture


def free_deck_name(name: str, others: Iterable[Deck]) -> str:
    return next(free_names([name], (deck.shown_name for deck in others), WORD_LIMIT))


SEA = Deck("sea", N_("Sea creatures"), tuple(CardSet(pictures=(each,)) for each in CREATURES.values()))
PLAIN = Deck("plain", N_("Plain"), (CardSet(),) * len(Rank))
