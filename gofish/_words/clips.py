"""The ids of the voice's lines, apart from the script, which the title has no need to load."""

from typing import NewType

from gofish._rules.cards import Rank

Clip = NewType("Clip", str)


def clip_for(*parts: str) -> Clip:
    return Clip("-".join(parts).lower().replace("_", "-"))


def creature_clip(rank: Rank) -> Clip:
    return clip_for("creature", rank)
