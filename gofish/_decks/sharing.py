"""The file that carries a deck to another family. It is JSON, so it names no paths and unpacks nothing."""

import base64
import json
from pathlib import Path

from gofish._base.language import _
from gofish._decks.draft import BadSource, Draft
from gofish._family.people import Household
from gofish._rules.deck import Deck, new_set
from gofish._storage.deck_file import FORMAT, deck_as_json, parse_deck
from gofish._storage.reading import BadFile, check_format, read_object
from gofish._text.decks import set_names

SUFFIX = ".gofish"
MOST_MEGABYTES = 100


def shared_file(deck: Deck, household: Household) -> bytes:
    """Raises OSError, also if a photo is missing. Playing cards go as their names."""
    if not deck.teaches:
        named = zip(set_names(deck), deck.sets, strict=True)
        deck = deck.with_sets(new_set(*names, *each.sides[: len(each.pictures)]) for names, each in named)
    files = {
        name: base64.b64encode(household.file_of(deck, name).read_bytes()).decode() for name in deck.files
    }
    data = deck_as_json(deck._replace(name=deck.shown_name))
    return json.dumps({**data, "files": files}, ensure_ascii=False).encode()


def read_shared(path: Path) -> Draft:
    """Its photos and recordings are as they came, and have yet to be checked."""
    try:
        check_format(data := read_object(path, MOST_MEGABYTES), FORMAT)
        deck = parse_deck(data, "shared")
        # Format 1 had only photos, by id.
        held = {f"{photo}.jpg": jpeg for photo, jpeg in dict(data.get("photos") or {}).items()}
        held |= data.get("files") or {}
        files = {name: base64.b64decode(held[name]) for name in deck.files}
    except BadFile as error:
        raise BadSource(str(error)) from error
    except (KeyError, TypeError, ValueError) as error:
        raise BadSource(_("one of its photos is missing or damaged")) from error
    return Draft(list(deck.sets), deck.name, files, languages=deck.languages)


def is_shared(start: bytes) -> bool:
    """By a file's first bytes, since mail and chat programs rename things."""
    return start.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b'{"format"')
