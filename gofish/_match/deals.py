"""From the set-up page, or the last game, to a fresh deal."""

from dataclasses import replace
from datetime import UTC, datetime

from gofish._match.presets import PRESETS, rules_after
from gofish._rules.game import shuffled
from gofish._rules.lineup import GameKind, Lineup, series_winner
from gofish._rules.saved_game import SavedGame
from gofish._settings import Settings


def new_deal(lineup: Lineup, first_seat: int = 0) -> SavedGame:
    rules, seats = lineup.rules, lineup.seats
    # Asking first is worth a lot in so short a game, so a child alone with the computer always does.
    if PRESETS[lineup.kind].eases_off and len(lineup.people) == 1:
        first_seat = lineup.people[0]
    return SavedGame(
        rules,
        seats,
        dealer=(first_seat - 1) % len(seats),
        deck=shuffled(rules),
        started=now(),
        little_ones=lineup.kind is GameKind.LITTLE_ONES,
        best_of=lineup.best_of,
        hints=(0,) * len(seats),
    )


def redeal(last: SavedGame, settings: Settings, *, moves_on: bool = False) -> SavedGame:
    lineup = last.lineup._replace(rules=rules_after(last.lineup, settings))
    return replace(new_deal(lineup, last.dealer + 1 + moves_on), tally=last.tally)


def rematch(last: SavedGame, settings: Settings) -> SavedGame:
    """The next game of a run or a series. Once a series is won, the tally starts afresh."""
    tally = running_tally(last)
    is_won = series_winner(tally, last.best_of) is not None
    return replace(redeal(last, settings, moves_on=True), tally=() if is_won else tally)


def same_deal(last: SavedGame) -> SavedGame:
    """Practice is no part of a series."""
    tally = running_tally(last) if last.tally and last.best_of == 1 else ()
    hints = (0,) * len(last.seats)
    return replace(last, asks=(), started=now(), tally=tally, practice=True, order=0, best_of=1, hints=hints)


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
