"""Ranks, suits, cards and the pack."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from gofish._base.language import Plural, _, quoted


class Rank(StrEnum):
    """A card's rank. Its value is the index printed on the card."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


RANKS = tuple(Rank)
PLACE = {rank: place for place, rank in enumerate(RANKS)}
SUITS = ("C", "D", "H", "S")
CARDS = Plural("{count} card", "{count} cards")


@dataclass(frozen=True, slots=True)
class Card:
    """One card. Its code is rank then suit, such as ``10H``."""

    rank: Rank
    suit: str

    def __post_init__(self) -> None:
        if not isinstance(self.rank, Rank) or self.suit not in SUITS:
            raise ValueError(
                f"a card needs a Rank and a suit (C, D, H or S), not {self.rank!r}, {self.suit!r}"
            )

    @classmethod
    def parse(cls, code: str) -> Self:
        """Read a card's code, in either letter case."""
        text = code.strip().upper() if isinstance(code, str) and code.isascii() else ""
        if text[:-1] not in PLACE or text[-1:] not in SUITS:
            fault = _("{value} is not a card: write a rank then a suit, such as 10H")
            raise ValueError(fault.format(value=quoted(code)))
        return cls(Rank(text[:-1]), text[-1])

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


_PACK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def pack(ranks: int = len(RANKS), copies: int = len(SUITS)) -> tuple[Card, ...]:
    """The pack of that many ranks and suits, in order from the ace up."""
    return tuple(card for card in _PACK[: ranks * len(SUITS)] if card.suit in SUITS[:copies])


def hand_order(card: Card) -> tuple[int, str]:
    return PLACE[card.rank], card.suit
