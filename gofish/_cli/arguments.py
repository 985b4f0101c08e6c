"""The command line's grammar. Its help is in English, as it is made before any language is known."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from gofish._base.assets import VERSION
from gofish._base.catalogues import codes
from gofish._base.language import quoted
from gofish._cli.mistake import Mistake
from gofish._rules.options import FLAGGED, USUAL_RULES
from gofish._rules.seats import Level
from gofish._text.tongues import TONGUES, tongue_called

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

_TRANSLATED = ("play", "replay", "review", "record")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Mistake(f"{message} (see {self.prog} --help)")

    def _print_message(self, message: str, file: "SupportsWrite[str] | None" = None) -> None:
        # argparse would hide a failure to write the help, and end as if all were well.
        if file:
            file.write(message)


def _player(text: str) -> Level | Path:
    if text.lower() in tuple(Level):
        return Level(text.lower())
    if text.lower().endswith(".py"):
        return Path(text)
    fault = "{value} is neither a level ({levels}) nor a .py file"
    raise argparse.ArgumentTypeError(fault.format(value=quoted(text), levels=", ".join(Level)))


def parser() -> argparse.ArgumentParser:
    main = _Parser(
        prog="gofish", description="Go Fish. With no command, it opens the game.", allow_abbrev=False
    )
    main.add_argument("--version", action="version", version=f"gofish {VERSION}")
    bot = "a Python file whose ask(view, rng) can be given a seat"
    main.add_argument("--bot", action="append", default=[], type=Path, metavar="FILE", help=bot)
    language: dict[str, Any] = {"choices": codes(), "metavar": "CODE", "help": f"one of {', '.join(codes())}"}
    main.add_argument("--language", **language)
    deck = "play with the deck of that name"
    main.add_argument("--deck", metavar="NAME", help=deck)
    commands = main.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        if name in _TRANSLATED:
            made.add_argument("--language", default=argparse.SUPPRESS, **language)
        return made

    play = command("play", "open a saved game at the table")
    play.add_argument("file", type=Path, metavar="FILE")
    play.add_argument("--deck", default=argparse.SUPPRESS, metavar="NAME", help=deck)
    play.add_argument("--phones", action="store_true", help="put every person on a phone")
    play.add_argument(
        "--bot", action="append", default=[], type=Path, metavar="FILE", help=bot, dest="more_bots"
    )
    review = command("review", "print the coach's review of a finished game")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print it as JSON")
    command("replay", "print a saved game, a line per ask").add_argument("file", type=Path, metavar="FILE")

    arena = command("arena", "play computer seats against each other, and print their win shares")
    arena.add_argument(
        "levels",
        nargs="+",
        type=_player,
        metavar="LEVEL",
        help="{levels}, or a bot's .py file".format(levels=", ".join(Level)),
    )
    arena.add_argument(
        "--games", type=int, default=600, metavar="N", help="up to a million games to play (default: 600)"
    )
    arena.add_argument("--seed", type=int, default=0, metavar="N", help="picks the deals (default: 0)")
    arena.add_argument("--keep", type=Path, metavar="FOLDER", help="save each game there, to open or review")
    for name, option in FLAGGED.items():
        flag, default = "--" + name.replace("_", "-"), getattr(USUAL_RULES, name)
        if option.is_switch:
            arena.add_argument(
                flag, action=argparse.BooleanOptionalAction, default=default, help=option.flag_help
            )
        else:
            arena.add_argument(flag, type=int, default=default, metavar="N", help=option.flag_help)

    record = command("record", "print the family's standings")
    record.add_argument("--json", action="store_true", help="print them as JSON")

    _deck_commands(command("deck", "add, list, print or export decks, or see who knows them"))
    shortcut = command("shortcut", "add a launcher, to start the game with a double-click")
    shortcut.add_argument("--remove", action="store_true", help="take the launcher away")
    return main


def _columns(text: str) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    numbers = [int(part) for part in parts if part.isascii() and part.isdigit() and len(part) < 5]
    if len({*numbers} - {0}) < len(parts):
        raise argparse.ArgumentTypeError("give different numbers from 1, such as 2,3")
    return numbers


def _languages(text: str) -> tuple[str, ...]:
    """Each is a code or a name. An empty one leaves its side without a language."""
    given = [part.strip() for part in text.split(",")]
    found = [
        code if (code := re.split("[-_]", part.lower())[0]) in TONGUES else tongue_called(part)
        for part in given
    ]
    if unknown := [part for part, code in zip(given, found, strict=True) if part and not code]:
        raise argparse.ArgumentTypeError(f"{quoted(unknown[0])} is not one of {', '.join(TONGUES)}")
    return tuple(found)


def _deck_commands(deck: argparse.ArgumentParser) -> None:
    actions = deck.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, does: str, *, writes: bool = False) -> argparse.ArgumentParser:
        made = actions.add_parser(name, help=does, description=does, allow_abbrev=False)
        if writes:
            made.add_argument("name", metavar="NAME")
            made.add_argument("file", type=Path, metavar="FILE")
        return made

    add = action("add", "keep a list, a folder of pictures or a shared deck")
    add.add_argument("source", type=Path, metavar="SOURCE")
    add.add_argument("--name", metavar="NAME", help="in place of its title, or its file's name")
    add.add_argument(
        "--as", dest="unit", type=str.lower, choices=("rows", "columns", "words"), help="what makes one set"
    )
    add.add_argument("--columns", type=_columns, metavar="2,3", help="the columns to use, in this order")
    add.add_argument("--pictures", action="store_true", help="take every picture that is offered")
    add.add_argument("--languages", type=_languages, metavar="es,en", help="of its sides, in order")
    action("list", "print the decks").add_argument(
        "--json", action="store_true", help="with their sets, as JSON"
    )
    printing = action("print", "write a PDF of its cards", writes=True)
    printing.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(default: a4)"
    )
    printing.add_argument("--copies", type=int, choices=(2, 4), default=4, help="of each set (default: 4)")
    printing.add_argument(
        "--size", type=str.lower, choices=("small", "poker"), default="poker", help="(default: poker)"
    )
    progress = action("progress", "print who has missed which of its words")
    progress.add_argument("name", metavar="NAME")
    progress.add_argument("--json", action="store_true", help="print it as JSON")
    action("export", "write one file to share", writes=True)
