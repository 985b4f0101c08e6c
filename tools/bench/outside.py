"""Measured from outside, on the real command."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from gofish._match.deals import new_deal
from gofish._match.presets import next_lineup
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import AVATARS, Level, Seat
from gofish._settings import Settings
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
_GAME = "import runpy; runpy.run_module('gofish', run_name='__main__')"
# Each of these ends the process once its first frame is up.
_BARE_START = _BARE.replace("while True:", "import os; os._exit(0)\nwhile True:")
_GAME_START = f"""
import gc, os
gc.disable()  # as the game does before these imports
from gofish._ui.launch import prepare
prepare()
from gofish._ui.system.sdl import WindowHandle
update = WindowHandle.update
WindowHandle.update = lambda *patches: (update(*patches), os._exit(0))
{_GAME}
"""


def deal(seats: int) -> SavedGame:
    players = (Seat(f"Player {n}", Level.EXPERT if n else None, AVATARS[n]) for n in range(seats))
    return new_deal(next_lineup(Settings(seats=tuple(players))))


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def start() -> None:
    times: dict[str, list[float]] = {_BARE_START: [], _GAME_START: []}
    for _ in range(21):
        for code, taken in times.items():
            began = time.perf_counter()
            _run(code).wait()
            taken.append(time.perf_counter() - began)
    bare, game = (median(taken) * 1000 for taken in times.values())
    print(f"start to first frame: {game:.0f} ms, bare {bare:.0f} ms, {game / bare:.2f}x")


def waiting() -> None:
    (home() / "four.json").write_text(dumps(deal(4)), encoding="utf-8")
    found = []
    for command in ([_BARE], [_GAME, "play", str(home() / "four.json")]):
        with _run(*command) as running:
            time.sleep(7)  # for the first game's pointing hand to come to rest
            before = _cpu_seconds(running.pid)
            time.sleep(10)
            found.append(((_cpu_seconds(running.pid) - before) * 10, megabytes(running.pid)))
            running.kill()
    (bare_cpu, bare), (cpu, game) = found
    print(f"waiting at a four-seat table: {cpu:.2f}% of a core, bare {bare_cpu:.2f}%")
    print(f"memory there: {game:.0f} MB, bare {bare:.0f} MB, {game / bare:.2f}x")


def _run(code: str, *arguments: str) -> subprocess.Popen[bytes]:
    (home() / "settings.json").write_text('{"window": [1280, 800]}')
    env = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode, as pygame's has
    return subprocess.Popen([sys.executable, "-c", code, *arguments], env=env)


def _cpu_seconds(pid: int) -> float:
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )
