"""The letters on the cards and on the keys, which each language chooses for itself."""

from gofish._base.language import pgettext
from gofish._rules.cards import Rank


def index_of(rank: Rank) -> str:
    """What is printed in a card's corner."""
    letters = {
        # Translators: one capital letter, as on the playing cards of your country.
        Rank.ACE: pgettext("the letter on an ace", "A"),
        Rank.JACK: pgettext("the letter on a jack", "J"),
        Rank.QUEEN: pgettext("the letter on a queen", "Q"),
        Rank.KING: pgettext("the letter on a king", "K"),
    }
    return letters.get(rank, rank)


def local_keys() -> dict[str, list[str]]:
    """For each English key, the keys that stand for it."""
    keys = {
        # Translators: a small letter. No two keys may share one. In another alphabet give the letter, a
        # space, and the Latin letter that is on the same key.
        "a": pgettext("the key for an ace", "a"),
        "j": pgettext("the key for a jack", "j"),
        "q": pgettext("the key for a queen", "q"),
        "k": pgettext("the key for a king", "k"),
        "h": pgettext("the key for a hint", "h"),
        "l": pgettext("the key for the log", "l"),
        "m": pgettext("the key that mutes", "m"),
        "y": pgettext("the key that reads your hand", "y"),
        "t": pgettext("the key that reads the table", "t"),
        "r": pgettext("the key that reads the last ask, or a page again", "r"),
    }
    return {english: local.split() for english, local in keys.items()}


def english_key(*letters: str) -> str | None:
    """The meaning of the first of these letters that has one. Screens know the keys by their English."""
    meanings = {letter: english for english, local in local_keys().items() for letter in local}
    return next((meanings[letter] for letter in letters if letter in meanings), None)
