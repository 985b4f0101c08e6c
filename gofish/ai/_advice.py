"""The public way to ask an opponent what it would play."""

import random
from dataclasses import dataclass

from gofish._base.language import ENGLISH, using
from gofish._rules.seats import Level
from gofish._rules.view import Ask, View
from gofish._text.reasons import told
from gofish.ai._explain import explain
from gofish.ai._levels import STRATEGIES, decide
from gofish.ai._memory import Memory

LEVELS = tuple(level.value for level in Level)


@dataclass(frozen=True, slots=True)
class Advice:
    """An ask, and one plain sentence that says why."""

    ask: Ask
    reason: str


def choose(view: View, level: str, rng: random.Random | None = None) -> Advice:
    """What that level would ask from this view. It depends on its arguments alone."""
    if not isinstance(view, View):
        raise ValueError(f"view must be a View, such as game.view(game.turn), not a {type(view).__name__}")
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r:.40}")
    if rng is None:
        rng = random.Random(len(view.history))
    if not (hasattr(rng, "random") and hasattr(rng, "choice")):
        raise ValueError(f"rng must be a random.Random, not {rng!r:.40}")
    if not view.legal_asks:
        raise ValueError("this view is not of the seat that is due to ask")
    memory = Memory.of(view)
    ask = decide(STRATEGIES[Level(level)], view, memory, rng)
    with using(ENGLISH):
        reason = told(
            explain(view, memory, ask, Level(level)), [f"seat {seat}" for seat in range(len(view.hand_sizes))]
        ).text
    return Advice(ask, (reason[0].upper() + reason[1:]).replace(". seat", ". Seat"))
