"""Faces, put together from the parts in images/faces: a body, eyes and a mouth. Every face has them all."""

import re
from enum import Enum, StrEnum, auto
from functools import cache

from gofish._base.assets import IMAGES


class Eyes(StrEnum):
    OPEN = auto()
    LEFT = auto()
    RIGHT = auto()
    SHUT = auto()
    UP = auto()
    HAPPY = auto()
    WIDE = auto()
    WINK = auto()
    SOFT = auto()


class Mouth(StrEnum):
    SMILE = auto()
    TALK = auto()
    GRIN = auto()
    OH = auto()
    HMM = auto()
    TEASE = auto()
    WRY = auto()


class Mood(Enum):
    REST = Eyes.OPEN, Mouth.SMILE
    THINKING = Eyes.UP, Mouth.HMM
    ASKING = Eyes.OPEN, Mouth.TALK
    PLEASED = Eyes.HAPPY, Mouth.SMILE
    CAUGHT_OUT = Eyes.WIDE, Mouth.OH
    TEASING = Eyes.WINK, Mouth.TEASE
    CHEERING = Eyes.HAPPY, Mouth.GRIN
    GOOD_LOSER = Eyes.SOFT, Mouth.WRY

    def __init__(self, eyes: Eyes, mouth: Mouth) -> None:
        self.eyes, self.mouth = eyes, mouth


def parts_for(eyes: Eyes, mouth: Mouth) -> tuple[str, ...]:
    """Their ids, from the back."""
    return "body", f"eyes-{eyes}", f"mouth-{mouth}"


@cache
def parts(avatar: str) -> dict[str, str]:
    """Each part's SVG, on a page of 200 by 240. Also `ground` and `rim`, the colours of a portrait's disc."""
    source = (IMAGES / "faces" / f"{avatar}.svg").read_text(encoding="utf-8")
    groups = (f"<g id={group.removesuffix('</svg>')}" for group in source.strip().split("\n<g id=")[1:])
    return {group.split('"')[1]: group for group in groups} | dict(
        re.findall(r'data-(\w+)="(.*?)"', source[:300])
    )


def portrait(avatar: str, mood: Mood) -> str:
    """SVG elements for a square of 200. Whoever shows it cuts it to a circle."""
    found = parts(avatar)
    face = "".join(found[name] for name in parts_for(mood.eyes, mood.mouth))
    rim = f'<circle cx="100" cy="100" r="100" fill="none" stroke="{found["rim"]}" stroke-width="10"/>'
    return f'<rect width="200" height="200" fill="{found["ground"]}"/>{face}{rim}'
