"""PDFs: a deck's cards, drawn by the same code as on the screen, and who knows which of its words."""

import io
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from gofish._base.assets import PDF_CREATOR
from gofish._base.catalogues import system_region
from gofish._base.jobs import Job
from gofish._decks.draft import Progress, no_font_for
from gofish._family.people import Household
from gofish._rules.cards import Rank, pack
from gofish._rules.deck import CardSet, Deck
from gofish._text.pictures import credit_for
from gofish._ui.drawing.cards import Look, look_of, on_paper
from gofish._ui.drawing.fonts import Lettering, can_draw
from gofish._ui.drawing.lettering import fit, letters
from gofish._ui.geometry import CARD_SHAPE

_POINTS, _DOTS = 72, 300  # in an inch
PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
SIZES = {"poker": (2.5, 3), "small": (1.75, 4)}  # a card's width in inches, and how many go across and down
_FOOT = 0.5 * _POINTS  # which many printers cannot reach
_FACE = 0.88  # of the card. The rest leaves room for a printer's margins, and for the deck's name
_MARK = 14  # points
_LETTER_LANDS = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR")

rl_config.useA85 = 0  # its encoder is slow, and only makes a file larger


class Printing(NamedTuple):
    paper: str
    size: str = "poker"
    copies: int = 4  # of each set. One with more sides still gets a card for each
    has_backs: bool = False
    has_captions: bool = False  # every card of a set that has a picture shows it, with a word beneath


def usual_paper() -> str:
    return "letter" if system_region() in _LETTER_LANDS else "a4"


def what_has_no_font(deck: Deck) -> str:
    """A warning that names the words which would print as boxes, if there are any."""
    words = [word for each in deck.sets for word in each.words if not can_draw(word)]
    return no_font_for(words) if words else ""


def pdf_of(deck: Deck, household: Household, printing: Printing, progress: Progress) -> Job[bytes]:
    """The grid is midway across the page, so backs line up when it is turned on its long edge."""
    (width, height), (inches, across) = PAPERS[printing.paper], SIZES[printing.size]
    wide, high, pixels = inches * _POINTS, inches * _POINTS * CARD_SHAPE, round(inches * _FACE * _DOTS)
    left, foot = (width - across * wide) / 2, max(_FOOT, (height - across * high) / 2)
    pdf = _begin(file := io.BytesIO(), deck.shown_name, printing.paper)
    if printing.has_backs:
        pdf.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    forms: dict[Look, str] = {}  # each face is in the file once
    name = letters(fit(deck.shown_name, (pixels, 40), 28, 14, Lettering.BODY), (110, 110, 110, 255), 0.5)
    pdf.beginForm("name", 0, 0, wide, high)
    _draw(pdf, name, (wide - name.width * _POINTS / _DOTS) / 2, high * 0.02 + name.height * _POINTS / _DOTS)
    pdf.endForm()

    def put(look: Look, column: int, line: int) -> None:
        if look not in forms:
            pdf.beginForm(forms.setdefault(look, f"card{len(forms)}"), 0, 0, wide, high)
            _draw(pdf, on_paper(look), wide * (1 - _FACE) / 2, high * (1 + _FACE) / 2)
            pdf.endForm()
        pdf.saveState()
        pdf.translate(left + column * wide, foot + (across - 1 - line) * high)
        for form in (forms[look], "name") if look.face else (forms[look],):
            pdf.doForm(form)
        pdf.restoreState()

    looks = _looks(deck, household, printing, pixels)
    progress.total = len(looks)
    corners = [(left + x * wide, foot + y * high) for x in range(across + 1) for y in range(across + 1)]
    for first in range(0, len(looks), across**2):
        page = looks[first : first + across**2]
        for place, look in enumerate(page):
            put(look, place % across, place // across)
            progress.done = first + place
            yield
        _mark_the_cuts(pdf, corners)
        _credit(pdf, credit_for(deck), left, foot)
        pdf.showPage()
        if printing.has_backs:
            for place in range(len(page)):
                put(Look(None, pixels), across - 1 - place % across, place // across)
            pdf.showPage()
    pdf.save()
    return file.getvalue()


def pdf_of_pages(pages: Iterable[pygame.Surface], title: str, paper: str) -> bytes:
    """Each fills the paper's width, less its margins."""
    pdf, (width, height) = _begin(file := io.BytesIO(), title, paper), PAPERS[paper]
    for page in pages:
        _draw(pdf, page, _FOOT, height - _FOOT, (width - 2 * _FOOT) / page.width)
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def _begin(file: io.BytesIO, title: str, paper: str) -> Canvas:
    pdf = Canvas(file, pagesize=PAPERS[paper])
    pdf.setTitle(title)
    pdf.setCreator(PDF_CREATOR)
    pdf.setAuthor("")
    pdf.setViewerPreference("PrintScaling", "None")
    return pdf


def _looks(deck: Deck, household: Household, printing: Printing, pixels: int) -> list[Look]:
    """A deck of words may have more sets than there are ranks, so each wears the ace."""
    if deck.has_corners:
        return [look_of(card, pixels, deck, household) for card in pack(copies=printing.copies)]
    return [
        look_of(card, pixels, alone, household)._replace(face=Rank.ACE)
        for each in deck.ready_sets
        for alone in [deck.with_sets([_captioned(each) if printing.has_captions else each])]
        for card in pack(1, max(printing.copies, len(each.places)))
    ]


def _captioned(each: CardSet) -> CardSet:
    for place in each.places:
        side = each.sides[place]
        word, picture, _recording = each.emblem
        each = each.with_side(place, side._replace(word=side.word or word, picture=side.picture or picture))
    return each


def _draw(
    pdf: Canvas, surface: pygame.Surface, left: float, top: float, scale: float = _POINTS / _DOTS
) -> None:
    """Only the part with ink goes into the file, which for a word is a tenth of its card."""
    if not (ink := surface.get_bounding_rect().inflate(8, 8).clip(surface.get_rect())):
        return
    white = pygame.Surface(ink.size)
    white.fill("white")
    white.blit(surface, area=ink)
    # A JPEG goes into the file as it is, which is quick. At this quality it leaves the white clean.
    image = Image.frombytes("RGB", ink.size, pygame.image.tobytes(white, "RGB"))
    image.save(jpeg := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    jpeg.seek(0)
    pdf.drawImage(
        ImageReader(jpeg), left + ink.x * scale, top - ink.bottom * scale, ink.w * scale, ink.h * scale
    )


def _mark_the_cuts(pdf: Canvas, corners: list[tuple[float, float]]) -> None:
    """A cross at every corner, since a printer may not reach the margins."""
    pdf.setLineWidth(0.3)
    pdf.setStrokeGray(0.4)
    for x, y in corners:
        pdf.lines([(x - _MARK, y, x + _MARK, y), (x, max(_FOOT, y - _MARK), x, y + _MARK)])


def _credit(pdf: Canvas, words: str, left: float, foot: float) -> None:
    """Up the left margin, which every paper has."""
    if words:
        pdf.saveState()
        pdf.rotate(90)
        pdf.setFont("Helvetica", 6.5)
        pdf.drawString(foot + 6, 3 - left, words)
        pdf.restoreState()
