"""The page that a table's QR code opens, and the page that follows its game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.events import services
from euchre_league.events.hall import SeatedTable
from euchre_league.events.models import MOST_TABLES
from euchre_league.events.snapshots import Snapshot, snapshot
from euchre_league.events.views.decorators import NightPage, night_page, number_from, watchers_page
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


@watchers_page
def table(request: HttpRequest, page: NightPage, table: int) -> HttpResponseBase:
    """Opens the table's game, at once or as soon as it has one."""
    if not 1 <= table <= MOST_TABLES:
        raise not_found()
    state = snapshot(page.night)
    tables = state.rounds[max(state.night.current_round - 1, 0)].tables if state.rounds else []
    seated = tables[table - 1] if table <= len(tables) else None
    game = seated.game if seated and seated.status == "playing" else None
    go = game.get_absolute_url() if game and not state.night.finished else ""
    if go and "live" not in request.GET:
        return HttpResponseRedirect(go)
    return _page(page, state, table, seated, go)


@night_page(Role.WATCHER, to_post=Role.SCOREKEEPER)
def result(request: HttpRequest, page: NightPage, number: int, table: int) -> HttpResponseBase:
    """Show and confirm a table's result in one round, even after the next has started."""
    if request.method == "POST":
        _confirm(request, page, number, table)
        return page.go_to("result", number, table)
    state = snapshot(page.night)
    if not 1 <= number <= len(state.rounds):
        raise not_found()
    return _page(page, state, table, state.rounds[number - 1].table(table))


def _page(
    page: NightPage, state: Snapshot, number: int, seated: SeatedTable | None, go: str = ""
) -> HttpResponseBase:
    def part() -> str:
        later = state.rounds[seated.round :][:1] if seated and seated.started else []
        people = seated.people if seated else []
        context = {
            "table": seated,
            "go": go,
            "next": [place for each in later for place in each.places() if place.who in people],
            "keys": Access(page.request, state.night.league, state.night.scope_of(number)),
        }
        return page.part("table", context, forms=True)

    return page.live("table", part, lambda: {"number": number})


def _confirm(request: HttpRequest, page: NightPage, number: int, table: int) -> None:
    player = number_from(request.POST.get("player")) or None
    if player is None:
        page.access.require(Role.ORGANISER)
    typed = request.POST.getlist("score")
    scores = [-number_from(each[1:]) if each[:1] == "-" else number_from(each) for each in typed]
    mark = request.POST.get("mark")
    winner = number_from(request.POST["winner"]) if "winner" in request.POST else None
    try:
        services.confirm_score(page.night, number, table, scores, player, mark, winner)
    except Problem as problem:
        messages.error(request, problem.detail)
