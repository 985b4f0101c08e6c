"""Try a built program, with no display: python -m tools.package.smoke PROGRAM"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish._match.deals import new_deal
from gofish._match.presets import next_lineup
from gofish._rules.seats import Level, Seat
from gofish._settings import Settings
from gofish._storage.game_file import dumps

_LONGEST_WAIT = 120  # seconds
_INSIDE = ("licences.txt", "_prism_cffi*", "*prism.*", "_cffi_backend*", "voice/*.ogg", "deal-1.wav")


def check(program: Path) -> None:
    top = program.parents[1] if sys.platform == "darwin" else program.resolve().parent
    if missing := [pattern for pattern in _INSIDE if not any(top.rglob(pattern))]:
        raise OSError(f"the package lacks {missing}")
    with _playing(program, (Seat("Pike", Level.EXPERT), Seat("Ɗan Ἑλένη", Level.EASY))) as (home, wait_until):
        wait_until(lambda: any(home.glob("games/*.json")))
        wait_until(lambda: (home / "sound").exists() and (home / "sound").read_bytes().strip(b"\0"))
    with _playing(program, (Seat("Zoë"), Seat("Pike", Level.EASY)), "--phones") as (home, wait_until):
        wait_until((home / "phones.json").exists)
        with closing(
            HTTPConnection("127.0.0.1", json.loads((home / "phones.json").read_bytes())["port"])
        ) as link:
            for path in ("/", "/main.js", "/body.ttf", "/images/creatures/crab.svg"):
                link.request("GET", path)
                if (answer := link.getresponse()).status != 200 or not answer.read():
                    raise OSError(f"the phones' page lacks {path}")
    print("It played a whole game, made a sound, and served the phones' page.")


@contextmanager
def _playing(
    program: Path, seats: tuple[Seat, ...], *flags: str
) -> Iterator[tuple[Path, Callable[[Callable[[], object]], None]]]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        (home / "settings.json").write_text('{"style": {"speed": "instant"}}')
        (home / "game.json").write_text(dumps(new_deal(next_lineup(Settings(seats=seats)))), encoding="utf-8")
        env = os.environ | {"GOFISH_HOME": folder, "GOFISH_LISTEN": "127.0.0.1", "SDL_VIDEODRIVER": "dummy"}
        env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(home / "sound")}
        with subprocess.Popen([program, "play", "game.json", *flags], cwd=home, env=env) as game:

            def wait_until(happened: Callable[[], object]) -> None:
                deadline, log = time.monotonic() + _LONGEST_WAIT, home / "error.log"
                while not happened():
                    if game.poll() is not None or log.exists() or time.monotonic() > deadline:
                        raise OSError(f"{program} failed. {log.read_text() if log.exists() else ''}")
                    time.sleep(0.1)

            try:
                yield home, wait_until
            finally:
                game.kill()


if __name__ == "__main__":
    check(Path(sys.argv[1]).absolute())
