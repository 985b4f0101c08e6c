#!/usr/bin/python3
"""Play Go Fish. The first run sets up what the game needs, in .venv beside this file.

    python3 play.py                    play (any gofish command may follow, such as: shortcut)
    python3 play.py --screen-reader    add screen-reader support, then play
    python3 play.py --test             run the tests, in an environment of their own

It uses only the standard library, and only syntax that an old Python can read far enough to say so.
The first line has no `env`, which would send Windows's `py` to the Store's stub.
"""

import hashlib
import io
import os
import re
import runpy
import shutil
import subprocess
import sys
import traceback
from pathlib import Path

HERE = Path(__file__).resolve().parent
NEEDS, NEWEST_TRIED = (3, 11), (3, 15)
PYTHONS = "https://www.python.org/downloads/"
ALERT = runpy.run_path(str(HERE / "gofish" / "_base" / "alert.py"))
CATALOGUES = runpy.run_path(str(HERE / "gofish" / "_base" / "catalogues.py"))


class Stuck(Exception):
    """Set-up cannot go on. The message says what to do."""


def _(message: str) -> str:
    """In the system's language on the way to the window. A command is in English unless asked otherwise."""
    arguments = " ".join(sys.argv[1:])
    asked = re.search(r"--language[ =](\w+)", arguments)
    usual = CATALOGUES["system_language"]() if arguments in ("", "--screen-reader") else "en"
    return str(
        CATALOGUES["catalogue"](asked[1] if asked and asked[1] in CATALOGUES["codes"]() else usual).gettext(
            message
        )
    )


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < NEEDS:
        newer = newer_python()
        if newer:
            return subprocess.call([newer, str(HERE / "play.py"), *arguments])
        fault = _(
            "Go Fish needs Python 3.11 or later, and this is Python {version}.\n"
            "Install a newer one from {address} and run play.py with that."
        )
        raise Stuck(fault.format(version=sys.version.split()[0], address=PYTHONS))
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
        # A double-click's console closes with the game, so the game must show its own failures.
        if not arguments:
            command[0] = str(Path(command[0]).with_name("pythonw.exe"))
            return subprocess.call(command, stderr=subprocess.DEVNULL)
        return subprocess.call(command)
    return os.execv(command[0], command)


def newer_python() -> "str | None":
    """A double-click may have picked the system's old Python, though a newer one is installed."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/local/bin", "/opt/homebrew/bin"])
    found = (shutil.which("python3." + str(minor), path=path) for minor in range(30, NEEDS[1] - 1, -1))
    return next(filter(None, found), None)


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
    names = "gofish._cli pygame platformdirs filelock regex msgspec aiohttp ifaddr segno"
    names += " charset_normalizer markdown_it bidi PIL pillow_heif reportlab"
    names += " font_fredoka_one fontpkg_abeezee fontpkg_nunito fontpkg_noto_sans"
    check = "import sys, importlib.util as u; sys.exit(not all(map(u.find_spec, sys.argv[1:])))"
    try:
        return (
            subprocess.call([str(python), "-P", "-c", check, *names.split()], stderr=subprocess.DEVNULL) == 0
        )
    except OSError:
        return False


def make(folder: Path, python: Path, extra: str) -> None:
    if not os.access(HERE, os.W_OK):
        fault = _("Go Fish cannot write in {folder}.\nCopy that folder to one of your own, and try there.")
        raise Stuck(fault.format(folder=HERE))
    # This may be running from inside the very environment that is about to go.
    maker = getattr(sys, "_base_executable", sys.executable)
    print(_("Setting up Go Fish. This happens once, needs the internet, and takes about a minute."))
    if not ALERT["has_console"]():
        ALERT["notify"](_("Setting up Go Fish"), _("This happens once, and takes about a minute."))
    shutil.rmtree(folder, ignore_errors=True)
    failure = step(_("1 of 2: making a private Python environment"), [maker, "-m", "venv", str(folder)])
    if "ensurepip" in failure:
        package = "python" + dotted(sys.version_info) + "-venv"
        fault = _(
            "This Python lacks its venv package. On Debian or Ubuntu, run:\n"
            "{command}\nThen run play.py again."
        )
        raise Stuck(fault.format(command="    sudo apt install " + package))
    if failure:
        fault = _("The environment could not be made. Delete {folder} and run play.py again.")
        raise Stuck(explained(failure, fault.format(folder=folder)))
    target = ".[" + extra + "]" if extra else "."
    pip = [
        str(python),
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-input",
        "--only-binary=:all:",  # a family's computer has no compiler
        "--editable",
        target,
    ]
    failure = step(_("2 of 2: fetching pygame-ce and the fonts"), pip)
    if failure:
        raise Stuck(explained(failure, _("The packages could not be installed. The lines above say why.")))
    point_home(folder)


def explained(output: str, otherwise: str) -> str:
    """The end of a failed step's output, and then its cause. Offline, pip also says that nothing matches."""
    unmatched = re.search(r"No matching distribution found for ([\w.-]+)", output)
    if re.search(r"No space left|Errno 28|not enough space|quota exceeded", output):
        cause = _("The disk is full. Make some room, then run play.py again.")
    elif "CERTIFICATE_VERIFY_FAILED" in output:
        cause = _(
            "The download site's certificate was not accepted. "
            "Check the computer's date, and any proxy or filter, then run play.py again."
        )
    elif re.search(r"ConnectionError|ProxyError|Timeout|timed out|Connection (broken|reset)", output):
        cause = _(
            "The packages could not be installed. Check the internet connection, then run play.py again."
        )
    elif unmatched and "from versions: none" in output:
        # pip says the same when the site refuses or fails as when it has no wheel at all for this computer.
        cause = _(
            "The download site offered no {package}. It may be down, or blocked by a filter: "
            "try again later, or on another network. Or it has none for Python {version} on this computer."
        ).format(package=unmatched[1], version=dotted(sys.version_info))
    elif unmatched:
        cause = _(
            "{package} is not made for Python {version} on this kind of computer.\n"
            "Install Python {tried} from {address} and run play.py with that."
        ).format(
            package=unmatched[1],
            version=dotted(sys.version_info),
            tried=dotted(NEEDS if sys.version_info[:2] == NEWEST_TRIED else NEWEST_TRIED),
            address=PYTHONS,
        )
    else:
        cause = otherwise
    return "\n".join([*output.splitlines()[-12:], cause])


def dotted(version: "tuple[object, ...]") -> str:
    return ".".join(map(str, version[:2]))


def point_home(folder: Path) -> None:
    """By a relative path, since before 3.12.4 Python on Windows misreads any accent in a .pth file."""
    for file in folder.glob("**/site-packages/*gofish*.pth"):
        file.write_text(os.path.relpath(HERE, file.parent) + "\n", encoding="ascii")


def step(doing: str, command: "list[str]") -> str:
    """Run it, with a dot for each line that it prints. Returns all of them if it fails."""
    print("  " + doing + " ", end="", flush=True)
    lines = []
    with subprocess.Popen(
        command, cwd=HERE, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            lines.append(line.decode("ascii", "replace").replace("\ufffd", "?").rstrip())
            print(".", end="", flush=True)
    print("", _("failed") if process.returncode else _("done"), flush=True)
    return "\n".join(lines or [_("It gave no reason.")]) if process.returncode else ""


def complain(error: Exception) -> None:
    if sys.stderr:
        print(error, file=sys.stderr)
    if not ALERT["has_console"]():
        log = ALERT["write_log"](HERE, traceback.format_exc())
        details = "\n" + _("The details are in {path}").format(path=log) if log else ""
        ALERT["show_box"](_("Go Fish"), str(error) + details)
    elif sys.platform == "win32" and sys.stdin and sys.stdin.isatty():
        # A console that a double-click opened would vanish with the message.
        input(_("Press Enter to close."))


if __name__ == "__main__":
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        complain(error)
        sys.exit(2)
