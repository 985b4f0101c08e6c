"""The fixed words of the phones' page, by the ids that it knows them by."""

from gofish._language import _, using
from gofish._rules.cards import Rank
from gofish._words.keys import index_of


def page_words(code: str) -> dict[str, str]:
    with using(code):
        return {"language": code, **{rank: index_of(rank) for rank in Rank}, **_words()}


def _words() -> dict[str, str]:
    return {
        "title": _("Go Fish"),
        "connecting": _("Looking for the table…"),
        "lost": _("The table is out of reach. Trying again…"),
        "scan": _("Scan the picture on the computer, or type the code that is beside it."),
        "code": _("Code"),
        "join": _("Join"),
        "who": _("Who are you?"),
        "tapYourFace": _("Tap your own face."),
        "allTaken": _("Every seat is taken. One can be freed at the computer, under Menu, Phones."),
        "taken": _("taken"),
        "away": _("away"),
        "opponents": _("The other players"),
        "hand": _("Your hand"),
        "log": _("The last asks"),
        "hint": _("Hint"),
        "helper": _("Memory helper"),
        "pickFirst": _("Choose one of your cards first"),
    }
