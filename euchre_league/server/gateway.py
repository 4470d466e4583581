"""Between Granian and Django: request bodies, turns, and whole responses.

Granian hands a request over as soon as its headers arrive, so a phone that loses the Wi-Fi in
mid-request would keep a place in Django for as long as it is gone.
"""

import json
import threading
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

# More than a few threads only queue for the interpreter, each making the others late.
AT_ONCE = 6
KEPT_IN_MEMORY = 256 * 1024


class BodyError(Exception):
    def __init__(self, status: int, code: str, detail: str) -> None:
        self.problem = {"status": status, "code": code, "detail": detail}


class Gateway:
    def __init__(self, application: WSGIApplication) -> None:
        self.application = application
        self.turn = threading.Semaphore(AT_ONCE)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        declared = int(environ.get("CONTENT_LENGTH") or 0)
        chunked = "HTTP_TRANSFER_ENCODING" in environ
        # A body declared too large is left unread, for the view to refuse in its own words.
        if not chunked and not 0 < declared <= settings.LARGEST_BODY:
            return self.answer(environ, start_response)
        with SpooledTemporaryFile(KEPT_IN_MEMORY) as body:
            try:
                # Django reads a body with no Content-Length as empty.
                environ["CONTENT_LENGTH"] = str(_receive(environ["wsgi.input"], body, declared))
            except BodyError as error:
                return _refuse(error.problem, start_response)
            environ["wsgi.input"] = body
            return self.answer(environ, start_response)

    def answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with self.turn:
            response: Any = self.application(environ, start_response)
            if response.streaming:
                return response  # type: ignore[no-any-return]
            try:
                return [response.content]  # Granian sends a list whole, and streams anything else.
            finally:
                response.close()


def _receive(source: IO[bytes], body: IO[bytes], declared: int) -> int:
    size = 0
    while size <= settings.LARGEST_BODY and (part := source.read(KEPT_IN_MEMORY)):
        try:
            size += body.write(part)
        except OSError:
            raise BodyError(503, "unavailable", "The server's disk is full.") from None
    if size < declared:
        raise BodyError(400, "malformed", "The request was cut off. Send it again.")
    body.seek(0)
    return size


def _refuse(problem: dict[str, object], start_response: StartResponse) -> list[bytes]:
    start_response(f"{problem['status']} Refused", [("Content-Type", "application/problem+json")])
    return [json.dumps(problem).encode()]
