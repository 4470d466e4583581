"""Games that need an organiser: those left open, and those deleted."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from euchre_league.base.exceptions import not_found
from euchre_league.games import services
from euchre_league.games.forms.base import GameForm
from euchre_league.games.history import history_in_words
from euchre_league.games.models import Game
from euchre_league.games.selectors import find_game, with_players
from euchre_league.games.sides import sides_of
from euchre_league.games.views.sheet import as_recorded
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.organiser import selectors
from euchre_league.organiser.views.decorators import done, organisers_page

PAGE = 20
# By action: the service, the success message, and the page to go to.
ACTS = {
    "finish": (services.call_time, _("The game is finished."), "open_games"),
    "abandon": (services.abandon, _("The game is abandoned."), "open_games"),
    "delete": (services.delete_game, _("The game was deleted."), "deleted_games"),
    "restore": (services.restore_game, _("The game was restored."), "deleted_games"),
}


@organisers_page
@require_safe
def open_games(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    return _list(access, "organiser/open_games.html", selectors.open_games(access.league))


@organisers_page
@require_safe
def deleted_games(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    return _list(access, "organiser/deleted_games.html", selectors.deleted_games(access.league))


@organisers_page
@require_safe
def deleted_game(request: HttpRequest, access: LeagueAccess, uuid: UUID) -> HttpResponse:
    game = find_game(uuid)
    if game is None or game.league != access.league:
        raise not_found()
    if not game.deleted_at:
        return redirect("games:sheet", uuid)
    history = history_in_words(game, access.actor)
    context = {"game": game, "sides": sides_of(game), "history": history}
    return show(access, "organiser/deleted_game.html", as_recorded(game) | context)


@organisers_page
@require_POST
def act(request: HttpRequest, access: LeagueAccess, uuid: UUID, how: str) -> HttpResponse:
    """Finish, abandon, delete or restore a game. `seen` is its ETag when the page was shown."""
    game = find_game(uuid)
    service, said, page = ACTS[how]
    if game is None or game.league != access.league or (game.deleted_at and page == "open_games"):
        raise not_found()
    form, seen = GameForm(request.POST), request.POST.get("seen") or None
    if form.is_valid():
        with form.showing_refusals():
            service(game, services.Edit(access.actor, seen, form.cleaned_data["drop_later"]))
            return done(access, str(said), page)
    back = "games:list" if how == "delete" else f"organiser:{page}"
    context = {"form": form, "game": game, "back": back}
    return show(access, "organiser/game_refused.html", context, form.status)


def _list(access: LeagueAccess, template: str, games: QuerySet[Game]) -> HttpResponse:
    page = Paginator(games, PAGE).get_page(access.request.GET.get("page"))
    return show(access, template, {"page": page, "games": with_players(page)})
