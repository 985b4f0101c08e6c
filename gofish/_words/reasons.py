"""Reasons and the coach's remarks, as sentences."""

from gofish._language import N_, _
from gofish._reasons import Reason, Why
from gofish._words.phrases import Line
from gofish._words.ranks import Naming

_SENTENCES = {
    Why.GUESS: N_("Asking {target} for {ranks} is just a guess."),
    Why.JUST_ASKED: N_("{target} has just asked for {ranks}, and still has at least one."),
    Why.ASKED: N_("{target} asked for {ranks} earlier, and still has at least one."),
    Why.ONLY_HOLDER: N_("The pond is empty, and only {target} can have any more {ranks}."),
    Why.LIKELIEST: N_("Asking {target} for {ranks} has the best chance of a hit, {chance}."),
    Why.HOLDS_BACK: N_("Asking {target} for {ranks} keeps a sure ask back for later."),
    Why.NO_SECRET: N_(
        "Everybody knows this hand has {ranks}, so asking {target} for more gives nothing away."
    ),
    Why.ONE_SHORT: N_(
        "These {ranks} are one short of a book, and the chance that {target} has it is {chance}."
    ),
    Why.LONG_GAME: N_(
        "Asking {target} for {ranks} is not the likeliest hit, but looks best in the long run."
    ),
}


def told(reason: Reason, target: str, naming: Naming = Naming.RANK) -> Line:
    rank, chance = reason.ask.rank, _chance(reason.chance)
    return Line(_(_SENTENCES[reason.why]).format(target=target, ranks=naming.many(rank), chance=chance), rank)


def computers_reason(name: str, reason: Line) -> Line:
    return Line(_("{name}'s reason: {reason}").format(name=name, reason=reason.text), reason.rank)


def coach_agrees() -> str:
    return _("The coach would ask the same.")


def could_have_known(target: str, ranks: str) -> str:
    return _("You could have known that {target} had {ranks}.").format(target=target, ranks=ranks)


def coach_differs(chance: float, target: str, ranks: str) -> str:
    remark = _("The chance of a hit was {chance}. The coach would ask {target} for {ranks}.")
    return remark.format(chance=_chance(chance), target=target, ranks=ranks)


def _chance(chance: float) -> str:
    if chance in (0, 1):
        return _("certain") if chance else _("nil")
    if chance < 0.025:
        return _("under 5%")
    return _("about {percent}%").format(percent=min(95, max(5, round(chance * 20) * 5)))
