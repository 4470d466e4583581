"""How large a request's body may be."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from euchre_league.base.middleware.headers import View
from euchre_league.server.error_views import too_large


def largest_body(environ: Mapping[str, Any]) -> int:
    """The most bytes that this request may send. Only a file to import may be large."""
    upload = environ.get("CONTENT_TYPE", "").lower().startswith("multipart/")
    large = upload and environ["PATH_INFO"].endswith("/imports/")
    return int(settings.LARGEST_BODY if large else settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def bounded_uploads(get_response: View) -> View:
    """Refuse a body that is too large. Django limits a form's fields, but not its files."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        declared = request.META.get("CONTENT_LENGTH")
        if declared and int(declared) > largest_body(request.META):
            return too_large(request)
        return get_response(request)

    return middleware
