"""Choosing, making, printing and sharing decks."""

import os
import re
from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import assert_never

from platformdirs import user_documents_path

from gofish._base.language import N_, _
from gofish._base.names import printable
from gofish._controller.commands import AllowOnPhones, ChooseDeck, Command, DealSome, Do, Phase, RemoveDeck
from gofish._decks import output, photos
from gofish._decks.draft import BadSource, Progress, what_to_mend
from gofish._decks.guessing import ways_to_read
from gofish._decks.sharing import SUFFIX, shared_file
from gofish._decks.sources import in_batches, of_one_photo, read_sent, read_sources
from gofish._family.learning import for_practice
from gofish._phones.lobby import Album
from gofish._rules.deck import CardSet, Deck
from gofish._storage.folder import cause
from gofish._text.phrases import joined
from gofish._ui.drawing import paper as printing
from gofish._ui.drawing.chart import pages_of
from gofish._ui.flows import family
from gofish._ui.geometry import Point
from gofish._ui.kit.services import work_on
from gofish._ui.navigator import Flow, Navigator
from gofish._ui.screens import lobby
from gofish._ui.screens.card_set import ForASide, SetScreen
from gofish._ui.screens.deck import DeckScreen
from gofish._ui.screens.deck_more import DeckMoreScreen
from gofish._ui.screens.decks import DecksScreen
from gofish._ui.screens.dialog import Dialog, ProgressDialog
from gofish._ui.screens.languages import LanguagesScreen
from gofish._ui.screens.picture_search import PictureSearchScreen
from gofish._ui.screens.printing import PrintScreen
from gofish._ui.screens.progress import ProgressScreen
from gofish._ui.screens.reading import ReadingScreen
from gofish._ui.screens.recorder import RecorderScreen
from gofish._ui.system import sdl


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


def from_files(nav: Navigator, paths: list[Path], at: Point | None) -> Flow[None]:
    """They join the set that they were dropped on, or the family's deck that is open, or else a new one."""
    if nav.importing is not None:
        nav.importing += paths
        return
    nav.stores.decks.load()
    pages = (each for each in reversed(nav.screens) if isinstance(each, DeckScreen) and each.is_own)
    top, page = nav.top, next(pages, None) or DeckScreen(nav.services, nav.stores.decks.new())
    onto = top.shown.id if isinstance(top, SetScreen) else page.set_at(at) if top is page and at else ""
    yield from _take_in(nav, page, paths, onto)
    if page not in nav.screens and page.shown.sets:
        yield from _deck(nav, page)


def _take_in(nav: Navigator, page: DeckScreen, paths: list[Path], onto: str) -> Flow[None]:
    progress, nav.importing = Progress(), paths

    def job() -> Generator[None]:
        try:
            while nav.importing:
                batch, *later = in_batches(nav.importing)
                nav.importing = [*chain(*later)]
                try:
                    page.add((yield from read_sources(batch, progress)), onto)
                except BadSource as error:
                    fault = _("{path} cannot be opened: {cause}.")
                    nav.stores.notices.append(fault.format(path=printable(str(batch[0])), cause=error))
                nav.pass_on(page)
        finally:
            nav.importing = None

    running = job()
    try:
        yield from _with_progress(nav, _("Making the cards…"), running, progress)
    except GeneratorExit:  # a phone has begun a game, so the deck is finished behind it
        nav.chores.append(running)
        raise
    running.close()


def _deck(nav: Navigator, page: DeckScreen) -> Flow[None]:
    asked = None  # the list whose reading has been asked about
    while choice := (yield from nav.ask(page)):
        match choice:
            case "play":
                nav.controller.send(ChooseDeck(page.shown.key))
                _play(nav)
            case "more":
                if (yield from _more(nav, page.shown)):
                    return
            case "reading":
                if last := page.last_list:
                    is_asking = last.lines is not asked and len(ways_to_read(last.lines)) > 1
                    screen, asked = ReadingScreen(nav.services, *last[:2], is_asking=is_asking), last.lines
                    if reading := (yield from nav.ask(screen)):
                        page.read_as(reading)
            case "paste a picture":
                yield from _paste_a_picture(nav, page, "")
            case "languages":
                yield from nav.ask(LanguagesScreen(nav.services, page.shown.key))
            case "from a phone":
                yield from _from_a_phone(nav, page)
            case CardSet():
                yield from _set(nav, page, SetScreen(nav.services, page.shown.key, choice))
            case _:
                assert_never(choice)
        nav.pass_on(page)


def _set(nav: Navigator, page: DeckScreen, screen: SetScreen) -> Flow[None]:
    while choice := (yield from nav.ask(screen)):
        match choice:
            case "dropped":
                page.tell(_("Dropped: {words}.").format(words=", ".join(screen.shown.words) or "…"))
                return
            case "paste a picture":
                yield from _paste_a_picture(nav, page, screen.shown.id)
                screen.tell(page.note)
            case ForASide("picture", place):
                side = screen.side(place)
                word, has_one = side.word or screen.shown.name, bool(side.picture)
                search = PictureSearchScreen(nav.services, screen.whole, word, has_one=has_one)
                if (picture := (yield from nav.ask(search))) is not None:
                    screen.set_picture(place, picture)
            case ForASide(_, place):
                yield from nav.ask(RecorderScreen(nav.services, screen.whole.key, screen.shown, place))


def _paste_a_picture(nav: Navigator, page: DeckScreen, onto: str) -> Flow[None]:
    try:
        if not (found := photos.pasted()):
            raise BadSource(_("nothing has been copied"))
    except BadSource as error:
        page.refuse(error)
        return
    if isinstance(found, list):
        yield from _take_in(nav, page, found, onto)
    else:
        page.add(of_one_photo(*found), onto)
        nav.pass_on(page)


def _from_a_phone(nav: Navigator, page: DeckScreen) -> Flow[None]:
    """Photos are taken only while this page is open, and only into this deck."""
    had_phones, room = nav.room is not None, (yield from nav.start_phones())
    album = room.album = Album(page.shown.name)
    screen = lobby.AlbumScreen(nav.services, room.lobby, album, page.shown.key)
    try:
        while (choice := (yield from nav.ask(screen))) or album.waiting:
            if isinstance(choice, lobby.UseAddress):
                room.listener.choose(choice.host)
            while album.waiting:
                before = page.shown.sets
                page.add((yield from read_sent(*album.waiting.pop(0))))
                nav.pass_on(page)
                album.note, album.kept = page.note, album.kept + (page.shown.sets != before)
            if choice is None:
                break
    finally:
        room.album = None
        if not had_phones:
            nav.stop_phones(N_("That is all. The photos that were sent are in the deck."))


def _more(nav: Navigator, deck: Deck) -> Flow[bool]:
    """Says whether the deck has been removed."""
    screen = DeckMoreScreen(nav.services, deck)
    while choice := (yield from nav.ask(screen)):
        deck = screen.shown
        match choice:
            case "print":
                yield from _print(nav, deck)
            case "languages":
                yield from nav.ask(LanguagesScreen(nav.services, deck.key))
            case "progress":
                words = _("It shows what each person has missed.")
                if (yield from nav.ask_a_grown_up(_("Who knows what"), words, _("Show it"))):
                    yield from _progress(nav, deck)
            case "share":
                words = _("Send it to a friend, who drops it on their Go Fish window.")
                yield from _hand_over(
                    nav, deck, SUFFIX, partial(shared_file, deck, nav.stores.household), words
                )
            case "allow on phones":
                words = _(
                    "Photos go only to phones that have a seat, but the traffic is not encrypted. "
                    "Somebody else on this network could see them."
                )
                if (yield from nav.ask_a_grown_up(_("Show these photos on phones?"), words, _("Allow it"))):
                    nav.controller.send(AllowOnPhones(deck, True))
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
                    return True
            case _:
                assert_never(choice)
    return False


def _progress(nav: Navigator, deck: Deck) -> Flow[None]:
    progress = yield from nav.controller.record.progress(deck)
    screen = ProgressScreen(nav.services, deck, progress)
    while choice := (yield from nav.ask(screen)):
        if choice == "tricky":
            _play(nav, DealSome(for_practice(deck, progress)))
        else:
            title = f"{deck.shown_name} - {_('Who knows what')}"
            pdf = partial(printing.pdf_of_pages, pages_of(deck, progress), title, printing.usual_paper())
            yield from _hand_over(nav, deck._replace(name=title), ".pdf", pdf, "")


def _play(nav: Navigator, deal: Command = Do.DEAL) -> None:
    """At the last table. A game that was in progress is saved already."""
    if nav.controller.phase is Phase.GATHERING and nav.controller.absent:
        return  # the gathering's own Deal asks about them
    if not nav.controller.send(deal) and nav.controller.phase is not Phase.GATHERING:
        for command in (Do.LEAVE, deal):
            nav.controller.send(command)


def _print(nav: Navigator, deck: Deck) -> Flow[None]:
    warning = joined(what_to_mend(deck), printing.what_has_no_font(deck))
    if chosen := (yield from nav.ask(PrintScreen(nav.services, deck, warning))):
        progress, made = Progress(), list[bytes]()

        def job() -> Generator[None]:
            made.append((yield from printing.pdf_of(deck, nav.stores.household, chosen, progress)))

        yield from _with_progress(nav, _("Making the PDF…"), job(), progress)
        if made:
            yield from _hand_over(nav, deck, ".pdf", made.pop, "")


def _with_progress(nav: Navigator, title: str, job: Iterator[None], progress: Progress) -> Flow[None]:
    """Until it is done or cancelled. A job that is over at once is never shown."""
    if not work_on(job):
        yield from nav.ask(ProgressDialog(nav.services, title, job, progress))


def _hand_over(
    nav: Navigator, deck: Deck, suffix: str, content: Callable[[], bytes], advice: str
) -> Flow[None]:
    """pygame has no dialog for a file, so it goes among the user's documents, and over no other file."""
    folder = nav.stores.folder.path / "made" if os.environ.get("GOFISH_HOME") else user_documents_path()
    stem = "Go Fish - " + " ".join(re.sub(r'[<>:"/\\|?*]', " ", deck.shown_name).split())
    names = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        output.check_the_files(deck, nav.stores.household)
        output.write_whole(path := next(name for name in names if not name.exists()), content())
    except OSError as error:
        yield from nav.tell(_("The file was not made"), f"{folder}: {cause(error)}")
        return
    words = joined(_("It is saved as {path}").format(path=path), advice)
    if (yield from nav.ask(Dialog(nav.services, _("The file is ready"), words, _("OK"), _("Show it")))):
        sdl.open_in_the_desktop(path if suffix == ".pdf" else folder)
