"""`gofish record`: the family's standings."""

import json
import sys
import unicodedata
from contextlib import closing

from gofish._family.roll import read_history
from gofish._family.standings import Standing, add_up
from gofish._jobs import finish
from gofish._language import _
from gofish._names import printable
from gofish._storage.folder import home
from gofish._storage.stores import Stores


def record(*, as_json: bool) -> None:
    with closing(Stores(home())) as stores:
        games = finish(read_history(stores))
        standings = finish(add_up(games, stores.people.now))
    for notice in stores.notices:
        print(f"gofish: {printable(notice)}", file=sys.stderr)
    if as_json:
        people = [{"name": each.person.name, "games": each.games, "wins": each.wins} for each in standings]
        print(json.dumps({"people": people}))
    elif standings:
        _print_table(standings)
    else:
        print(_("Nobody has played yet."))


def _print_table(standings: list[Standing]) -> None:
    heads = (_("name"), _("games"), _("wins"), _("in a row"), _("best run"), _("books"), _("hits"))
    rows: list[tuple[str, ...]] = [heads]
    for each in standings:
        figures = (each.games, each.wins, each.streak, each.best_streak, each.books)
        rows.append(
            (each.person.name, *map(str, figures), f"{each.hits / each.asks:.0%}" if each.asks else "-")
        )
    widths = [max(map(_columns, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        padded = (
            " " * (width - _columns(cell)) + cell for cell, width in zip(cells, widths[1:], strict=True)
        )
        print(name + " " * (widths[0] - _columns(name)), *padded, sep="  ")


def _columns(text: str) -> int:
    """How wide it is in a terminal."""
    shown = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)
