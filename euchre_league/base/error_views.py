"""Error answers: our own page, or an RFC 9457 problem under /api/."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _


def refusal(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    """Say what went wrong and what to do next, in the form that the caller reads."""
    if request.path_info.startswith("/api/"):
        return JsonResponse(
            {"status": status, "code": code, "title": title, "detail": detail},
            status=status,
            content_type="application/problem+json",
        )
    # Drawn without the request: its session and messages need a database, which may be the fault.
    page = render_to_string(
        "base/problem.html", {"status": status, "title": title, "detail": detail}
    )
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    detail = _("The server could not read this request. Check the address, then try again.")
    return refusal(request, 400, "bad_request", _("That did not go through"), detail)


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    detail = _("Ask the organiser for a link or a QR code, and open it on this device.")
    return refusal(request, 403, "forbidden", _("You need a key for this"), detail)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _(
        "Nothing was changed. Go back, reload the page and send it again. "
        "If this keeps happening, allow cookies for this site."
    )
    return refusal(request, 403, "csrf_failed", _("This form has expired"), detail)


def nothing_here() -> str:
    """The text of every 404, so that what is private reads the same as what is not there."""
    return _(
        "There is nothing at this address. Check it for a typo. "
        "For a private league, ask its organiser for a link."
    )


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return refusal(request, 404, "not_found", _("Not in this deck"), nothing_here())


def wrong_method(request: HttpRequest) -> HttpResponse:
    detail = _("This address can't be used that way. Go back, and use the page's own buttons.")
    return refusal(request, 405, "method_not_allowed", _("That did not go through"), detail)


def server_error(request: HttpRequest) -> HttpResponse:
    detail = _(
        "Something went wrong on the server. Try again in a moment. "
        "If this keeps happening, tell whoever runs it."
    )
    return refusal(request, 500, "server_error", _("Our misdeal"), detail)
