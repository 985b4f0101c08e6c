"""The cards, put together from the pictures."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Surface

from gofish._rules.cards import Card, Rank
from gofish._text.keys import index_of
from gofish._text.ranks import CREATURES
from gofish._ui.drawing import art
from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.lettering import fit, letters
from gofish._ui.drawing.pictures import COURT, SUITS, Icon
from gofish._ui.geometry import CARD_SHAPE, INDEX_STRIP
from gofish._ui.theme import CLEAR, CORAL, CREAM, GOLD, INK, RED, Colour

# A card, or a rank alone where the suit is not known or does not matter, or None for the back.
Face = Card | Rank | None

_TINTS = {
    Rank.ACE: (255, 226, 236),
    Rank.TWO: (236, 244, 205),
    Rank.THREE: (255, 226, 218),
    Rank.FOUR: (219, 242, 214),
    Rank.FIVE: (212, 244, 238),
    Rank.SIX: (250, 234, 208),
    Rank.SEVEN: (255, 232, 205),
    Rank.EIGHT: (235, 224, 252),
    Rank.NINE: (216, 236, 248),
    Rank.TEN: (220, 238, 240),
    Rank.JACK: (214, 238, 255),
    Rank.QUEEN: (222, 232, 242),
    Rank.KING: (220, 228, 255),
}
# For each number: the heights of the pips in both side columns, then of those down the middle.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "A": ((), (0.5,)),
    "2": ((), (0, 1)),
    "3": ((), (0, 0.5, 1)),
    "4": ((0, 1), ()),
    "5": ((0, 1), (0.5,)),
    "6": ((0, 0.5, 1), ()),
    "7": ((0, 0.5, 1), (0.25,)),
    "8": ((0, 0.5, 1), (0.25, 0.75)),
    "9": ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    "10": ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


class Deck(Enum):
    CREATURES = auto()
    PLAIN = auto()
    PICTURES = auto()  # for Little ones: the creature alone


class Look(NamedTuple):
    face: Face
    width: int
    deck: Deck = Deck.CREATURES

    @property
    def plain(self) -> bool:
        return self.deck is Deck.PLAIN


@CACHE.keep
def card(look: Look) -> Surface:
    """An upright card with its shadow. The card is in the middle of the surface."""
    face, width = look.face, look.width
    surface = _blank(width, _side(face)).copy()
    if face and look.deck is Deck.PICTURES:
        rank = face.rank if isinstance(face, Card) else face
        tint = art.rounded(
            (round(width * 0.9), round(width * 1.3)), round(width * 0.06), (*_TINTS[rank], 255), None, 0
        )
        for mark in (tint, _creature(rank, width * 0.94)):
            _place(surface, mark, width, 0.5, 0.7)
    elif isinstance(face, Card):
        _corner(surface, face, width, both_ends=look.plain)
        if look.plain:
            _pips(surface, face, width)
        else:
            _place(surface, _portrait(face.rank, width), width, 0.575, 0.84)
    elif face and look.plain:
        _place(surface, _index(face, width * 0.8, width * 0.7, INK), width, 0.5, 0.7)
    elif face:
        _place(surface, _index(face, width * 0.8, width * 0.46, INK), width, 0.5, 0.3)
        _place(surface, _creature(face, width * 0.8), width, 0.5, 0.94)
    return surface


def in_parts(look: Look) -> Iterator[None]:
    """Draw a card's slow parts and then the card, with a pause after each."""
    if CACHE.has(card, look):
        return
    _blank(look.width, _side(look.face))
    yield
    if isinstance(look.face, Card) and look.deck is Deck.CREATURES:
        _portrait(look.face.rank, look.width)
        yield
    card(look)


@CACHE.keep
def turned(look: Look, angle: int) -> Surface:
    return pygame.transform.rotozoom(card(look), angle, 1)


@CACHE.keep
def glow(width: int, angle: int) -> Surface:
    """The ring that is laid over a chosen card."""
    if angle:
        return pygame.transform.rotozoom(glow(width, 0), angle, 1)
    surface = Surface(_with_margin(width), pygame.SRCALPHA)
    surface.fill((*GOLD[:3], 0))  # or turning it would blend black into its edges
    ring = max(2, round(width * 0.035))
    size = (width + 2 * ring, round(width * CARD_SHAPE) + 2 * ring)
    _place(surface, art.rounded(size, round(width * 0.09) + ring, CLEAR, GOLD, ring + 1), width, 0.5, 0.7)
    return surface


@CACHE.keep
def token(rank: Rank, side: int, plain: bool, tinted: bool = False) -> Surface:
    """A rank's creature on a disc, or its index with plain cards."""
    fill = (*_TINTS[rank], 255) if tinted else CREAM
    surface = art.rounded((side, side), side, fill, INK if plain else None, max(1, side // 20))
    mark = (
        _index(rank, side * 0.8, side * 0.62, INK)
        if plain
        else _creature(rank, side * (0.98 if tinted else 0.86))
    )
    surface.blit(mark, mark.get_rect(center=surface.get_rect().center))
    return surface


@CACHE.keep
def tile(rank: Rank | None, side: int, deck: Deck, edge: Colour | None) -> Surface:
    """A square that says more than a card so small could: a rank's index and creature, or a secret's star."""
    surface = art.rounded((side, side), side // 6, CREAM if rank else CORAL, edge, max(1, side // 16))

    def put(mark: Surface, across: float, down: float) -> None:
        surface.blit(mark, mark.get_rect(center=(side * across, side * down)))

    if rank is None:
        put(art.picture(Icon.STAR, (side // 2, side // 2), CREAM), 0.5, 0.5)
    elif deck is Deck.PLAIN:
        put(_index(rank, side * 0.8, side * 0.7, INK), 0.5, 0.5)
    elif deck is Deck.PICTURES:
        put(_creature(rank, side * 0.92), 0.5, 0.5)
    else:
        put(_creature(rank, side * 0.68), 0.63, 0.64)
        put(_index(rank, side * 0.52, side * 0.46, INK), 0.31 if rank is Rank.TEN else 0.24, 0.27)
    return surface


def pip_places(rank: Rank) -> list[tuple[int, float]]:
    """Across (-1, 0 or 1) and down (0 to 1) for each pip of a number card."""
    sides, middle = _PIPS[rank]
    return [(across, down) for down in sides for across in (-1, 1)] + [(0, down) for down in middle]


@CACHE.keep
def _blank(width: int, side: str) -> Surface:
    surface = Surface(_with_margin(width), pygame.SRCALPHA)
    height, margin = round(width * CARD_SHAPE), (surface.width - width) // 2
    surface.blit(pygame.transform.smoothscale(_shadow(), surface.size))
    surface.blit(art.load(f"cards/{side}", (width, height)).convert_alpha(), (margin, margin))
    return surface


def _side(face: Face) -> str:
    return "back" if face is None else "face"


def _with_margin(width: int) -> tuple[int, int]:
    margin = max(3, round(width * 0.07))
    return width + 2 * margin, round(width * CARD_SHAPE) + 2 * margin


def _portrait(rank: Rank, width: int) -> Surface:
    return token(rank, round(width * 0.74), False, True)


@CACHE.keep
def _shadow() -> Surface:
    shadow = Surface((57, 77), pygame.SRCALPHA)
    pygame.draw.rect(shadow, (0, 14, 26, 95), (3, 5, 51, 69), border_radius=5)
    return pygame.transform.box_blur(shadow, 2)


def _corner(surface: Surface, face: Card, width: int, *, both_ends: bool) -> None:
    index = _index(face.rank, width * (INDEX_STRIP - 0.03), width * 0.26, RED if face.suit in "DH" else INK)
    # Among pips the corner's suit is smaller, so that it is not counted as one.
    suit = _suit(face, width * (0.115 if both_ends else 0.17))
    for mark, down in ((index, 0.18), (suit, 0.38 if both_ends else 0.41)):
        _place(surface, mark, width, 0.145, down)
        if both_ends:
            _place(surface, pygame.transform.flip(mark, True, True), width, 0.855, CARD_SHAPE - down)


def _pips(surface: Surface, face: Card, width: int) -> None:
    if face.rank in COURT:
        figure = art.picture(COURT[face.rank], (round(width * 0.56), round(width * 0.9)))
        _place(surface, figure, width, 0.5, 0.7)
        return
    pip = _suit(face, width * (0.46 if face.rank == Rank.ACE else 0.175))
    for across, down in pip_places(face.rank):
        mark = pygame.transform.flip(pip, True, True) if down > 0.5 else pip
        _place(surface, mark, width, 0.5 + across * 0.14, 0.27 + down * 0.86)


def _index(rank: Rank, room: float, size: float, colour: Colour) -> Surface:
    return letters(
        fit(index_of(rank), (round(room), round(size * 1.4)), max(2, round(size)), 1, True), colour, 0.5
    )


def _suit(face: Card, side: float) -> Surface:
    return art.picture(SUITS[face.suit], (round(side), round(side)))


def _creature(rank: Rank, side: float) -> Surface:
    return art.load(CREATURES[rank], (round(side), round(side))).convert_alpha()


def _place(surface: Surface, mark: Surface, width: int, across: float, down: float) -> None:
    """Centre a mark at a point measured in card widths from the card's corner."""
    margin = (surface.width - width) / 2
    surface.blit(
        mark,
        (round(margin + across * width - mark.width / 2), round(margin + down * width - mark.height / 2)),
    )
