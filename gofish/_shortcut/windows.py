"""A Start-menu link, made by Windows itself through PowerShell."""

import os
import struct
import subprocess
from pathlib import Path

from gofish._language import N_, _

WHERE_TO_LOOK = N_("Look for Go Fish in the Start menu.")
ICON = "icon.ico"

# Paths arrive through the environment, so none needs quoting and none can be taken for code.
_SCRIPT = (
    "$ErrorActionPreference = 'Stop'; "
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:GOFISH_LINK); "
    "$link.TargetPath = $env:GOFISH_TARGET; $link.Arguments = [string]$env:GOFISH_ARGUMENTS; "
    "$link.IconLocation = $env:GOFISH_ICON; $link.Save()"
)


def launcher() -> Path:
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    return roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / "Go Fish.lnk"


def write(path: Path, command: list[str], png: bytes, icons: Path) -> None:
    # An icon file with one image, a PNG. A side of 256 is written as 0.
    header = struct.pack("<HHHBBBBHHII", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    (icons / ICON).write_bytes(header + png)
    program = Path(command[0])
    no_console = program.with_name("pythonw.exe")
    facts = {
        "GOFISH_LINK": str(path),
        "GOFISH_TARGET": str(no_console if no_console.exists() else program),
        "GOFISH_ARGUMENTS": subprocess.list2cmdline(command[1:]),
        "GOFISH_ICON": str(icons / ICON),
    }
    done = subprocess.run(
        ["powershell", "-NoProfile", "-NonInteractive", "-Command", _SCRIPT],
        env=os.environ | facts,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    if done.returncode:
        raise OSError(
            _("PowerShell could not make the link: {cause}").format(cause=done.stderr.strip()[:200])
        )
