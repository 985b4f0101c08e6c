"""A true reason for an ask, from what the asker may know and what its level takes notice of."""

from gofish._rules.cards import PLACE
from gofish._rules.seats import Level
from gofish._rules.view import Ask, View, askable
from gofish._text.reasons import Reason, Why
from gofish.ai._closer_odds import count_closely
from gofish.ai._judge import can_wait
from gofish.ai._levels import EASY_SPAN, is_circling
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds


def explain(view: View, memory: Memory, ask: Ask, level: Level, odds: Odds | None = None) -> Reason:
    """The reason for the ask. No randomness is used, so a saved game need not store its reasons."""
    odds, rank = odds or count_closely(view, memory), PLACE[ask.rank]
    chance, best = odds.of(ask), max(map(odds.of, view.legal_asks))
    age = memory.asks - memory.heard_at[ask.target][rank]
    counts = level in (Level.HARD, Level.EXPERT) or is_circling(view, memory)
    if memory.known[ask.target][rank] and (counts or level is Level.MEDIUM or age < EASY_SPAN):
        return Reason(Why.ASKED if age else Why.JUST_ASKED, ask, chance)
    # Lower levels count more roughly than `odds`, so any ask of theirs but the likeliest is called a guess.
    if not counts or (level is not Level.EXPERT and chance < best - 1e-6):
        return Reason(Why.GUESS, ask, chance)
    if chance == 1:
        return _proof(view, memory, ask, odds)
    sure = [each for each in view.legal_asks if odds.of(each) == 1]
    if sure and all(can_wait(view, memory, each) and each.rank != ask.rank for each in sure):
        kept = max(sure, key=lambda each: odds.mine[PLACE[each.rank]])
        return Reason(Why.HOLDS_BACK if chance else Why.MISSES_TO_HOLD_BACK, ask, chance, kept)
    return _of_a_guess(view, memory, ask, odds, best)


def secret_kept(view: View, memory: Memory, ask: Ask, odds: Odds) -> Ask | None:
    """An ask for the rank that `ask` keeps secret: the unrevealed rank that this hand has most of.

    None if `ask` itself reveals a rank, or if the hand has no unrevealed rank.
    """
    assert view.seat is not None
    shown = memory.known[view.seat]
    secrets = (
        [each for each in view.legal_asks if not shown[PLACE[each.rank]]] if shown[PLACE[ask.rank]] else []
    )
    return max(secrets, key=lambda each: odds.mine[PLACE[each.rank]], default=None)


def _proof(view: View, memory: Memory, ask: Ask, odds: Odds) -> Reason:
    rank, others = PLACE[ask.rank], [seat for seat in askable(view) if seat != ask.target]
    lacking = tuple(seat for seat in others if not odds.chance[seat][rank])
    if view.stock_size or len(lacking) < len(others):
        return Reason(Why.MUST_HAVE, ask, 1.0, held=odds.mine[rank], copies=view.rules.copies)
    said_no = all(memory.denied_at[seat][rank] > memory.heard_at[seat][rank] for seat in lacking)
    by_counting = Why.THE_OTHER if view.rules.copies == 2 else Why.ONLY_ROOM if lacking else Why.ONLY_HOLDER
    why = Why.SAID_NO if lacking and said_no else by_counting
    return Reason(why, ask, 1.0, held=odds.mine[rank], lacking=lacking, copies=view.rules.copies)


def _of_a_guess(view: View, memory: Memory, ask: Ask, odds: Odds, best: float) -> Reason:
    rank, chance, kept = PLACE[ask.rank], odds.of(ask), secret_kept(view, memory, ask, odds)
    has_had_none = memory.denied_at[ask.target][rank] > 0
    if not chance:
        why = Why.ALL_MISS if not best else Why.MISSES if kept and view.stock_size else Why.LONG_GAME
    elif best == 1:
        why = Why.LONG_GAME
    elif odds.mine[rank] == 3:
        why = Why.ONE_SHORT
    elif chance >= best - 1e-6:
        why = Why.LIKELIEST
    elif kept:
        why = Why.HAS_DRAWN if has_had_none else Why.NO_SECRET
    elif not view.stock_size and _is_the_one_to_beat(view, ask.target):
        why = Why.THE_RIVAL
    else:
        why = Why.HALF_WAY if odds.mine[rank] == 2 else Why.LONG_GAME
    is_about_a_secret = why in (Why.MISSES, Why.HAS_DRAWN, Why.NO_SECRET)
    return Reason(why, ask, chance, kept if is_about_a_secret else None)


def _is_the_one_to_beat(view: View, seat: int) -> bool:
    scores = view.scores
    return all(scores[seat] > score for other, score in enumerate(scores) if other not in (seat, view.seat))
