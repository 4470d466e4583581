"""Between Granian and Django: request bodies, turns, and whole responses.

Granian hands a request over as soon as its headers arrive, so a phone that loses the Wi-Fi in
mid-request would keep a place in Django for as long as it is gone.
"""

import json
import threading
from collections.abc import Iterable
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from euchre_league.server.bodies import largest_body
from euchre_league.server.outage import RETRY_SECONDS

# More than a few threads only queue for the interpreter, each making the others late.
AT_ONCE = 6
KEPT_IN_MEMORY = 256 * 1024


class BodyError(Exception):
    def __init__(self, status: int, code: str, detail: str) -> None:
        title = HTTPStatus(status).phrase
        self.problem = {"status": status, "code": code, "title": title, "detail": detail}


class Gateway:
    def __init__(self, application: WSGIApplication) -> None:
        self.application = application
        self.turn = threading.Semaphore(AT_ONCE)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        declared = int(environ.get("CONTENT_LENGTH") or 0)
        chunked = "HTTP_TRANSFER_ENCODING" in environ
        most = largest_body(environ)
        # A body declared too large is left unread, for Django to refuse in the reader's language.
        if not chunked and not 0 < declared <= most:
            return self.answer(environ, start_response)
        with SpooledTemporaryFile(KEPT_IN_MEMORY) as body:
            try:
                size = _receive(environ["wsgi.input"], body, declared, most)
            except BodyError as error:
                return _refuse(error.problem, start_response)
            # Django reads a body with no Content-Length as empty.
            environ |= {"wsgi.input": body, "CONTENT_LENGTH": str(size)}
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


def _receive(source: IO[bytes], body: IO[bytes], declared: int, most: int) -> int:
    size = 0
    while part := source.read(KEPT_IN_MEMORY):
        if size + len(part) > most:
            raise BodyError(413, "too_large", f"A request may hold at most {most} bytes.")
        try:
            size += body.write(part)
            body.flush()
        except OSError:
            raise BodyError(503, "unavailable", "The server's disk is full.") from None
    if size < declared:
        raise BodyError(400, "malformed", "The request was cut off. Send it again.")
    body.seek(0)
    return size


def _refuse(problem: dict[str, object], start_response: StartResponse) -> list[bytes]:
    headers = [("Content-Type", "application/problem+json")]
    if problem["status"] == 503:
        headers.append(("Retry-After", str(RETRY_SECONDS)))
    start_response(f"{problem['status']} {problem['title']}", headers)
    return [json.dumps(problem).encode()]
