"""The decks that come with the game, in the language in use."""

from functools import cache

from gofish._base.language import _, language
from gofish._rules.cards import Rank
from gofish._rules.deck import PLAIN, SEA, Deck, Side, new_set
from gofish._text.ranks import Naming

_FIRST_WORDS = ("cat", "dog", "sun", "bus", "hat", "cup", "bed", "pig", "hen", "fox", "bag", "box", "egg")


def shipped_decks() -> tuple[Deck, ...]:
    return _shipped(language())


@cache
def _shipped(code: str) -> tuple[Deck, ...]:
    # Translators: the letters that a child first learns, in capitals.
    letters = (new_set(each, each.lower()) for each in _("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    names = _("one two three four five six seven eight nine ten eleven twelve thirteen").split()
    numbers = (new_set(str(n), name, Side(picture=f"dots/{n}")) for n, name in enumerate(names, 1))
    # Translators: a child's word for each of these pictures, with no article. See images/words.
    words = _("cat, dog, sun, bus, hat, cup, bed, pig, hen, fox, bag, box, egg").split(", ")
    pictured = (
        new_set(word, Side(picture=f"words/{file}")) for word, file in zip(words, _FIRST_WORDS, strict=True)
    )
    return (
        SEA,
        PLAIN,
        Deck("letters", _("Letters"), tuple(letters), (code, code)),
        Deck("numbers", _("Numbers"), tuple(numbers), (code, code)),
        Deck("words", _("First words"), tuple(pictured), (code,)),
    )


def is_shipped(deck: Deck) -> bool:
    return any(deck.key == each.key for each in shipped_decks())


def set_names(deck: Deck) -> list[tuple[str, ...]]:
    """Each set's words, or for playing cards what it is called."""
    if deck.teaches:
        return [each.words for each in deck.sets]
    return [(str(Naming(deck, by_creature=True).many(rank)),) for rank in Rank]
