"""The file that carries a deck to another family. It is JSON, so it names no paths and unpacks nothing."""

import base64
import json
from pathlib import Path

from gofish._base.language import _
from gofish._decks.draft import BadSource, Draft
from gofish._family.people import Household
from gofish._rules.deck import Deck
from gofish._storage.deck_file import FORMAT, deck_as_json, parse_deck
from gofish._storage.reading import BadFile, check_format, read_object
from gofish._text.decks import set_names

SUFFIX = ".gofish"
MOST_MEGABYTES = 100


def shared_file(deck: Deck, household: Household) -> bytes:
    """Raises OSError. Playing cards go as their names."""
    deck = deck.without_photos(lambda photo: not household.photo_file(deck, photo).exists())
    sets = tuple(each._replace(words=words) for each, words in zip(deck.sets, set_names(deck), strict=True))
    photos = {
        each: base64.b64encode(household.photo_file(deck, each).read_bytes()).decode() for each in deck.photos
    }
    data = deck_as_json(deck._replace(name=deck.shown_name, sets=sets))
    return json.dumps({"format": FORMAT, **data, "photos": photos}, ensure_ascii=False).encode()


def read_shared(path: Path) -> Draft:
    """Its photos are as they came, and have yet to be checked."""
    try:
        check_format(data := read_object(path, MOST_MEGABYTES), FORMAT)
        deck, held = parse_deck(data, "shared"), data.get("photos")
        photos = {each: base64.b64decode(held[each]) for each in deck.photos}  # type: ignore[index]
    except BadFile as error:
        raise BadSource(str(error)) from error
    except (KeyError, TypeError, ValueError) as error:
        raise BadSource(_("one of its photos is missing or damaged")) from error
    return Draft(list(deck.sets), deck.name, photos)
