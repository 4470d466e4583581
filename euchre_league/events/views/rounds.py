"""One round: its tables for everyone, and for the organiser its grid of scores and its seats."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.events import services
from euchre_league.events.forms import SwapForm
from euchre_league.events.grid import GridRow, RowInput, edited_rows, grid_of, read_grid
from euchre_league.events.hall import Hall, SeatedRound
from euchre_league.events.views.decorators import NightPage, night_page
from euchre_league.leagues.models import Role


@night_page(Role.WATCHER, to_post=Role.ORGANISER)
def one_round(request: HttpRequest, page: NightPage, number: int) -> HttpResponse:
    state = Hall(page.night)
    edited = edited_rows(request.POST.dict())
    if edited and number > page.night.current_round:
        _report_lost(request, edited)
        return page.go_to("night")
    seated = state.live_round(number)
    if "seen" in request.POST:
        return _swap(request, page, seated) or page.go_to("round", number)
    rows = grid_of(seated) if page.access.can_organise else {}
    if request.method == "POST" and _save(page, number, rows, edited):
        messages.success(request, _("The scores are saved."))
        all_in = seated.open_tables and not Hall(page.night).live_round(number).open_tables
        return page.go_to("night") if all_in else page.go_to("round", number)
    context = {
        "tab": "rounds",
        "round": seated,
        "state": state,
        "numbers": range(1, len(state.shown_rows) + 1),
        "rows": rows.values(),
        "refused": request.method == "POST",
        "swap": SwapForm(None, seated.people, seated.mark),
    }
    return page.show("round", context, 400 if request.method == "POST" else 200)


def _report_lost(request: HttpRequest, lost: dict[int, RowInput]) -> None:
    """Repeat what was typed for tables that no longer have a game, so that it is not lost."""
    typed = (
        _("Table %(table)s: %(detail)s") % {"table": table, "detail": row.scores}
        for table, row in lost.items()
    )
    detail = _("The round was taken back meanwhile, so nothing was saved. You typed: %(scores)s.")
    messages.error(request, detail % {"scores": ", ".join(typed)})


def _save(
    page: NightPage, number: int, rows: dict[int, GridRow], edited: dict[int, RowInput]
) -> bool:
    scores = read_grid(rows, edited)
    if lost := {table: row for table, row in edited.items() if table not in rows}:
        _report_lost(page.request, lost)
    if lost or any(row.error for row in rows.values()):
        return False
    try:
        services.enter_scores(page.night, number, scores, page.access.actor)
    except Problem as problem:
        if "problems" not in problem.more:
            raise
        for each in cast("list[dict[str, Any]]", problem.more["problems"]):
            rows[each["table"]].refuse(each["code"], each["detail"])
        return False
    return True


def _swap(request: HttpRequest, page: NightPage, seated: SeatedRound) -> HttpResponse | None:
    """Swap two seats. Returns a page only if the organiser must confirm first."""
    form = SwapForm(request.POST, seated.people, seated.mark)
    if not form.is_valid():
        moved = request.POST["seen"] != seated.mark
        stale = _("The seats have changed since you last saw them. Look again.")
        messages.error(request, stale if moved else _("Choose two different players."))
        return None
    asked, actor = form.cleaned_data, page.access.actor
    players = asked["one"], asked["other"]
    swap = partial(services.swap_seats, page.night, seated.number, players, actor, asked["seen"])
    try:
        _swap_if_agreed(swap, request.POST.get("agreed"))
    except Problem as problem:
        if problem.code == "changes_score":
            context = {"tab": "rounds", "round": seated, "problem": problem, "asked": asked}
            return page.show("swap", context, 409)
        messages.error(request, problem.detail)
    else:
        messages.success(request, _("They have changed places."))
    return None


def _swap_if_agreed(swap: Callable[..., object], agreed: str | None) -> None:
    """Swap, overriding a warning only if it is the one that the organiser confirmed."""
    try:
        swap()
    except Problem as problem:
        if problem.detail != agreed:
            raise
        swap(anyway=True)
