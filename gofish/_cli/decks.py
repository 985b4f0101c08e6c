"""The `deck` commands. None of them needs a display."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from gofish._base.jobs import finish
from gofish._base.language import _, quoted
from gofish._base.names import clean_name, printable
from gofish._cli.mistake import Mistake
from gofish._decks.draft import SETS, BadSource, Progress, joined_to
from gofish._decks.lists import as_line
from gofish._decks.sharing import shared_file
from gofish._decks.sources import read_sources
from gofish._family.people import Household
from gofish._rules.deck import FEWEST_SETS, WORD_LIMIT, Deck
from gofish._rules.saved_game import SavedGame
from gofish._storage.decks import DeckStore
from gofish._storage.folder import Folder, home
from gofish._text.decks import is_shipped, set_names
from gofish._text.phrases import joined
from gofish._ui import launch
from gofish._ui.drawing import paper as printing


def deck_command(args: Namespace) -> None:
    household, folder = Household(), Folder(home())
    with closing(folder):
        (store := DeckStore(folder, household)).load()
        for notice in folder.notices:
            print(f"gofish: {printable(notice)}", file=sys.stderr)
        if args.action == "add":
            _add(store, household, args.source, args.name)
        elif args.action == "list":
            _list(household.decks, as_json=args.json)
        elif args.action == "print":
            deck = named(household.decks, args.name)
            with launch.without_a_window():
                args.file.write_bytes(finish(printing.pdf_of(deck, household, args.paper, Progress())))
        else:
            args.file.write_bytes(shared_file(named(household.decks, args.name), household))


def to_play_with(name: str, saved: SavedGame | None) -> Deck:
    household = Household()
    with closing(folder := Folder(home())):
        DeckStore(folder, household).load()
    deck, needed = named(household.decks, name), saved.rules.ranks if saved else FEWEST_SETS
    if len(deck.sets) < needed:
        fault = _("{name} has only {sets}, and this game needs {count}")
        raise Mistake(fault.format(name=deck.name, sets=SETS.of(len(deck.sets)), count=needed))
    return deck


def named(decks: Sequence[Deck], name: str) -> Deck:
    wanted = clean_name(name, None).casefold()
    found = [deck for deck in decks if deck.shown_name.casefold() == wanted]
    if deck := next(iter(found or [deck for deck in decks if deck.key == wanted]), None):
        return deck
    raise Mistake(_("there is no deck called {name} (see gofish deck list)").format(name=quoted(name)))


def _add(store: DeckStore, household: Household, source: Path, name: str | None) -> None:
    if name is not None and not 0 < len(name := clean_name(name, None)) <= WORD_LIMIT:
        raise Mistake(f"--name must have 1 to {WORD_LIMIT} characters")
    try:
        draft = finish(read_sources([source], Progress()))
        deck = joined_to(store.new(name or draft.name), draft)
    except BadSource as error:
        raise Mistake(f"{source}: {error}") from error
    if not deck.is_playable:
        raise Mistake(
            joined(
                f"{source}: it has only {SETS.of(len(deck.sets))}, and a deck needs {FEWEST_SETS}",
                *draft.notes,
            )
        )
    twins = (each for each in household.decks if (each.name, each.sets) == (name or draft.name, deck.sets))
    if twin := next(twins, None):
        deck = twin
    else:
        store.write(deck, draft.photos)
    print(f"{deck.name}: {SETS.of(len(deck.sets))}")
    for each in deck.sets:
        print(" ", ", ".join([as_line(each.words), *["[picture]"] * len(each.pictures)]))
    for note in draft.notes:
        print(note)


def _list(decks: Sequence[Deck], *, as_json: bool) -> None:
    if not as_json:
        for deck in decks:
            print(f"{deck.shown_name}: {SETS.of(len(deck.sets))}")
        return
    rows = [
        {
            "name": deck.shown_name,
            "sets": [
                {"words": words, "pictures": len(each.pictures)}
                for words, each in zip(set_names(deck), deck.sets, strict=True)
            ],
            "shipped": is_shipped(deck),
        }
        for deck in decks
    ]
    print(json.dumps({"decks": rows}))
