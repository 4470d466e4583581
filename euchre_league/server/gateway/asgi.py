"""ASGI's messages: reading a request, and sending an answer."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import IO, Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from euchre_league.server.middleware.body_size import largest_body
from euchre_league.server.outage import RETRY_SECONDS

# An upload is given up after this long with no byte, or this far behind the slowest rate.
STALL_SECONDS = 20
SLOWEST_BYTES_A_SECOND = 500

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[str, str]]


class GatewayError(Exception):
    """A refusal made before Django, and so in English."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        title = HTTPStatus(status).phrase
        self.status = status
        self.problem = {"status": status, "code": code, "title": title, "detail": detail}


def environ_of(scope: Message) -> WSGIEnvironment:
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


async def receive_body(environ: WSGIEnvironment, receive: Receive, body: IO[bytes]) -> None:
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


async def wait_for_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def refuse(error: GatewayError, send: Send) -> None:
    headers = [("Content-Type", "application/problem+json"), ("Connection", "close")]
    if error.status in (429, 503):
        headers.append(("Retry-After", str(RETRY_SECONDS)))
    await send_head(send, error.status, headers)
    await send_body(send, json.dumps(error.problem).encode())


async def send_head(send: Send, status: int, headers: Headers) -> None:
    # Django puts a space before each cookie.
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})


async def send_body(send: Send, piece: bytes, more: bool = False) -> None:
    await send({"type": "http.response.body", "body": piece, "more_body": more})
