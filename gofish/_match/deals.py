"""From the set-up page, or the last game, to a fresh deal."""

from dataclasses import replace
from datetime import UTC, datetime

from gofish._match.presets import next_lineup, rules_after
from gofish._rules.game import shuffled
from gofish._rules.lineup import GameKind
from gofish._rules.saved_game import SavedGame
from gofish._settings import Settings


def little_table(settings: Settings) -> Settings:
    """Little ones in one click: its own last table, or else the first person and one opponent."""
    if settings.game is GameKind.LITTLE_ONES:
        return settings
    usual = Settings().seats
    child = next((seat for seat in settings.seats if seat.is_person), usual[0])
    friends = [seat for seat in usual[1:] if seat.name.casefold() != child.name.casefold()]
    friend = next((seat for seat in friends if seat.avatar != child.avatar), friends[0])
    return replace(settings, game=GameKind.LITTLE_ONES, seats=(child, friend), first_seat=0)


def new_deal(settings: Settings) -> SavedGame:
    kind, rules, seats, _practice = next_lineup(settings)
    dealer = (settings.first_seat - 1) % len(seats)
    return SavedGame(
        rules, seats, dealer, shuffled(rules), started=now(), little_ones=kind is GameKind.LITTLE_ONES
    )


def redeal(last: SavedGame, settings: Settings) -> SavedGame:
    rules = rules_after(last.lineup, settings)
    return replace(last, rules=rules, deck=shuffled(rules), asks=(), started=now(), practice=False, order=0)


def rematch(last: SavedGame, settings: Settings) -> SavedGame:
    dealer = (last.dealer + 1) % len(last.seats)
    return replace(redeal(last, settings), dealer=dealer, tally=running_tally(last))


def same_deal(last: SavedGame) -> SavedGame:
    tally = running_tally(last) if last.tally else ()
    return replace(last, asks=(), started=now(), tally=tally, practice=True, order=0)


def running_tally(saved: SavedGame) -> tuple[int, ...]:
    winners = () if saved.practice else saved.winners
    return tuple(wins + (seat in winners) for seat, wins in enumerate(saved.tally or [0] * len(saved.seats)))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
