"""A deck as JSON: in its own file, in a saved game, and in the file that is shared."""

import re
from functools import cache
from typing import Any

from gofish._base.language import _, quoted
from gofish._base.names import clean_name
from gofish._rules.deck import (
    KEPT_LIMIT,
    MOST_SETS,
    MOST_SIDES,
    PLAIN,
    SEA,
    WORD_LIMIT,
    CardSet,
    Deck,
    Side,
    new_set,
)
from gofish._storage.reading import BadFile, check_format
from gofish._text import pictures
from gofish._text.decks import shipped_decks

FORMAT = 2
# No picture, recording or key can name a file outside the game's pictures or the deck's own folder.
FILE_ID, KEY = re.compile("[0-9a-f]{16}"), re.compile("[0-9a-z]{1,16}")
_LANGUAGE = re.compile("[a-z]{2,3}(_[A-Z]{2})?")


def deck_as_json(deck: Deck) -> dict[str, Any]:
    def filled(facts: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in facts.items() if value}

    sets = [
        filled(each._asdict() | {"sides": [filled(s._asdict()) for s in each.sides]}) for each in deck.sets
    ]
    return {"format": FORMAT, "name": deck.name, "languages": list(deck.languages), "sets": sets}


def parse_deck(data: object, key: object) -> Deck:
    """Raises BadFile."""
    if not (isinstance(data, dict) and isinstance(stored := data.get("sets"), list)):
        raise BadFile(_('a deck needs a list of "sets"'))
    check_format({"format": 1} | data, FORMAT)
    if len(stored) > MOST_SETS:
        raise BadFile(_("it has more than {count} sets").format(count=MOST_SETS))
    if not (isinstance(key, str) and KEY.fullmatch(key)):
        raise BadFile(_("{value} cannot be a deck's key").format(value=quoted(key)))
    sets = [_set(each, number) for number, each in enumerate(stored, 1)]
    for ours in (SEA, PLAIN):
        if key == ours.key and {each.sides for each in sets} <= {each.sides for each in ours.sets}:
            return ours.with_sets(sets if ours is SEA else ours.sets[: len(sets)])
    for number, each in enumerate(sets, 1):
        if not (each.words or each.pictures):
            raise BadFile(_("set {number} has no name").format(number=number))
    given = data.get("languages")
    codes = (
        each if isinstance(each, str) and _LANGUAGE.fullmatch(each) else ""
        for each in (given[:MOST_SIDES] if isinstance(given, list) else ())
    )
    name = clean_name(str(data.get("name", "")), WORD_LIMIT) or _("My deck")
    return Deck("own" if key in (SEA.key, PLAIN.key) else key, name, with_own_ids(sets), tuple(codes))


def with_own_ids(sets: list[CardSet]) -> tuple[CardSet, ...]:
    """A set that has an earlier one's id gets another."""
    found: dict[str, CardSet] = {}
    for each in sets:
        while each.id in found:
            each = each._replace(id=new_set(each.id, str(len(found))).id)
        found[each.id] = each
    return tuple(found.values())


def _set(data: object, number: int) -> CardSet:
    facts = data if isinstance(data, dict) else {"sides": None}
    stored: Any = facts["sides"] if "sides" in facts else _sides_in_format_1(facts)
    is_a_list = isinstance(stored, list) and len(stored) <= MOST_SIDES
    if not (is_a_list and all(map(_is_a_side, stored))):
        fault = _("set {number} must have up to {count} words and pictures")
        raise BadFile(fault.format(number=number, count=MOST_SIDES))
    made = new_set(*[_side(each, number) for each in stored] or [Side()])
    given: dict[str, Any] = {
        name: value[:32] for name in ("id", "kin") if isinstance(value := facts.get(name), str)
    }
    return made._replace(**{name: value for name, value in given.items() if value and value.isprintable()})


def _sides_in_format_1(facts: dict[str, Any]) -> Any:
    """Each word and each picture had a card of its own."""
    words, shown = facts.get("words", []), facts.get("pictures", [])
    if not (isinstance(words, list) and isinstance(shown, list)):
        return None
    return [*({"word": each} for each in words), *({"picture": each} for each in shown)]


def _is_a_side(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(name, ""), str) for name in Side._fields)


def _side(facts: dict[str, str], number: int) -> Side:
    word, picture, recording = (facts.get(name, "") for name in Side._fields)
    if len(word := clean_name(word, None)) > KEPT_LIMIT:
        raise BadFile(
            _("set {number} has a word of over {count} characters").format(number=number, count=KEPT_LIMIT)
        )
    if picture and not (
        FILE_ID.fullmatch(picture) or picture in _our_pictures() or pictures.is_drawn(picture)
    ):
        raise BadFile(_("{value} is not a picture").format(value=quoted(picture)))
    return Side(word, picture, recording if FILE_ID.fullmatch(recording) else "")


@cache
def _our_pictures() -> set[str]:
    return {picture for deck in shipped_decks() for each in deck.sets for picture in each.pictures}
