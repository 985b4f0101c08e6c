"""A deck as a PDF of poker-size cards, nine to a page, drawn by the same code as on the screen."""

import io

import pygame
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from gofish._base.assets import PDF_CREATOR
from gofish._base.catalogues import system_region
from gofish._base.jobs import Job
from gofish._decks.draft import Progress, no_font_for
from gofish._family.people import Household
from gofish._rules.cards import Rank, pack
from gofish._rules.deck import Deck
from gofish._ui.drawing.cards import Look, look_of, on_paper
from gofish._ui.drawing.fonts import can_draw

_POINTS = 72  # in an inch
PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
_WIDE, _HIGH, _PIXELS = 2.5 * _POINTS, 3.5 * _POINTS, 750  # 300 dots an inch
_ACROSS = _DOWN = 3
_MARK = 14  # points
_LETTER_LANDS = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR")


def usual_paper() -> str:
    return "letter" if system_region() in _LETTER_LANDS else "a4"


def what_has_no_font(deck: Deck) -> str:
    """A warning that names the words which would print as boxes, if there are any."""
    words = [word for each in deck.sets for word in each.words if not can_draw(word)]
    return no_font_for(words) if words else ""


def pdf_of(
    deck: Deck, household: Household, paper: str, progress: Progress, *, backs: bool = False
) -> Job[bytes]:
    """The grid is in the middle of the page, so backs line up when it is turned on its long edge."""
    width, height = PAPERS[paper]
    left, top = (width - _ACROSS * _WIDE) / 2, (height + _DOWN * _HIGH) / 2
    pdf = Canvas(file := io.BytesIO(), pagesize=(width, height))
    pdf.setTitle(deck.shown_name)
    pdf.setCreator(PDF_CREATOR)
    pdf.setAuthor("")
    pdf.setViewerPreference("PrintScaling", "None")
    if backs:
        pdf.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    forms: dict[Look, str] = {}  # each face is in the file once

    def put(look: Look, column: int, line: int) -> None:
        if look not in forms:
            pdf.beginForm(forms.setdefault(look, f"card{len(forms)}"), 0, 0, _WIDE, _HIGH)
            pdf.drawImage(ImageReader(_picture(look)), 0, 0, _WIDE, _HIGH)
            pdf.endForm()
        pdf.saveState()
        pdf.translate(left + column * _WIDE, top - (line + 1) * _HIGH)
        pdf.doForm(forms[look])
        pdf.restoreState()

    looks = _looks(deck, household)
    progress.total = len(looks)
    for first in range(0, len(looks), _ACROSS * _DOWN):
        page = looks[first : first + _ACROSS * _DOWN]
        for place, look in enumerate(page):
            put(look, place % _ACROSS, place // _ACROSS)
            progress.done = first + place
            yield
        pdf.setLineWidth(0.3)
        pdf.setStrokeGray(0.4)
        pdf.lines(_cut_marks(left, top))
        pdf.showPage()
        if backs:
            for place in range(len(page)):
                put(Look(None, _PIXELS), _ACROSS - 1 - place % _ACROSS, place // _ACROSS)
            pdf.showPage()
    pdf.save()
    return file.getvalue()


def _looks(deck: Deck, household: Household) -> list[Look]:
    """Four for each set. A deck of words may have more sets than there are ranks, so each wears the ace."""
    if deck.has_corners:
        return [look_of(card, _PIXELS, deck, household) for card in pack()]
    alone = (deck.with_sets([each]) for each in deck.ready_sets)
    looks = (look_of(card, _PIXELS, each, household) for each in alone for card in pack(1))
    return [look._replace(face=Rank.ACE) for look in looks]


def _picture(look: Look) -> io.BytesIO:
    surface, file = on_paper(look), io.BytesIO()
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    # A JPEG goes into the file as it is, which is quick. At this quality it leaves the white clean.
    image.save(file, "JPEG", quality=95, subsampling=0)
    file.seek(0)
    return file


def _cut_marks(left: float, top: float) -> list[tuple[float, float, float, float]]:
    """A cross at every corner, since a printer may not reach the margins."""
    corners = [(left + x * _WIDE, top - y * _HIGH) for x in range(_ACROSS + 1) for y in range(_DOWN + 1)]
    return [line for x, y in corners for line in ((x - _MARK, y, x + _MARK, y), (x, y - _MARK, x, y + _MARK))]
