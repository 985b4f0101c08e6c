"""What is installed: its version, and where its fonts, pictures and sounds are."""

import sys
from pathlib import Path

VERSION = "1.2.0"

_PACKAGE = Path(__file__).resolve().parents[1]
# A built package holds the pictures and sounds. In a checkout they are beside it.
_ROOT = _PACKAGE if (_PACKAGE / "images").is_dir() else _PACKAGE.parent

IS_PACKAGED: bool = getattr(sys, "frozen", False)  # with its own Python, and an icon from its installer
IMAGES = _ROOT / "images"
SOUNDS = _ROOT / "sounds"


def heading_font() -> Path:
    import font_fredoka_one

    return Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf")


def body_font() -> Path:
    import fontpkg_varela_round

    return Path(fontpkg_varela_round.ROOT, "files", "VarelaRound-Regular.ttf")


def learners_font() -> Path:
    """Its letters have the shapes that children are taught, and its I, l and 1 all differ."""
    import fontpkg_abeezee

    return Path(fontpkg_abeezee.ROOT, "files", "ABeeZee-Regular.ttf")
