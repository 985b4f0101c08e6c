"""What each command does, and how it reports a failure."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gofish import _shortcut
from gofish._base.alert import CannotOpen, has_console
from gofish._base.catalogues import system_language
from gofish._base.language import ENGLISH, _, using
from gofish._base.names import free_name, printable
from gofish._cli import arena, arguments, decks, reports
from gofish._cli.mistake import Mistake
from gofish._phones import listening
from gofish._rules.saved_game import SavedGame
from gofish._storage.folder import BadHome, cause
from gofish._storage.game_file import read_game
from gofish._storage.reading import BadFile
from gofish._ui import failure, launch
from gofish._ui.drawing import art

if TYPE_CHECKING:
    from argparse import Namespace

    from gofish.ai._players import Player


def run(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (Mistake, BadHome, CannotOpen) as error:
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
    args = arguments.parser().parse_args(argv)
    with using(args.language or ENGLISH):
        return _carry_out(args)


def _carry_out(args: "Namespace") -> int:
    if args.command == "replay":
        reports.replay(_read(args.file))
    elif args.command == "review":
        reports.review(_read(args.file), args.file, as_json=args.json)
    elif args.command == "arena":
        with using(ENGLISH):
            arena.arena(args)
    elif args.command == "record":
        reports.record(as_json=args.json)
    elif args.command == "deck":
        with using(ENGLISH):
            decks.deck_command(args)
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
    try:
        saved = _read(file) if file else None
        if saved and phones:
            _check_phones(saved)
        cards = None if deck is None else decks.to_play_with(deck, saved)
        with ExitStack() as running:
            return launch.launch(
                saved, _start_bots(bots, running) if bots else {}, language, phones=phones, deck=cards
            )
    except (CannotOpen, Mistake, BadHome) as error:
        failure.report_refusal(printable(str(error)))
        raise
    except Exception:
        failure.report_crash(had_started=False)
        return 1


def _start_bots(paths: Sequence[Path], running: ExitStack) -> "dict[str, Player]":
    bots: dict[str, Player] = {}
    for path in dict.fromkeys(paths):
        bot = arena.started(path, running)
        bots[free_name(bot.name, bots)] = bot
    return bots


def _check_phones(saved: SavedGame) -> None:
    if not saved.lineup.people:
        raise Mistake(_("--phones needs a game with a person in it, and this one has only computers"))
    try:
        listening.chosen_address()
    except listening.CannotListen as error:
        raise Mistake(str(error)) from error


def _add_shortcut(language: str | None) -> str:
    try:
        launch.prepare()
        with using(language or system_language()):
            path = _shortcut.add(art.icon_png)
        return _("Added {path}").format(path=path)
    except (OSError, CannotOpen) as error:
        why = cause(error) if isinstance(error, OSError) else error
        raise Mistake(_("the shortcut cannot be added: {cause}").format(cause=why)) from error


def _remove_shortcut() -> str:
    try:
        removed = _shortcut.remove()
    except OSError as error:
        raise Mistake(_("the shortcut cannot be removed: {cause}").format(cause=cause(error))) from error
    return _("Removed {path}").format(path=removed) if removed else _("There was no shortcut to remove.")
