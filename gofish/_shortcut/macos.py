"""A small app in the user's Applications folder. Made locally, so Gatekeeper does not quarantine it."""

import plistlib
import shlex
import struct
from pathlib import Path

from gofish._language import N_
from gofish._version import VERSION

WHERE_TO_LOOK = N_("Look for Go Fish in the Applications folder in your home folder.")


def launcher() -> Path:
    return Path.home() / "Applications" / "Go Fish.app"


def write(path: Path, command: list[str], png: bytes, icons: Path) -> None:
    contents = path / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    script = contents / "MacOS" / "gofish"
    script.write_bytes(f"#!/bin/sh\nexec {shlex.join(command)}\n".encode())
    script.chmod(0o755)
    # An icon family with one member: ic08 is a PNG of 256 pixels.
    header = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8)
    (contents / "Resources" / "gofish.icns").write_bytes(header + png)
    about = {
        "CFBundleName": "Go Fish",
        "CFBundleIdentifier": "local.gofish.launcher",
        "CFBundleExecutable": "gofish",
        "CFBundleIconFile": "gofish.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        # A script has no architecture, so without this an Apple silicon Mac would ask for Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
