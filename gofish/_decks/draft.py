"""What has been read for a deck, and how it joins the sets that a deck has already."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gofish._base.language import Plural, _
from gofish._rules.deck import FEWEST_SETS, MOST_SETS, MOST_THINGS, CardSet, Deck

_MORE = Plural("and {count} more", "and {count} more")
_NEEDS = Plural("A game needs {count} more set.", "A game needs {count} more sets.")
SETS = Plural("{count} set", "{count} sets")


class BadSource(ValueError):
    """No deck can be made of it. The message gives the cause; whoever catches it names the source."""


@dataclass
class Draft:
    sets: list[CardSet] = field(default_factory=list)
    name: str = ""
    photos: dict[str, bytes] = field(default_factory=dict)  # by id
    notes: list[str] = field(default_factory=list)  # sentences that say what was left out, and why


@dataclass
class Progress:
    done: int = 0
    total: int = 0


def joined_to(deck: Deck, draft: Draft) -> Deck:
    """A word in two sets would make two cards alike that do not match, so it is dropped, with a note."""
    sets, repeated = list(deck.sets), list[str]()
    known = {word.casefold() for each in sets for word in each.words}
    for each in draft.sets:
        again = [word for word in each.words if word.casefold() in known]
        repeated += again[:1] if each.name in again else again
        if each.name not in again:
            sets.append(each._replace(words=tuple(dict.fromkeys(w for w in each.words if w not in again))))
            known |= {word.casefold() for word in each.words}
    if len(sets) > MOST_SETS:
        raise BadSource(_("a deck can have up to {count} sets").format(count=MOST_SETS))
    if repeated:
        draft.notes.append(_("Dropped, as it is there already: {words}.").format(words=some_of(repeated)))
    return deck._replace(sets=tuple(sets))


def with_set_mended(deck: Deck, number: int, draft: Draft) -> Deck:
    """It takes the draft's words, and keeps its place and its pictures."""
    old, words = deck.sets[number], tuple(dict.fromkeys(word for each in draft.sets for word in each.words))
    others = {word.casefold() for each in deck.sets if each is not old for word in each.words}
    if len(words) + len(old.pictures) > MOST_THINGS:
        raise BadSource(_("a set can have up to {count} things").format(count=MOST_THINGS))
    if again := [word for word in words if word.casefold() in others]:
        raise BadSource(_("“{word}” is in another set").format(word=again[0]))
    return deck._replace(sets=(*deck.sets[:number], old._replace(words=words), *deck.sets[number + 1 :]))


def some_of(names: Sequence[str]) -> str:
    """The first few, for a note."""
    shown = ", ".join(names[:3])
    return f"{shown} {_MORE.of(len(names) - 3)}" if len(names) > 3 else shown


def what_it_lacks(deck: Deck) -> str:
    return _NEEDS.of(FEWEST_SETS - len(deck.sets)) if len(deck.sets) < FEWEST_SETS else ""
