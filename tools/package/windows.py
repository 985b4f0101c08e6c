"""The setup program. makensis runs on Linux too."""

import shutil
import subprocess
from pathlib import Path

from gofish._version import VERSION


def wrap(folder: Path, dist: Path) -> Path:
    setup = dist / f"GoFish-{VERSION}-setup.exe"
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if makensis is None:
        raise OSError("makensis is missing. Install NSIS, and try again.")
    facts = {"VERSION": VERSION, "FOLDER": folder, "ICON": folder.parent / "icon.ico", "SETUP": setup}
    defined = (f"-D{name}={value}" for name, value in facts.items())
    subprocess.run([makensis, "-V2", "-WX", *defined, Path(__file__).with_name("setup.nsi")], check=True)
    return setup
