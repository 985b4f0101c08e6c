"""`gofish arena`: win shares as a table, with a progress bar on a terminal."""

import sys
from argparse import Namespace

from gofish._cli.arguments import Mistake
from gofish._rules.options import RULE_NAMES, SEAT_COUNTS, BadRule, Rules
from gofish._words.story import tally
from gofish._words.variants import rules_label
from gofish.ai._arena import share, tournament
from gofish.ai._levels import BY_NAME

_BAR = 30


def arena(args: Namespace) -> None:
    seats = len(args.levels)
    if seats not in SEAT_COUNTS:
        raise Mistake(f"arena needs 2 to 5 levels, not {seats}")
    if args.games < 1:
        raise Mistake(f"--games must be at least 1, not {args.games}")
    try:
        rules = Rules(**{name: getattr(args, name) for name in RULE_NAMES})
    except BadRule as error:
        raise Mistake(error.naming_it("--" + error.rule.replace("_", "-"))) from error

    results: list[list[float]] = []
    for result in tournament([BY_NAME[level] for level in args.levels], rules, args.games, args.seed):
        results.append(result)
        _progress(len(results), args.games)

    print(f"{rules_label(rules, between=', ')}: {tally(args.games, 'game')}, seed {args.seed}")
    print("level   win share  95% interval")
    for level, won in zip(args.levels, zip(*results, strict=True), strict=True):
        found = share(won, seats)
        print(f"{level:<8}{found.mean:<11.3f}{found.low:.3f} to {found.high:.3f}")


def _progress(done: int, games: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (_BAR * done // games):<{_BAR}}] {done}/{games}"
        print("\r" + (" " * len(bar) + "\r" if done == games else bar), end="", file=sys.stderr, flush=True)
