"""How often each star is won at one try: python -m tools.measure_voyage [--games N] [--level LEVEL]"""

import argparse
import random
from dataclasses import replace

from gofish._rules import deals
from gofish._rules.game import shuffled
from gofish._rules.options import USUAL_RULES
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Level, Seat
from gofish._rules.voyage import STAR_OF, STARS, Star, is_earned, lineup_for
from gofish.ai._levels import STRATEGIES, decide
from gofish.ai._memory import Memory


def played(saved: SavedGame, level: Level, rng: random.Random) -> SavedGame:
    saved = replace(saved, pack=shuffled(saved.rules, rng))
    game, memory, asks = saved.dealt(), Memory(saved.rules, len(saved.seats)), []
    while (seat := game.turn) is not None:
        memory.hear(game.view(None).history[memory.heard :])
        asks.append(decide(STRATEGIES[saved.seats[seat].level or level], game.view(seat), memory, rng))
        game.play(asks[-1])
    return replace(saved, asks=tuple(asks))


def chance_of(star: Star, level: Level, tries: int) -> float:
    """For a person who plays as that level does."""
    rng, won = random.Random(star.thing), 0
    for _try in range(tries):
        saved = played(deals.new_deal(lineup_for(star, (Seat("Sailor"),))), level, rng)
        while deals.series_goes_on(saved):
            saved = played(deals.rematch(saved, USUAL_RULES), level, rng)
        won += is_earned(saved.lineup, saved.results, 0)
    return won / tries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--level", type=Level, default=Level.MEDIUM)
    parser.add_argument("stars", nargs="*", help="by their things; all of them if none is given")
    args = parser.parse_args()
    for star in [STAR_OF[thing] for thing in args.stars] or STARS:
        print(f"{star.thing}: {chance_of(star, args.level, args.games):.0%}", flush=True)


if __name__ == "__main__":
    main()
