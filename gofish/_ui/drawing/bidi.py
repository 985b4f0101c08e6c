"""The order in which a line with right-to-left words is seen."""

import unicodedata

from bidi import get_base_level, get_display  # type: ignore[import-untyped]

_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def in_sight(line: str, whole: str) -> str:
    """Its letters from left to right. It runs in the direction of the `whole` text that it is a line of."""
    # The library moves brackets but does not turn them. Two that now face outwards were in such a run.
    seen = str(get_display(line, base_dir="LR"[get_base_level(whole)]))
    brackets = [letter for letter in seen if letter in "()[]{}"]
    return seen.translate(_MIRRORED) if brackets and brackets[0] in ")]}" else seen


def turned_round(run: str) -> str:
    """A vowel mark stays after its letter, in either order."""
    letters = [""]
    for each in run:
        letters += [letters.pop() + each] if unicodedata.combining(each) else [each]
    return "".join(reversed(letters))
