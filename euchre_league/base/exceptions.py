"""The exception that services raise, which pages and the API each show in their own way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from euchre_league.base import error_views
from scoring import RuleError
from scoring.corrections import EndsEarlierError

# These refuse a request that is sound in itself, because of the state that the game is in.
CONFLICTS = {"game_over", "ends_earlier", "level"}


class Problem(Exception):
    """A refused request, as RFC 9457 describes one.

    `detail` is already in the reader's language. `more` goes into the API's answer.
    """

    def __init__(self, status: int, code: str, detail: str, **more: object) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.more = {name: value for name, value in more.items() if value is not None}

    @property
    def field(self) -> str:
        return str(self.more.get("field", ""))

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.more["retry_after"])} if "retry_after" in self.more else {}


def invalid(field: str, detail: str, code: str = "invalid") -> Problem:
    return Problem(400, code, detail, field=field)


def not_found() -> Problem:
    return Problem(404, "not_found", error_views.nothing_here())


@contextmanager
def rules_in_words(names: Callable[[], Sequence[str]] = tuple) -> Iterator[None]:
    """Turn a broken rule into a Problem. `names` gives the players, and is asked only then."""
    try:
        yield
    except RuleError as error:
        raise Problem(
            409 if error.code in CONFLICTS else 400,
            error.code,
            error.phrase.say(names(), _),
            field=error.field,
            hand=error.hand,
            expected=error.expected,
            hands=error.later if isinstance(error, EndsEarlierError) else None,
        ) from error


class ProblemPages(MiddlewareMixin):
    """Shows a Problem that no view caught as an error page."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Problem):
            return None
        if exception.status == 404:
            return error_views.not_found(request)
        # A browser has no way to answer 401's challenge.
        status = 403 if exception.status == 401 else exception.status
        title = error_views.title_of(status, exception.code)
        response = error_views.refusal(request, status, exception.code, title, exception.detail)
        for name, value in exception.headers.items():
            response[name] = value
        return response
