"""Games that need an organiser: those left open, and those deleted."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from euchre_league.base.exceptions import not_found
from euchre_league.games import services
from euchre_league.games.forms.base import GameForm
from euchre_league.games.models import Game
from euchre_league.games.selectors import find_game, with_players
from euchre_league.leagues.pages import Visit, show
from euchre_league.organiser import selectors
from euchre_league.organiser.views.pages import done, organisers_page

PAGE = 20
# Each with what is then said, and the list that follows.
ACTS = {
    "finish": (services.call_time, _("The game is finished."), "open_games"),
    "abandon": (services.abandon, _("The game is abandoned."), "open_games"),
    "delete": (services.delete_game, _("The game was deleted."), "deleted_games"),
    "restore": (services.restore_game, _("The game was restored."), "deleted_games"),
}


@organisers_page
@require_safe
def open_games(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _list(visit, "organiser/open_games.html", selectors.open_games(visit.league))


@organisers_page
@require_safe
def deleted_games(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _list(visit, "organiser/deleted_games.html", selectors.deleted_games(visit.league))


@organisers_page
@require_POST
def act(request: HttpRequest, visit: Visit, uuid: UUID, how: str) -> HttpResponse:
    """`seen` is the game's ETag, so that one taken up again meanwhile isn't ended unseen."""
    game = find_game(uuid)
    service, said, page = ACTS[how]
    if game is None or game.league != visit.league or (game.deleted_at and page == "open_games"):
        raise not_found()
    form, seen = GameForm(request.POST), request.POST.get("seen") or None
    if form.is_valid():
        with form.showing_refusals():
            service(game, services.Edit(visit.actor, seen, form.cleaned_data["drop_later"]))
            return done(visit, str(said), page)
    back = "games:list" if how == "delete" else f"organiser:{page}"
    context = {"form": form, "game": game, "back": back}
    return show(visit, "organiser/game_refused.html", context, form.status)


def _list(visit: Visit, template: str, games: QuerySet[Game]) -> HttpResponse:
    page = Paginator(games, PAGE).get_page(visit.request.GET.get("page"))
    return show(visit, template, {"page": page, "games": with_players(page)})
