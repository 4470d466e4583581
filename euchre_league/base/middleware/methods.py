"""Refusing an HTTP method that an address does not take, and keeping one through a redirect."""

from django.http import HttpRequest, HttpResponseBase, HttpResponseNotAllowed

from euchre_league.base import error_views
from euchre_league.base.middleware.headers import View

OF_PAGES = ("GET", "HEAD", "POST")


def known_methods(get_response: View) -> View:
    """Middleware that answers 405 with a page, also where a view would read PUT as GET."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        known = request.method in OF_PAGES or request.path_info.startswith("/api/")
        response = get_response(request) if known else HttpResponseNotAllowed(OF_PAGES)
        if response.status_code == 301 and request.method not in ("GET", "HEAD"):
            # A last slash was left out. After a 301, a client would GET, and take 200 for success.
            response.status_code = 308
        if not isinstance(response, HttpResponseNotAllowed):
            return response
        refusal = error_views.wrong_method(request)
        refusal["Allow"] = response["Allow"]
        return refusal

    return middleware
