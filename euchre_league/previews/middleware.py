"""Keeps cookies away from the embedded table."""

import re

from django.http import HttpRequest, HttpResponseBase

from euchre_league.base.middleware.headers import View

EMBED = re.compile(r"/l/[^/]+/embed/?")


def embed_without_cookies(get_response: View) -> View:
    """Stands before the middleware that reads cookies, since some of it renews or mends them."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if EMBED.fullmatch(request.path_info):
            request.META.pop("HTTP_COOKIE", None)
            request.COOKIES = {}
        return get_response(request)

    return middleware
