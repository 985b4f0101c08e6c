"""Why an ask was chosen: as the facts that the opponents give, and as a sentence."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from gofish._base.language import N_, _
from gofish._rules.view import Ask
from gofish._text.phrases import Line
from gofish._text.ranks import BY_RANK, Naming


class Why(Enum):
    GUESS = auto()
    JUST_ASKED = auto()
    ASKED = auto()
    ONLY_HOLDER = auto()
    LIKELIEST = auto()
    HOLDS_BACK = auto()
    NO_SECRET = auto()
    ONE_SHORT = auto()
    HALF_WAY = auto()
    LONG_GAME = auto()


class Reason(NamedTuple):
    why: Why
    ask: Ask
    chance: float  # of a hit
    kept: Ask | None = None  # the sure ask that is held back


_SENTENCES = {
    Why.GUESS: N_("Asking {target} for {ranks} is just a guess."),
    Why.JUST_ASKED: N_("{target} has just asked for {ranks}, and still has at least one."),
    Why.ASKED: N_("{target} asked for {ranks} earlier, and still has at least one."),
    Why.ONLY_HOLDER: N_("By counting the cards, only {target} can have any more {ranks}."),
    Why.LIKELIEST: N_("Asking {target} for {ranks} has the best chance of a hit, {chance}."),
    Why.HOLDS_BACK: N_(
        "Ask {target} for {ranks}. {holder}'s {kept} can wait, as nobody knows that this hand has any."
    ),
    Why.NO_SECRET: N_(
        "Everybody knows this hand has {ranks}, so asking {target} for more gives nothing away."
    ),
    Why.ONE_SHORT: N_(
        "These {ranks} are one short of a book, and the chance that {target} has it is {chance}."
    ),
    Why.HALF_WAY: N_("These {ranks} are already half a book, so it is worth trying {target} for more."),
    Why.LONG_GAME: N_(
        "Asking {target} for {ranks} is not the likeliest hit, but looks best in the long run."
    ),
}


def told(reason: Reason, names: Sequence[str], naming: Naming = BY_RANK) -> Line:
    ask, kept = reason.ask, reason.kept or reason.ask
    text = _(_SENTENCES[reason.why]).format(
        target=names[ask.target],
        ranks=naming.many(ask.rank),
        chance=_chance(reason.chance),
        holder=names[kept.target],
        kept=naming.many(kept.rank),
    )
    return Line(text, ask.rank)


def _chance(chance: float) -> str:
    if chance in (0, 1):
        return _("certain") if chance else _("nil")
    if chance < 0.025:
        return _("under 5%")
    return _("about {percent}%").format(percent=min(95, max(5, round(chance * 20) * 5)))
