"""Django's error handlers. An outage, in a view or in middleware, is a 503 on every route."""

import sys
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from euchre_league.base import errors
from euchre_league.base.headers import View
from euchre_league.server.outage import RETRY_SECONDS, outage_behind


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    return unavailable(request) if outage_behind(exception) else errors.bad_request(request)


def server_error(request: HttpRequest) -> HttpResponse:
    return unavailable(request) if outage_behind(sys.exception()) else errors.server_error(request)


def unavailable(request: HttpRequest) -> HttpResponse:
    detail = _(
        "The server can't reach its database, or its disk is full. Try again in a moment. "
        "If this keeps happening, tell whoever runs it."
    )
    response = errors.refusal(request, 503, "unavailable", _("Back in a moment"), detail)
    response["Retry-After"] = RETRY_SECONDS
    return response


def too_large(request: HttpRequest) -> HttpResponse:
    detail = _("This is more than the server takes at once. Nothing was changed.")
    return errors.refusal(request, 413, "too_large", _("Too much to hold"), detail)


def largest_body(environ: Mapping[str, Any]) -> int:
    """Only a file sent to be imported may be large."""
    upload = environ.get("CONTENT_TYPE", "").lower().startswith("multipart/")
    large = upload and environ["PATH_INFO"].endswith("/imports/")
    return int(settings.LARGEST_BODY if large else settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def bounded_uploads(get_response: View) -> View:
    """Django limits the size of a form, but would store files of any size to read it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        declared = request.META.get("CONTENT_LENGTH")
        if declared and int(declared) > largest_body(request.META):
            return too_large(request)
        return get_response(request)

    return middleware
