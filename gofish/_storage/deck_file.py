"""A deck as JSON: in its own file, in a saved game, and in the file that is shared."""

import re
from functools import cache
from typing import Any, TypeGuard

from gofish._base.language import _, quoted
from gofish._base.names import clean_name
from gofish._rules.deck import MOST_SETS, MOST_THINGS, PLAIN, SEA, WORD_LIMIT, CardSet, Deck
from gofish._storage.reading import BadFile
from gofish._text.decks import shipped_decks

FORMAT = 1
# No picture or key can name a file outside images/ or the deck's own folder.
_PHOTO, KEY = re.compile("[0-9a-f]{16}"), re.compile("[0-9a-z]{1,16}")


def deck_as_json(deck: Deck) -> dict[str, Any]:
    return {"name": deck.name, "sets": [each._asdict() for each in deck.sets]}


def parse_deck(data: object, key: object) -> Deck:
    """Raises BadFile."""
    if not (isinstance(data, dict) and isinstance(sets := data.get("sets"), list)):
        raise BadFile(_('a deck needs a list of "sets"'))
    if len(sets) > MOST_SETS:
        raise BadFile(_("it has more than {count} sets").format(count=MOST_SETS))
    if not (isinstance(key, str) and KEY.fullmatch(key)):
        raise BadFile(_("{value} cannot be a deck's key").format(value=quoted(key)))
    name = clean_name(str(data.get("name", "")), WORD_LIMIT) or _("My deck")
    deck = Deck(key, name, tuple(_set(each, number) for number, each in enumerate(sets, 1)))
    if all(each.words for each in deck.sets):
        return deck
    # Only playing cards do without words.
    for ours in (SEA, PLAIN):
        if key == ours.key and set(deck.sets) <= set(ours.sets):
            return ours._replace(sets=deck.sets)
    raise BadFile(
        _("set {number} has no name").format(number=[each.name for each in deck.sets].index("") + 1)
    )


def _set(data: object, number: int) -> CardSet:
    words, pictures = (data.get(part, []) if isinstance(data, dict) else None for part in CardSet._fields)
    if not (_are_texts(words) and _are_texts(pictures) and len(words + pictures) <= MOST_THINGS):
        fault = _("set {number} must have up to {count} words and pictures")
        raise BadFile(fault.format(number=number, count=MOST_THINGS))
    cleaned = tuple(filter(None, (clean_name(word, None) for word in words)))
    if any(len(word) > WORD_LIMIT for word in cleaned):
        raise BadFile(
            _("set {number} has a word of over {count} characters").format(number=number, count=WORD_LIMIT)
        )
    for picture in pictures:
        if not (_PHOTO.fullmatch(picture) or picture in _our_pictures()):
            raise BadFile(_("{value} is not a picture").format(value=quoted(picture)))
    return CardSet(cleaned, tuple(pictures))


def _are_texts(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


@cache
def _our_pictures() -> set[str]:
    return {picture for deck in shipped_decks() for each in deck.sets for picture in each.pictures}
