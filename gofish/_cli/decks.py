"""The `deck` commands. None of them needs a display."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from gofish._base.jobs import finish
from gofish._base.language import _, quoted
from gofish._base.names import clean_name, printable
from gofish._cli.mistake import Mistake
from gofish._controller.record import read_history
from gofish._decks import offers, output
from gofish._decks.cells import Lines, table_of
from gofish._decks.draft import SETS, BadSource, Draft, Progress, joined_to, what_it_lacks, what_to_mend
from gofish._decks.guessing import reading_with, ways_to_read
from gofish._decks.reading import Unit, read
from gofish._decks.sharing import shared_file
from gofish._decks.sources import read_sources
from gofish._family.learning import Learning
from gofish._family.people import Household
from gofish._rules.deck import FEWEST_SETS, MOST_SIDES, WORD_LIMIT, CardSet, Deck
from gofish._rules.saved_game import SavedGame
from gofish._storage.decks import DeckStore
from gofish._storage.folder import Folder, home
from gofish._storage.stores import Stores
from gofish._text.decks import is_shipped, set_names
from gofish._text.phrases import joined
from gofish._text.pictures import credit_for
from gofish._text.saying import languages_of, wordy_places
from gofish._ui import launch
from gofish._ui.drawing import paper as printing


def deck_command(args: Namespace) -> None:
    if args.action == "progress":
        _progress(args.name, as_json=args.json)
        return
    household, folder = Household(), Folder(home())
    with closing(folder):
        (store := DeckStore(folder, household)).load()
        for notice in folder.notices:
            print(f"gofish: {printable(notice)}", file=sys.stderr)
        if args.action == "add":
            _add(store, household, args)
        elif args.action == "list":
            _list(household.decks, as_json=args.json)
        else:
            _write(named(household.decks, args.name), household, args)


def to_play_with(name: str, saved: SavedGame | None) -> Deck:
    household = Household()
    with closing(folder := Folder(home())):
        DeckStore(folder, household).load()
    deck, needed = named(household.decks, name), saved.rules.ranks if saved else FEWEST_SETS
    if (count := deck.most_ranks if saved else len(deck.ready_sets)) < needed:
        fault = _("{name} has only {sets}, and this game needs {count}")
        raise Mistake(fault.format(name=deck.name, sets=SETS.of(count), count=needed))
    if not deck.is_playable:
        raise Mistake(f"{deck.name}: {what_it_lacks(deck)}")
    return deck


def named(decks: Sequence[Deck], name: str) -> Deck:
    wanted = clean_name(name, None).casefold()
    found = [deck for deck in decks if deck.shown_name.casefold() == wanted]
    if deck := next(iter(found or [deck for deck in decks if deck.key == wanted]), None):
        return deck
    raise Mistake(_("there is no deck called {name} (see gofish deck list)").format(name=quoted(name)))


def _add(store: DeckStore, household: Household, args: Namespace) -> None:
    source, name = args.source, args.name
    if name is not None and not 0 < len(name := clean_name(name, None)) <= WORD_LIMIT:
        raise Mistake(f"--name must have 1 to {WORD_LIMIT} characters")
    try:
        found = finish(read_sources([source], Progress()))
        draft = _as_told(found, args) if isinstance(found, Lines) else found
    except BadSource as error:
        raise Mistake(f"{source}: {error}") from error
    if draft is found and (args.unit or args.columns):
        raise Mistake(f"{source}: --as and --columns are only for a list")
    deck, notes = joined_to(store.new(name or draft.name), draft)
    if args.languages:
        if len(args.languages) > (sides := max(len(each.sides) for each in deck.sets)):
            raise Mistake(
                f"{source}: --languages names {len(args.languages)} sides, but the deck has {sides}"
            )
        deck = deck._replace(languages=(*args.languages, *deck.languages[len(args.languages) :]))
    deck = offers.with_those_offered(deck) if args.pictures else deck
    if not all(languages_of(deck)[place] for place in wordy_places(deck)):
        notes.append("A side with no language is shown, but not said: see --languages.")
    notes += filter(None, [what_to_mend(deck), credit_for(deck)])
    if (count := len(deck.ready_sets)) < FEWEST_SETS:
        raise Mistake(
            joined(f"{source}: it has only {SETS.of(count)}, and a deck needs {FEWEST_SETS}", *notes)
        )
    if not deck.is_playable:
        raise Mistake(joined(f"{source}: {what_it_lacks(deck)}", *notes))
    twins = (each for each in household.decks if each[1:] == deck._replace(name=name or draft.name)[1:])
    if twin := next(twins, None):
        deck = twin
    else:
        store.add(deck, draft.files)
    print(f"{deck.name}: {SETS.of(count)}")
    for each in deck.ready_sets:
        print(" ", _as_line(each))
    for note in notes:
        print(note)


def _as_told(lines: Lines, args: Namespace) -> Draft:
    reading, *others = ways_to_read(lines)
    if args.unit:
        chosen = (way for way in (reading, *others) if way.unit == args.unit)
        reading = next(chosen, None) or reading_with(lines, reading.separator, Unit(args.unit))
    if args.columns:
        width = max((len(row.cells) for row in table_of(lines, reading.separator)), default=0)
        if max(args.columns) > width:
            raise BadSource(f"--columns names column {max(args.columns)}, but the list has {width}")
        reading = reading._replace(
            columns=tuple(n - 1 for n in args.columns), unit=Unit(args.unit or Unit.ROW)
        )
        if reading.unit is Unit.ROW and len(reading.columns) > MOST_SIDES:
            raise BadSource(f"--columns can name up to {MOST_SIDES}, one for each card of a set")
    draft = read(lines, reading)
    if others and not (args.unit or args.columns):
        draft.notes.append("It can be read in other ways too: see --as and --columns.")
    return draft


def _as_line(each: CardSet) -> str:
    words = (
        '"{}"'.format(word.replace('"', '""')) if re.search('[,;"]', word) else word for word in each.words
    )
    return ", ".join([*words, *["[picture]"] * len(each.pictures)])


def _write(deck: Deck, household: Household, args: Namespace) -> None:
    output.check_the_place(args.file)
    output.check_the_files(deck, household)
    if args.action == "export":
        output.write_whole(args.file, shared_file(deck, household))
        return
    with launch.without_a_window():
        for warning in filter(None, (what_to_mend(deck), printing.what_has_no_font(deck))):
            print(f"gofish: {warning}", file=sys.stderr)
        how = printing.Printing(args.paper, args.size, args.copies)
        output.write_whole(args.file, finish(printing.pdf_of(deck, household, how, Progress())))


def _list(decks: Sequence[Deck], *, as_json: bool) -> None:
    if not as_json:
        for deck in decks:
            print(f"{deck.shown_name}: {SETS.of(len(deck.ready_sets))}")
        return
    rows = [
        {
            "name": deck.shown_name,
            "sets": [
                {"words": words, "pictures": len(each.pictures)}
                for words, each in zip(set_names(deck), deck.sets, strict=True)
                if not each.needs_mending
            ],
            "to_mend": [each.words for each in deck.sets if each.needs_mending],
            "shipped": is_shipped(deck),
        }
        for deck in decks
    ]
    print(json.dumps({"decks": rows}))


def _progress(name: str, *, as_json: bool) -> None:
    with closing(stores := Stores(home())):
        deck, games = named(stores.household.decks, name), finish(read_history(stores))
        found = Learning(games if deck.teaches else ()).progress(deck, stores.people.now)
    people = {
        person.name: [
            (each.words, len(tries[each.id].answers), tries[each.id].missed) for each in deck.ready_sets
        ]
        for person, tries in found.items()
    }
    if as_json:
        keys = ("words", "asked", "missed")
        rows = [
            {"name": who, "sets": [dict(zip(keys, row, strict=True)) for row in sets]}
            for who, sets in people.items()
        ]
        print(json.dumps({"people": rows}))
        return
    for who, sets in people.items():
        print(who)
        for words, asked, missed in sorted(sets, key=lambda row: -row[2]):
            print(f"  {', '.join(words) or '[picture]'}: asked {asked}, missed {missed}")
    if not people:
        print(_("Nobody has played with this deck yet."))
