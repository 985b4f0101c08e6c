"""Real browsers against the real command, on loopback. Run them with: python3 play.py --test -m browser"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gofish._storage.game_file import dumps, read_game
from tools.driver import TAUGHT

AXE = Path(__file__).parents[2] / ".ci" / "node_modules" / "axe-core" / "axe.min.js"
# Under a name other than localhost the page is no secure context, as on a real network.
HOST = "table.test"
SPILLING = """[...document.querySelectorAll("b, p, h2, li, button, #own, #table, .counts span")]
    .filter((each) => !each.closest(".unseen, #hand, #log, #fishing") && !each.matches(".pointed"))
    .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.outerHTML.slice(0, 200))"""
# Words and sums that lie on two lines, or reach outside the screen or whatever clips them.
BROKEN = r"""() => {
    const [walker, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
        const [text, parent] = [walker.currentNode, walker.currentNode.parentElement];
        if (parent.closest(".unseen, #log") || !parent.checkVisibility({visibilityProperty: true}))
            continue;
        const frame = parent.closest(".card, .mini, .mark, .token, button, li, p") ?? document.body;
        const {left, right} = frame.getBoundingClientRect();
        for (const word of text.data.matchAll(/[^ -]+/g)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const boxes = [...range.getClientRects()].filter((box) => box.width);
            const isSplit = boxes.some((box) => Math.abs(box.bottom - boxes[0].bottom) > boxes[0].height / 2);
            const isCut = boxes.some((box) => box.left < Math.max(0, left) - 1
                || box.right > Math.min(innerWidth, right) + 1);
            if (isSplit || isCut) found.push(word[0]);
        }
    }
    return found;
}"""
GAME = """
import os, runpy, socket, sys, threading, time
look_up = socket.getaddrinfo
socket.getaddrinfo = lambda host, *more, **named: look_up("127.0.0.1", *more, **named)
def press_keys():
    for name in sys.stdin:
        import gc, pygame
        if name.startswith("K_"):
            key = getattr(pygame, name.strip())
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode="", scancode=0))
            continue
        # The first frame's title is soon replaced, so a button is pressed until its screen has gone.
        was_there = False
        while True:
            tops = [each for each in gc.get_objects() if "Screen" in type(each).__name__
                    and getattr(each, "is_on_top", False)]
            found = [each for top in tops for each in top.widgets() if each.id == name.strip()]
            if was_there and not found:
                break
            was_there |= bool(found)
            for each in found:
                each.action()
            time.sleep(0.5)
threading.Thread(target=press_keys, daemon=True).start()
import gofish._phones.holders
gofish._phones.holders.SETTLES_IN = 0.3
runpy.run_module("gofish", run_name="__main__")
"""


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")
    return found


@pytest.fixture(scope="session")
def browser():
    program = need(
        next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None),
        "Chromium on the PATH",
    )
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
        yield playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server", "--disable-quic"]
        )


class Evening:
    """One folder, the game running in it, and the family's phones."""

    def __init__(self, browser, home):
        self.browser, self.home, self.process = browser, home, None
        self.contexts, self.errors = [], []

    def start(self, saved, speed="instant", *, settings=(), presses=("phones",), **style):
        """With no game, it starts at the title, and those buttons are pressed at the computer."""
        self.home.mkdir(exist_ok=True)
        usual = {
            "window": [800, 600],
            "style": {"speed": speed, "voice": False, **style},
            "lessons_seen": TAUGHT,
        }
        if saved:
            (self.home / "settings.json").write_text(json.dumps(usual | dict(settings)))
            (file := self.home.parent / "game.json").write_text(dumps(saved), encoding="utf-8")
            self.run("play", str(file), "--phones")
        else:
            self.run()
            for name in presses:
                self.press(name)
        deadline = time.monotonic() + 60
        while not (self.home / "phones.json").exists():
            assert self.process.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        stored = json.loads((self.home / "phones.json").read_bytes())
        self.address = f"http://{HOST}:{stored['port']}/"
        self.link = f"{self.address}#{stored['key']}"

    def run(self, *arguments):
        environment = os.environ | {"GOFISH_LISTEN": HOST}
        self.process = subprocess.Popen(
            [sys.executable, "-c", GAME, *arguments], env=environment, stdin=subprocess.PIPE, text=True
        )

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.process = None

    def press(self, key):
        print(key, file=self.process.stdin, flush=True)

    @property
    def saved(self):
        return read_game(self.home / "current.json")

    def phone(self, name=None, size=(360, 700), link=None, locale="en-GB", *, context=None, prepare=None):
        context = context or self.browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=True,
            is_mobile=True,
            locale=locale,
        )
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text)
        )
        # As on a Safari in which they hang.
        page.add_init_script("window.WebSocket = class {}")
        if prepare:
            prepare(page)
        page.goto(link or self.link)
        if name:
            page.get_by_role("button", name=name).tap()
            page.locator("#faces").wait_for(state="hidden")
        return page


@pytest.fixture
def evening(browser, home):
    yield (evening := Evening(browser, home))
    evening.kill()
    for context in evening.contexts:
        context.close()
    assert evening.errors == [] and not (home / "error.log").exists()


@pytest.fixture
def audit():
    """Fails on anything that axe-core finds, and on any button that is small or off the screen."""
    axe = need(AXE.exists() and AXE.read_text(encoding="utf-8"), "axe-core: npm install --prefix .ci")

    def audit(page):
        page.evaluate(axe)
        found = page.evaluate("axe.run()")["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []
        width, height = page.viewport_size.values()
        for button in page.get_by_role("button").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44, button.aria_snapshot()
            assert 0 <= box["x"] <= width - box["width"] + 0.5, button.aria_snapshot()
            scrolls = button.evaluate("button => button.matches('.sheet :not(.go *)')")
            assert scrolls or 0 <= box["y"] <= height - box["height"] + 0.5, button.aria_snapshot()
        assert page.evaluate(SPILLING) == [] and page.evaluate(BROKEN) == []

    return audit
