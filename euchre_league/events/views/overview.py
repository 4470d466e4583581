"""A night's own page: what is going on for everyone, and the buttons that run it."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.events import services
from euchre_league.events.forms import RunForm
from euchre_league.events.hall import by_name
from euchre_league.events.results import results_of
from euchre_league.events.snapshots import Snapshot, progress_of, snapshot
from euchre_league.events.views.decorators import Context, NightVisit, night_page
from euchre_league.leagues.models import Role

LEADERS = 10


@night_page(Role.WATCHER, to_post=Role.ORGANISER)
def night(request: HttpRequest, visit: NightVisit) -> HttpResponseBase:
    if request.method == "POST":
        return _run(request, visit)
    hall = snapshot(visit.night)
    # A watcher's poll doesn't look at keys at all.
    if request.GET.get("live") == "night" or not visit.access.can_organise:
        return visit.live("night", lambda: _tonight(visit, hall), lambda: _around(hall, "night"))
    current = hall.live_round(hall.night.current_round) if hall.night.current_round else None

    def desk() -> str:
        in_play = None if hall.night.finished else hall.night.current_round
        waiting = [each for each in hall.unsettled if each.number != in_play]
        context = {"night": hall.night, "hall": hall, "current": current, "waiting": waiting}
        return visit.part("desk", context | {"tonight": _tonight(visit, hall)}, forms=True)

    return visit.live(
        "night", desk, lambda: _around(hall, "desk"), current and progress_of(current)
    )


def _tonight(visit: NightVisit, hall: Snapshot) -> str:
    def draw() -> str:
        results = results_of(hall)
        context = {"hall": hall, "results": results, "rows": results.rows[:LEADERS]}
        return visit.part("tonight", context | {"night": hall.night})

    return hall.keep("tonight", draw)


def _around(hall: Snapshot, live: str) -> Context:
    return {"tab": "night", "live": live, "people": by_name(hall.by_player.values())}


def _run(request: HttpRequest, visit: NightVisit) -> HttpResponse:
    form = RunForm(request.POST)
    if not form.is_valid() or form.cleaned_data["action"] not in (actions := _actions(visit, form)):
        messages.error(request, _("Nothing was changed. Check what you typed, and try again."))
        return visit.go_to("night")
    action = form.cleaned_data["action"]
    try:
        actions[action]()
    except Problem as problem:
        if problem.code == "tables_open":
            return visit.show("anyway", {"problem": problem, "asked": form.cleaned_data}, 409)
        messages.error(request, problem.detail)
        return visit.go_to("night")
    return visit.go_to("results" if action == "finish" else "night")


def _actions(visit: NightVisit, form: RunForm) -> dict[str, Callable[[], object]]:
    night, actor, asked = visit.night, visit.access.actor, form.cleaned_data
    number, anyway, stage = asked["round"] or 0, asked["anyway"], asked["stage"]
    return {
        "draw": lambda: services.draw_seats(night),
        "start": lambda: services.start_round(night, number, actor, anyway=anyway, stage=stage),
        "take_back": lambda: services.take_back_round(night, number, actor, stage=stage),
        "call_time": lambda: services.call_time(night, number, actor, stage=stage),
        "run_clock": lambda: services.run_clock(night, "running", asked["minutes"], stage=stage),
        "pause_clock": lambda: services.run_clock(night, "paused", stage=stage),
        "stop_clock": lambda: services.run_clock(night, "off", stage=stage),
        "finish": lambda: services.finish_night(night, actor, anyway=anyway, stage=stage),
        "reopen": lambda: services.reopen_night(night, actor, stage=stage),
    }
