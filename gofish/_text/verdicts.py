"""The review's words for what the coach has found."""

from gofish._base.language import Plural, _
from gofish._text.phrases import percent

_LUCKY = Plural("Lucky: {count} hit more than the odds gave", "Lucky: {count} hits more than the odds gave")
_UNLUCKY = Plural(
    "Unlucky: {count} hit fewer than the odds gave", "Unlucky: {count} hits fewer than the odds gave"
)


def accuracy(found: int | None) -> str:
    return _("Never had a choice") if found is None else _("Accuracy {accuracy}").format(accuracy=found)


def luck(hits: float) -> str:
    if not (count := round(abs(hits))):
        return _("Even luck: the hits came as the odds said")
    return (_LUCKY if hits > 0 else _UNLUCKY).of(count)


def forced() -> str:
    return _("There was no other ask.")


def best(win: float) -> str:
    return _("The coach would ask the same. The chance of winning was {win}.").format(win=percent(win))


def just_as_good(win: float) -> str:
    return _("Just as good as the coach's ask. The chance of winning was {win}.").format(win=percent(win))


def sure_hit(win: float, best: float) -> str:
    words = _("A sure hit is no mistake. It left {win} to win, and keeping it for later {best}.")
    return words.format(win=percent(win), best=percent(best))


def worse(before: float, after: float, *, is_a_mistake: bool) -> str:
    if is_a_mistake:
        words = _("A mistake: the chance of winning fell from {before} to {after}.")
    else:
        words = _("A little loose: the chance of winning went from {before} to {after}.")
    return words.format(before=percent(before), after=percent(after))


def instead(target: str, ranks: str) -> str:
    return _("The coach would ask {target} for {ranks}.").format(target=target, ranks=ranks)


def computers_reason(name: str, reason: str) -> str:
    return _("{name}'s reason: {reason}").format(name=name, reason=reason)


def choice(target: str, ranks: str, hit: float, win: float) -> str:
    words = _("{target}, {ranks}: {hit} to hit, and {win} to win.")
    return words.format(target=target, ranks=ranks, hit=percent(hit), win=percent(win))
