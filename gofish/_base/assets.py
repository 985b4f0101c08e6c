"""What is installed: its version, and where its pictures and sounds are."""

import sys
from pathlib import Path

PDF_CREATOR = "Go Fish"  # by which the game knows a PDF as its own
VERSION = "1.3.0"

_PACKAGE = Path(__file__).resolve().parents[1]
# A built package holds the pictures and sounds. In a checkout they are beside it.
_ROOT = _PACKAGE if (_PACKAGE / "images").is_dir() else _PACKAGE.parent

IS_PACKAGED: bool = getattr(sys, "frozen", False)  # with its own Python, and an icon from its installer
IMAGES = _ROOT / "images"
SOUNDS = _ROOT / "sounds"
