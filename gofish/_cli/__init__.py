"""The commands. Each imports what it needs late, so that the window opens as soon as it can."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gofish._base.alert import has_console
from gofish._base.catalogues import system_language
from gofish._base.language import ENGLISH, _, using
from gofish._base.names import free_name, printable
from gofish._cli.mistake import Mistake
from gofish._rules.deck import Deck
from gofish._rules.saved_game import SavedGame
from gofish._storage.folder import BadHome, cause
from gofish._storage.game_file import read_game
from gofish._storage.reading import BadFile

if TYPE_CHECKING:
    from argparse import Namespace

    from gofish.ai._players import Player


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (Mistake, BadHome) as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.filename:
            return _complain(f"{error.filename}: {cause(error)}")
        # Python would try the failed output again as it closes, and complain in its own way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # The reader has gone, as `head` does. Windows calls that an invalid argument.
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return 1
        return _complain(_("the output cannot be written: {cause}").format(cause=cause(error)))


def _complain(fault: str) -> int:
    if sys.stderr:
        with suppress(OSError):
            print(f"gofish: {printable(fault)}", file=sys.stderr)
    return 2


def _run(argv: Sequence[str]) -> int:
    if not argv:
        return _open_window(None, None)
    from gofish._cli.arguments import parser

    args = parser().parse_args(argv)
    with using(args.language or ENGLISH):
        return _carry_out(args)


def _carry_out(args: "Namespace") -> int:
    if args.command == "replay":
        from gofish._cli.reports import replay

        replay(_read(args.file))
    elif args.command == "review":
        from gofish._cli.reports import review

        review(_read(args.file), args.file, as_json=args.json)
    elif args.command == "arena":
        from gofish._cli.arena import arena

        with using(ENGLISH):
            arena(args)
    elif args.command == "record":
        from gofish._cli.reports import record

        record(as_json=args.json)
    elif args.command == "deck":
        from gofish._cli.decks import deck_command

        with using(ENGLISH):
            deck_command(args)
    elif args.command == "shortcut":
        print(_remove_shortcut() if args.remove else _add_shortcut(args.language))
    elif args.command == "play":
        return _open_window(
            args.file, args.language, args.bot + args.more_bots, phones=args.phones, deck=args.deck
        )
    else:
        return _open_window(None, args.language, args.bot, deck=args.deck)
    return 0


def _read(path: Path) -> SavedGame:
    try:
        return read_game(path)
    except BadFile as error:
        raise Mistake(f"{path}: {error}") from error


def _open_window(
    file: Path | None,
    language: str | None,
    bots: Sequence[Path] = (),
    *,
    phones: bool = False,
    deck: str | None = None,
) -> int:
    """What is printed stays English for a script, but a message box is for the family."""
    with using(language or (ENGLISH if has_console() else system_language())):
        return _launch(file, language, bots, phones=phones, deck=deck)


def _launch(
    file: Path | None, language: str | None, bots: Sequence[Path], *, phones: bool, deck: str | None
) -> int:
    """This may be a double-click, so no failure is left to standard error alone."""
    from gofish._ui.launch import CannotOpen, launch

    try:
        saved = _read(file) if file else None
        if saved and phones:
            _check_phones(saved)
        cards = None if deck is None else _deck_called(deck, saved)
        with ExitStack() as running:
            return launch(
                saved, _start_bots(bots, running) if bots else {}, language, phones=phones, deck=cards
            )
    except (CannotOpen, Mistake, BadHome) as error:
        from gofish._ui.failure import report_refusal

        report_refusal(printable(str(error)))
        raise Mistake(str(error)) from error
    except Exception:
        from gofish._ui.failure import report_crash

        report_crash(had_started=False)
        return 1


def _deck_called(name: str, saved: SavedGame | None) -> Deck:
    from gofish._cli.decks import to_play_with

    return to_play_with(name, saved)


def _start_bots(paths: Sequence[Path], running: ExitStack) -> "dict[str, Player]":
    from gofish._cli.arena import started

    bots: dict[str, Player] = {}
    for path in dict.fromkeys(paths):
        bot = started(path, running)
        bots[free_name(bot.name, bots)] = bot
    return bots


def _check_phones(saved: SavedGame) -> None:
    from gofish._phones.listening import CannotListen, chosen_address

    if not saved.lineup.people:
        raise Mistake(_("--phones needs a game with a person in it, and this one has only computers"))
    try:
        chosen_address()
    except CannotListen as error:
        raise Mistake(str(error)) from error


def _add_shortcut(language: str | None) -> str:
    from gofish import _shortcut
    from gofish._ui.launch import CannotOpen, prepare

    try:
        prepare()
        from gofish._ui.drawing.art import icon_png

        with using(language or system_language()):
            path = _shortcut.add(icon_png)
        return _("Added {path}").format(path=path)
    except (OSError, CannotOpen) as error:
        why = cause(error) if isinstance(error, OSError) else error
        raise Mistake(_("the shortcut cannot be added: {cause}").format(cause=why)) from error


def _remove_shortcut() -> str:
    from gofish import _shortcut

    try:
        removed = _shortcut.remove()
    except OSError as error:
        raise Mistake(_("the shortcut cannot be removed: {cause}").format(cause=cause(error))) from error
    return _("Removed {path}").format(path=removed) if removed else _("There was no shortcut to remove.")
