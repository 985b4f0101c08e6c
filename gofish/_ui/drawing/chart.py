"""Who knows which words, as pages to print."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from gofish._base.language import _
from gofish._family.learning import GRASP_NAMES, Grasp, Progress
from gofish._rules.deck import Deck, name_of
from gofish._ui.drawing import art
from gofish._ui.drawing.fonts import Lettering
from gofish._ui.drawing.lettering import fit, letters
from gofish._ui.drawing.pictures import Icon

SIGNS = {Grasp.KNOWN: Icon.CHECK, Grasp.TRICKY: Icon.AGAIN}
_PAGE, _WORDS, _ROW, _TOP = (1500, 1980), 620, 56, 230  # pixels
_PEOPLE, _SETS = 8, 29  # on a page
_BLACK = (0, 0, 0, 255)


def words_of(deck: Deck, number: int) -> str:
    return ", ".join(deck.sets[number].words) or name_of(deck.sets[number], number)


def pages_of(deck: Deck, progress: Progress) -> Iterator[Surface]:
    people = list(progress.items())
    return (
        _page(deck, range(first, min(first + _SETS, len(deck.sets))), dict(people[start : start + _PEOPLE]))
        for start in range(0, len(people), _PEOPLE)
        for first in range(0, len(deck.sets), _SETS)
    )


def _page(deck: Deck, numbers: range, progress: Progress) -> Surface:
    page = Surface(_PAGE, pygame.SRCALPHA)

    def write(text: str, box: Rect, size: int, style: Lettering = Lettering.BODY, align: float = 0) -> None:
        drawn = letters(fit(text, box.size, size, 14, style), _BLACK, align)
        page.blit(drawn, (box.x + (box.w - drawn.width) * align, box.centery - drawn.height / 2))

    def sign(grasp: Grasp, centre: tuple[int, int]) -> None:
        if grasp in SIGNS:
            mark = art.picture(SIGNS[grasp], (36, 36), _BLACK)
            page.blit(mark, mark.get_rect(center=centre))
        elif grasp is Grasp.MET:
            pygame.draw.aacircle(page, _BLACK, centre, 6)

    write(f"{deck.shown_name} · {_('Who knows what')}", Rect(0, 0, _PAGE[0], 90), 56, Lettering.HEADING)
    for place, grasp in enumerate((Grasp.KNOWN, Grasp.TRICKY, Grasp.MET)):
        sign(grasp, (20 + 480 * place, 120))
        write(_(GRASP_NAMES[grasp]), Rect(52 + 480 * place, 96, 410, 48), 28)
    wide = min(220, (_PAGE[0] - _WORDS) // len(progress))
    for column, person in enumerate(progress):
        write(
            person.name, Rect(_WORDS + column * wide + 4, _TOP - 70, wide - 8, 66), 30, Lettering.HEADING, 0.5
        )
    for line, number in enumerate(numbers):
        y = _TOP + line * _ROW
        page.fill((150, 150, 150), (0, y, _WORDS + wide * len(progress), 2))
        write(words_of(deck, number), Rect(0, y + 2, _WORDS - 10, _ROW - 2), 32, Lettering.LEARNER)
        for column, tries in enumerate(progress.values()):
            sign(tries[deck.sets[number].id].grasp, (_WORDS + column * wide + wide // 2, y + _ROW // 2))
    return page
