"""The app, and the disk image that it comes in."""

import platform
import plistlib
import shutil
import subprocess
import time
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
        "NSMicrophoneUsageDescription": "So that you can record the words of your own decks.",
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
        # It fails with "Resource busy" while the system's virus scanner still has the new files open.
        for pause in (0, 5, 15, 30, 60):
            time.sleep(pause)
            if not subprocess.call([*make, image]):
                return image
    raise OSError("hdiutil could not make the disk image")
