"""The language switch, and the files that browsers ask for at the root."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.templatetags.static import static
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe


@require_safe
def language(request: HttpRequest, code: str) -> HttpResponse:
    """Remember a language and go back.

    A link rather than a form: it stores nothing on the server, and a CSRF token in every page
    would make each page's bytes differ from one load to the next.
    """
    if code not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponseRedirect(_way_back(request))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def _way_back(request: HttpRequest) -> str:
    address = request.GET.get("next") or request.headers.get("Referer", "")
    # A relative address would resolve against this view's own, and loop.
    whole = address.startswith(("/", "http://", "https://"))
    ours = url_has_allowed_host_and_scheme(address, {request.get_host()}, request.is_secure())
    return address if whole and ours else "/"


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """Browsers too old for an SVG icon ask here."""
    return HttpResponseRedirect(static("base/icon-32.png"))
