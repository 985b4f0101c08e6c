"""What has been removed, and for how long it can be brought back."""

from datetime import UTC, datetime, timedelta
from math import ceil
from typing import NamedTuple

from gofish._rules.summary import Summary

KEPT_FOR = timedelta(days=30)


class Removal(NamedTuple):
    """Games that were removed together."""

    folder: str
    when: str
    games: int  # fewer than its files, if some are copies
    game: Summary | None  # if it was just one


def days_left(removed: str) -> int:
    """Until something removed at that time can no longer be brought back."""
    try:
        return ceil((datetime.fromisoformat(removed) + KEPT_FOR - datetime.now(UTC)) / timedelta(days=1))
    except (ValueError, TypeError, OverflowError):
        return 0
