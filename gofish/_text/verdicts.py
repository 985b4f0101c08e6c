"""The review's words for what the coach has found."""

from gofish._base.language import _


def accuracy(found: int | None) -> str:
    return _("Never had a real choice") if found is None else _("Accuracy {accuracy}").format(accuracy=found)


def instead(target: str, ranks: str) -> str:
    return _("The coach would ask {target} for {ranks}.").format(target=target, ranks=ranks)


def computers_reason(name: str, reason: str) -> str:
    return _("{name}'s reason: {reason}").format(name=name, reason=reason)
