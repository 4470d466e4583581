"""One round: its tables for everyone, and for the organiser its grid of scores and its seats."""

from typing import Any, cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base.problems import Problem
from euchre_league.events import services
from euchre_league.events.forms import SwapForm
from euchre_league.events.grid import GridRow, grid_of, read_grid
from euchre_league.events.hall import Hall
from euchre_league.events.views.guard import NightVisit, night_page
from euchre_league.leagues.models import Role


@night_page(Role.WATCHER, to_post=Role.ORGANISER)
def one_round(request: HttpRequest, visit: NightVisit, number: int) -> HttpResponse:
    hall = Hall(visit.night)
    seated = hall.live_round(number)
    rows = grid_of(seated) if visit.access.can_organise else {}
    if "seen" in request.POST:
        _swap(request, visit, number, SwapForm(request.POST, seated.people, seated.mark))
        return visit.go_to("round", number)
    if request.method == "POST" and _save(request, visit, number, rows):
        messages.success(request, _("The scores are saved."))
        all_in = seated.open_tables and not Hall(visit.night).live_round(number).open_tables
        return visit.go_to("night") if all_in else visit.go_to("round", number)
    last = visit.night.current_round if visit.night.finished else len(hall.rows)
    context = {
        "tab": "rounds",
        "round": seated,
        "numbers": range(1, last + 1),
        "rows": rows.values(),
        "refused": request.method == "POST",
        "swap": SwapForm(None, seated.people, seated.mark),
    }
    return visit.show("round", context, 400 if request.method == "POST" else 200)


def _save(request: HttpRequest, visit: NightVisit, number: int, rows: dict[int, GridRow]) -> bool:
    scores = read_grid(rows, request.POST.dict())
    if any(row.error for row in rows.values()):
        return False
    try:
        services.enter_scores(visit.night, number, scores, visit.access.actor)
    except Problem as problem:
        if "problems" not in problem.more:
            raise
        for each in cast("list[dict[str, Any]]", problem.more["problems"]):
            rows[each["table"]].refuse(each["code"], each["detail"])
        return False
    return True


def _swap(request: HttpRequest, visit: NightVisit, number: int, form: SwapForm) -> None:
    if not form.is_valid():
        messages.error(request, _("Choose two different players."))
        return
    asked = form.cleaned_data
    players = asked["one"], asked["other"]
    try:
        services.swap_seats(visit.night, number, players, visit.access.actor, asked["seen"])
    except Problem as problem:
        messages.error(request, problem.detail)
    else:
        messages.success(request, _("They have changed places."))
