"""The web server for phones, on a thread of its own. It knows nothing of the game.

Everything is a plain HTTP request, since some Safaris hang on a WebSocket to a local address. A phone opens a
*line* (a session) with /hello, keeps one /listen waiting for news, and speaks with /say. A *stranger* is a
connection that has not yet served an admitted line.

Only the main loop touches the controller: messages come to it through `inbox`, and go out through `send`.
"""

import asyncio
import base64
import gzip
import hashlib
import json
import logging
import math
import re
import secrets
import socket
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import NamedTuple

from aiohttp import web

from gofish._phones.messages import LARGEST_PHOTO, LONGEST, Hello, Message, Photo, read_message

MOST_CONNECTIONS = 96  # five phones loading the page at once use about 35
MOST_LINES = 32
MOST_MESSAGES = 30  # per second, from one phone
_LISTEN_FOR = 2.0  # seconds, after which a phone is answered with no news, and asks again
_SILENCE = 5.0  # seconds with no request, after which a line is closed
_LAST_WORDS = 0.15  # seconds for a goodbye to go out
_STRANGERS_TIME = 15.0  # seconds that a connection may stay with no request on an admitted line
_BETWEEN_ACCEPTS = 0.003  # seconds, so that a flood leaves the window its share of the interpreter
_SWITCH_INTERVAL = 0.0003  # seconds that the window may wait for this thread; Python's usual 5 ms is a frame
_INBOX, _MOST_VIEWS, _WAITING_PHOTOS = 500, 8, 8
_POLICY = (
    "default-src 'none'; script-src 'self' {inline}; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; media-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Address(NamedTuple):
    host: str
    port: int = 0  # 0 lets the game choose a port

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == 80 else f"{host}:{self.port}"  # as a browser writes it in Host


@dataclass
class _Line:
    number: int
    heard_at: float
    is_admitted: bool = False
    outbox: list[tuple[str | None, bool]] = field(default_factory=list)  # each text, and if it is a view
    has_mail: asyncio.Event = field(default_factory=asyncio.Event)
    said_at: deque[float] = field(default_factory=lambda: deque(maxlen=MOST_MESSAGES))


class Server:
    """Raises OSError if it cannot listen there. `wake` is set whenever the inbox has something."""

    def __init__(self, address: Address, files: dict[str, tuple[bytes, str]], wake: threading.Event) -> None:
        family, _kind, _protocol, _name, place = socket.getaddrinfo(
            address.host, address.port, type=socket.SOCK_STREAM
        )[0]
        self._socket = socket.create_server(place[:2], family=family, backlog=256)
        self._socket.setblocking(False)
        self.address = address._replace(port=self._socket.getsockname()[1])
        # Each line's number and message, or None when that line has closed.
        self.inbox: deque[tuple[int, Message | Photo | None]] = deque()
        self.takes_photos = False
        self._files, self._wake, self._numbers = files, wake, count()
        self._lines: dict[str, _Line] = {}  # by token, the oldest first
        self._strangers: dict[asyncio.Transport, float] = {}  # when each came, the oldest first
        self._trusted: dict[asyncio.Transport, float] = {}  # when each last served an admitted line
        scripts = re.findall(rb"<script>(.*?)</script>", files["/"][0], re.DOTALL)
        hashes = (base64.b64encode(hashlib.sha256(script).digest()).decode() for script in scripts)
        self._headers = {
            "Content-Security-Policy": _POLICY.format(inline=" ".join(f"'sha256-{each}'" for each in hashes)),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",  # with no-referrer, a browser would not send the Origin
            "Cache-Control": "no-cache",
            "Server": "gofish",
        }
        self._usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[self._serve()], daemon=True
        )
        self._thread.start()

    def send(self, number: int, text: str | None, *, is_a_view: bool = False) -> None:
        """None closes the line, after whatever is on its way."""
        self._loop.call_soon_threadsafe(self._post, number, text, is_a_view)

    def trust(self, number: int) -> None:
        """Mark the line as admitted, so that it is never dropped to make room."""
        self._loop.call_soon_threadsafe(self._trust, number)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self._loop.close()
        sys.setswitchinterval(self._usual_interval)

    async def _serve(self) -> None:
        quiet = logging.getLogger("gofish.phones")
        quiet.disabled = True  # malformed requests are of no interest, and could flood the terminal
        handler = web.Server(
            self._handle, access_log=None, logger=quiet, max_line_size=2048, max_field_size=4096
        )
        chores = [asyncio.create_task(self._accept(handler)), asyncio.create_task(self._sweep())]
        await self._stopping.wait()
        if self._lines:
            await asyncio.sleep(_LAST_WORDS)
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        self._socket.close()
        for transport in (*self._strangers, *self._trusted):
            _cut_off(transport)
        await asyncio.sleep(0)
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _accept(self, handler: web.Server) -> None:
        while True:
            with suppress(Exception):  # whatever goes wrong with one connection, the next must be heard
                connection, _peer = await self._loop.sock_accept(self._socket)
                if self._make_room():
                    transport, _protocol = await self._loop.connect_accepted_socket(handler, connection)
                    self._strangers[transport] = time.monotonic()
                else:
                    connection.close()
            await asyncio.sleep(_BETWEEN_ACCEPTS if len(self._strangers) > MOST_CONNECTIONS // 2 else 0.0005)

    def _make_room(self) -> bool:
        """At the limit, drop the oldest stranger, so that idle connections cannot keep a phone out."""
        self._drop_the_idle()
        if len(self._strangers) + len(self._trusted) >= MOST_CONNECTIONS:
            if not self._strangers:
                return False
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            _cut_off(oldest)
        return True

    def _drop_the_idle(self) -> None:
        now = time.monotonic()
        for connections in (self._strangers, self._trusted):
            for transport, since in list(connections.items()):
                if transport.is_closing() or now > since + _STRANGERS_TIME:
                    del connections[transport]
                    _cut_off(transport)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(1)
            with suppress(Exception):  # lines must go on being closed, or a lost phone would keep its seat
                self._drop_the_idle()
            since = time.monotonic() - _SILENCE
            for token in [token for token, line in self._lines.items() if line.heard_at < since]:
                self._hang_up(token)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        # A different Host means DNS rebinding, and a different Origin means some other site's page.
        ours, origin = f"http://{self.address}", request.headers.get("Origin")
        if request.headers.get("Host", "").lower() != str(self.address) or origin not in (None, ours):
            return self._refuse(403)
        if request.method == "POST" and request.path.startswith(("/hello", "/listen/", "/say/", "/bye/")):
            return await self._talk(request) if origin else self._refuse(403)
        if request.method == "POST" and request.path.startswith("/photo/"):
            return await self._take_a_photo(request) if origin else self._refuse(403)
        if request.method not in ("GET", "HEAD") or request.can_read_body:
            return self._refuse(405)
        return self._file(request) if request.path in self._files else self._refuse(404)

    def _file(self, request: web.BaseRequest) -> web.Response:
        (body, kind), headers, status = self._files[request.path], dict(self._headers), 200
        if kind.startswith("video/"):
            # Safari plays a video only from a server that can send a part of it.
            with suppress(ValueError):
                if "Range" in request.headers and (part := range(len(body))[request.http_range]):
                    headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{len(body)}"
                    body, status = body[request.http_range], 206
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = packed(body), "gzip"
        charset = "utf-8" if kind.startswith("text/") else None
        return web.Response(status=status, body=body, content_type=kind, charset=charset, headers=headers)

    def _refuse(self, status: int) -> web.Response:
        response = web.Response(status=status, headers=self._headers)
        response.force_close()
        return response

    def _reply(self, text: str) -> web.Response:
        headers = self._headers | {"Cache-Control": "no-store"}
        return web.Response(text=text, content_type="application/json", headers=headers)

    async def _talk(self, request: web.BaseRequest) -> web.Response:
        verb, _slash, token = request.path[1:].partition("/")
        if request.can_read_body and (request.content_length or math.inf) > LONGEST:
            self._hang_up(token)
            return self._refuse(413)
        message = read_message((await request.read()).decode(errors="replace"))
        if verb == "hello":
            return self._open_line(message) if isinstance(message, Hello) else self._refuse(400)
        if (line := self._lines.get(token)) is None:
            return self._refuse(410)
        line.heard_at = now = time.monotonic()
        if line.is_admitted and (transport := request.transport):
            self._strangers.pop(transport, None)
            self._trusted[transport] = now
        if verb == "listen":
            return await self._listen(token, line)
        is_a_flood = len(line.said_at) == line.said_at.maxlen and now < line.said_at[0] + 1
        line.said_at.append(now)
        if verb == "bye" or is_a_flood or len(self.inbox) > _INBOX:
            self._hang_up(token)
            return self._refuse(200 if verb == "bye" else 429)
        if message is not None and not isinstance(message, Hello):
            self._tell(line.number, message)
        return self._reply("[]")

    async def _take_a_photo(self, request: web.BaseRequest) -> web.Response:
        line = self._lines.get(request.path.removeprefix("/photo/"))
        if not (self.takes_photos and line and line.is_admitted):
            return self._refuse(403)
        if not 0 < (request.content_length or 0) <= LARGEST_PHOTO:
            return self._refuse(413)
        if sum(isinstance(message, Photo) for _line, message in list(self.inbox)) >= _WAITING_PHOTOS:
            return self._refuse(429)
        if transport := request.transport:
            self._strangers.pop(transport, None)
            self._trusted[transport] = time.monotonic()
        self._tell(line.number, Photo(request.query.get("name", "")[:200], await request.read()))
        return self._reply("[]")

    def _open_line(self, hello: Hello) -> web.Response:
        """At the limit the oldest line that has not been admitted goes."""
        if len(self._lines) >= MOST_LINES:
            self._hang_up(next((token for token, line in self._lines.items() if not line.is_admitted), ""))
        if len(self._lines) >= MOST_LINES or len(self.inbox) > _INBOX:
            return self._refuse(503)
        token = secrets.token_urlsafe(16)
        self._lines[token] = line = _Line(next(self._numbers), time.monotonic())
        self._tell(line.number, hello)
        return self._reply(json.dumps(token))

    async def _listen(self, token: str, line: _Line) -> web.Response:
        with suppress(TimeoutError):
            await asyncio.wait_for(line.has_mail.wait(), _LISTEN_FOR)
        mail = [text for text, _is_a_view in line.outbox]
        line.outbox.clear()
        line.has_mail.clear()
        if None in mail:
            self._hang_up(token)
        return self._reply(f"[{','.join(filter(None, mail))}]")

    def _hang_up(self, token: str) -> None:
        if line := self._lines.pop(token, None):
            line.has_mail.set()
            self._tell(line.number, None)

    def _post(self, number: int, text: str | None, is_a_view: bool) -> None:
        for line in self._lines.values():
            if line.number == number:
                line.outbox.append((text, is_a_view))
                # Each view is whole, so a phone too slow to take them all loses nothing by missing one.
                if len(views := [each for each in line.outbox if each[1]]) > _MOST_VIEWS:
                    line.outbox.remove(views[0])
                line.has_mail.set()

    def _trust(self, number: int) -> None:
        for line in self._lines.values():
            line.is_admitted |= line.number == number

    def _tell(self, number: int, message: Message | Photo | None) -> None:
        self.inbox.append((number, message))
        self._wake.set()


def _cut_off(transport: asyncio.Transport) -> None:
    """Python 3.11 raises AttributeError for a transport that closed while it still had data to send."""
    with suppress(AttributeError):
        transport.abort()


@cache
def packed(body: bytes) -> bytes:
    return gzip.compress(body, 6)
