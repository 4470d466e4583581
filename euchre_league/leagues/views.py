from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_league.base import error_views, rate_limits
from euchre_league.leagues import keyring
from euchre_league.leagues.keys import find_key, revoked


@require_safe
@never_cache
def take_key(request: HttpRequest, token: str) -> HttpResponse:
    """Give the browser a key and move on, so that it leaves the address bar and the history."""
    rate_limits.KEY_LINKS.spend(request)
    key = find_key(token)
    # A browser that held a calendar's key would be shown the name of its league.
    if key is None or key.is_for_calendar:
        detail = _("Part of it may be missing. Ask for the link or QR code again.")
        response = error_views.refusal(
            request, 404, "not_found", _("This link opens nothing"), detail
        )
    elif key.revoked_at:
        title = _("This link no longer works")
        response = error_views.refusal(request, 403, "key_revoked", title, revoked().detail)
    else:
        keyring.hold(request, key)
        home = key.league.get_absolute_url() if key.league else "/"
        response = HttpResponseRedirect(key.landing or home, status=303)
    response["Referrer-Policy"] = "no-referrer"
    return response
