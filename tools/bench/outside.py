"""Measured from outside, on the real command."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from gofish._family.settings import Settings, next_lineup
from gofish._rules.deals import new_deal
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import CAST, Seat
from gofish._storage.folder import home
from gofish._storage.game_file import dumps

_BARE = """
import time, pygame
pygame.display.init()
pygame.display.set_mode((1280, 800), pygame.RESIZABLE).fill("teal")
pygame.display.update()
while True:
    pygame.event.get()
    time.sleep(0.05)
"""
_ENDED = "The program failed, so there is nothing to measure."
_GAME = "import runpy; runpy.run_module('gofish', run_name='__main__')"
# Each of these ends the process once its first frame is up.
_BARE_START = _BARE.replace("while True:", "import os; os._exit(0)\nwhile True:")
_GAME_START = f"""
import ctypes, os
def find(library, name, usual=ctypes.CDLL.__getitem__):
    call = usual(library, name)
    return (lambda *patches: (call(*patches), os._exit(0))) if "UpdateWindow" in name else call
ctypes.CDLL.__getitem__ = find
{_GAME}
"""


def deal(seats: int) -> SavedGame:
    return new_deal(next_lineup(Settings(seats=(Seat("Player"), *CAST[1 - seats :]))))


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def start() -> None:
    in_ukrainian = f"import os; os.environ['LANGUAGE'] = 'uk'\n{_GAME_START}"
    times: dict[str, list[float]] = {_BARE_START: [], _GAME_START: [], in_ukrainian: []}
    for _ in range(21):
        for code, taken in times.items():
            began = time.perf_counter()
            if _run(code).wait():
                sys.exit(_ENDED)
            taken.append(time.perf_counter() - began)
    bare, game, other = (median(taken) * 1000 for taken in times.values())
    print(f"start to first frame: {game:.0f} ms, bare {bare:.0f} ms, {game / bare:.2f}x")
    print(f"in Ukrainian: {other:.0f} ms, {other / bare:.2f}x")


def waiting() -> None:
    (home() / "four.json").write_text(dumps(deal(4)), encoding="utf-8")
    (home() / "games").mkdir()  # so that this is not the first game, and the table is at somebody's home
    with _run(_BARE) as running:
        bare_cpu, bare = _share_of_a_core(running.pid, after=1), megabytes(running.pid)
        running.kill()
    with _run(_GAME) as running:
        print(f"the title with the sea moving: {_share_of_a_core(running.pid, after=2):.2f}% of a core")
        running.kill()
    with _run(_GAME, "play", str(home() / "four.json")) as running:
        # Each begins once a pointing hand has come to rest: the first game's, and then the nudge's.
        moving, game = _share_of_a_core(running.pid, after=7), megabytes(running.pid)
        settled = _share_of_a_core(running.pid, after=10)
        running.kill()
    print(
        f"a four-seat table: {moving:.2f}% with the sea moving, {settled:.2f}% settled, bare {bare_cpu:.2f}%"
    )
    print(f"memory there: {game:.0f} MB, bare {bare:.0f} MB, {game / bare:.2f}x")


def _share_of_a_core(pid: int, *, after: float) -> float:
    """In percent, over ten seconds."""
    time.sleep(after)
    before = _cpu_seconds(pid)
    time.sleep(10)
    if not megabytes(pid):
        sys.exit(_ENDED)
    return (_cpu_seconds(pid) - before) * 10


def _run(code: str, *arguments: str) -> subprocess.Popen[bytes]:
    (home() / "settings.json").write_text('{"window": [1280, 800]}')
    env = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode, as pygame's has
    return subprocess.Popen([sys.executable, "-c", code, *arguments], env=env)


def _cpu_seconds(pid: int) -> float:
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def printing() -> None:
    """500 sets of two words each, with the defaults."""
    home().mkdir(exist_ok=True)
    (words := home() / "words.csv").write_text("".join(f"word {n},Wort {n}\n" for n in range(500)))
    command = [sys.executable, "-m", "gofish", "deck"]
    subprocess.run([*command, "add", words], check=True, capture_output=True)
    began = time.monotonic()
    process = subprocess.Popen([*command, "print", "words", pdf := home() / "words.pdf"])
    _pid, status, usage = os.wait4(process.pid, 0)
    assert status == 0, _ENDED
    took, size = time.monotonic() - began, pdf.stat().st_size / 1e6
    print(
        f"Printing 500 sets: {took:.1f} s, {usage.ru_maxrss / 1024:.0f} MB of memory, a file of {size:.0f} MB"
    )
