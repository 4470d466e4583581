"""Error answers: our own page, or an RFC 9457 problem under /api/."""

from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

# The refusals that signing in or another link may get past.
NEED_A_LINK = {"not_found", "forbidden", "key_needed", "key_revoked"}


class WayOn(NamedTuple):
    label: str
    url: str


def refusal(
    request: HttpRequest,
    status: int,
    code: str,
    title: str,
    detail: str,
    way_on: WayOn | None = None,
) -> HttpResponse:
    """Say what went wrong and what to do next, in the form that the caller reads."""
    if request.path_info.startswith("/api/"):
        return JsonResponse(
            {"status": status, "code": code, "title": title, "detail": detail},
            status=status,
            content_type="application/problem+json",
        )
    if request.method == "GET" and (status >= 500 or status == 429):
        way_on = WayOn(_("Try again"), _on_this_site(request.get_full_path()))
    context = {
        "status": status,
        "title": title,
        "detail": detail,
        "way_on": way_on,
        "back": _page_before(request),
        "needs_link": code in NEED_A_LINK and not way_on,
        "is_for_host": status >= 500 or code == "signup_closed",
        "host_contact": settings.HOST_CONTACT,
    }
    # Drawn without the request: its session and messages need a database, which may be the fault.
    return HttpResponse(render_to_string("base/problem.html", context), status=status)


def _page_before(request: HttpRequest) -> str:
    """The page of ours that led here, if one did. A home-screen app has no Back button."""
    try:
        before = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return ""
    is_this_page = request.method == "GET" and before.path == request.path
    if before.netloc != request.headers.get("Host") or is_this_page:
        return ""
    return _on_this_site(f"{before.path}?{before.query}".removesuffix("?"))


def _on_this_site(path: str) -> str:
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else "/"


def title_of(status: int, code: str) -> str:
    if code == "key_revoked":
        return _("This link no longer works")
    if code == "key_needed":
        return _("Open your link first")
    return _("You can't do that from here") if status == 403 else _("That did not go through")


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    detail = _("The server could not read this request. Check the address, then try again.")
    return refusal(request, 400, "bad_request", _("That did not go through"), detail)


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    detail = _("Ask the organiser for a link or a QR code, and open it on this device.")
    return refusal(request, 403, "forbidden", title_of(403, "forbidden"), detail)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _(
        "Nothing was changed. Go back, reload the page and send it again. "
        "If this keeps happening, allow cookies for this site."
    )
    return refusal(request, 403, "csrf_failed", _("This form has expired"), detail)


def nothing_here() -> str:
    """The text of every 404, so that what is private reads the same as what is not there."""
    return _("The address may have a typo. A private league opens only with its own link.")


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    title = _("This page is private, or isn't there")
    return refusal(request, 404, "not_found", title, nothing_here())


def wrong_method(request: HttpRequest) -> HttpResponse:
    detail = _("This address can't be used that way. Go back, and use the page's own buttons.")
    return refusal(request, 405, "method_not_allowed", _("That did not go through"), detail)


def server_error(request: HttpRequest) -> HttpResponse:
    detail = _(
        "Something went wrong on the server. Try again in a moment. "
        "If this keeps happening, tell whoever runs it."
    )
    return refusal(request, 500, "server_error", _("Our misdeal"), detail)
