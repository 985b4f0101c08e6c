"""How a side of a deck is said: by its recording, by the game's own clip, or by a voice of its language."""

import re
from functools import lru_cache

from gofish._base.catalogues import codes
from gofish._base.language import ENGLISH, _, language, using
from gofish._rules.deck import MOST_SIDES, CardSet, Deck
from gofish._text.decks import shipped_decks
from gofish._text.maths import in_words
from gofish._text.prompts import FOR_PICTURES, FOR_WORDS, Prompt
from gofish._text.tongues import is_written_in
from gofish._text.voice import Recording, Spoken, Words, clip_for

KANJI = re.compile("[\u4e00-\u9fff]")
_FOREIGN_ARTICLE = re.compile(r"(?i)(el|l[aeo]s?|il|un[aeo]?|der|die|das|uma?) |l['’]")
_LETTER = re.compile(r"(?<!\d)(?<!\d )[^\W\d_¼-¾⅐-⅞]|[^\W\d_xX¼-¾⅐-⅞]")  # the x in 6x2 is none


def languages_of(deck: Deck) -> tuple[str, ...]:
    """For each side. It is empty where a grown-up has yet to choose, and then no voice says that side."""
    return _languages(deck, language())


def wordy_places(deck: Deck) -> list[int]:
    """The sides that have words, and not only numbers or pictures."""
    return [place for place in range(MOST_SIDES) if any(map(_LETTER.search, _column(deck, place)))]


def line_for(
    deck: Deck, own: CardSet, place: int | None = None, *, as_a_question: bool = False
) -> Spoken | None:
    """With no place, for the side that stands for the set. None if it can only be shown."""
    if place is None:
        place = (
            next((n for n, side in enumerate(own.sides) if side.word), 0) if own.front is None else own.front
        )
    side = own.sides[place]
    if side.recording:
        return Recording(deck.key, side.files[-1])
    ids = [each.id for shipped in shipped_decks() if shipped.key == deck.key for each in shipped.sets]
    if own.id in ids:
        return clip_for("ask" if as_a_question else "say", deck.key, str(ids.index(own.id) + 1))
    if side.word:
        return _words(deck, own, place, as_a_question=as_a_question)
    if as_a_question:
        return Words(_(FOR_PICTURES[Prompt.SHORT_QUESTION]), language())
    # To name a picture would do a reader's matching for them.
    return line_for(deck, own._replace(front=None)) if deck.in_pictures and own.name else None


@lru_cache(maxsize=2)
def every_line(deck: Deck, _language: str) -> dict[tuple[str, int], Spoken]:
    """What says each side that has a word, by its set's id and its place."""
    sides = ((own, place) for own in deck.sets for place in own.places if own.sides[place].word)
    return {(own.id, place): line for own, place in sides if (line := line_for(deck, own, place))}


def spoken_word(deck: Deck, own: CardSet, place: int) -> Words | None:
    """For a phone, which has none of the game's clips."""
    return _words(deck, own, place, as_a_question=False) if own.sides[place].word else None


def _words(deck: Deck, own: CardSet, place: int, *, as_a_question: bool) -> Words | None:
    word, tongues = own.sides[place].word, languages_of(deck)
    code = tongues[place] or ("" if _LETTER.search(word) else language())
    # In a row with a cell too few, a word stands in another language's column.
    if not (
        code := code and next((each for each in (code, *tongues) if each and is_written_in(word, each)), "")
    ):
        return None
    if code == "ja" and KANJI.search(word):  # a side in kana says how the kanji are read
        readings = (side.word for side, its in zip(own.sides, tongues, strict=False) if its == code)
        word = next(
            (each for each in readings if is_written_in(each, code) and each and not KANJI.search(each)), word
        )
    if code in codes():
        with using(code):
            word = in_words(word)
    is_a_sentence = as_a_question and code == language()
    return Words(_(FOR_WORDS[Prompt.SHORT_QUESTION]).format(word=word) if is_a_sentence else word, code)


def _column(deck: Deck, place: int) -> list[str]:
    return [each.sides[place].word for each in deck.sets if place < len(each.sides)]


@lru_cache(maxsize=8)
def _languages(deck: Deck, spoken: str) -> tuple[str, ...]:
    """One side that is left over is taken to be in the game's language, unless its letters say otherwise."""
    ours = {code[:2]: code for code in codes()}
    given = [ours.get(code, code) for code in (*deck.languages, *[""] * MOST_SIDES)[:MOST_SIDES]]
    left = [place for place in wordy_places(deck) if not given[place]]
    if len(left) == 1 and spoken not in given:
        letters = [each for word in _column(deck, left[0]) for each in word if each.isalpha()]
        # English borrows a few accents, as in "café".
        foreign = sum(
            not (each.isascii() if spoken == ENGLISH else is_written_in(each, spoken)) for each in letters
        )
        words = _column(deck, left[0])
        has_articles = spoken == ENGLISH and 3 * sum(map(bool, map(_FOREIGN_ARTICLE.match, words))) >= len(
            words
        )
        given[left[0]] = spoken if 50 * foreign <= len(letters) and not has_articles else ""
    return tuple(given)
