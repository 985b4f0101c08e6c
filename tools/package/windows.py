"""The setup program. makensis runs on Linux too."""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

from gofish._base.assets import VERSION
from gofish._base.catalogues import catalogue
from gofish._base.language import N_
from gofish._ui.drawing.art import icon_png
from gofish._ui.drawing.homes import WATERS

# What NSIS calls each. In any other language the setup program is in English.
_LANGUAGES = {
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "de": "German",
    "pt_BR": "PortugueseBR",
    "uk": "Ukrainian",
}
_WORDS = {
    "NAME": "Go Fish",
    "READY": N_("Go Fish is ready"),
    "WHERE": N_("It is on the desktop, and in the Start menu."),
    "PLAY": N_("Play now"),
    "KEPT": N_("This removes the program. Your games, people and settings are kept."),
    "RUNNING": N_("Go Fish is running. Close it, then press Retry. Your game is saved."),
}


def wrap(folder: Path, dist: Path) -> Path:
    setup = dist / f"GoFish-{VERSION}-setup.exe"
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if makensis is None:
        raise OSError("makensis is missing. Install NSIS, and try again.")
    picture, icon = Image.new("RGB", (328, 628), WATERS[None].middle), Image.open(BytesIO(icon_png(256)))
    picture.paste(icon, (36, 150), icon)
    picture.save(beside := folder.with_name("beside.bmp"))
    (words := folder.with_name("words.nsh")).write_text(_words(), encoding="utf-8")
    facts = {
        "WORDS": words,
        "PICTURE": beside,
        "VERSION": VERSION,
        "FOLDER": folder,
        "ICON": folder.parent / "icon.ico",
        "SETUP": setup,
    }
    defined = (f"-D{name}={value}" for name, value in facts.items())
    subprocess.run([makensis, "-V2", "-WX", *defined, Path(__file__).with_name("setup.nsi")], check=True)
    return setup


def _words() -> str:
    lines, deletes = [], []
    for code, language in _LANGUAGES.items():
        words = {
            name: catalogue(code).gettext(text).replace("$", "$$").replace('"', '$\\"')
            for name, text in _WORDS.items()
        }
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        lines += [f'LangString {name} ${{LANG_{language}}} "{text}"' for name, text in words.items()]
        deletes += [f'Delete "{place}\\{words["NAME"]}.lnk"' for place in ("$SMPROGRAMS", "$DESKTOP")]
    return "\n".join([*lines, "!macro DELETE_THE_ICONS", *deletes, "!macroend", ""])
