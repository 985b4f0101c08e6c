"""The commands that print what is stored: `replay`, `review` and `record`."""

import json
import sys
import unicodedata
from contextlib import closing
from pathlib import Path

from gofish._base.jobs import finish
from gofish._base.language import _
from gofish._base.names import printable
from gofish._cli.mistake import Mistake
from gofish._controller.record import Record, read_history
from gofish._controller.review import Position, accuracies, moments, review_steps
from gofish._family.people import Family
from gofish._family.standings import Standing, add_up
from gofish._rules.kinds import kind_of
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Level
from gofish._storage.folder import home
from gofish._storage.stores import Stores
from gofish._text import verdicts
from gofish._text.ranks import Naming
from gofish._text.story import Story
from gofish._text.variants import house_rules, rules_label


def replay(saved: SavedGame) -> None:
    game, story = saved.replayed(), _story(saved)
    view = game.view(None)
    # Translators: the levels, as they stand in brackets after a name.
    levels = dict(zip(Level, _("easy, medium, hard, expert").split(", "), strict=True))
    players = (
        _("bot") if seat.bot else levels[seat.level] if seat.level else _("human") for seat in saved.seats
    )
    seats = ", ".join(f"{name} ({player})" for name, player in zip(story.names, players, strict=True))
    # The rules are spelt out here, so Little ones is called the game of Pairs that it is.
    label = rules_label(saved.lineup._replace(kind=kind_of(saved.rules)), between=", ")
    print(f"{label}: {seats}.", *house_rules(saved.rules, len(saved.seats)))
    for line in story.lines(view.history):
        print(line.text)
    if game.turn is None:
        print(story.score(view), story.result(game.winners))
    else:
        print(story.score(view), _("Unfinished: {name} is next.").format(name=story.names[game.turn]))


def review(saved: SavedGame, path: Path, *, as_json: bool) -> None:
    if not saved.is_finished:
        raise Mistake(
            _("{path}: the game is not finished, and a review would show every hand").format(path=path)
        )
    story = _story(saved)
    *steps, end = list(review_steps(saved.lineup, saved.moves(), story))
    scores = accuracies(steps)
    if as_json:
        rows = [{"name": name, "accuracy": scores.get(seat)} for seat, name in enumerate(saved.lineup.names)]
        print(json.dumps({"seats": rows, "asks": list(map(_as_json, steps))}))
        return
    print(end.line.text, end.note.text)
    for seat, score in sorted(scores.items()):
        print(f"{story.names[seat]}: {verdicts.accuracy(score)}.")
    if mattered := moments(steps):
        print("*", _("The asks that mattered"))
    for number, step in enumerate(steps):
        print(f"\n{'*' if number in mattered else ''}{number + 1}. {step.line.text}")
        if step.is_marked:
            print("  ", step.note.text)


def _story(saved: SavedGame) -> Story:
    return Story(Family().shown(saved.lineup).names, saved.rules.book_size, naming=Naming(saved.deck))


def _as_json(step: Position) -> dict[str, object]:
    assert step.ask
    made = step.choices[step.ask]
    choices = [
        {
            "target": ask.target,
            "rank": ask.rank,
            "hit_chance": round(worth.hit, 4),
            "cost": round(worth.cost, 4),
        }
        for ask, worth in step.choices.items()
    ]
    chances = {"win_chance": round(made.best, 4), "cost": round(made.cost, 4)}
    return {
        "seat": step.asker,
        "target": step.ask.target,
        "rank": step.ask.rank,
        **chances,
        "choices": choices,
    }


def record(*, as_json: bool) -> None:
    with closing(Stores(home())) as stores:
        games = finish(read_history(stores))
        standings = finish(add_up(games, stores.people.now))
        aquariums = finish(Record(stores).aquariums()).by_id if as_json else {}
    for notice in stores.notices:
        print(f"gofish: {printable(notice)}", file=sys.stderr)
    if as_json:
        people = [
            {
                "name": each.person.name,
                "games": each.games,
                "wins": each.wins,
                "stars": len(aquariums[each.person.id].stars),
            }
            for each in standings
        ]
        print(json.dumps({"people": people}))
    elif standings:
        _print_table(standings)
    else:
        print(_("Nobody has played yet."))


def _print_table(standings: list[Standing]) -> None:
    heads = (_("name"), _("games"), _("wins"), _("books"), _("hits"))
    rows: list[tuple[str, ...]] = [heads]
    for each in standings:
        figures = (each.games, each.wins, each.books)
        rows.append(
            (each.person.name, *map(str, figures), "-" if each.hit_rate is None else f"{each.hit_rate:.0%}")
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
