"""Try the Windows side of the game under Wine, from a copy of this checkout in a folder with accents.

xvfb-run -a .venv-test/bin/python -m tools.under_wine test [PYTEST ARGUMENTS]
xvfb-run -a .venv-test/bin/python -m tools.under_wine package

It needs Debian's wine, wine64 and nsis, and micromamba. The first run takes 1 GB, in ~/.cache/gofish-wine.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from platformdirs import user_cache_path

from tools.package import windows

ROOT = Path(__file__).resolve().parents[1]
_DRIVE = user_cache_path("gofish-wine") / "drive_c"
_GAME = _DRIVE / "Zoë's Games"
_PYTHON = r"C:\Python\python.exe"
_TESTS = [
    "tests/storage",
    "tests/test_commands.py",
    "tests/test_shortcut.py",
    "tests/test_play.py",
    "tests/ui",
]
# pip judges markers by this machine, so what only Windows wants must be named.
_ALSO = ["hatchling", "editables", "colorama", "pefile", "pywin32-ctypes"]
_ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(_DRIVE.parent),
    "WINEARCH": "win64",
    "WINEDEBUG": "-all",
    "LANG": "C.UTF-8",
    # numpy needs Microsoft's C runtime, which comes with this Python.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=d;ucrtbase=n,b",
    "WINEPATH": r"C:\Python;C:\Python\Library\bin",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
}


def wine(*command: str, folder: Path = ROOT) -> None:
    # Python under Wine cannot start with a terminal or a file for its output.
    with subprocess.Popen(
        ["wine", *command],
        cwd=folder,
        env=_ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as running:
        for line in running.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if running.returncode:
        sys.exit(running.returncode)


def set_up() -> None:
    if not (_DRIVE / "Python" / "python.exe").exists():
        wine("wineboot", "-i")
        wine("winecfg", "-v", "win10")
        wine(
            "reg",
            "add",
            r"HKCU\Software\Wine\WineDbg",
            "/v",
            "ShowCrashDialog",
            "/t",
            "REG_DWORD",
            "/d",
            "0",
            "/f",
        )
        # Python 3.13 cannot make a venv under Wine 8.
        make = [
            "micromamba",
            "create",
            "-qy",
            "--platform=win-64",
            "--override-channels",
            "-c",
            "conda-forge",
        ]
        subprocess.run([*make, "-p", str(_DRIVE / "Python"), "python=3.11"], check=True)
        shutil.rmtree(_DRIVE / "Python" / "lib", ignore_errors=True)  # it would hide Lib
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = (need for name in ("dev", "package") for need in project["optional-dependencies"][name])
    fetch = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "-q",
        "--only-binary=:all:",
        f"--dest={_DRIVE / 'wheels'}",
    ]
    fetch += ["--platform=win_amd64", "--python-version=3.11"]
    subprocess.run([*fetch, *project["dependencies"], *extras, *_ALSO], check=True)


def copy_checkout() -> None:
    for old in _GAME.glob("*"):
        if old.is_dir() and not old.name.startswith(".venv"):
            shutil.rmtree(old)
    listed = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (_GAME / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, _GAME / name)


def main(job: str = "", *arguments: str) -> None:
    if job not in ("test", "package"):
        sys.exit(__doc__)
    set_up()
    copy_checkout()
    if job == "test":
        wine(_PYTHON, "play.py", "--version", folder=_GAME)
        wine(_PYTHON, "play.py", "--test", *(arguments or _TESTS), folder=_GAME)
    else:
        wine(_PYTHON, "-m", "tools.make_package", "--unwrapped", folder=_GAME)
        (ROOT / "dist").mkdir(exist_ok=True)
        print(windows.wrap(_GAME / "build" / "GoFish", ROOT / "dist"))


if __name__ == "__main__":
    main(*sys.argv[1:])
