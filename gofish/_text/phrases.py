"""Small pieces that many sentences share: nouns, counts, lists, and the names of levels and avatars."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from gofish._base.language import N_, Plural, _, pgettext
from gofish._rules.cards import Rank
from gofish._rules.seats import Avatar, Level, Seat


class Noun(str):
    """A noun that a sentence can ask for in another form, such as a case, or with its article.

    A catalogue gives "тузи | gen=тузів", and a sentence asks for "{ranks:gen}".
    "{ranks:Gen}" asks for it with a capital.
    """

    forms: dict[str, str]

    def __new__(cls, plain: str, forms: dict[str, str]) -> "Noun":
        made = super().__new__(cls, plain)
        made.forms = forms
        return made

    def __format__(self, form: str) -> str:
        text = self.forms.get(form.lower(), str(self))
        return text[:1].upper() + text[1:] if form[:1].isupper() else text


def noun(translation: str) -> Noun:
    plain, *others = (part.strip() for part in translation.split("|"))
    named = (other.partition("=") for other in others)
    return Noun(plain, {name.strip(): text.strip() for name, _equals, text in named})


def phrase(make: Callable[[list[str]], str], *parts: str) -> Noun:
    """A phrase that is made of nouns, and has each form that they have."""
    names = {name for part in parts if isinstance(part, Noun) for name in part.forms}

    def made(form: str) -> str:
        return make([part.forms.get(form, str(part)) if isinstance(part, Noun) else part for part in parts])

    return Noun(made(""), {name: made(name) for name in names})


# Before it Spanish "y" becomes "e": Isabel, Hilda and Yvonne, but not Yolanda or hielo.
_SOUND_OF_I = r"\W*([iíî]|h[ií](?![aeoé])|y(?![aeiouáéíóú]))"
_BOOKS = {4: Plural("{count} book", "{count} books"), 2: Plural("{count} pair", "{count} pairs")}
_LEVELS = {
    Level.EASY: N_("Easy"),
    Level.MEDIUM: N_("Medium"),
    Level.HARD: N_("Hard"),
    Level.EXPERT: N_("Expert"),
}
# The voice says these too. In it "gull" sounds like "girl", and "otter's" like "author's".
_AVATARS = {
    Avatar.DIVER: N_("diver"),
    Avatar.OTTER: N_("sea otter"),
    Avatar.GULL: N_("seagull"),
    Avatar.SUBMARINE: N_("submarine"),
    Avatar.CAT: N_("cat"),
    Avatar.MERMAID: N_("mermaid"),
    # Translators: the pirate is a girl.
    Avatar.PIRATE: N_("pirate"),
    Avatar.DUCK: N_("duck"),
    Avatar.CAPTAIN: N_("captain"),
    Avatar.FROG: N_("frog"),
    Avatar.ROBOT: N_("robot"),
}


class Line(NamedTuple):
    """Some words, and the rank whose creature stands beside them."""

    text: str
    rank: Rank | None = None


def books(count: int, book_size: int) -> str:
    return _BOOKS[book_size].of(count)


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def avatar_name(avatar: Avatar) -> Noun:
    return noun(_(_AVATARS[avatar]))


def number(count: int) -> str:
    # Translators: a thousand, as your language writes it.
    return f"{count:,}".replace(",", _("1,000")[1:-3])


def percent(chance: float) -> str:
    """Only a certainty is called 0 or 100."""
    rounded = round(chance * 100)
    return _("{number}%").format(number=rounded if chance in (0, 1) else min(99, max(1, rounded)))


def listed(items: Sequence[str]) -> Noun:
    def join(texts: list[str]) -> str:
        if len(texts) < 2:
            return "".join(texts)
        both = _("{some} and {last}")
        if re.match(_SOUND_OF_I, texts[-1], re.IGNORECASE):
            both = pgettext("before the sound of i", "{some} and {last}")
        return both.format(some=", ".join(texts[:-1]), last=texts[-1])

    return phrase(join, *items)


def joined(*sentences: str) -> str:
    """Whole sentences, one after another. One that is shown without a stop gets one, for a pause."""
    return " ".join(
        text if text.rstrip('"»«”“)] \u00a0\u202f')[-1:] in tuple(".!?…:") else f"{text}."
        for text in sentences
        if text
    )


def when(started: str) -> str:
    """A stored time, in the local zone."""
    try:
        moment = datetime.fromisoformat(started).astimezone()
    except (ValueError, OverflowError, OSError):
        return _("No date")
    months = pgettext("the twelve months", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return _("{day} {month} {year}, {time}").format(
        day=moment.day, month=months[moment.month - 1], year=moment.year, time=f"{moment:%H:%M}"
    )


def no_font() -> str:
    return _(
        "This computer has no font for some letters of a name or a word, so they are drawn as boxes. "
        "Install a font that has them, such as one of the Noto family."
    )


def play_without(absent: Iterable[Seat]) -> str:
    return _("Play without {names}?").format(names=listed([seat.name for seat in absent]))
