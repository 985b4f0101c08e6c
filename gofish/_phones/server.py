"""The page and its sockets, on one thread of their own. It knows nothing of the game.

Only the main loop touches the match: messages come to it through `inbox`, and go out through `send`.
"""

import asyncio
import gzip
import logging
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

from aiohttp import WSCloseCode, WSMsgType, web

from gofish._phones.messages import LONGEST, Message, Ping, read_message

MOST_CONNECTIONS = 96  # five phones loading the page at once use about 35
MOST_MESSAGES = 30  # a second, from one phone
_SILENCE = 5.0  # seconds; a phone pings every two
_STRANGERS_TIME = 15.0  # seconds that a connection may stay without showing a key
_BETWEEN_ACCEPTS = 0.003  # seconds, so that a flood leaves the window its share of the interpreter
_SWITCH_INTERVAL = 0.0003  # seconds that the window may wait for this thread; Python's usual 5 ms is a frame
_INBOX = 500
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PONG = '{"type":"pong"}'


class Address(NamedTuple):
    host: str
    port: int = 0  # 0 leaves it to the game

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == 80 else f"{host}:{self.port}"  # as a browser writes it in Host


@dataclass
class _Phone:
    socket: web.WebSocketResponse
    transport: asyncio.BaseTransport
    outbox: deque[str | None] = field(default_factory=lambda: deque(maxlen=8))  # None closes it
    has_mail: asyncio.Event = field(default_factory=asyncio.Event)


class Server:
    """Raises OSError if it cannot listen there. `wake` is set whenever the inbox has something."""

    def __init__(self, address: Address, files: dict[str, tuple[bytes, str]], wake: threading.Event) -> None:
        family, _kind, _protocol, _name, place = socket.getaddrinfo(
            address.host, address.port, type=socket.SOCK_STREAM
        )[0]
        self._socket = socket.create_server(place[:2], family=family, backlog=256)
        self._socket.setblocking(False)
        self.address = address._replace(port=self._socket.getsockname()[1])
        self.inbox: deque[tuple[int, Message | None]] = deque()  # by connection; None says that it has gone
        self._files, self._wake, self._numbers = files, wake, count()
        self._phones: dict[int, _Phone] = {}
        self._strangers: dict[asyncio.BaseTransport, float] = {}  # when each came, the oldest first
        self._trusted: set[asyncio.BaseTransport] = set()
        policy = f"{_POLICY}; connect-src 'self' ws://{self.address}"
        self._headers = {
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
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

    def send(self, number: int, text: str | None) -> None:
        """None closes the connection, after whatever is on its way."""
        self._loop.call_soon_threadsafe(self._post, number, text)

    def trust(self, number: int) -> None:
        """It has shown a key, so it is never dropped to make room."""
        self._loop.call_soon_threadsafe(self._trust, number)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self._loop.close()
        sys.setswitchinterval(self._usual_interval)

    async def _serve(self) -> None:
        quiet = logging.getLogger("gofish.phones")
        quiet.disabled = True  # a stranger's junk is no news, and could fill a terminal
        handler = web.Server(
            self._handle, access_log=None, logger=quiet, max_line_size=2048, max_field_size=4096
        )
        chores = [asyncio.create_task(self._accept(handler)), asyncio.create_task(self._sweep())]
        await self._stopping.wait()
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        self._socket.close()
        for transport in (*self._strangers, *self._trusted):
            _drop(transport)
        await asyncio.sleep(0)
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _accept(self, handler: web.Server) -> None:
        while True:
            with suppress(OSError):
                connection, _peer = await self._loop.sock_accept(self._socket)
                if self._make_room():
                    transport, _protocol = await self._loop.connect_accepted_socket(handler, connection)
                    self._strangers[transport] = time.monotonic()
                else:
                    connection.close()
            await asyncio.sleep(_BETWEEN_ACCEPTS if len(self._strangers) > MOST_CONNECTIONS // 2 else 0.0005)

    def _make_room(self) -> bool:
        """At the limit the oldest stranger goes, so that idle junk cannot keep a waking phone out."""
        if len(self._strangers) + len(self._trusted) >= MOST_CONNECTIONS:
            if not self._strangers:
                return False
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            _drop(oldest)
        return True

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(1)
            for transport, since in list(self._strangers.items()):
                if transport.is_closing() or time.monotonic() > since + _STRANGERS_TIME:
                    del self._strangers[transport]
                    _drop(transport)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        # Another Host is a name made to point here, and another Origin is some other site's page.
        ours, origin = f"http://{self.address}", request.headers.get("Origin")
        if request.headers.get("Host", "").lower() != str(self.address) or origin not in (None, ours):
            return self._refuse(403)
        if request.method not in ("GET", "HEAD") or request.can_read_body:
            return self._refuse(405)
        if request.path == "/socket":
            return await self._talk(request) if origin else self._refuse(403)
        if request.path not in self._files:
            return self._refuse(404)
        body, kind = self._files[request.path]
        is_packed = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=packed(body) if is_packed else body,
            content_type=kind,
            charset="utf-8" if kind.startswith("text/") else None,
            headers=self._headers | ({"Content-Encoding": "gzip"} if is_packed else {}),
        )

    def _refuse(self, status: int) -> web.Response:
        response = web.Response(status=status, headers=self._headers)
        response.force_close()
        return response

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        ws = web.WebSocketResponse(max_msg_size=LONGEST, receive_timeout=_SILENCE, timeout=1, compress=False)
        if not ws.can_prepare(request).ok or (transport := request.transport) is None:
            return self._refuse(400)
        await ws.prepare(request)
        number, phone = next(self._numbers), _Phone(ws, transport)
        self._phones[number] = phone
        writing = asyncio.create_task(self._write(phone))
        try:
            with suppress(TimeoutError):
                await self._read(number, phone)
        finally:
            writing.cancel()
            del self._phones[number]
            self._trusted.discard(transport)
            self._tell(number, None)
            transport.close()
        return ws

    async def _read(self, number: int, phone: _Phone) -> None:
        times: deque[float] = deque(maxlen=MOST_MESSAGES)
        async for frame in phone.socket:
            now = time.monotonic()
            if (len(times) == MOST_MESSAGES and now < times[0] + 1) or len(self.inbox) > _INBOX:
                await phone.socket.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            times.append(now)
            message = read_message(frame.data) if frame.type is WSMsgType.TEXT else None
            if isinstance(message, Ping):
                self._post(number, _PONG)
            elif message is not None:
                self._tell(number, message)

    async def _write(self, phone: _Phone) -> None:
        """Each message is the whole view, so a phone too slow to take them all loses nothing by it."""
        with suppress(ConnectionError):
            while await phone.has_mail.wait():
                phone.has_mail.clear()
                while phone.outbox:
                    text = phone.outbox.popleft()
                    await (phone.socket.close() if text is None else phone.socket.send_str(text))

    def _post(self, number: int, text: str | None) -> None:
        if (phone := self._phones.get(number)) and not (text is _PONG and phone.outbox):
            phone.outbox.append(text)
            phone.has_mail.set()

    def _trust(self, number: int) -> None:
        if phone := self._phones.get(number):
            self._strangers.pop(phone.transport, None)
            self._trusted.add(phone.transport)

    def _tell(self, number: int, message: Message | None) -> None:
        self.inbox.append((number, message))
        self._wake.set()


@cache
def packed(body: bytes) -> bytes:
    return gzip.compress(body, 6)


def _drop(transport: asyncio.BaseTransport) -> None:
    if isinstance(transport, asyncio.WriteTransport):
        transport.abort()
