"""The command line's grammar."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from gofish._cli.mistake import Mistake
from gofish._language import N_, _, quoted
from gofish._rules.options import Rules
from gofish._rules.seats import Level
from gofish._version import VERSION

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

_RULE_HELP = {
    "book_size": N_("4, or 2 for pairs"),
    "deal_all": N_("deal the whole pack"),
    "strict_books": N_("a lucky catch earns another go only if it makes a book"),
    "hand_size": N_("3 to 10 cards dealt to each seat"),
    "book_keeps_turn": N_("a book made by fishing another rank earns another go (the default)"),
    "refill_hand": N_("an empty hand draws a whole new hand"),
    "ranks": N_("6 to 13 ranks in the pack"),
    "turn_to_asked": N_('the turn passes to whoever said "Go fish!"'),
    "stop_at_empty_hand": N_("the game ends when any hand is empty"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Mistake(_("{fault} (see {command} --help)").format(fault=message, command=self.prog))

    def _print_message(self, message: str, file: "SupportsWrite[str] | None" = None) -> None:
        # argparse would hide a failure to write the help, and end as if all were well.
        if file:
            file.write(message)


def _player(text: str) -> Level | Path:
    if text.lower() in tuple(Level):
        return Level(text.lower())
    if text.lower().endswith(".py"):
        return Path(text)
    fault = _("{value} is neither a level ({levels}) nor a .py file")
    raise argparse.ArgumentTypeError(fault.format(value=quoted(text), levels=", ".join(Level)))


def parser() -> argparse.ArgumentParser:
    main = _Parser(
        prog="gofish", description=_("Go Fish. With no command, it opens the game."), allow_abbrev=False
    )
    main.add_argument("--version", action="version", version=f"gofish {VERSION}")
    bot = _("a Python file whose ask(view, rng) can be given a seat")
    main.add_argument("--bot", action="append", default=[], type=Path, metavar="FILE", help=bot)
    commands = main.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does, allow_abbrev=False)

    play = command("play", _("open a saved game at the table"))
    play.add_argument("file", type=Path, metavar="FILE")
    play.add_argument("--phones", action="store_true", help=_("put every person on a phone"))
    play.add_argument(
        "--bot", action="append", default=[], type=Path, metavar="FILE", help=bot, dest="more_bots"
    )
    review = command("review", _("print the coach's review of a finished game"))
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help=_("print it as JSON"))
    command("replay", _("print a saved game, a line per ask")).add_argument("file", type=Path, metavar="FILE")

    arena = command("arena", _("play computer seats against each other, and print their win shares"))
    arena.add_argument(
        "levels",
        nargs="+",
        type=_player,
        metavar="LEVEL",
        help=_("{levels}, or a bot's .py file").format(levels=", ".join(Level)),
    )
    arena.add_argument("--games", type=int, default=600, metavar="N", help=_("games to play (default: 600)"))
    arena.add_argument("--seed", type=int, default=0, metavar="N", help=_("picks the deals (default: 0)"))
    for name, does in _RULE_HELP.items():
        flag, default = "--" + name.replace("_", "-"), getattr(Rules(), name)
        if isinstance(default, bool):
            arena.add_argument(flag, action=argparse.BooleanOptionalAction, default=default, help=_(does))
        else:
            arena.add_argument(flag, type=int, default=default, metavar="N", help=_(does))

    record = command("record", _("print the family's standings"))
    record.add_argument("--json", action="store_true", help=_("print them as JSON"))

    shortcut = command("shortcut", _("add a launcher, to start the game with a double-click"))
    shortcut.add_argument("--remove", action="store_true", help=_("take the launcher away"))
    return main
