"""Counts every request's processor time and stored bytes against its address.

A new route is counted unless it is listed here.
"""

import time
from collections.abc import Callable, Iterator
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse

from api.exceptions import problem_response
from euchre_league.base import rate_limits
from euchre_league.base.exceptions import Problem, ProblemPages
from euchre_league.base.middleware.headers import View

READ_METHODS = ("GET", "HEAD", "OPTIONS")
# URL names. Reading these is never refused.
WATCHING = {
    "api:game",
    "api:night",
    "api:night_player",
    "api:night_players",
    "api:night_results",
    "api:night_round",
    "api:night_table",
    "events:board",
    "events:night",
    "events:result",
    "events:results",
    "events:seat",
    "events:table",
    "games:manifest",
    "games:offline",
    "games:record",
    "games:service_worker",
    "games:status",
    "games:table",
    "server:healthz",
}
# Writing to these is never refused.
RECORDING = {"api:hands", "games:record"}
# Writing to these is never refused for the time that it takes.
SCORING = RECORDING | {"api:hand", "api:insert"}
# A row's header, and its entries in indexes.
ROW_BYTES = 200


def is_unlimited(method: str, view_name: str) -> bool:
    return view_name in (WATCHING if method in READ_METHODS else SCORING)


class QuotaMiddleware:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        started, inserts = time.thread_time(), InsertCounter()
        with connection.execute_wrapper(inserts):
            response = self.get_response(request)
        if inserts.size:
            rate_limits.STORED.charge(request, inserts.size)
        if (rate := _time_allowance(request)) and response.status_code != 429:
            rate.charge_time(request, time.thread_time() - started)
            if isinstance(response, StreamingHttpResponse):
                response.streaming_content = _charged(iter(response), request, rate)
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        try:
            if rate := _time_allowance(request):
                rate.spend(request)
            if request.method not in READ_METHODS and _view_name(request) not in RECORDING:
                rate_limits.STORED.spend(request)
        except Problem as problem:
            if request.path_info.startswith("/api/"):
                return problem_response(problem)
            return ProblemPages(self.get_response).process_exception(request, problem)
        return None


class InsertCounter:
    """A wrapper for queries, which adds up roughly how many bytes they insert."""

    size = 0

    def __call__(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        result = execute(sql, params, many, context)
        if "INSERT " in sql:
            # SQLite has no count yet for a statement that returns its rows.
            rows = max(context["cursor"].rowcount, sql.count("), (") + 1)
            self.size += ROW_BYTES * rows + _size_of(params)
        return result


def _size_of(value: Any) -> int:
    if isinstance(value, list | tuple):  # On PostgreSQL, a bulk insert has a list for each column.
        return sum(map(_size_of, value))
    value = getattr(value, "obj", value)  # psycopg wraps JSON and bytes.
    return len(value) if isinstance(value, bytes) else len(str(value).encode(errors="replace"))


def _view_name(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""


def _time_allowance(request: HttpRequest) -> rate_limits.Rate | None:
    if is_unlimited(request.method or "", _view_name(request)):
        return None
    return rate_limits.READS if request.method in READ_METHODS else rate_limits.WRITES


def _charged(
    parts: Iterator[bytes], request: HttpRequest, rate: rate_limits.Rate
) -> Iterator[bytes]:
    """Charge the time of a download, which is made after its view has returned."""
    started = time.thread_time()
    try:
        yield from parts
    finally:
        rate.charge_time(request, time.thread_time() - started)
