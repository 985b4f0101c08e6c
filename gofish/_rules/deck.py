"""A deck says only what cards show and are called. The engine and the opponents never see one.

It is a table: each set is a row, and each side is a column.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from gofish._base.language import N_, _
from gofish._base.names import free_names
from gofish._rules.cards import PLACE, SUITS, Card, Rank, hand_order
from gofish._rules.options import FEWEST_RANKS

FEWEST_SETS, MOST_SETS = 6, 500
MOST_SIDES = len(SUITS)
WORD_LIMIT = 40  # characters, on a card or in a deck's name
KEPT_LIMIT = 200  # characters of a word that is too long for a card, and is kept to be mended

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


class Side(NamedTuple):
    """What one card shows, and how it is said. A playing card with neither word nor picture shows pips."""

    word: str = ""
    picture: str = ""  # one that the game has, such as "words/cat", or else a photo's id
    recording: str = ""  # its id; without one, a voice says the word

    @property
    def is_blank(self) -> bool:
        return not (self.word or self.picture)

    @property
    def files(self) -> list[str]:
        """The names of its photo and its recording, in the deck's folder."""
        photo = [f"{self.picture}.jpg"] if is_photo(self.picture) else []
        return [*photo, f"{self.recording}.wav"] if self.recording else photo


class CardSet(NamedTuple):
    """Things that belong together. A blank side keeps the later ones in their columns."""

    id: str  # it lasts through any mending
    sides: tuple[Side, ...]
    kin: str = ""  # the same for sets that were cut from one long list of things that all match
    front: int | None = None  # the side that stands for the whole set while it is asked for. Never stored

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(side.word for side in self.sides if side.word)

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(side.picture for side in self.sides if side.picture)

    @property
    def places(self) -> list[int]:
        """Of the sides that have cards."""
        return [place for place, side in enumerate(self.sides) if not side.is_blank] or [0]

    @property
    def name(self) -> str:
        """Empty for a playing card's set, and for a photo with no word."""
        return self.sides[self.front or 0].word or next((side.word for side in self.sides if side.word), "")

    @property
    def creature(self) -> Rank | None:
        """Its sea creature, by the rank that usually has it."""
        return None if self.name else _CREATURE_IN.get(self.sides[0].picture)

    @property
    def has_a_token(self) -> bool:
        """Its emblem is worth showing beside a sentence. A word would only be said twice, and too small."""
        return bool(self.emblem.picture) or len(self.name) < 3

    @property
    def emblem(self) -> Side:
        """What stands for the whole set."""
        if self.front is not None:
            return self.sides[self.front]._replace(recording="")
        return Side(self.name, next(iter(self.pictures), ""))

    @property
    def is_asked_by_picture(self) -> bool:
        return not self.emblem.word and bool(self.emblem.picture) and not self.creature

    @property
    def needs_mending(self) -> bool:
        return any(len(side.word) > WORD_LIMIT for side in self.sides)

    def with_side(self, place: int, side: Side) -> "CardSet":
        sides = [*self.sides, *[Side()] * (place + 1 - len(self.sides))]
        sides[place] = side
        return self._replace(sides=_trimmed(sides))


def new_set(*sides: Side | str, kin: str = "") -> CardSet:
    """Its id comes from what it first holds, so a 1.2 deck and its saved games agree on their sets."""
    made = _trimmed([Side(side) if isinstance(side, str) else side for side in sides])
    held = "\n".join(f"{side.word}\t{side.picture}" for side in made)
    return CardSet(f"{zlib.crc32(held.encode()):08x}", made, kin)


def _trimmed(sides: list[Side]) -> tuple[Side, ...]:
    while len(sides) > 1 and sides[-1].is_blank:
        sides = sides[:-1]
    return tuple(sides)


class Deck(NamedTuple):
    """In a game, each rank from the ace up shows one of its sets."""

    key: str
    name: str
    sets: tuple[CardSet, ...]
    languages: tuple[str, ...] = ()  # a code for each side; empty or missing where it has none
    in_pictures: bool = False  # every card shows one, and has no corners, for players who cannot read

    @property
    def teaches(self) -> bool:
        """It has words or photos to learn, and is not a pack of playing cards."""
        return self.key not in ("sea", "plain")

    @property
    def has_corners(self) -> bool:
        """Its cards show their ranks and suits, so each set belongs to one rank."""
        return not self.teaches and not (self.in_pictures and self.sets[0].pictures)

    @property
    def ready_sets(self) -> tuple[CardSet, ...]:
        return tuple(each for each in self.sets if not each.needs_mending)

    @property
    def most_ranks(self) -> int:
        """How many of its sets one game can have."""
        return len(_a_full_game(self.sets))

    @property
    def is_playable(self) -> bool:
        return len(self.ready_sets) >= FEWEST_SETS and self.most_ranks >= FEWEST_RANKS

    @property
    def repeats_sides(self) -> bool:
        """Whether four cards of some set would show one of its several sides twice."""
        return any(1 < len(each.places) < MOST_SIDES for each in self.ready_sets)

    @property
    def pictures(self) -> set[str]:
        return {picture for each in self.sets for picture in each.pictures}

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.sets for side in each.sides for name in side.files))

    @property
    def shown_name(self) -> str:
        return self.name if self.teaches else _(self.name)

    def set_of(self, rank: Rank) -> CardSet:
        return self.sets[PLACE[rank]]

    def place_on(self, card: Card) -> int:
        """Which side a card shows. A set's cards take its sides in turn."""
        places = self.set_of(card.rank).places
        return places[SUITS.index(card.suit) % len(places)]

    def side_on(self, card: Card) -> Side:
        """A child who cannot read gets a picture on each card."""
        own = self.set_of(card.rank)
        side = own.sides[self.place_on(card)]
        if self.in_pictures and own.pictures and not side.picture:
            return side._replace(picture=own.pictures[SUITS.index(card.suit) % len(own.pictures)])
        return side

    def asking(self, rank: Rank, place: int) -> "Deck":
        """With that side standing for its set. A child who cannot read is always asked with a picture."""
        own = self.set_of(rank)
        return self if self.in_pictures and own.pictures else self.with_set(own._replace(front=place))

    def in_hand(self, cards: Iterable[Card]) -> list[Card]:
        """In the order held. With words to learn, that order is no clue to which cards go together."""
        return sorted(cards, key=self.hand_order)

    def hand_order(self, card: Card) -> tuple[int, str]:
        if not self.teaches:
            return hand_order(card)
        return zlib.crc32(f"{card.suit}{self.set_of(card.rank).id}".encode()) * 2654435761 % 2**32, str(card)

    def with_sets(self, sets: Iterable[CardSet]) -> "Deck":
        return self._replace(sets=tuple(sets))

    def with_set(self, changed: CardSet) -> "Deck":
        return self.with_sets(changed if each.id == changed.id else each for each in self.sets)

    def for_one_game(self, wanted: Sequence[CardSet], count: int) -> "Deck":
        """That many sets, the most wanted first. Two that share a side would match wrongly, so never meet."""
        chosen = list(_a_full_game(self.sets))[:count]
        taken: list[CardSet] = []
        for each in wanted:
            trial = _apart((*taken, each, *chosen, *wanted), count)
            if len(taken) < count and len(trial) == count and each in trial:
                taken, chosen = [*taken, each], trial
        return self.with_sets(each for each in self.sets if each in chosen)

    def without_files(self, is_missing: Callable[[str], bool]) -> "Deck":
        """A set's name stands in for a photo that cannot be shown, and a voice for a recording."""

        def kept(side: Side, name: str) -> Side:
            if is_photo(side.picture) and is_missing(f"{side.picture}.jpg"):
                side = side._replace(word=side.word or name, picture="")
            return side._replace(recording="") if is_missing(f"{side.recording}.wav") else side

        return self.with_sets(
            each._replace(sides=tuple(kept(side, name_of(each, number)) for side in each.sides))
            for number, each in enumerate(self.sets)
        )


class OwnDeck(NamedTuple):
    """One of the family's decks, with what is only their business, and so in no game or shared file."""

    deck: Deck
    removed: str = ""  # when, in ISO 8601
    is_on_phones: bool = False  # whether its photos and recordings may be sent to phones


def name_of(each: CardSet, number: int) -> str:
    """A photo with no word goes by its place, where it must be called something."""
    return each.name or _("photo {number}").format(number=number + 1)


def _marks(each: CardSet) -> set[object]:
    return {*each.words, *((picture,) for picture in each.pictures), *[("kin", each.kin)] * bool(each.kin)}


def _apart(sets: Iterable[CardSet], count: int) -> list[CardSet]:
    """The first sets that share nothing with an earlier one."""
    seen: set[object] = set()

    def is_apart(each: CardSet) -> bool:
        if is_so := not each.needs_mending and seen.isdisjoint(marks := _marks(each)):
            seen.update(marks)
        return is_so

    return list(islice(filter(is_apart, sets), count))


@lru_cache(maxsize=64)
def _a_full_game(sets: tuple[CardSet, ...]) -> tuple[CardSet, ...]:
    """Sets that share least come first, which leaves room for the most."""
    shared = Counter(chain(*map(_marks, sets)))
    by_sharing = sorted(sets, key=lambda each: sum(shared[mark] - 1 for mark in _marks(each)))
    return tuple(_apart(by_sharing, len(Rank)))


def is_photo(picture: str) -> bool:
    return bool(picture) and "/" not in picture


def free_deck_name(name: str, others: Iterable[Deck]) -> str:
    return next(free_names([name], (deck.shown_name for deck in others), WORD_LIMIT))


SEA = Deck("sea", N_("Sea creatures"), tuple(new_set(Side(picture=each)) for each in CREATURES.values()))
PLAIN = Deck("plain", N_("Plain"), tuple(CardSet(rank, (Side(),)) for rank in Rank))
