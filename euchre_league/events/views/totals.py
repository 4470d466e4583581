"""The page on which the organiser types each card's total."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import posted
from euchre_league.events import services
from euchre_league.events.hall import Hall
from euchre_league.events.slips import check_totals
from euchre_league.events.totals_forms import TotalsSheet
from euchre_league.events.views.decorators import NightPage, organisers_page
from euchre_league.leagues.roster import roster_of

MOST_SUGGESTIONS = 1000


@organisers_page
def totals(request: HttpRequest, page: NightPage) -> HttpResponse:
    if "take_back" in request.POST:
        return _take_back(request, page)
    sheet = TotalsSheet(Hall(page.night), posted(request))
    # The page's script keeps what is typed, until a page comes back with that draft's id.
    draft = request.POST.get("draft", request.GET.get("saved", ""))[:20]
    if request.method == "POST":
        sheet = sheet.save(page.access.actor)
        if not (sheet.error or sheet.refused):
            if "finish" in request.POST:
                return _finish(request, page)
            messages.success(request, _("The totals are saved."))
            address = f"{page.night.url('totals')}?{urlencode({'saved': draft})}"
            return HttpResponseRedirect(address, status=303)
    state, listed = sheet.state, {row.player.pk for row in sheet.listed}
    others = [p for p in roster_of(page.night.league) if p.pk not in listed and not p.forgotten]
    context = {
        "tab": "totals",
        "state": state,
        "sheet": sheet,
        "check": check_totals(state),
        "draft": draft,
        "suggestions": others[:MOST_SUGGESTIONS],
        "can_type": not page.night.current_round or request.method == "POST",
    }
    return page.show("totals", context, 400 if request.method == "POST" else 200)


def _finish(request: HttpRequest, page: NightPage) -> HttpResponse:
    try:
        services.finish_night(page.night, page.access.actor, stage=request.POST.get("stage"))
    except Problem as problem:
        if problem.code == "totals_missing":
            asked = {"action": "finish", "stage": request.POST.get("stage")}
            return page.show("anyway", {"problem": problem, "asked": asked}, 409)
        messages.error(request, problem.detail)
        return page.go_to("totals")
    return page.go_to("results")


def _take_back(request: HttpRequest, page: NightPage) -> HttpResponse:
    try:
        services.take_back_all_rounds(page.night, page.access.actor)
    except Problem as problem:
        messages.error(request, problem.detail)
    return page.go_to("totals")
