"""Lets the host in. To anyone else, the host's pages are not there."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from euchre_league.base import error_views, rate_limits
from euchre_league.base.exceptions import not_found
from euchre_league.host.links import find_link
from euchre_league.host.models import HostLink
from euchre_league.leagues.pages import View

COOKIE = "euchre_host"


def require_link(request: HttpRequest) -> HostLink:
    """Return the link that this browser opened, or raise a 404."""
    link = find_link(request.COOKIES.get(COOKIE, ""))
    if link is None:
        raise not_found()
    return link


def hosts_page(view: View) -> View:
    """Require the host's link. No league's key and no account stands in for it."""

    @wraps(view)
    def guarded(request: HttpRequest, **more: Any) -> HttpResponseBase:
        require_link(request)
        return view(request, **more)

    return never_cache(guarded)


@require_safe
@never_cache
def open_link(request: HttpRequest) -> HttpResponse:
    """Keep the link in a cookie and move on, so that it leaves the address bar."""
    rate_limits.KEY_LINKS.spend(request)
    token = request.GET.get("key", request.COOKIES.get(COOKIE, ""))
    response: HttpResponse
    if link := find_link(token):
        response = HttpResponseRedirect(reverse("host:home"), status=303)
        response.set_cookie(
            COOKIE,
            token,
            expires=link.expires_at,
            path=reverse("host:home"),
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
    else:
        detail = _("It is cut short, expired or replaced. The command “host_link” prints another.")
        title = _("This link opens nothing")
        # Under "not_found", the page would tell the host to ask an organiser.
        response = error_views.refusal(request, 404, "host_link_ended", title, detail)
    response["Referrer-Policy"] = "no-referrer"
    return response


@hosts_page
@require_POST
def close(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("The host's page is closed on this device."))
    response = redirect("games:home")
    response.delete_cookie(COOKIE, path=reverse("host:home"), samesite="Lax")
    return response
