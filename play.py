#!/usr/bin/env python3
"""Play Go Fish. The first run sets up what the game needs, in .venv beside this file.

    python3 play.py                    play (any gofish command may follow, such as: shortcut)
    python3 play.py --screen-reader    add screen-reader support, then play
    python3 play.py --test             run the tests, in an environment of their own

It uses only the standard library, and only syntax that an old Python can read far enough to say so.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
NEEDS = (3, 11)


class Stuck(Exception):
    """Set-up cannot go on. The message says what to do."""


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < NEEDS:
        raise Stuck(
            "Go Fish needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".\n"
            "Install a newer one from https://www.python.org/downloads/ and run play.py with that."
        )
    if arguments[:1] == ["--test"]:
        python = ready(HERE / ".venv-test", "dev")
        return subprocess.call([python, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=HERE)
    wants_reader = arguments[:1] == ["--screen-reader"]
    if wants_reader:
        arguments = arguments[1:]
    folder = HERE / ".venv"
    # Once asked for, the extra outlives a repair.
    extra = "screen-reader" if wants_reader or "screen-reader" in stamp_in(folder).split("\n") else ""
    command = [ready(folder, extra), "-P", "-m", "gofish", *arguments]
    if sys.platform == "win32":
        return subprocess.call(command)
    return os.execv(command[0], command)


def ready(folder: Path, extra: str) -> str:
    """The environment's Python, after making it if it is missing, half made, moved or out of date."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    wanted = "\n".join(
        [ascii(str(HERE)), extra, hashlib.sha256((HERE / "pyproject.toml").read_bytes()).hexdigest()]
    )
    if stamp_in(folder) != wanted or not works(python):
        make(folder, python, extra)
        # Written last, because a failed venv still leaves a bin/python behind.
        (folder / "ready").write_text(wanted, encoding="ascii")
    return str(python)


def stamp_in(folder: Path) -> str:
    try:
        return (folder / "ready").read_text(encoding="ascii")
    except (OSError, ValueError):
        return ""


def works(python: Path) -> bool:
    """False after the system's Python has been upgraded or removed, or a package has been deleted."""
    names = "gofish pygame platformdirs aiohttp ifaddr segno"
    names += " font_fredoka_one fontpkg_varela_round fontpkg_noto_sans"
    check = "import sys, importlib.util as u; sys.exit(not all(map(u.find_spec, sys.argv[1:])))"
    try:
        return (
            subprocess.call([str(python), "-P", "-c", check, *names.split()], stderr=subprocess.DEVNULL) == 0
        )
    except OSError:
        return False


def make(folder: Path, python: Path, extra: str) -> None:
    if not os.access(HERE, os.W_OK):
        raise Stuck(
            "Go Fish cannot write in " + str(HERE) + ".\nCopy that folder to one of your own, and try there."
        )
    # This may be running from inside the very environment that is about to go.
    maker = getattr(sys, "_base_executable", sys.executable)
    print("Setting up Go Fish. This happens once, needs the internet, and takes about a minute.")
    shutil.rmtree(folder, ignore_errors=True)
    failure = step("1 of 2: making a private Python environment", [maker, "-m", "venv", str(folder)])
    if "ensurepip" in failure:
        package = "python" + ".".join(map(str, sys.version_info[:2])) + "-venv"
        raise Stuck(
            "This Python lacks its venv package. On Debian or Ubuntu, run:\n    sudo apt install "
            + package
            + "\nThen run play.py again."
        )
    if failure:
        raise Stuck(
            failure + "\nThe environment could not be made. Delete " + str(folder) + " and run play.py again."
        )
    target = ".[" + extra + "]" if extra else "."
    pip = [
        str(python),
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-input",
        "--editable",
        target,
    ]
    failure = step("2 of 2: fetching pygame-ce and the fonts", pip)
    if failure:
        raise Stuck(
            failure
            + "\nThe packages could not be installed. Check the internet connection, then run play.py again."
        )


def step(doing: str, command: "list[str]") -> str:
    """Run it, with a dot for each line that it prints. Returns its last lines if it fails."""
    print("  " + doing + " ", end="", flush=True)
    lines = []
    with subprocess.Popen(command, cwd=HERE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        for line in process.stdout or ():
            lines.append(line.decode("ascii", "replace").replace("\ufffd", "?").rstrip())
            print(".", end="", flush=True)
    print(" failed" if process.returncode else " done", flush=True)
    return "\n".join(lines[-12:] or ["It gave no reason."]) if process.returncode else ""


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except (Stuck, OSError) as error:
        if sys.stderr:
            print(error, file=sys.stderr)
        # A console that a double-click opened would vanish with the message.
        if sys.platform == "win32" and sys.stdin and sys.stdin.isatty():
            input("Press Enter to close.")
        sys.exit(2)
