"""The page on which players check themselves in, and the sign that leads to it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from euchre_league.base import error_views
from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.events import services
from euchre_league.events.check_in_codes import check_in_path, night_of_code
from euchre_league.events.hall import Hall
from euchre_league.events.paste_forms import OwnNameForm
from euchre_league.events.regulars import regulars_of
from euchre_league.events.services.attendance import check_open_to_players
from euchre_league.events.views.decorators import NightPage, organisers_page
from euchre_league.leagues.models import Visibility


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def self_check_in(request: HttpRequest) -> HttpResponse:
    if "key" not in request.GET:
        return render(request, "events/no_check_in_code.html")
    night = night_of_code(request.GET["key"])
    if night is None:
        detail = _("Part of it may be missing. Ask for the link or QR code again.")
        return error_views.refusal(request, 400, "bad_code", _("This link opens nothing"), detail)
    state = Hall(night)
    try:
        check_open_to_players(state)
    except Problem as problem:
        title = _("Check-in is closed")
        return error_views.refusal(request, problem.status, problem.code, title, problem.detail)
    # A private league's names are not for whoever finds the sign.
    regulars = [] if night.league.visibility == Visibility.PRIVATE else regulars_of(night)
    form = OwnNameForm(posted(request), night.league, regulars)
    if form.is_valid():
        with problems_as_errors(form):
            name, is_new = services.check_self_in(night, form.who)
            said = (
                _("%(name)s, you are checked in.")
                if is_new
                else _("%(name)s was already checked in. If that isn't you, add your initial.")
            )
            (messages.success if is_new else messages.warning)(request, said % {"name": name})
            return HttpResponseRedirect(request.get_full_path(), status=303)
    here = {each.person_id for each in state.present}
    context = {"night": night, "form": form, "regulars": regulars, "here": here}
    return render(request, "events/self_check_in.html", context, status=400 if form.errors else 200)


@never_cache
@organisers_page
@require_safe
def sign(request: HttpRequest, page: NightPage) -> HttpResponse:
    path = check_in_path(page.night, page.access.key)
    return page.show("paper/check_in", {"link": path and shareable_url(request, path)})
