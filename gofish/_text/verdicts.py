"""The review's words for what the coach has found."""

from gofish._base.language import _
from gofish._text.phrases import percent

_EVEN = 0.3  # of a win. A result nearer than this to what the play earned is no luck


def accuracy(found: int | None) -> str:
    return _("Never had a real choice") if found is None else _("Accuracy {accuracy}").format(accuracy=found)


def luck(earned: float, gained: float) -> str:
    if abs(gained) < _EVEN:
        words = _("As expected: the play earned a {chance} chance")
    else:
        words = (
            _("Lucky: won from a {chance} chance")
            if gained > 0
            else _("Unlucky: the play earned a {chance} chance")
        )
    return words.format(chance=percent(min(0.99, max(0.01, earned))))


def instead(target: str, ranks: str) -> str:
    return _("The coach would ask {target} for {ranks}.").format(target=target, ranks=ranks)


def computers_reason(name: str, reason: str) -> str:
    return _("{name}'s reason: {reason}").format(name=name, reason=reason)


def figures(win: float, best: float) -> str:
    words = _("Chance of winning: {win} with this ask, and {best} with the best.")
    return words.format(win=percent(win), best=percent(best))
