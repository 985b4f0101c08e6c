"""From the set-up page, or the last game, to a fresh deal."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from gofish._rules.deck import CardSet, Deck, Side
from gofish._rules.events import GameOver
from gofish._rules.game import shuffled
from gofish._rules.lineup import Lineup, series_winner
from gofish._rules.options import USUAL_RULES, Rules, pack_size
from gofish._rules.saved_game import SavedGame
from gofish._rules.summary import Outcome


def new_deal(lineup: Lineup, first_seat: int = 0) -> SavedGame:
    rules, seats = lineup.rules, lineup.seats
    # Asking first is worth a lot in so short a game, so somebody alone with the computer always does.
    is_dealt_out = rules.deal_all and pack_size(rules) < pack_size(USUAL_RULES)
    is_for_a_star = lineup.star and lineup.best_of == 1  # so that each try is as hard as the last
    if (lineup.kind.eases_off or is_dealt_out or is_for_a_star) and len(lineup.people) == 1:
        first_seat = lineup.people[0]
    fresh = SavedGame(
        rules,
        seats,
        dealer=(first_seat - 1) % len(seats),
        pack=shuffled(rules),
        started=now(),
        kind=lineup.kind,
        practice=lineup.is_one_sided,
        best_of=1 if lineup.is_one_sided else lineup.best_of,
        hints=(0,) * len(seats),
        deck=lineup.deck,
        star=lineup.star,
    )
    # All of a small hand may pair off in the deal, which would leave a person nothing to play.
    while (is_dealt_out or rules.copies == 2) and not _gives_everybody_cards(fresh):
        fresh = replace(fresh, pack=shuffled(rules))
    return fresh


def _gives_everybody_cards(fresh: SavedGame) -> bool:
    sizes = fresh.dealt().view(None).hand_sizes
    return all(sizes[seat] for seat in fresh.lineup.people)


def redeal(last: SavedGame, house: Rules, *, moves_on: bool = False) -> SavedGame:
    lineup = last.lineup._replace(rules=last.lineup.rules_under(house))
    return replace(new_deal(lineup, last.dealer + 1 + moves_on), tally=last.tally)


def rematch(last: SavedGame, house: Rules) -> SavedGame:
    """The next game of a run or a series. Once a series is won, the tally starts afresh."""
    tally = running_tally(last)
    is_won = series_winner(tally, last.best_of) is not None
    return replace(redeal(last, house, moves_on=True), tally=() if is_won else tally)


def with_deck(fresh: SavedGame, deck: Deck, house: Rules) -> SavedGame:
    """A small deck makes a short game."""
    lineup = fresh.lineup._replace(deck=deck)
    if (rules := lineup.rules_under(house)) == fresh.rules:
        return replace(fresh, deck=deck)
    return replace(new_deal(lineup._replace(rules=rules), fresh.dealer + 1), tally=fresh.tally)


def with_sets_chosen(saved: SavedGame, wanted: Sequence[CardSet]) -> SavedGame:
    """The most wanted of its deck's sets. In a pack of two cards a set, each keeps two of its sides."""
    deck = saved.deck.for_one_game(wanted, saved.rules.ranks)
    return replace(
        saved,
        deck=deck.with_sets(_two_sided(each, bool(saved.lineup.non_readers)) for each in deck.sets)
        if saved.rules.copies == 2
        else deck,
    )


def _two_sided(each: CardSet, needs_a_picture: bool) -> CardSet:
    """The first side always stays, since it names the set."""
    others = sorted(
        each.places[1:], key=lambda n: (needs_a_picture and not each.sides[n].picture, random.random())
    )
    for place in others[1:]:
        each = each.with_side(place, Side())
    return each


def same_deal(last: SavedGame) -> SavedGame:
    """Practice is no part of a series."""
    tally = running_tally(last) if last.tally and last.best_of == 1 else ()
    hints = (0,) * len(last.seats)
    fresh = replace(last, asks=(), started=now(), answers=(), hints=hints)
    return replace(fresh, tally=tally, practice=True, order=0, best_of=1, star="")


def again_from(last: SavedGame, asks: int) -> SavedGame:
    """Practice too, from before one of its asks."""
    return replace(same_deal(last), asks=last.asks[:asks])


def running_tally(saved: SavedGame) -> tuple[int, ...]:
    winners = () if saved.practice else saved.winners
    return tuple(wins + (seat in winners) for seat, wins in enumerate(saved.tally or [0] * len(saved.seats)))


def series_goes_on(finished: SavedGame) -> bool:
    return finished.best_of > 1 and series_winner(running_tally(finished), finished.best_of) is None


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def outcome(saved: SavedGame) -> Outcome:
    end = saved.replayed().view(None).history[-1]
    assert isinstance(end, GameOver)
    tally = running_tally(saved) if saved.tally or saved.best_of > 1 else ()
    return Outcome(saved.lineup, end.winners, end.books, tally)
