"""`gofish arena`: win shares as a table, in English. Also starts a bot that is named on a command line."""

import sys
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from gofish._base.jobs import finish
from gofish._base.language import _, quoted
from gofish._base.names import clean_name, printable
from gofish._cli.mistake import Mistake
from gofish._rules.events import Asked
from gofish._rules.kinds import kind_of
from gofish._rules.lineup import Lineup
from gofish._rules.options import FLAGGED, SEAT_COUNTS, BadRule, Rules
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Level, Seat, bot_seat, distinct
from gofish._rules.view import Ask
from gofish._storage.folder import cause
from gofish._storage.game_file import dumps
from gofish._text.variants import rules_label
from gofish.ai._arena import Played, share, tournament
from gofish.ai._bots import Bot
from gofish.ai._levels import STRATEGIES
from gofish.ai._players import Computer, Player, PlayerFault

_BAR = 30
_MOST_GAMES, _MOST_KEPT = 1_000_000, 10_000


def arena(args: Namespace) -> None:
    seats = len(args.levels)
    if seats not in SEAT_COUNTS:
        raise Mistake(f"arena needs 2 to 5 levels, not {seats}")
    if args.games < 1:
        raise Mistake(f"--games must be at least 1, not {args.games}")
    if args.games > _MOST_GAMES:
        raise Mistake(f"--games must be at most {_MOST_GAMES:,}, not {quoted(args.games)}")
    try:
        rules = Rules(**{name: getattr(args, name) for name in FLAGGED})
    except BadRule as error:
        raise Mistake(error.naming_it("--" + error.rule.replace("_", "-"))) from error

    if args.keep and args.games > _MOST_KEPT:
        raise Mistake(f"--keep can keep at most {_MOST_KEPT:,} games, not {args.games:,}")
    results, forfeits = _play(args.levels, rules, args.games, args.seed, args.keep)
    names = [printable(str(entrant)) for entrant in args.levels]
    label = rules_label(Lineup(kind_of(rules), rules, tuple(map(Seat, names))), between=", ")
    width = max(8, *(len(name) + 2 for name in names))
    print(f"{label}: {args.games} game{'s' * (args.games > 1)}, seed {args.seed}")
    print(f"{'level':<{width}}{'win share':<11}95% interval")
    for name, won in zip(names, zip(*results, strict=True), strict=True):
        found = share(won, seats)
        interval = f"{found.low:.3f} to {found.high:.3f}"
        print(f"{name:<{width}}{found.mean:<11.3f}{interval}")
    for entrant, games in sorted(forfeits.items()):
        print(f"{names[entrant]} forfeited {games} game{'s' * (games > 1)} by going round in circles")


def _play(
    entrants: list[Level | Path], rules: Rules, games: int, seed: int, keep: Path | None
) -> tuple[list[list[float]], Counter[int]]:
    results, forfeits = list[list[float]](), Counter[int]()
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
    with ExitStack() as running:
        players: list[Player] = [
            started(each, running) if isinstance(each, Path) else Computer(STRATEGIES[each])
            for each in entrants
        ]
        try:
            for played in tournament(players, rules, games, seed):
                results.append(played.won)
                forfeits.update(played.entrants[seat] for seat in played.forfeits)
                if keep:
                    _keep(played, entrants, rules, keep, len(results))
                _progress(len(results), games)
        except PlayerFault as fault:
            _progress(games, games)
            raise Mistake(str(fault)) from fault
    return results, forfeits


def _keep(played: Played, entrants: list[Level | Path], rules: Rules, folder: Path, number: int) -> None:
    """The file's name says how the first entrant did. Its digest keeps it from replacing another game."""
    seated = (entrants[entrant] for entrant in played.entrants)
    seats = distinct(
        bot_seat(clean_name(each.stem) or "Bot") if isinstance(each, Path) else Seat(each.title(), each)
        for each in seated
    )
    asks = tuple(Ask(event.target, event.rank) for event in played.end.history if isinstance(event, Asked))
    saved = SavedGame(rules, seats, len(seats) - 1, played.deck, asks)
    outcome = (
        "forfeited" if played.entrants.index(0) in played.forfeits else "won" if played.won[0] else "lost"
    )
    (folder / f"{number:04}-{outcome}-{saved.playing[:8]}.json").write_text(dumps(saved), encoding="utf-8")


def _progress(done: int, games: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (_BAR * done // games):<{_BAR}}] {done}/{games}"
        print("\r" + (" " * len(bar) + "\r" if done == games else bar), end="", file=sys.stderr, flush=True)


def started(path: Path, running: ExitStack) -> Bot:
    try:
        path.open("rb").close()
    except OSError as error:
        raise Mistake(f"{path}: " + _("it cannot be read ({cause})").format(cause=cause(error))) from error
    running.callback((bot := Bot(path)).close)
    try:
        finish(bot.start())
    except PlayerFault as fault:
        raise Mistake(str(fault)) from fault
    return bot
