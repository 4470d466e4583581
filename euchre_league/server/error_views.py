"""Django's error handlers. An outage, in a view or in middleware, is a 503 on every route."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base import error_views
from euchre_league.server.outage import RETRY_SECONDS, outage_behind


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    if isinstance(exception, DisallowedHost) and settings.PUBLIC_URL:
        detail = _("This server answers only at %(address)s.") % {"address": settings.PUBLIC_URL}
        return error_views.refusal(
            request, 400, "bad_request", _("That did not go through"), detail
        )
    return unavailable(request) if outage_behind(exception) else error_views.bad_request(request)


def server_error(request: HttpRequest) -> HttpResponse:
    return (
        unavailable(request)
        if outage_behind(sys.exception())
        else error_views.server_error(request)
    )


def unavailable(request: HttpRequest) -> HttpResponse:
    detail = _(
        "The server can't reach its database, or its disk is full. Try again in a moment. "
        "If this keeps happening, tell whoever runs it."
    )
    response = error_views.refusal(request, 503, "unavailable", _("Back in a moment"), detail)
    response["Retry-After"] = RETRY_SECONDS
    return response


def too_large(request: HttpRequest) -> HttpResponse:
    detail = _("This is more than the server takes at once. Nothing was changed.")
    return error_views.refusal(request, 413, "too_large", _("Too much to hold"), detail)
