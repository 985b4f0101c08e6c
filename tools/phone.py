"""A phone with no browser, for the tests and the benchmark. It sends the page's messages on a socket."""

import json
import select
from typing import Any
from urllib.parse import urlsplit

import websocket

Json = dict[str, Any]


class Phone:
    def __init__(self, link: str, **hello: str) -> None:
        """`link` is what the QR code holds."""
        parts = urlsplit(link)
        self.socket = websocket.create_connection(
            f"ws://{parts.netloc}/socket",
            origin=f"http://{parts.netloc}",
            timeout=10,
            http_no_proxy=[parts.hostname],
        )
        self.heard: list[Json] = []
        self.is_open = True
        self.send("hello", **{"key": parts.fragment, "code": "", "secret": "", "language": "en", **hello})

    @property
    def last(self) -> Json:
        self.receive()
        return self.heard[-1] if self.heard else {}

    @property
    def secret(self) -> str:
        return str(next(message["secret"] for message in self.heard if message["type"] == "seated"))

    def send(self, kind: str, **facts: object) -> None:
        self.socket.send(json.dumps({"type": kind, **facts}))

    def move(self, kind: str, **facts: object) -> None:
        self.send(kind, **{"deal": self.last["deal"], "at": self.last["at"], **facts})

    def ask(self, choice: int = 0) -> None:
        ranks = [group["rank"] for group in self.last["hand"]]
        targets = [number for number, seat in enumerate(self.last["seats"]) if seat["askable"]]
        self.move("ask", target=targets[choice // len(ranks) % len(targets)], rank=ranks[choice % len(ranks)])

    def receive(self, wait: float = 0) -> None:
        while self.is_open and select.select([self.socket.sock], [], [], wait)[0]:  # type: ignore[type-var]
            try:
                text = self.socket.recv()
            except (websocket.WebSocketException, OSError):
                text = ""
            self.is_open, wait = bool(text), 0
            if text and (message := json.loads(text))["type"] != "pong":
                self.heard.append(message)

    def close(self) -> None:
        self.socket.shutdown()  # type: ignore[no-untyped-call]
        self.is_open = False
