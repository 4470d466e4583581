"""Runs each request in a thread when its turn comes, and sends the answer."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import Any, TypeVar
from wsgiref.types import WSGIEnvironment

from django.http import HttpResponseBase

from euchre_league.server.gateway.asgi import (
    GatewayError,
    Headers,
    Message,
    Receive,
    Send,
    environ_of,
    receive_body,
    refuse,
    send_body,
    send_head,
    wait_for_disconnect,
)
from euchre_league.server.gateway.request_queue import RequestQueue, queue_key

KEPT_IN_MEMORY = 256 * 1024
# A download is made in pieces of that size or this time, and queues again for each.
SECONDS_A_PIECE = 0.25
# A long download holds a thread and a database connection for as long as its reader takes.
MOST_DOWNLOADS, MOST_DOWNLOADS_AN_ADDRESS = 24, 6

T = TypeVar("T")
Application = Callable[[WSGIEnvironment, Any], HttpResponseBase]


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
        # Only a download is timed. On a busy machine, reading this clock stalls every thread.
        until = time.thread_time() + SECONDS_A_PIECE if self.response.streaming else None
        try:
            for part in self.parts:
                piece += part
                if until and (len(piece) >= KEPT_IN_MEMORY or time.thread_time() > until):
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
        environ = environ_of(scope)
        with SpooledTemporaryFile(KEPT_IN_MEMORY) as body:
            try:
                await receive_body(environ, receive, body)
                await self._answer(environ, receive, send)
            except GatewayError as error:
                await refuse(error, send)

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
        await send_head(send, call.status, call.headers)
        await send_body(send, piece)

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
        disconnected = asyncio.ensure_future(wait_for_disconnect(receive))
        try:
            await send_head(send, call.status, call.headers)
            await send_body(send, first, more=True)
            while call.more and not disconnected.done():
                piece = await next_piece()
                await send_body(send, piece, more=call.more)
        finally:
            disconnected.cancel()
            self.downloads -= Counter([address])


def _run(thread: ThreadPoolExecutor, function: Callable[..., T], *args: object) -> Awaitable[T]:
    return asyncio.wrap_future(thread.submit(function, *args))
