"""Pages that keep themselves fresh, with `base/live.js`."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase, HttpResponseNotModified
from django.utils.crypto import salted_hmac
from django.utils.http import parse_etags, quote_etag

_STAMP = "euchre_league.live_stamp"


def live_page(
    request: HttpRequest, version: object, draw: Callable[[], HttpResponseBase]
) -> HttpResponseBase:
    """Draw the page, or answer 304 to a poll if `version` is still the one that it shows.

    The stamp goes in the page and not in an ETag, or a browser would reuse its forms and messages.
    """
    stamp = quote_etag(salted_hmac(_STAMP, repr(version), algorithm="sha256").hexdigest()[:20])
    if stamp in parse_etags(request.headers.get("If-None-Match", "")):
        return HttpResponseNotModified()
    request.META[_STAMP] = stamp
    return draw()


def stamp_of(request: HttpRequest) -> str:
    """The stamp of a page that `live_page` draws, and "" for any other."""
    return str(request.META.get(_STAMP, ""))
