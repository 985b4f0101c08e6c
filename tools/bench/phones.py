"""Five phones in Chromium, against the real command on loopback. It needs the `dev` extra."""

import json
import os
import random
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import product
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from gofish._rules.seats import AVATARS, Seat
from gofish._storage.folder import home
from gofish._storage.game_file import dumps
from tools.bench.inside import spread
from tools.bench.outside import deal
from tools.driver import TAUGHT
from tools.phone import Phone

_TAPS = 200
_JUNK = 200
_WINDOWS = ((1280, 800), (3840, 2160))
_SEATS = tuple(Seat(f"Player {n}", None, AVATARS[n]) for n in range(5))
# Notes when each frame that drew ended, how long it took, and whether it was the first of an ask.
_GAME = """
import runpy, sys, time
from gofish import Asked
from gofish._controller.viewer import Viewer
from gofish._ui.launch import prepare
prepare()
from gofish._ui.app import App
log, asks, advance, step = open(sys.argv.pop(1), "w", buffering=1), [], Viewer.advance, App.step
def noting(viewer):
    asks.append(isinstance(event := advance(viewer), Asked))
    return event
def timed(app, seconds):
    began = time.time()
    if drew := step(app, seconds):
        print(time.time(), time.time() - began, int(any(asks)), file=log)
        asks.clear()
    return drew
Viewer.advance, App.step = noting, timed
runpy.run_module("gofish", run_name="__main__")
"""
_TAP = """choice => {
    const pick = (all) => all[choice % all.length];
    const ranks = document.querySelectorAll('#hand [aria-disabled="false"]');
    if (!ranks.length) return null;
    pick(ranks).click();
    const when = Date.now();
    pick(document.querySelectorAll('#opponents [aria-disabled="false"]')).click();
    return when / 1000;
}"""
_WAKE = """async () => {
    const show = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
    show(true);
    await new Promise((done) => setTimeout(done, 1500));
    const usual = Response.prototype.json, began = performance.now();
    await new Promise((done) => {
        Response.prototype.json = async function () {
            const reply = await usual.call(this);
            if (JSON.stringify(reply).includes('"table"')) done();
            return reply;
        };
        show(false);
    });
    Response.prototype.json = usual;
    return (performance.now() - began) / 1000;
}"""


def phones() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
        )
        _taps(browser)
    _frames()


def _taps(browser: Browser) -> None:
    rng, delays = random.Random(1), list[float]()
    while len(delays) < _TAPS:
        with _table("instant") as link, _pages(browser, link) as pages:
            taps, is_first = list[float](), not delays
            if is_first:
                size = pages[0].evaluate(
                    "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
                )
                print(f"a phone's first load, up to its hand: {size / 1000:.0f} KB")
                print(
                    f"back in the seat after waking: {spread([page.evaluate(_WAKE) for page in pages * 3])}"
                )
            while not pages[0].locator("#result").is_visible():
                # One tap in four comes after the table has slowed to its resting rate.
                time.sleep(1.2 + rng.random() / 10 if len(taps) % 4 == 0 else 0.15 + rng.random() / 20)
                taps += [when for page in pages if (when := page.evaluate(_TAP, rng.randrange(999)))]
            firsts = [ended for ended, _took, is_ask in _noted() if is_ask]
            delays += [first - tap for tap, first in zip(taps, firsts, strict=True)]
    print(f"from a tap to the table's first frame of it: {spread(delays)}")


def _frames() -> None:
    """With bare requests for phones: five browsers would take the cores that real phones leave alone."""
    for window, junk_count in product(_WINDOWS, (0, _JUNK)):
        found: list[float] = []
        for _deal in range(4):
            with _table("normal", window) as link:
                phones = [Phone(link) for _seat in _SEATS]
                for seat, phone in zip(_SEATS, phones, strict=True):
                    while not phone.last:
                        time.sleep(0.01)
                    phone.take(seat.name)
                while not phones[0].last.get("hand"):
                    time.sleep(0.005)
                began = time.time()
                junk = [_junk(urlsplit(link).port or 0, number) for number in range(junk_count)]
                time.sleep(max(0, began + 2 - time.time()))
                found += [took for ended, took, _is_ask in _noted() if began < ended - took]
                for connection in junk:
                    connection.close()
        print(f"frame in the deal to five phones at {window}, {junk_count} junk connections: {spread(found)}")


def _junk(port: int, number: int) -> socket.socket:
    """Silent, not HTTP, or for another host."""
    connection = socket.create_connection(("127.0.0.1", port), 5)
    with suppress(OSError):
        connection.send(
            (b"", b"\x16\x03junk\r\n\r\n", b"GET / HTTP/1.1\r\nHost: elsewhere\r\n\r\n")[number % 3]
        )
    return connection


@contextmanager
def _table(speed: str, window: tuple[int, int] = (1280, 800)) -> Iterator[str]:
    """Gives what the QR code holds."""
    shutil.rmtree(home())
    home().mkdir()
    settings = {"window": window, "style": {"speed": speed, "voice": False}, "lessons_seen": TAUGHT}
    (home() / "settings.json").write_text(json.dumps(settings))
    (file := home() / "game.json").write_text(dumps(replace(deal(5), seats=_SEATS)), encoding="utf-8")
    command = [sys.executable, "-c", _GAME, str(home() / "frames"), "play", str(file), "--phones"]
    with subprocess.Popen(command, env=os.environ | {"GOFISH_LISTEN": "127.0.0.1"}) as game:
        try:
            while not (home() / "phones.json").exists():
                time.sleep(0.1)
            stored = json.loads((home() / "phones.json").read_bytes())
            yield f"http://127.0.0.1:{stored['port']}/#{stored['key']}"
        finally:
            game.kill()


@contextmanager
def _pages(browser: Browser, link: str) -> Iterator[list[Page]]:
    pages = [browser.new_page(viewport={"width": 390, "height": 844}) for _seat in _SEATS]
    for page, seat in zip(pages, _SEATS, strict=True):
        page.goto(link)
        page.get_by_role("button", name=seat.name).click()
    pages[0].locator("#hand button").first.wait_for()
    yield pages
    for page in pages:
        page.close()


def _noted() -> list[list[float]]:
    return [list(map(float, line.split())) for line in (home() / "frames").read_text().splitlines()]
