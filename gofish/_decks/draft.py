"""What has been read for a deck, and how it joins the sets that a deck has already."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from gofish._base.language import Plural, _
from gofish._rules.deck import FEWEST_SETS, MOST_SETS, MOST_SIDES, WORD_LIMIT, CardSet, Deck, Side, new_set
from gofish._text.pictures import of_an_emoji

_MORE = Plural("and {count} more", "and {count} more")
_NEEDS = Plural("A game needs {count} more set.", "A game needs {count} more sets.")
SETS = Plural("{count} set", "{count} sets")


class BadSource(ValueError):
    """No deck can be made of it. The message gives the cause; whoever catches it names the source."""


@dataclass
class Draft:
    sets: list[CardSet] = field(default_factory=list)
    name: str = ""
    files: dict[str, bytes] = field(default_factory=dict)  # photos and recordings, by name
    notes: list[str] = field(default_factory=list)  # sentences that say what was left out, and why
    languages: tuple[str, ...] = ()
    has_more: bool = False  # the source went on past what was read
    is_of_photos: bool = False  # each photo joins the set that has its word, if there is one


@dataclass
class Progress:
    done: int = 0
    total: int = 0


def joined_to(deck: Deck, draft: Draft) -> tuple[Deck, list[str]]:
    """Also gives the notes. Only a set that repeats another exactly is dropped."""
    sets, repeated, no_room = {each.id: each for each in deck.sets}, list[str](), list[str]()
    rows = {_shown(each) for each in deck.sets}
    for each in map(with_emoji_as_pictures, draft.sets):
        name, photos = each.name.casefold(), {*each.pictures}
        namesakes = (
            old
            for old in sets.values()
            if name in map(str.casefold, old.words) or (not name and photos <= {*old.pictures})
        )
        if draft.is_of_photos and (old := next(namesakes, None)):
            sets[old.id] = with_pictures(old, each.pictures)
            no_room += [each.name] * (not photos <= {*sets[old.id].pictures})
        elif _shown(each) in rows:
            repeated.append(each.name)
        else:
            while each.id in sets:
                each = each._replace(id=new_set(each.id).id)
            sets[each.id] = each
            rows.add(_shown(each))
    notes = list(draft.notes)
    if any(repeated):
        notes.append(
            _("Dropped, as it is there already: {words}.").format(words=some_of([*filter(None, repeated)]))
        )
    if no_room:
        notes.append(_("No room for another photo in: {words}.").format(words=some_of(no_room)))
    if len(sets) > MOST_SETS or draft.has_more:
        notes.append(_("A deck holds {count} sets, so only the first are kept.").format(count=MOST_SETS))
    languages = (old or new for old, new in zip_longest(deck.languages, draft.languages, fillvalue=""))
    return deck._replace(sets=tuple(sets.values())[:MOST_SETS], languages=tuple(languages)), notes


def with_emoji_as_pictures(each: CardSet) -> CardSet:
    for place, side in enumerate(each.sides):
        if not side.picture and (picture := of_an_emoji(side.word)):
            each = each.with_side(place, side._replace(word="", picture=picture))
        elif not side.picture and " " in side.word:  # an emoji before or after its word
            for typed, word in (side.word.split(" ", 1), side.word.rsplit(" ", 1)[::-1]):
                if any(map(str.isalpha, word)) and (picture := of_an_emoji(typed)):
                    each = with_pictures(each.with_side(place, side._replace(word=word)), [picture])
                    break
    return each


def with_pictures(each: CardSet, pictures: Sequence[str]) -> CardSet:
    """Each gets a card of its own while there is room, and after that goes over a word."""
    for picture in pictures:
        bare = [place for place, side in enumerate(each.sides) if side.word and not side.picture]
        if picture in each.pictures:
            continue
        if len(each.sides) < MOST_SIDES:
            each = each.with_side(len(each.sides), Side(picture=picture))
        elif bare:
            each = each.with_side(bare[0], each.sides[bare[0]]._replace(picture=picture))
    return each


def some_of(names: Sequence[str]) -> str:
    """The first few, for a note."""
    shown = ", ".join(names[:3])
    return f"{shown} {_MORE.of(len(names) - 3)}" if len(names) > 3 else shown


def what_it_lacks(deck: Deck) -> str:
    if (count := len(deck.ready_sets)) < FEWEST_SETS:
        return _NEEDS.of(FEWEST_SETS - count)
    return "" if deck.is_playable else _("Too many of its sets share a word for a game.")


def what_to_mend(deck: Deck) -> str:
    names = [each.name[:20] for each in deck.sets if each.needs_mending]
    fault = _("Over {count} characters, so left out of games until mended: {words}.")
    return fault.format(count=WORD_LIMIT, words=some_of(names)) if names else ""


def _shown(each: CardSet) -> object:
    return tuple((side.word, side.picture) for side in each.sides)


def no_font_for(words: Sequence[str]) -> str:
    return _("No font on this computer can draw: {words}.").format(words=some_of(words))
