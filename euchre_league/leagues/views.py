from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from euchre_league.base import error_views, rate_limits
from euchre_league.base.forms import posted
from euchre_league.leagues import keyring
from euchre_league.leagues.crawlers import is_preview_crawler
from euchre_league.leagues.keys import find_key, revoked
from euchre_league.leagues.link_form import LinkForm
from euchre_league.leagues.models import Key, Visibility


@require_safe
@never_cache
def take_key(request: HttpRequest, token: str) -> HttpResponse:
    """Give the browser a key and move on, so that it leaves the address bar and the history."""
    rate_limits.KEY_LINKS.spend(request)
    key = find_key(token)
    # A browser that held a calendar's key would be shown the name of its league.
    if key is None or key.is_for_calendar or _went_with_its_league(key):
        detail = _("Part of it may be missing. Ask for the link or QR code again.")
        response = error_views.refusal(
            request, 404, "not_found", _("This link opens nothing"), detail
        )
    elif key.revoked_at:
        title = error_views.title_of(403, "key_revoked")
        response = error_views.refusal(request, 403, "key_revoked", title, revoked().detail)
    elif is_preview_crawler(request) and key.league and key.league.visibility == Visibility.PRIVATE:
        # Led on with no key it would find a 404, and the link would look broken in the chat.
        response = render(request, "leagues/key_preview.html")
    else:
        if not is_preview_crawler(request):
            keyring.hold(request, key)
        response = HttpResponseRedirect(_landing_of(key), status=303)
    response["Referrer-Policy"] = "no-referrer"
    return response


def _went_with_its_league(key: Key) -> bool:
    """Of a deleted league's keys, only an organiser's opens anything: the page that restores it."""
    if key.league is None or key.league.deleted_at is None:
        return False
    return not (key.is_organisers and key.league.restorable_until)


def _landing_of(key: Key) -> str:
    if key.league and key.league.deleted_at:
        return reverse("organiser:restore_league", args=[key.league.slug])
    return key.landing or (key.league.get_absolute_url() if key.league else "/")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_link(request: HttpRequest) -> HttpResponse:
    """Go to a pasted link. It is posted, so that its key is in no address but its own."""
    form = LinkForm(posted(request), request.get_host())
    if form.is_bound:
        rate_limits.KEY_LINKS.spend(request)
    if form.is_valid():
        return HttpResponseRedirect(form.cleaned_data["link"], status=303)
    status = 400 if form.is_bound else 200
    return render(request, "leagues/open_link.html", {"link_form": form}, status=status)
