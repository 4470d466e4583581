"""Headers that every answer carries, unless its view chose its own."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

View = Callable[[HttpRequest], HttpResponseBase]

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)
DEFAULTS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    # An address may hold a key or name an unlisted league, so no other site learns it.
    "Referrer-Policy": "same-origin",
    # What a page shows depends on the reader's keys, so no shared cache may keep it.
    "Cache-Control": "private, no-cache",
}
NO_STORE = {"Cache-Control": "no-store"}  # For an answer that shows a key.


def safe_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        for name, value in DEFAULTS.items():
            response.setdefault(name, value)
        return response

    return middleware
