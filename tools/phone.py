"""A phone with no browser, for the tests and the benchmark. It makes the page's requests."""

import json
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import chain
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]


def post(address: str, path: str, body: str | bytes = "") -> tuple[int, Any]:
    """The status, and the reply if there is one."""
    with closing(HTTPConnection(address, timeout=10)) as connection:
        connection.request("POST", path, body, {"Origin": f"http://{address}"})
        response = connection.getresponse()
        return response.status, json.loads(response.read() or "null")


class Phone:
    def __init__(self, link: str, **hello: object) -> None:
        """`link` is what the QR code holds."""
        parts = urlsplit(link)
        self.address, self.is_open = parts.netloc, True
        self.heard: list[Json] = []
        usual = {"key": parts.fragment, "code": "", "secret": "", "inherited": False, "language": "en"}
        self.token = post(self.address, "/hello", json.dumps({"type": "hello", **usual, **hello}))[1]
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def last(self) -> Json:
        return next((message for message in self.heard[::-1] if message["type"] != "seated"), {})

    @property
    def secret(self) -> str:
        return str(next(message["secret"] for message in self.heard[::-1] if message["type"] == "seated"))

    @property
    def controls(self) -> dict[str, Json]:
        """By label."""
        return {each["label"]: each for each in chain(*self.last.get("controls", {}).values())}

    def say(self, body: str | bytes) -> int:
        return post(self.address, f"/say/{self.token}", body)[0]

    def send(self, kind: str, **facts: object) -> None:
        self.say(json.dumps({"type": kind, **facts}))

    def take(self, name: str) -> None:
        self.send("take", who=next(seat["who"] for seat in self.last["seats"] if seat["name"] == name))

    def choose(self, label: str) -> None:
        self.send("choose", deal=self.last["deal"], id=self.controls[label]["id"])

    def move(self, kind: str, **facts: object) -> None:
        self.send(kind, **{"deal": self.last["deal"], "at": self.last["at"], **facts})

    def ask(self, choice: int = 0) -> None:
        ranks = [group["rank"] for group in self.last["hand"]]
        targets = [number for number, seat in enumerate(self.last["seats"]) if seat["askable"]]
        self.move("ask", target=targets[choice // len(ranks) % len(targets)], rank=ranks[choice % len(ranks)])

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            with suppress(OSError, HTTPException):
                post(self.address, f"/bye/{self.token}")

    def _listen(self) -> None:
        with suppress(OSError, HTTPException):
            while self.is_open and (reply := post(self.address, f"/listen/{self.token}"))[0] == 200:
                self.heard += reply[1]
        self.is_open = False
