"""A freedesktop.org menu entry."""

import os
import re
from pathlib import Path

from gofish._base.catalogues import catalogue, codes
from gofish._base.language import N_

WHERE_TO_LOOK = N_("Look for Go Fish in your applications menu, under Games.")
SUMMARY = N_("The card game, for all the family")
ICON = "icon.png"


def launcher() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(data).absolute() / "applications" / "gofish.desktop"


def write(path: Path, command: list[str], png: bytes, icons: Path) -> None:
    (icons / ICON).write_bytes(png)
    path.write_bytes(menu_entry(command, str(icons / ICON)))
    path.chmod(0o755)


def menu_entry(command: list[str], icon: str) -> bytes:
    # Menus look for the program before they turn %% back into %, and so would hide the entry.
    if "%" in command[0]:
        command = ["env", *command]
    entry = {
        "Type": "Application",
        **_in_every_language("Name", "Go Fish"),
        **_in_every_language("Comment", SUMMARY),
        "Exec": " ".join(map(_argument, command)),
        "Icon": icon,
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": "gofish",
    }
    lines = (f"{key}={value}".replace("\\", "\\\\").replace("\n", "\\n") for key, value in entry.items())
    return "\n".join(["[Desktop Entry]", *lines, ""]).encode(errors="surrogateescape")


def _in_every_language(key: str, english: str) -> dict[str, str]:
    return {key: english} | {f"{key}[{code}]": catalogue(code).gettext(english) for code in codes()[1:]}


def _argument(text: str) -> str:
    if re.fullmatch(r"[\w./-]+", text, re.ASCII):
        return text
    return '"' + re.sub(r'(["`$\\])', r"\\\1", text).replace("%", "%%") + '"'
