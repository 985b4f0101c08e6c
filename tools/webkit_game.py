"""Plays a whole game on the phones' page in WebKitGTK, which has Safari's engine. It is for Linux.

apt install webkit2gtk-driver xvfb
xvfb-run -a python -m tools.webkit_game [PICTURE.png]
"""

import base64
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from gofish._controller.commands import Phase
from gofish._family.settings import Speed, Style
from tools.driver import TAUGHT, Driver

_LONGEST = 180  # seconds
_TASKS = (
    "#ready:not([hidden], .arriving) .go button",
    "#table:not([hidden]) #opponents .target button",
    "#table:not([hidden]) #hand [aria-disabled=false]",
)


class Browser:
    """As much of WebDriver as a game needs."""

    def __init__(self, port: int) -> None:
        self._port, self._path = port, "/session"
        self._path += "/" + self.call("", {"capabilities": {}})["sessionId"]

    def call(self, path: str, body: object = None, method: str = "") -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=60)) as connection:
            sent = None if body is None else json.dumps(body)
            connection.request(method or ("POST" if sent else "GET"), self._path + path, sent)
            return json.load(connection.getresponse())["value"]

    def act(self, selector: str, deed: str = "click", *, choice: int = 0, **facts: str) -> bool:
        """False if nothing matches."""
        if found := self.call("/elements", {"using": "css selector", "value": selector}):
            (element,) = found[choice % len(found)].values()
            self.call(f"/element/{element}/{deed}", facts)
        return bool(found)


@contextmanager
def webkit() -> Iterator[Browser]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", f"--port={port}"]) as process:
        try:
            time.sleep(1)
            yield (browser := Browser(port))
            browser.call("", method="DELETE")
        finally:
            process.terminate()


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", GOFISH_LISTEN="127.0.0.1")
    with tempfile.TemporaryDirectory() as home, webkit() as browser:
        game = Driver(Path(home), style=Style(Speed.INSTANT), lessons_seen=TAUGHT, language="en")
        game.choose("Play on phones")
        room, controller = game.app.navigator.room, game.app.controller
        assert room
        while not room.lobby.link:
            game.step()
        browser.call("/url", {"url": room.lobby.link})
        deadline, taps = time.monotonic() + _LONGEST, 0
        while not browser.act("#result:not([hidden]) h2") and time.monotonic() < deadline:
            game.wait(0.5)
            if browser.act("#faces:not([hidden], .arriving) #name", "value", text="Ann\ue007"):
                time.sleep(0.5)
            taps += any(browser.act(task, choice=taps // 2) for task in _TASKS)
        if sys.argv[1:]:
            Path(sys.argv[1]).write_bytes(base64.b64decode(browser.call("/screenshot")))
        is_over = controller.phase is Phase.OVER
        print(f"The game {'was played to its results' if is_over else 'stalled'}, after {taps} taps.")
        game.close()
    return int(not is_over)


if __name__ == "__main__":
    sys.exit(main())
