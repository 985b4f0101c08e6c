"""The cards, put together from the pictures."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import Surface

from gofish._family.people import Household
from gofish._rules.cards import PLACE, Card, Rank
from gofish._rules.deck import CREATURES, CardSet, Deck, Side, is_photo, name_of
from gofish._text.keys import index_of
from gofish._ui.drawing import art
from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.fonts import Lettering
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


class Look(NamedTuple):
    face: Face
    width: int
    thing: Side = Side()  # a photo in it is a file's path
    has_corners: bool = True


@CACHE.keep
def card(look: Look) -> Surface:
    """An upright card with its shadow. The card is in the middle of the surface."""
    surface = _blank(look.width, _side(look.face)).copy()
    if creature := None if look.has_corners else _creature_in(look.thing):
        size = round(look.width * 0.9), round(look.width * 1.3)
        _place(
            surface,
            art.rounded(size, round(look.width * 0.06), (*_TINTS[creature], 255), None, 0),
            look.width,
            0.5,
            0.7,
        )
    _draw_the_face(surface, look)
    return surface


def on_paper(look: Look) -> Surface:
    """The same face, alone on a clear card. A back is little more than a mark, to spare ink."""
    surface = Surface((width := look.width, round(width * CARD_SHAPE)), pygame.SRCALPHA)
    if look.face is None:
        _place(surface, art.load("icon", (width // 4, width // 4)), width, 0.5, 0.6)
        _place(surface, art.load("cards/waves", (width // 2, width // 4)), width, 0.5, 0.82)
    _draw_the_face(surface, look, is_on_paper=True)
    return surface


def _draw_the_face(surface: Surface, look: Look, *, is_on_paper: bool = False) -> None:
    face, width, (word, picture, _recording), has_corners = look
    if face is None:
        return
    if has_corners and isinstance(face, Card):
        _corner(surface, face, width, both_ends=not picture)
        if picture:
            _place(surface, _portrait(look.thing, width), width, 0.575, 0.84)
        else:
            _pips(surface, face, width)
    elif has_corners and isinstance(face, Rank):
        _place(
            surface,
            _index(face, width * 0.8, width * (0.46 if picture else 0.7), INK),
            width,
            0.5,
            0.3 if picture else 0.7,
        )
        if picture:
            _place(surface, _picture(picture, width * 0.8), width, 0.5, 0.94)
    elif picture and word:
        _place(surface, _picture(picture, width * 0.82), width, 0.5, 0.52)
        _place(surface, _word(word, width * 0.9, width * 0.36), width, 0.5, 1.15)
    elif _creature_in(look.thing):
        _place(surface, _picture(picture, width * 0.94), width, 0.5, 0.7)
    else:
        # High on the card, where a second row leaves it in sight. Nothing else on it may give its set away.
        mark = _picture(picture, width * 0.86, 1.45) if picture else _word(word, width * 0.9, width * 0.6)
        half = mark.height / width / 2
        _place(
            surface, mark, width, 0.5, 0.66 if is_on_paper else max(0.46, 0.075 + half) if picture else 0.37
        )
        if half < 0.45 and not is_on_paper:
            _place(surface, art.picture("cards/waves", (round(width * 0.84), width)), width, 0.5, 1.12)


def in_parts(look: Look) -> Iterator[None]:
    """Draw a card's slow parts and then the card, with a pause after each."""
    if CACHE.has(card, look):
        return
    _blank(look.width, _side(look.face))
    yield
    if isinstance(look.face, Card) and look.has_corners and look.thing.picture:
        _portrait(look.thing, look.width)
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
def token(rank: Rank, emblem: Side, size: tuple[int, int]) -> Surface:
    """A set's picture on a disc, its name on a lozenge, or else its rank's index."""
    side = size[1]
    if emblem.picture:
        return _on_a_disc(emblem.picture, side, CREAM, 0.86)
    if emblem.word:
        mark = _word(emblem.word, size[0] - side * 0.24, side * 0.9)
        size = max(side, min(size[0], mark.width + side // 2)), side
    else:
        mark, size = _index(rank, side * 0.8, side * 0.62, INK), (side, side)
    surface = art.rounded(size, side, CREAM, INK, max(1, side // 20))
    surface.blit(mark, mark.get_rect(center=surface.get_rect().center))
    return surface


@CACHE.keep
def tile(look: Look, height: int, edge: Colour | None) -> Surface:
    """It says more than a card so small could: a rank's index and creature, a word, or a secret's star."""
    rank, (word, picture, _recording), side = look.face, look.thing, height
    surface = art.rounded((look.width, side), side // 6, CREAM if rank else CORAL, edge, max(1, side // 16))

    def put(mark: Surface, across: float = 0.5, down: float = 0.5) -> None:
        surface.blit(mark, mark.get_rect(center=(look.width * across, side * down)))

    if not isinstance(rank, Rank):
        put(art.picture(Icon.STAR, (side // 2, side // 2), CREAM))
    elif not look.has_corners:
        put(_picture(picture, side * 0.92) if picture else _word(word, look.width - side / 6, side * 0.9))
    elif picture:
        put(_picture(picture, side * 0.68), 0.63, 0.64)
        put(_index(rank, side * 0.52, side * 0.46, INK), 0.31 if rank is Rank.TEN else 0.24, 0.27)
    else:
        put(_index(rank, side * 0.8, side * 0.7, INK))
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


@CACHE.keep
def _portrait(thing: Side, width: int) -> Surface:
    creature = _creature_in(thing)
    return _on_a_disc(
        thing.picture, round(width * 0.74), (*_TINTS[creature], 255) if creature else CREAM, 0.98
    )


def _on_a_disc(picture: str, side: int, fill: Colour, share: float) -> Surface:
    disc = art.rounded((side, side), side, fill, None, max(1, side // 20))
    if photo := _photo(picture):
        square = pygame.Rect((0, 0), (min(photo.size),) * 2).move_to(center=photo.get_rect().center)
        disc.blit(
            pygame.transform.smoothscale(photo.subsurface(square), disc.size),
            special_flags=pygame.BLEND_RGBA_MULT,
        )
    else:
        mark = _picture(picture, side * (share if picture in CREATURES.values() else 0.74))
        disc.blit(mark, mark.get_rect(center=disc.get_rect().center))
    return disc


def _creature_in(thing: Side) -> Rank | None:
    return CardSet("", (thing,)).creature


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
        fit(index_of(rank), (round(room), round(size * 1.4)), max(2, round(size)), 1, Lettering.HEADING),
        colour,
        0.5,
    )


def _suit(face: Card, side: float) -> Surface:
    return art.picture(SUITS[face.suit], (round(side), round(side)))


def _word(word: str, across: float, down: float) -> Surface:
    """As large as will fit. Only a letter or a number is huge, and only a word that would be tiny breaks."""
    size = down * 0.8 if len(word) < 3 else min(down * 0.72, across * 0.36)
    room = max(1, round(across)), max(1, round(down))
    return letters(
        fit(
            word,
            room,
            max(2, round(size)),
            max(2, round(size / 3.2)),
            Lettering.LEARNER,
        ),
        INK,
        0.5,
    )


def _picture(picture: str, side: float, tallest: float = 1) -> Surface:
    """It fits a square, though a photo may be `tallest` times as high."""
    if (photo := _photo(picture)) is None:
        return art.load(
            "icons/help" if picture.endswith(".jpg") else picture, (round(side), round(side))
        ).convert_alpha()
    size = photo.get_rect().fit((0, 0, round(side), round(side * tallest))).size
    frame = art.rounded((max(2, size[0]), max(2, size[1])), round(side * 0.07), (255, 255, 255, 255), None, 0)
    frame.blit(pygame.transform.smoothscale(photo, frame.size), special_flags=pygame.BLEND_RGBA_MULT)
    return frame


def _photo(picture: str) -> Surface | None:
    with suppress(pygame.error, OSError):
        return pygame.image.load(picture).convert_alpha() if picture.endswith(".jpg") else None
    return None


def look_of(face: Face, width: int, deck: Deck, household: Household) -> Look:
    """A rank alone shows its set's emblem. Where a photo is missing, the set's name stands in."""
    if face is None:
        return Look(None, width)
    rank = face.rank if isinstance(face, Card) else face
    thing = deck.side_on(face)._replace(recording="") if isinstance(face, Card) else deck.set_of(rank).emblem
    if is_photo(thing.picture):
        name = name_of(deck.set_of(rank), PLACE[rank])
        file = household.file_of(deck, thing.files[0])
        thing = thing._replace(picture=str(file)) if file.exists() else Side(thing.word or name)
    return Look(face, width, thing, deck.has_corners)


def _place(surface: Surface, mark: Surface, width: int, across: float, down: float) -> None:
    """Centre a mark at a point measured in card widths from the card's corner."""
    margin = (surface.width - width) / 2
    surface.blit(
        mark,
        (round(margin + across * width - mark.width / 2), round(margin + down * width - mark.height / 2)),
    )
