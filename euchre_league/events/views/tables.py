"""Where a table's QR code leads, and the page that follows its game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.events import services
from euchre_league.events.hall import SeatedTable
from euchre_league.events.models import MOST_TABLES
from euchre_league.events.snapshots import Snapshot, snapshot
from euchre_league.events.views.decorators import NightVisit, night_page, number_from, watchers_page
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


@watchers_page
def table(request: HttpRequest, visit: NightVisit, table: int) -> HttpResponseBase:
    """Opens the table's game, at once or as soon as it has one."""
    if not 1 <= table <= MOST_TABLES:
        raise not_found()
    hall = snapshot(visit.night)
    tables = hall.rounds[max(hall.night.current_round - 1, 0)].tables if hall.rounds else []
    seated = tables[table - 1] if table <= len(tables) else None
    game = seated.game if seated and seated.status == "playing" else None
    go = game.get_absolute_url() if game and not hall.night.finished else ""
    if go and "live" not in request.GET:
        return HttpResponseRedirect(go)
    return _page(visit, hall, table, seated, go)


@night_page(Role.WATCHER, to_post=Role.SCOREKEEPER)
def result(request: HttpRequest, visit: NightVisit, number: int, table: int) -> HttpResponseBase:
    """It stays on one round, as whoever holds the phone has moved on by the next."""
    if request.method == "POST":
        _confirm(request, visit, number, table)
        return visit.go_to("result", number, table)
    hall = snapshot(visit.night)
    if not 1 <= number <= len(hall.rounds):
        raise not_found()
    return _page(visit, hall, table, hall.rounds[number - 1].table(table))


def _page(
    visit: NightVisit, hall: Snapshot, number: int, seated: SeatedTable | None, go: str = ""
) -> HttpResponseBase:
    def part() -> str:
        later = hall.rounds[seated.round :][:1] if seated and seated.started else []
        people = seated.people if seated else []
        context = {
            "table": seated,
            "go": go,
            "next": [place for each in later for place in each.places() if place.who in people],
            "keys": Access(visit.request, hall.night.league, hall.night.scope_of(number)),
        }
        return visit.part("table", context, forms=True)

    return visit.live("table", part, lambda: {"number": number})


def _confirm(request: HttpRequest, visit: NightVisit, number: int, table: int) -> None:
    player = number_from(request.POST.get("player")) or None
    if player is None:
        visit.access.require(Role.ORGANISER)
    typed = request.POST.getlist("score")
    scores = [-number_from(each[1:]) if each[:1] == "-" else number_from(each) for each in typed]
    try:
        services.confirm_score(visit.night, number, table, scores, player, request.POST.get("mark"))
    except Problem as problem:
        messages.error(request, problem.detail)
