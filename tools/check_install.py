"""Build the package, install it into an empty environment, and see from another folder that it is whole.

python -m tools.check_install            the wheel, by pip
python -m tools.check_install PYTHON     an install that already exists, given its Python
"""

import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]

_PROBE = """
import time
import pygame
from gofish._rules.deals import new_deal
from gofish._family.settings import next_lineup
from gofish._rules.seats import Level, Seat
from gofish._family.settings import Settings
from gofish._storage.folder import home
from gofish._storage.stores import Stores
from gofish._ui.app import App
from gofish._ui.system.window import Window

pygame.display.init()
pygame.font.init()
stores = Stores(home())
app = App(stores, Window(stores.settings))
app.controller.deal(new_deal(next_lineup(Settings(seats=(Seat("Pike", Level.EXPERT), Seat("Ɗan Ἑλένη"))))))
app.open_devices()
spoke = False
for _ in range(400):
    app.step(0.05)
    time.sleep(0 if app.services.audio.has_device else 0.05)
    spoke |= app.services.audio.is_talking
assert spoke and app.stores.games.current.asks and len(app.window.items) > 30
from gofish._phones.room import Room
from gofish._phones.files import served_files
assert {"/", "/main.js", "/page.css", "/body.ttf", "/images/creatures/crab.svg"} <= served_files().keys()
print("The table opened with its art, fonts, sounds and voice, the expert asked, and the page is whole.")
"""


def probe(python: Path, folder: Path) -> None:
    env = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "GOFISH_HOME": str(folder / "home"),
    }
    env.pop("PYTHONPATH", None)
    (folder / "probe.py").write_text(_PROBE, encoding="utf-8")
    subprocess.run([python, "probe.py"], cwd=folder, env=env, check=True)
    subprocess.run([python.with_name("gofish"), "--version"], cwd=folder, env=env, check=True)


def check_wheel(folder: Path) -> None:
    pip: list[str | Path] = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([sys.executable, *pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assets = {
        f"gofish/{p.relative_to(ROOT).as_posix()}"
        for top in ("images", "sounds")
        for p in (ROOT / top).rglob("*.*")
    }
    weights = {
        f"gofish/ai/_weights/{name}{end}.json"
        for name in ("duel", "table", "minnows")
        for end in ("", "-judge")
    }
    catalogues = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("gofish/_locales/*.po")}
    if missing := (assets | weights | catalogues | {"gofish/py.typed"}) - names:
        sys.exit(f"The wheel lacks {sorted(missing)}")
    if strays := [
        name for name in names if not name.startswith("gofish/") or {"tests", "tools"} & {*name.split("/")}
    ]:
        sys.exit(f"The wheel should not hold {strays}")
    venv.create(folder / "env", with_pip=True)
    python = folder / "env" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    subprocess.run([python, *pip, "install", wheel], check=True)
    probe(python, folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        if sys.argv[1:]:
            probe(Path(sys.argv[1]).absolute(), Path(scratch))
        else:
            check_wheel(Path(scratch))
