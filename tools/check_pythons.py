"""See that the game installs on the oldest and the newest Python. It needs micromamba, to fetch them.

python -m tools.check_pythons
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import play

_PYTHONS = (play.dotted(play.NEEDS), play.dotted(play.NEWEST_TRIED))
_SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_34",
    "aarch64-manylinux_2_34",
)
_ONLY_ON_THE_NEWEST = "aarch64-pc-windows-msvc"

_A_WHOLE_GAME = """
import sys
from pathlib import Path
from gofish._decks import photos
from gofish._family.settings import Speed, Style
from gofish._phones import room
from tools.driver import Driver

game = Driver(Path("family"), style=Style(Speed.INSTANT))
game.choose("Play")
game.play_out()
assert game.app.controller.finished.is_finished and "HEIF" in photos.Image.OPEN
game.close()
print("A fresh copy set itself up and played a whole game, on Python", sys.version.split()[0])
"""


def check_wheels() -> None:
    """uv, unlike pip, picks the dependencies of the other system, and not of this one."""
    targets = [(python, system) for python in _PYTHONS for system in _SYSTEMS]
    for python, system in [*targets, (_PYTHONS[-1], _ONLY_ON_THE_NEWEST)]:
        command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=screen-reader"]
        command += ["--only-binary=:all:", f"--python-version={python}", f"--python-platform={system}"]
        if subprocess.call([*command, "--quiet"], cwd=play.HERE, stdout=subprocess.DEVNULL):
            sys.exit(f"A dependency has no wheel for Python {python} on {system}.")
    print("Every dependency has a wheel for Windows, Macs and Linux.")


def check_a_fresh_copy(python: str, folder: Path) -> None:
    prefix, copy = folder / "python", folder / "game"
    fetch = ["micromamba", "create", "-y", "-q", "-c", "conda-forge", "-p", str(prefix), f"python={python}"]
    subprocess.run(fetch, check=True)
    shutil.copytree(play.HERE, copy, ignore=shutil.ignore_patterns(".*", "build", "dist", "__pycache__"))
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    subprocess.run([prefix / "bin/python", "play.py", "--version"], cwd=copy, env=env, check=True)
    subprocess.run([copy / ".venv/bin/python", "-c", _A_WHOLE_GAME], cwd=copy, env=env, check=True)


if __name__ == "__main__":
    check_wheels()
    for version in _PYTHONS:
        with TemporaryDirectory() as scratch:
            check_a_fresh_copy(version, Path(scratch))
