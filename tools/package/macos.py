"""The app, and the disk image that it comes in."""

import platform
import plistlib
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish._base.assets import VERSION


def finish_app(app: Path) -> None:
    file = app / "Contents" / "Info.plist"
    about = plistlib.loads(file.read_bytes()) | {
        "CFBundleShortVersionString": VERSION,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "So that phones on your network can hold their players' cards.",
        "NSAppleEventsUsageDescription": "So that VoiceOver can announce the game.",
    }
    file.write_bytes(plistlib.dumps(about))
    # Apple silicon runs nothing whose signature is broken, even one that vouches for nobody.
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", app], check=True)


def wrap(app: Path, dist: Path) -> Path:
    image = dist / f"GoFish-{VERSION}-{platform.machine()}.dmg"
    with TemporaryDirectory() as folder:
        shutil.copytree(app, Path(folder, app.name), symlinks=True)
        Path(folder, "Applications").symlink_to("/Applications")
        make = ["hdiutil", "create", "-ov", "-format", "UDZO", "-volname", "Go Fish", "-srcfolder", folder]
        subprocess.run([*make, image], check=True)
    return image
