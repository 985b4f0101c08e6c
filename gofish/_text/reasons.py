"""Why an ask was chosen: as the facts that the opponents give, and as a sentence."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from gofish._base.language import N_, Plural, _
from gofish._rules.view import Ask
from gofish._text.phrases import Line, listed
from gofish._text.ranks import BY_RANK, Naming


class Why(Enum):
    GUESS = N_("Asking {target} for {ranks} is just a guess.")
    JUST_ASKED = N_("{target} has just asked for {ranks}, and still has at least one.")
    ASKED = N_("{target} asked for {ranks} earlier, and still has at least one.")
    ONLY_HOLDER = N_(
        "Of the four {ranks}, this hand has {held} and the pond none, so only {target} can hold more."
    )
    ONLY_ROOM = N_(
        "Of the four {ranks}, this hand has {held} and the pond none, and what is known of the other hands "
        "leaves only {target}."
    )
    THE_OTHER = N_("There are two {ranks}, and the pond is empty. Only {target} can have the other.")
    MUST_HAVE = N_("However the hidden cards are shared out, {target} must have {ranks}.")
    MISSES = N_(
        "{target} has no {ranks}, so this will miss, but it fishes a card and keeps the {kept} secret."
    )
    MISSES_TO_HOLD_BACK = N_(
        "Asking {target} for {ranks} will miss, but it fishes a card, and {holder}'s {kept} can safely wait."
    )
    ALL_MISS = N_("Every ask will miss, so ask {target} for {ranks}, and fish.")
    HAS_DRAWN = N_("{target} may have fished {ranks} by now ({chance}), and asking keeps the {kept} secret.")
    LIKELIEST = N_("Asking {target} for {ranks} has the best chance of a hit, {chance}.")
    HOLDS_BACK = N_(
        "Ask {target} for {ranks}. {holder}'s {kept} can wait, as nobody knows that this hand has any."
    )
    NO_SECRET = N_("{target} may have {ranks} ({chance}), and asking for them again keeps the {kept} secret.")
    ONE_SHORT = N_("These {ranks} are one short of a book, and the chance that {target} has it is {chance}.")
    HALF_WAY = N_("These {ranks} are already half a book, so it is worth trying {target} for more.")
    THE_RIVAL = N_(
        "{target} is the one to beat, so ask there for {ranks}, though it is less likely ({chance})."
    )
    LONG_GAME = N_(
        "Asking {target} for {ranks} is not the likeliest hit ({chance}), but looks best in the long run."
    )
    SAID_NO = Plural(
        "{names} said no, so {target} is the only one left with {ranks}.",
        "{names} said no, so {target} is the only one left with {ranks}.",
    )


class Reason(NamedTuple):
    why: Why
    ask: Ask
    chance: float  # of a hit
    kept: Ask | None = None  # a sure ask that is held back, or a rank that stays secret
    held: int = 0  # of the rank, in the asker's hand, for a proof that counts
    lacking: tuple[int, ...] = ()  # the seats that a proof rules out
    copies: int = 4  # of each rank in the pack


def told(reason: Reason, names: Sequence[str], naming: Naming = BY_RANK) -> Line:
    ask, kept = reason.ask, reason.kept or reason.ask
    if reason.why is Why.SAID_NO:
        who = listed([names[seat] for seat in reason.lacking])
        text = Why.SAID_NO.value.of(
            len(reason.lacking), names=who, target=names[ask.target], ranks=naming.many(ask.rank)
        )
        return Line(text, ask.rank)
    text = _(reason.why.value).format(
        target=names[ask.target],
        ranks=naming.many(ask.rank),
        chance=_chance(reason.chance),
        held=reason.held,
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
