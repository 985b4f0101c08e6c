"""A legal game of any length, for the tests and the benchmark."""

import random

from gofish import Ask, Game, Rules, ai
from gofish._rules.game import shuffled
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import AVATARS, Level, Seat

_RULES = Rules(deal_all=True)
_SEATS = tuple(
    Seat(name, level, avatar, helper=True)
    for name, level, avatar in zip(
        ("Ana", "Ben", "Pike", "Cy"), (None, None, Level.EXPERT, None), AVATARS, strict=False
    )
)


def long_game(asks: int) -> SavedGame:
    """With no pond a miss changes nothing, so whole rounds of them pad a game out to about that length."""
    rng = random.Random(1)
    deck = shuffled(_RULES, rng)
    game, ending = Game(len(_SEATS), rules=_RULES, deck=deck), []
    hands = [{card.rank for card in game.view(seat).hand} for seat in range(len(_SEATS))]
    misses = [
        next(
            Ask(target, rank)
            for rank in sorted(hand)
            for target, other in enumerate(hands)
            if rank not in other
        )
        for hand in hands
    ]
    while game.turn is not None:
        ending.append(ai.choose(game.view(game.turn), "hard", rng).ask)
        game.play(ending[-1])
    padding = misses * round((asks - len(ending)) / len(misses))
    return SavedGame(
        _RULES, _SEATS, len(_SEATS) - 1, deck, (*padding, *ending), started="2026-03-01T10:00:00+00:00"
    )
