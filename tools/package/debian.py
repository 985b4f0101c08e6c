"""The .deb, with its menu entry and its AppStream data."""

import gzip
import os
import platform
import re
import shutil
import subprocess
import textwrap
from datetime import UTC, date, datetime
from email.utils import format_datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from gofish._base.assets import IMAGES, VERSION
from gofish._base.catalogues import catalogue, codes
from gofish._shortcut.linux import SUMMARY, menu_entry
from gofish._ui.drawing.art import icon_png
from tools.package import licences

_NAME, _ID = "gofish-card-game", "local.gofish.GoFish"
_ABOUT = (
    "Two to five seats, with any mix of people and computer opponents that never peek.",
    "People share the screen, or hold their cards on their phones. There is a game for small children too.",
)
_DESKTOP = "libx11-6, libxext6, libxcursor1, libxi6, libxfixes3, libxrandr2, libxss1"
_RECOMMENDS = (
    "libpulse0 | libasound2, speech-dispatcher | espeak-ng, "
    "libdecor-0-plugin-1-gtk | libdecor-0-plugin-1-cairo, libegl1, libgles2"
)


def maintainer() -> str:
    """Debian's policy requires an address. It is that of whoever builds the package."""
    address = os.environ.get("DEBEMAIL") or subprocess.getoutput("git config user.email")
    if not re.fullmatch(r"[^\s<>@]+@[^\s<>@]+", address):
        raise OSError("A .deb needs its maintainer's address. Set DEBEMAIL to yours, and try again.")
    return f"The Go Fish project <{address}>"


def wrap(folder: Path, dist: Path, homepage: str) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    deb = dist / f"{_NAME}_{VERSION}_{architecture}.deb"
    with TemporaryDirectory() as scratch:
        root, share = Path(scratch), Path(scratch, "usr", "share")
        shutil.copytree(folder, root / "usr" / "lib" / _NAME, symlinks=True)
        texts = (folder / "_internal" / licences.FILE).read_text(encoding="utf-8") + _system_licences(folder)
        for path, content in {
            share / "applications" / f"{_ID}.desktop": menu_entry([f"/usr/games/{_NAME}"], _ID),
            share / "metainfo" / f"{_ID}.metainfo.xml": _appstream(homepage).encode(),
            share / "icons/hicolor/scalable/apps" / f"{_ID}.svg": (IMAGES / "icon.svg").read_bytes(),
            share / "icons/hicolor/256x256/apps" / f"{_ID}.png": icon_png(256),
            share / "doc" / _NAME / "copyright": texts.encode(),
            share / "doc" / _NAME / "changelog.gz": gzip.compress(_changelog().encode(), mtime=0),
            share / "lintian/overrides" / _NAME: Path(__file__).with_name("lintian-overrides").read_bytes(),
            root / "DEBIAN" / "control": _control(architecture, folder).encode(),
        }.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        (root / "usr" / "games").mkdir()
        (root / "usr" / "games" / _NAME).symlink_to(f"../lib/{_NAME}/GoFish")
        subprocess.run(["chmod", "-R", "a-x,u=rwX,go=rX", root], check=True)
        (root / "usr" / "lib" / _NAME / "GoFish").chmod(0o755)
        subprocess.run(["dpkg-deb", "--build", "--root-owner-group", root, deb], check=True)
    return deb


def _control(architecture: str, folder: Path) -> str:
    fields = {
        "Package": _NAME,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": maintainer(),
        "Installed-Size": _output("du", "-sk", str(folder)).split()[0],
        "Depends": f"libc6 (>= {platform.libc_ver()[1]}), libstdc++6, zlib1g, {_DESKTOP}",
        "Recommends": _RECOMMENDS,
        "Section": "games",
        "Priority": "optional",
        "Description": "\n ".join((SUMMARY.removeprefix("The "), *textwrap.wrap(" ".join(_ABOUT), 78))),
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _changelog() -> str:
    entry = f"{_NAME} ({VERSION}) unstable; urgency=medium\n\n  * Version {VERSION}.\n\n"
    return f"{entry} -- {maintainer()}  {format_datetime(datetime.now(UTC))}\n"


def _appstream(homepage: str) -> str:
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{_ID}</id>
  {_in_every_language("name", "Go Fish")}
  {_in_every_language("summary", SUMMARY)}
  <metadata_license>CC0-1.0</metadata_license>
  <description>{"".join(f"<p>{text}</p>" for text in _ABOUT)}</description>
  <launchable type="desktop-id">{_ID}.desktop</launchable>
  {f'<url type="homepage">{escape(homepage)}</url>' if homepage else ""}
  <content_rating type="oars-1.1"/>
  <releases><release version="{VERSION}" date="{date.today()}"/></releases>
</component>
"""


def _in_every_language(tag: str, english: str) -> str:
    others = (
        f'<{tag} xml:lang="{code}">{escape(catalogue(code).gettext(english))}</{tag}>' for code in codes()[1:]
    )
    return f"<{tag}>{english}</{tag}>" + "".join(others)


def _system_licences(folder: Path) -> str:
    """For the libraries that PyInstaller took from this system, such as OpenSSL."""
    names = [f"*/{file.name}" for file in folder.glob("_internal/lib*.so*") if not file.is_symlink()]
    found = subprocess.run(["dpkg-query", "-S", *names], capture_output=True, text=True).stdout
    packages = sorted({line.split(":")[0] for line in found.splitlines()})
    files = {name: Path("/usr/share/doc", name, "copyright") for name in packages}
    return "".join(licences.section(name, file.read_text()) for name, file in files.items() if file.exists())


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True).strip()
