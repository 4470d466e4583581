"""A night's own page: what is going on for everyone, and the buttons that run it."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.events import services
from euchre_league.events.forms import RunForm
from euchre_league.events.results import results_of
from euchre_league.events.snapshots import Snapshot, progress_of, snapshot
from euchre_league.events.views.decorators import Context, NightPage, night_page
from euchre_league.leagues.models import Role

LEADERS = 10


@night_page(Role.WATCHER, to_post=Role.ORGANISER)
def night(request: HttpRequest, page: NightPage) -> HttpResponseBase:
    if request.method == "POST":
        return _run(request, page)
    state = snapshot(page.night)
    # A watcher's poll doesn't look at keys at all.
    if request.GET.get("live") == "night" or not page.access.can_organise:
        return page.live(
            "night", lambda: _tonight(page, state), lambda: _page_context(state, "night")
        )
    current = state.live_round(state.night.current_round) if state.night.current_round else None

    def controls() -> str:
        in_play = None if state.night.finished else state.night.current_round
        waiting = [each for each in state.unsettled if each.number != in_play]
        context = {"night": state.night, "state": state, "current": current, "waiting": waiting}
        return page.part("controls", context | {"tonight": _tonight(page, state)}, forms=True)

    return page.live(
        "night",
        controls,
        lambda: _page_context(state, "organiser"),
        current and progress_of(current),
    )


def _tonight(page: NightPage, state: Snapshot) -> str:
    def draw() -> str:
        results = results_of(state)
        context = {"state": state, "results": results, "rows": results.rows[:LEADERS]}
        return page.part("tonight", context | {"night": state.night})

    return state.keep("tonight", draw)


def _page_context(state: Snapshot, live: str) -> Context:
    return {"tab": "night", "live": live, "people": state.people}


def _run(request: HttpRequest, page: NightPage) -> HttpResponse:
    form = RunForm(request.POST)
    if not form.is_valid() or form.cleaned_data["action"] not in (actions := _actions(page, form)):
        messages.error(request, _("Nothing was changed. Check what you typed, and try again."))
        return page.go_to("night")
    action = form.cleaned_data["action"]
    try:
        actions[action]()
    except Problem as problem:
        if problem.code in ("tables_open", "totals_missing"):
            return page.show("anyway", {"problem": problem, "asked": form.cleaned_data}, 409)
        messages.error(request, problem.detail)
        return page.go_to("night")
    return page.go_to("results" if action == "finish" else "night")


def _actions(page: NightPage, form: RunForm) -> dict[str, Callable[[], object]]:
    night, actor, asked = page.night, page.access.actor, form.cleaned_data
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
