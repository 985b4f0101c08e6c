"""Choosing, making, printing and sharing decks."""

import os
import re
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar, assert_never

from platformdirs import user_documents_path

from gofish._base.jobs import Job
from gofish._base.language import _
from gofish._base.names import printable
from gofish._controller.commands import ChooseDeck, Do, Phase, RemoveDeck, SaveDeck
from gofish._decks.draft import BadSource, Progress
from gofish._decks.sharing import SUFFIX, shared_file
from gofish._decks.sources import read_sources
from gofish._rules.deck import Deck
from gofish._storage.folder import cause
from gofish._text.phrases import joined
from gofish._ui.drawing import paper as printing
from gofish._ui.flows import family
from gofish._ui.kit.services import work_on
from gofish._ui.navigator import Flow, Navigator
from gofish._ui.screens.deck import DeckScreen
from gofish._ui.screens.decks import DecksScreen
from gofish._ui.screens.dialog import Dialog, PrintDialog, ProgressDialog
from gofish._ui.system import sdl

T = TypeVar("T")


def decks(nav: Navigator) -> Flow[None]:
    nav.stores.decks.load()
    screen = DecksScreen(nav.services)
    while choice := (yield from nav.ask(screen)):
        match choice:
            case Deck():
                yield from _deck(nav, DeckScreen(nav.services, choice))
            case "new" | "paste":
                page = DeckScreen(nav.services, nav.stores.decks.new())
                if choice == "paste":
                    page.paste()
                yield from _deck(nav, page)
            case "play":
                _play(nav)
            case "removed":
                yield from family.removed(nav)
            case _:
                assert_never(choice)


def from_files(nav: Navigator, paths: list[Path]) -> Flow[None]:
    """They join the family's deck that is open, or else make a new one."""
    top, progress = nav.top, Progress()
    try:
        draft = yield from _with_progress(
            nav, _("Making the cards…"), read_sources(paths, progress), progress
        )
    except BadSource as error:
        words = _("{path} cannot be opened: {cause}.").format(path=printable(str(paths[0])), cause=error)
        yield from nav.tell(_("Just so you know"), words)
        return
    if draft:
        nav.stores.decks.load()
        page = (
            top
            if isinstance(top, DeckScreen) and top.is_own
            else DeckScreen(nav.services, nav.stores.decks.new())
        )
        if page.add(draft):
            nav.controller.send(SaveDeck(page.shown, draft.photos))
        if page is not top:
            yield from _deck(nav, page)


def _deck(nav: Navigator, screen: DeckScreen) -> Flow[None]:
    while choice := (yield from nav.ask(screen)):
        deck = screen.shown
        match choice:
            case "play":
                nav.controller.send(ChooseDeck(deck.key))
                _play(nav)
            case "print":
                yield from _print(nav, deck)
            case "share":
                words = _("Send it to a friend, who drops it on their Go Fish window.")
                yield from _hand_over(
                    nav, deck, SUFFIX, partial(shared_file, deck, nav.stores.household), words
                )
            case "allow photos":
                words = _(
                    "Photos go only to phones that have a seat, but the traffic is not encrypted. "
                    "Somebody else on this network could see them."
                )
                if (yield from nav.ask_a_grown_up(_("Show these photos on phones?"), words, _("Allow it"))):
                    screen.keep(deck._replace(photos_on_phones=True))
            case "remove":
                words = joined(
                    _("Games that were played with it keep their words."),
                    _("This can be undone, under Removed."),
                )
                if (
                    yield from nav.ask_a_grown_up(
                        _("Remove {name}?").format(name=deck.name), words, _("Remove")
                    )
                ):
                    nav.controller.send(RemoveDeck(deck))
                    return
            case _:
                assert_never(choice)


def _play(nav: Navigator) -> None:
    """At the last table. A game that was in progress is saved already."""
    if not nav.controller.send(Do.DEAL) and nav.controller.phase is not Phase.GATHERING:
        for command in (Do.LEAVE, Do.DEAL):
            nav.controller.send(command)


def _print(nav: Navigator, deck: Deck) -> Flow[None]:
    if chosen := (yield from nav.ask(PrintDialog(nav.services, printing.usual_paper()))):
        progress = Progress()
        job = printing.pdf_of(deck, nav.stores.household, chosen[0], progress, backs=chosen[1])
        if pdf := (yield from _with_progress(nav, _("Making the PDF…"), job, progress)):
            yield from _hand_over(nav, deck, ".pdf", lambda: pdf, "")


def _with_progress(nav: Navigator, title: str, job: Job[T], progress: Progress) -> Flow[T | None]:
    """None if it is cancelled. A job that is over at once is never shown."""
    results: list[T] = []
    faults: list[BadSource] = []

    def steps() -> Generator[None]:
        try:
            results.append((yield from job))
        except BadSource as error:
            faults.append(error)

    with closing(running := steps()):
        if not work_on(running):
            yield from nav.ask(ProgressDialog(nav.services, title, running, progress))
    if faults:
        raise faults[0]
    return next(iter(results), None)


def _hand_over(
    nav: Navigator, deck: Deck, suffix: str, content: Callable[[], bytes], advice: str
) -> Flow[None]:
    """pygame has no dialog for a file, so it goes among the user's documents, and over no other file."""
    folder = nav.stores.folder.path / "made" if os.environ.get("GOFISH_HOME") else user_documents_path()
    stem = "Go Fish - " + " ".join(re.sub(r'[<>:"/\\|?*]', " ", deck.shown_name).split())
    names = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path, data = next(name for name in names if not name.exists()), content()
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        yield from nav.tell(_("The file was not made"), f"{folder}: {cause(error)}")
        return
    words = joined(_("It is saved as {path}").format(path=path), advice)
    if (yield from nav.ask(Dialog(nav.services, _("The file is ready"), words, _("OK"), _("Show it")))):
        sdl.open_in_the_desktop(path if suffix == ".pdf" else folder)
