"""The guard and the template context that every page of a game shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from euchre_league.base.error_views import WayOn, refusal
from euchre_league.base.exceptions import Problem
from euchre_league.games import services
from euchre_league.games.forms.base import GameForm
from euchre_league.games.models import Game
from euchre_league.games.selectors import find_game, open_game
from euchre_league.games.sides import sides_of, variant_title
from euchre_league.games.sources import origin_of
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import show

View = Callable[..., HttpResponseBase]
READ, FORM, ACT = ["GET", "HEAD"], ["GET", "HEAD", "POST"], ["POST"]


def game_page(role: Role, methods: list[str]) -> Callable[[View], View]:
    """Guards a view at `g/<uuid>/…`, which gets `(request, access, game, …)`."""

    def decorate(view: View) -> View:
        @wraps(view)
        @require_http_methods(methods)
        def guarded(request: HttpRequest, uuid: UUID, **more: Any) -> HttpResponseBase:
            try:
                game, access = open_game(request, uuid, role)
            except Problem as problem:
                if request.method in READ and "moved_to" in problem.more:
                    return redirect("games:table", problem.more["moved_to"])
                if request.method in READ and (answer := _if_deleted(request, uuid, problem)):
                    return answer
                raise
            with timezone.override(game.zone):
                return view(request, access, game, **more)

        return guarded

    return decorate


def _if_deleted(request: HttpRequest, uuid: UUID, problem: Problem) -> HttpResponse | None:
    """Show the way to a deleted game, but only to those who may restore it."""
    game = find_game(uuid) if problem.status == 404 else None
    if not (game and game.league and game.deleted_at and Access(request, game.league).can_organise):
        return None
    address = reverse("organiser:deleted_game", args=[game.league.slug, uuid])
    title, detail = _("This game was deleted"), _("You can look at it, and then restore it.")
    return refusal(request, 404, "not_found", title, detail, WayOn(_("Look at the game"), address))


def show_game(
    access: Access, game: Game, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    shared = frame_of(access, game) | {
        "can_score": access.can_score,
        "may_substitute": access.can_score and not (access.actor.narrow or game.is_result_only),
        "variant": variant_title(game),
        "origin": origin_of(game, access),
    }
    return show(access, f"games/{template}.html", shared | context, status)


def frame_of(access: Access, game: Game) -> dict[str, Any]:
    """The context of a game's frame. The league's tabs show only if the league is readable."""
    in_league = Access(access.request, game.league)
    league_open = game.league is not None and in_league.allows(Role.WATCHER)
    return {
        "access": in_league,
        "league_open": league_open,
        "base": "base/league.html" if league_open else "base.html",
        "game": game,
        "sides": sides_of(game),
    }


def edit_of(access: Access, form: GameForm) -> services.Edit:
    return services.Edit(access.actor, drop_later=form.cleaned_data["drop_later"])
