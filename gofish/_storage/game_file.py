"""A saved game's file. Reading one replays it through the rules."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from gofish._base.language import _, quoted
from gofish._rules.cards import PLACE, Card, Rank
from gofish._rules.deck import SEA, Deck
from gofish._rules.kinds import CLASSIC, KINDS, LITTLE_ONES, GameKind
from gofish._rules.lineup import SERIES
from gofish._rules.options import OPTIONS, Rules, is_whole
from gofish._rules.saved_game import SavedGame, not_allowed
from gofish._rules.summary import Answer, How
from gofish._rules.view import Ask
from gofish._storage.deck_file import deck_as_json, parse_deck
from gofish._storage.reading import OUTSIDE_LIMIT, BadFile, check_format, keyword, needed, read_object
from gofish._storage.seats import parse_seats, seat_as_json, with_team

FORMAT = 1
MOST_ASKS = 20_000  # in a file from outside. A real game has under 200
_UNSAID = (("short_turns", ()), ("copies", 4))  # so that releases without these rules still open the game
_LAST_ORDER = 10**17


def dumps(saved: SavedGame) -> str:
    data = {
        "format": FORMAT,
        "rules": {name: value for name, value in asdict(saved.rules).items() if (name, value) not in _UNSAID},
        "seats": [seat_as_json(seat) for seat in saved.seats],
        "dealer": saved.dealer,
        "deck": [str(card) for card in saved.pack],
        "asks": [{"target": ask.target, "rank": ask.rank} for ask in saved.asks],
        "started": saved.started,
        "kind": saved.kind.key,
        "tally": saved.tally,
        "practice": saved.practice,
        "order": saved.order,
        "best_of": saved.best_of,
        "hints": saved.hints,
    }
    if saved.deck.sets != SEA.sets:
        data["cards"] = {**deck_as_json(saved.deck), "key": saved.deck.key}
    if saved.star:
        data["star"] = saved.star
    if saved.answers:
        data["answers"] = [each._asdict() for each in saved.answers]
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_game(path: Path) -> SavedGame:
    """A file from outside. Raises BadFile unless the whole game replays."""
    data = read_object(path, OUTSIDE_LIMIT)
    if isinstance(asks := data.get("asks"), list) and len(asks) > MOST_ASKS:
        raise BadFile(_("it has more than {count} asks").format(count=MOST_ASKS))
    return _game(data)


def read_own_game(path: Path) -> SavedGame:
    """A file in the game's folder. A game may have any number of asks, so only the file's size is limited."""
    return _game(read_object(path))


def _game(data: dict[str, Any]) -> SavedGame:
    check_format(data, FORMAT)
    try:
        seats = with_team(parse_seats(_list(data, "seats")), data["seats"])
        started, order, best_of = data.get("started"), data.get("order"), data.get("best_of")
        saved = SavedGame(
            rules=_rules(data.get("rules", {})),
            seats=seats,
            dealer=_whole(data, "dealer"),
            pack=tuple(map(Card.parse, _list(data, "deck"))),
            asks=tuple(_ask(ask, number) for number, ask in enumerate(_list(data, "asks"), 1)),
            # These do not change the play, so a bad one is dropped rather than refused.
            started=started[:32] if isinstance(started, str) and started.isprintable() else "",
            kind=_kind(data),
            tally=_per_seat(data.get("tally"), len(seats)),
            practice=data.get("practice") is True,
            order=order if type(order) is int and 0 < order < _LAST_ORDER else 0,
            best_of=best_of if type(best_of) is int and best_of in SERIES else 1,
            hints=_per_seat(data.get("hints"), len(seats)),
            deck=_deck(data.get("cards")),
            answers=_answers(data.get("answers")),
            star=star[:32] if isinstance(star := data.get("star"), str) and star.isprintable() else "",
        )
        if len(saved.deck.sets) < saved.rules.ranks:
            raise BadFile(
                _('"cards" needs a set for each of the {count} ranks').format(count=saved.rules.ranks)
            )
        # Finding the winners replays the game, which checks every ask. Only a finished game has an order.
        return saved if saved.is_finished or not saved.order else replace(saved, order=0)
    except ValueError as error:
        raise BadFile(str(error)) from error


def _kind(data: dict[str, Any]) -> GameKind:
    """Before 1.2 a save said only whether it was Little ones. A SavedGame infers the rest from its rules."""
    return KINDS.get(
        str(keyword(data.get("kind"))), LITTLE_ONES if data.get("little_ones") is True else CLASSIC
    )


def _deck(found: object) -> Deck:
    return (
        SEA
        if found is None
        else parse_deck(found, keyword(found.get("key")) if isinstance(found, dict) else "")
    )


def _answers(found: object) -> tuple[Answer, ...]:
    rows = (each for each in (found if isinstance(found, list) else ()) if isinstance(each, dict))
    return tuple(
        Answer(row["person"], row["set"], How(row["how"]))
        for row in rows
        if all(isinstance(row.get(name), str) for name in Answer._fields) and row["how"] in tuple(How)
    )


def _per_seat(found: object, seats: int) -> tuple[int, ...]:
    if isinstance(found, list) and len(found) == seats and all(is_whole(n) and 0 <= n < 10**6 for n in found):
        return tuple(found)
    return ()


def _list(data: dict[str, Any], key: str) -> list[Any]:
    if isinstance(found := needed(data, key), list):
        return found
    raise BadFile(_('"{key}" must be a list, not {value}').format(key=key, value=quoted(found)))


def _whole(data: dict[str, Any], key: str) -> int:
    if type(found := needed(data, key)) is int:
        return found
    raise BadFile(_('"{key}" must be a whole number, not {value}').format(key=key, value=quoted(found)))


def _rules(found: object) -> Rules:
    if not isinstance(found, dict):
        raise BadFile(_('"rules" must be an object, not {value}').format(value=quoted(found)))
    for name in found:
        if name not in OPTIONS:
            raise BadFile(_("the rule {name} is unknown").format(name=quoted(name)))
    return Rules(**found)


def _ask(found: object, number: int) -> Ask:
    if not isinstance(found, dict) or not {"target", "rank"} <= found.keys():
        raise BadFile(_('ask {number} needs a "target" and a "rank"').format(number=number))
    rank = str(found["rank"]).strip().upper()
    if rank not in PLACE:
        raise not_allowed(number, _("{value} is not a rank").format(value=quoted(found["rank"])))
    return Ask(found["target"], Rank(rank))
