"""A small app in the user's Applications folder. Made locally, so Gatekeeper does not quarantine it.

It is an AppleScript applet, because macOS asks whether a real program may read Documents, Downloads or
Desktop, and refuses a shell script in silence.
"""

import plistlib
import shlex
import shutil
import struct
import subprocess
from pathlib import Path

from gofish._base.language import N_, _

WHERE_TO_LOOK = N_("Look for Go Fish in the Applications folder in your home folder.")


def launcher() -> Path:
    return Path.home() / "Applications" / (_("Go Fish") + ".app")


def write(path: Path, command: list[str], png: bytes, icons: Path) -> None:
    script = [
        "try",
        f"with timeout of 8000000 seconds\ndo shell script {_literal(shlex.join(command))}\nend timeout",
        "on error details",
        f"display alert {_literal(_('Go Fish'))} message details as critical",
        "end try",
    ]
    shutil.rmtree(path, ignore_errors=True)
    _run("osacompile", "-o", str(path), "-e", "\n".join(script))
    contents = path / "Contents"
    # An icon family with one member: ic08 is a PNG of 256 pixels.
    header = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8)
    (contents / "Resources" / "gofish.icns").write_bytes(header + png)
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    about.pop("CFBundleIconName", None)  # the applet's own icon, which would come first
    about |= {
        "CFBundleIdentifier": "local.gofish.launcher",
        "CFBundleIconFile": "gofish.icns",
        "NSMicrophoneUsageDescription": "So that you can record the words of your own decks.",
        "LSUIElement": True,  # the game has its own place in the Dock
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    # Those changes broke its signature.
    _run("codesign", "--force", "--sign", "-", str(path))


def _literal(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _run(*command: str) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise OSError(f"{command[0]}: {done.stderr.strip()[:200]}")
