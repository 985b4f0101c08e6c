"""The setup program. makensis runs on Linux too."""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

from gofish._ui.drawing.art import icon_png
from gofish._ui.theme import WATER
from gofish._version import VERSION


def wrap(folder: Path, dist: Path) -> Path:
    setup = dist / f"GoFish-{VERSION}-setup.exe"
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if makensis is None:
        raise OSError("makensis is missing. Install NSIS, and try again.")
    picture, icon = Image.new("RGB", (328, 628), WATER), Image.open(BytesIO(icon_png(256)))
    picture.paste(icon, (36, 150), icon)
    picture.save(beside := folder.with_name("beside.bmp"))
    facts = {
        "PICTURE": beside,
        "VERSION": VERSION,
        "FOLDER": folder,
        "ICON": folder.parent / "icon.ico",
        "SETUP": setup,
    }
    defined = (f"-D{name}={value}" for name, value in facts.items())
    subprocess.run([makensis, "-V2", "-WX", *defined, Path(__file__).with_name("setup.nsi")], check=True)
    return setup
