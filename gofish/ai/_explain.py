"""A true reason for an ask, from what the asker may know and what its level takes notice of."""

from gofish._rules.cards import PLACE
from gofish._rules.seats import Level
from gofish._rules.view import Ask, View
from gofish._text.reasons import Reason, Why
from gofish.ai._closer_odds import count_closely
from gofish.ai._levels import EASY_SPAN, is_circling
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds


def explain(view: View, memory: Memory, ask: Ask, level: Level, odds: Odds | None = None) -> Reason:
    """It draws no random number, so a saved game needs to store no reasons."""
    assert view.seat is not None
    odds, rank = odds or count_closely(view, memory), PLACE[ask.rank]
    chance, best = odds.of(ask), max(map(odds.of, view.legal_asks))
    age = memory.asks - memory.heard_at[ask.target][rank]
    counts = level in (Level.HARD, Level.EXPERT) or is_circling(view, memory)

    if memory.known[ask.target][rank] and (counts or level is Level.MEDIUM or age < EASY_SPAN):
        why = Why.ASKED if age else Why.JUST_ASKED
    elif not counts:
        why = Why.GUESS
    elif chance == 1:
        holders = sum(seat[rank] > 0 for seat in odds.chance)
        why = Why.ONLY_HOLDER if holders == 1 else Why.LIKELIEST
    elif level is not Level.EXPERT and chance < best - 1e-6:
        why = Why.GUESS  # its own count is rougher than this one
    elif best == 1:
        sure = [each for each in view.legal_asks if odds.of(each) == 1]
        if all(can_wait(view, memory, each, ask) for each in sure):
            return Reason(
                Why.HOLDS_BACK, ask, chance, max(sure, key=lambda each: odds.mine[PLACE[each.rank]])
            )
        why = Why.LONG_GAME
    elif chance >= best - 1e-6 and chance > 0:
        why = Why.LIKELIEST
    elif memory.known[view.seat][rank]:
        why = Why.NO_SECRET
    elif odds.mine[rank] == 3:
        why = Why.ONE_SHORT
    elif odds.mine[rank] == 2 and chance > 0:
        why = Why.HALF_WAY
    else:
        why = Why.LONG_GAME if best else Why.GUESS
    return Reason(why, ask, chance)


def can_wait(view: View, memory: Memory, sure: Ask, instead: Ask) -> bool:
    """Nobody knows that this hand has the rank, and the other ask will not tell them."""
    assert view.seat is not None
    return sure.rank != instead.rank and not memory.known[view.seat][PLACE[sure.rank]] and view.stock_size > 0
