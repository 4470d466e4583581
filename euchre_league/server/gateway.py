"""An ASGI application that runs Django's WSGI one in a few threads.

A request waits here, holding no thread, while its body arrives and until its turn comes. Under
Granian's own WSGI, an upload that stalls holds a thread for good, and can't be timed out.
"""

import asyncio
import json
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from django.http import HttpResponseBase

from euchre_league.server.bodies import largest_body
from euchre_league.server.outage import RETRY_SECONDS
from euchre_league.server.request_queue import RequestQueue, queue_key

KEPT_IN_MEMORY = 256 * 1024
# An upload is given up after this long with no byte, or this far behind the slowest rate.
STALL_SECONDS = 20
SLOWEST_BYTES_A_SECOND = 500
# A long download holds a thread and a database connection for as long as its reader takes.
MOST_DOWNLOADS, MOST_DOWNLOADS_AN_ADDRESS = 24, 6

T = TypeVar("T")
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[str, str]]
Application = Callable[[WSGIEnvironment, Any], HttpResponseBase]


class GatewayError(Exception):
    """A refusal made before Django, and so in English."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        title = HTTPStatus(status).phrase
        self.status = status
        self.problem = {"status": status, "code": code, "title": title, "detail": detail}


class WSGICall:
    """One request's call of Django. Its methods must all run in the same thread."""

    status: int
    headers: Headers
    response: HttpResponseBase
    parts: Iterator[bytes]
    more = False

    def start(self, application: Application, environ: WSGIEnvironment) -> bytes:
        self.response = application(environ, self._start_response)
        self.parts = iter(self.response)
        return self.read()

    def read(self) -> bytes:
        """The next piece of the answer. Sets `more`, and closes the response after the last."""
        self.more, piece = False, bytearray()
        try:
            for part in self.parts:
                piece += part
                if self.response.streaming and len(piece) >= KEPT_IN_MEMORY:
                    self.more = True
                    break
        finally:
            if not self.more:
                self.response.close()
        return bytes(piece)

    def _start_response(self, status: str, headers: Headers) -> None:
        self.status, self.headers = int(status[:3]), headers


class Gateway:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.queue = RequestQueue()
        self.idle_threads: list[ThreadPoolExecutor] = []
        self.downloads: Counter[str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        with SpooledTemporaryFile(KEPT_IN_MEMORY) as body:
            try:
                await _receive_body(environ, receive, body)
                await self._answer(environ, receive, send)
            except GatewayError as error:
                await _refuse(error, send)

    async def _answer(self, environ: WSGIEnvironment, receive: Receive, send: Send) -> None:
        key, call, thread = queue_key(environ), WSGICall(), None
        try:
            async with self.queue.turn(key):
                # The thread that was used last, so that few database connections are opened.
                thread = self.idle_threads.pop() if self.idle_threads else ThreadPoolExecutor(1)
                piece = await _run(thread, call.start, self.application, environ)
            if call.more:

                async def next_piece() -> bytes:
                    async with self.queue.turn(key):
                        return await _run(thread, call.read)

                await self._stream(key.address, call, piece, next_piece, receive, send)
                return
        finally:
            if thread:
                if call.more:
                    thread.submit(call.response.close)
                self.idle_threads.append(thread)
        await _send_head(send, call.status, call.headers)
        await _send_body(send, piece)

    async def _stream(
        self,
        address: str,
        call: WSGICall,
        first: bytes,
        next_piece: Callable[[], Awaitable[bytes]],
        receive: Receive,
        send: Send,
    ) -> None:
        if address and self.downloads[address] >= MOST_DOWNLOADS_AN_ADDRESS:
            raise GatewayError(429, "rate_limited", "Let your other downloads finish first.")
        if self.downloads.total() >= MOST_DOWNLOADS:
            raise GatewayError(503, "unavailable", "Too many downloads are under way. Try again.")
        self.downloads[address] += 1
        disconnected = asyncio.ensure_future(_wait_for_disconnect(receive))
        try:
            await _send_head(send, call.status, call.headers)
            await _send_body(send, first, more=True)
            while call.more and not disconnected.done():
                piece = await next_piece()
                await _send_body(send, piece, more=call.more)
        finally:
            disconnected.cancel()
            self.downloads -= Counter([address])


def _run(thread: ThreadPoolExecutor, function: Callable[..., T], *args: object) -> Awaitable[T]:
    return asyncio.wrap_future(thread.submit(function, *args))


def _environ(scope: Message) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # It would pass for the header with a hyphen, which a proxy sets.
            continue
        name, value = raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
        if name not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            name = f"HTTP_{name}"
            if name in environ:
                value = environ[name] + ("; " if name == "HTTP_COOKIE" else ",") + value
        environ[name] = value
    return environ


async def _receive_body(environ: WSGIEnvironment, receive: Receive, body: IO[bytes]) -> None:
    environ["wsgi.input"] = body
    declared, most = int(environ.get("CONTENT_LENGTH") or 0), largest_body(environ)
    # A body declared too large is left unread, for Django to refuse in the reader's language.
    if "HTTP_TRANSFER_ENCODING" not in environ and not 0 < declared <= most:
        return
    clock = asyncio.get_running_loop().time
    started, size = clock(), 0
    message: Message = {"more_body": True}
    while message.get("more_body"):
        deadline = min(clock(), started + size / SLOWEST_BYTES_A_SECOND) + STALL_SECONDS
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise GatewayError(408, "timeout", "The request stalled. Send it again.") from None
        part = message.get("body", b"")
        size += len(part)
        if size > most:
            raise GatewayError(413, "too_large", f"A request may hold at most {most} bytes.")
        _write(part, body)
    if size < declared or message["type"] == "http.disconnect":
        raise GatewayError(400, "malformed", "The request was cut off. Send it again.")
    body.seek(0)
    environ["CONTENT_LENGTH"] = str(size)  # Django reads a body that has none as empty.


def _write(part: bytes, body: IO[bytes]) -> None:
    try:
        body.write(part)
        body.flush()
    except OSError:
        with suppress(OSError):  # Closing flushes again.
            body.close()
        raise GatewayError(503, "unavailable", "The server's disk is full.") from None


async def _wait_for_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _refuse(error: GatewayError, send: Send) -> None:
    headers = [("Content-Type", "application/problem+json"), ("Connection", "close")]
    if error.status in (429, 503):
        headers.append(("Retry-After", str(RETRY_SECONDS)))
    await _send_head(send, error.status, headers)
    await _send_body(send, json.dumps(error.problem).encode())


async def _send_head(send: Send, status: int, headers: Headers) -> None:
    # Django puts a space before each cookie.
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})


async def _send_body(send: Send, piece: bytes, more: bool = False) -> None:
    await send({"type": "http.response.body", "body": piece, "more_body": more})
