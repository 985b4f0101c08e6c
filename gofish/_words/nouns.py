"""Nouns that a sentence can ask for in another form, such as a case, or with an article of the right gender.

A catalogue gives a noun as "тузи | gen=тузів", and a sentence asks for "{ranks:gen}".
"""

from collections.abc import Callable


class Noun(str):
    """It is its first form, until a placeholder names another. A capital in that name gives a capital."""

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
    """Made of nouns, and so it has each form that they have."""
    names = {name for part in parts if isinstance(part, Noun) for name in part.forms}

    def made(form: str) -> str:
        return make([part.forms.get(form, str(part)) if isinstance(part, Noun) else part for part in parts])

    return Noun(made(""), {name: made(name) for name in names})
