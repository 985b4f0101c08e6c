"""`gofish arena`: win shares as a table, in English. Also starts a bot that is named on a command line."""

import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from gofish._base.jobs import finish
from gofish._base.language import _, quoted
from gofish._base.names import printable
from gofish._cli.mistake import Mistake
from gofish._rules.kinds import kind_of
from gofish._rules.lineup import Lineup
from gofish._rules.options import OPTIONS, SEAT_COUNTS, BadRule, Rules
from gofish._rules.seats import Level, Seat
from gofish._storage.folder import cause
from gofish._text.variants import rules_label
from gofish.ai._arena import share, tournament
from gofish.ai._bots import Bot
from gofish.ai._levels import STRATEGIES
from gofish.ai._players import Computer, Player, PlayerFault

_BAR = 30
_MOST_GAMES = 1_000_000


def arena(args: Namespace) -> None:
    seats = len(args.levels)
    if seats not in SEAT_COUNTS:
        raise Mistake(f"arena needs 2 to 5 levels, not {seats}")
    if args.games < 1:
        raise Mistake(f"--games must be at least 1, not {args.games}")
    if args.games > _MOST_GAMES:
        raise Mistake(f"--games must be at most {_MOST_GAMES:,}, not {quoted(args.games)}")
    try:
        rules = Rules(**{name: getattr(args, name) for name in OPTIONS})
    except BadRule as error:
        raise Mistake(error.naming_it("--" + error.rule.replace("_", "-"))) from error

    results = _play(args.levels, rules, args.games, args.seed)
    names = [printable(str(entrant)) for entrant in args.levels]
    label = rules_label(Lineup(kind_of(rules), rules, tuple(map(Seat, names))), between=", ")
    width = max(8, *(len(name) + 2 for name in names))
    print(f"{label}: {args.games} game{'s' * (args.games > 1)}, seed {args.seed}")
    print(f"{'level':<{width}}{'win share':<11}95% interval")
    for name, won in zip(names, zip(*results, strict=True), strict=True):
        found = share(won, seats)
        interval = f"{found.low:.3f} to {found.high:.3f}"
        print(f"{name:<{width}}{found.mean:<11.3f}{interval}")


def _play(entrants: list[Level | Path], rules: Rules, games: int, seed: int) -> list[list[float]]:
    results: list[list[float]] = []
    with ExitStack() as running:
        players: list[Player] = [
            started(each, running) if isinstance(each, Path) else Computer(STRATEGIES[each])
            for each in entrants
        ]
        try:
            for result in tournament(players, rules, games, seed):
                results.append(result)
                _progress(len(results), games)
        except PlayerFault as fault:
            _progress(games, games)
            raise Mistake(str(fault)) from fault
    return results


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
