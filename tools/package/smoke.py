"""Try a built program, with no display: python -m tools.package.smoke PROGRAM"""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from gofish._family.settings import Settings, next_lineup
from gofish._rules.deals import new_deal
from gofish._rules.seats import Level, Seat
from gofish._storage.game_file import dumps
from tools.phone import Phone

_LONGEST_WAIT = 120  # seconds
_INSIDE = (
    "licences.txt",
    "_prism_cffi*",
    "*prism.*",
    "_cffi_backend*",
    "voice/fr/*.ogg",
    "deal-1.wav",
    "uk.po",
)
_BARRED = ("*x265*", "*libheif*", "*_heif*", "*readline*")  # under the GPL, or built with code that is


def check(program: Path) -> None:
    top = program.parents[1] if sys.platform == "darwin" else program.resolve().parent
    if missing := [pattern for pattern in _INSIDE if not any(top.rglob(pattern))]:
        raise OSError(f"the package lacks {missing}")
    if barred := [file.name for pattern in _BARRED for file in top.rglob(pattern)]:
        raise OSError(f"the package must not hold {barred}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _check_a_game(program, Path(folder, "game"))
        _check_a_bot(program, Path(folder))
        _check_a_deck(program, Path(folder))
        _check_a_phone(program, Path(folder, "phone"))
        if sys.platform == "linux":
            _check_the_systems_speech(program, Path(folder))
    print("It played a whole game, made a sound, ran a bot, printed a deck of photos, and seated a phone.")


def _check_a_game(program: Path, home: Path) -> None:
    with _playing(program, home, (Seat("Pike", Level.EXPERT), Seat("Ɗan Ἑλένη", Level.EASY)), "games/*.json"):
        time.sleep(3)  # for the fanfare
    if not (home / "sound").read_bytes().strip(b"\0"):
        raise OSError("it made no sound")


def _check_a_bot(program: Path, folder: Path) -> None:
    (folder / "mine.py").write_text("def ask(view, rng):\n    return rng.choice(view.legal_asks)\n")
    if subprocess.call([program, "arena", "mine.py", "easy", "--games=2"], cwd=folder, timeout=_LONGEST_WAIT):
        raise OSError("it cannot run a bot")


def _check_a_deck(program: Path, folder: Path) -> None:
    (photos := folder / "Zoë's photos").mkdir()
    for colour, kind in zip(
        ("red", "gold", "green", "blue", "pink", "teal"), ("jpg", "png", "webp") * 2, strict=True
    ):
        Image.new("RGB", (800, 600), colour).save(photos / f"{colour}.{kind}")
    env = os.environ | {"GOFISH_HOME": str(folder / "decks")}
    (folder / "pets.txt").write_text("rabbit\ndog\ncat\nfrog\nfish\nhorse\n")
    for command in (
        ["add", str(photos), "--name=Paints"],
        ["print", "Paints", "paints.pdf"],
        ["add", "pets.txt", "--pictures"],
        ["print", "pets", "pets.pdf"],
    ):
        subprocess.run([program, "deck", *command], cwd=folder, env=env, timeout=_LONGEST_WAIT, check=True)
    for name in ("paints.pdf", "pets.pdf"):  # each has six words and six pictures
        if (folder / name).read_bytes().count(b"/Subtype /Image") < 12:
            raise OSError(f"its {name} lacks cards")


def _check_the_systems_speech(program: Path, folder: Path) -> None:
    (speech := folder / "spd-say").write_text("#!/bin/sh\nenv > started.tmp; mv started.tmp started\n")
    speech.chmod(0o755)
    seats, path = (Seat("Zoë"), Seat("Pike", Level.EASY)), f"{folder}:{os.environ['PATH']}"
    with _playing(program, folder / "speech", seats, "started", "--language=de", PATH=path):
        if "_internal" in re.sub(r"(?m)^_PYI.*", "", (folder / "speech" / "started").read_text()):
            raise OSError("the programs that it starts are sent to its own libraries")


def _check_a_phone(program: Path, home: Path) -> None:
    with _playing(program, home, (Seat("Zoë"), Seat("Pike", Level.EASY)), "phones.json", "--phones"):
        door = json.loads((home / "phones.json").read_bytes())
        with closing(HTTPConnection("127.0.0.1", door["port"])) as link:
            for path in ("/", "/main.js", "/body.ttf", "/images/creatures/crab.svg"):
                link.request("GET", path)
                if (answer := link.getresponse()).status != 200 or not answer.read():
                    raise OSError(f"the phones' page lacks {path}")
        with closing(Phone(f"http://127.0.0.1:{door['port']}/#{door['key']}")) as phone:
            _wait_for(lambda: phone.last, "a phone was offered no seat")
            phone.take("Zoë")
            _wait_for(lambda: phone.last.get("hand"), "a phone was dealt no hand")


def _wait_for(happened: Callable[[], object], fault: str) -> None:
    deadline = time.monotonic() + _LONGEST_WAIT
    while not happened():
        if time.monotonic() > deadline:
            raise OSError(fault)
        time.sleep(0.1)


@contextmanager
def _playing(
    program: Path, home: Path, seats: tuple[Seat, ...], awaited: str, *flags: str, **variables: str
) -> Iterator[None]:
    """Runs a game, and waits until it has written the `awaited` file."""
    home.mkdir()
    (home / "settings.json").write_text('{"style": {"speed": "instant"}}')
    (home / "game.json").write_text(dumps(new_deal(next_lineup(Settings(seats=seats)))), encoding="utf-8")
    env = os.environ | {"GOFISH_HOME": str(home), "GOFISH_LISTEN": "127.0.0.1", "SDL_VIDEODRIVER": "dummy"}
    env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(home / "sound"), **variables}
    deadline, log = time.monotonic() + _LONGEST_WAIT, home / "error.log"
    with subprocess.Popen([program, "play", "game.json", *flags], cwd=home, env=env) as game:
        try:
            while not any(home.glob(awaited)):
                if game.poll() is not None or log.exists() or time.monotonic() > deadline:
                    raise OSError(f"{program} failed. {log.read_text() if log.exists() else ''}")
                time.sleep(0.1)
            yield
        finally:
            game.kill()


if __name__ == "__main__":
    check(Path(sys.argv[1]).absolute())
