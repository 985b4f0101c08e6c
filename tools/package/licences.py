"""The licence texts of all that a package holds."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from gofish._base.assets import SOUNDS

FILE = "licences.txt"
LEFT_OUT = "pillow_heif"  # its wheels hold x265, whose GPL a project with no licence cannot meet
_STANDARD = {"OFL": ("fontpkg-nunito", "This Font Software"), "MIT": ("platformdirs", "Permission is")}
_IS_A_LICENCE = re.compile(r"licen[cs]e|copying|notice|\bofl|lgpl", re.IGNORECASE)


def all_texts() -> str:
    own = distribution("gofish-card-game")
    needed = {each.name: each for each in (*_needed_by(own, "screen-reader"), distribution("pyinstaller"))}
    parts = {f"{name} {each.version}": _text_of(each) for name, each in sorted(needed.items())}
    parts[f"Python {sys.version.split()[0]}"] = _pythons()
    parts["Inside pygame-ce"] = Path(__file__).with_name("pygame-libraries.txt").read_text(encoding="utf-8")
    parts["The voices"] = (SOUNDS / "voice" / "CREDIT.txt").read_text(encoding="utf-8")
    heading = "Go Fish comes with these programs, fonts and voices, each under its own licence.\n"
    return heading + "".join(section(name, text) for name, text in parts.items())


def section(name: str, text: str) -> str:
    return f"\n\n{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}"


def _needed_by(package: Distribution, extra: str = "") -> Iterator[Distribution]:
    for need in map(Requirement, package.requires or ()):
        is_needed = need.marker is None or need.marker.evaluate({"extra": extra})
        if is_needed and need.name.replace("-", "_") != LEFT_OUT:
            yield (found := distribution(need.name))
            yield from _needed_by(found)


def _text_of(package: Distribution) -> str:
    files = (file for file in package.files or () if _IS_A_LICENCE.search(str(file)))
    texts = [
        Path(file.locate()).read_text(encoding="utf-8", errors="replace")
        for file in files
        if file.suffix not in (".py", ".pyc", ".html", ".gz", ".zst")
    ]
    return "\n\n".join(texts) or _standard_text(package)


def _standard_text(package: Distribution) -> str:
    """For a package that only names its licence: its own notice, and the words as another has them."""
    about = (package.read_text("METADATA") or "").splitlines()
    notice = "\n".join(line for line in about if line.startswith(("Author", "Copyright", "License")))
    for name, (lender, opening) in _STANDARD.items():
        if name in notice:
            text = _text_of(distribution(lender))
            return f"{notice}\n\n{text[text.index(opening) :]}"
    raise OSError(f"{package.name} has no licence text to put in the package")


def _pythons() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*"):
            return file.read_text(encoding="utf-8", errors="replace")
    raise OSError("this Python has no licence text to put in the package")
