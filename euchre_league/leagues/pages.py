"""The permission decorator and the render helper for a league's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone

from euchre_league.leagues import remembered
from euchre_league.leagues.access import Access, find_league
from euchre_league.leagues.models import League, Role

View = Callable[..., HttpResponseBase]


class LeagueAccess(Access):
    """A request's access to a whole league."""

    league: League


def league_page(role: Role, *, to_post: Role | None = None) -> Callable[[View], View]:
    """Require `role` for a view at `l/<slug>/…`, and call it with `(request, access, …)`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **more: Any) -> HttpResponseBase:
            access = LeagueAccess(request, find_league(slug, even_deleted=True, for_page=True))
            if access.can_restore:
                return redirect("organiser:restore_league", slug)
            access.require(role if request.method in ("GET", "HEAD") else to_post or role)
            with timezone.override(access.league.zone):
                return view(request, access, **more)

        return guarded

    return decorate


def show(
    access: Access, template: str, context: dict[str, Any] | None = None, status: int = 200
) -> HttpResponse:
    """Render a page with `league` and `access`, and with times in the league's zone.

    The phone remembers a league whose address it has opened.
    """
    context = {"league": access.league, "access": access, **(context or {})}
    with timezone.override(
        access.league.zone if access.league else timezone.get_current_timezone()
    ):
        response = render(access.request, template, context, status=status)
    league, request = access.league, access.request
    if league and status == 200 and request.path.startswith(league.get_absolute_url()):
        remembered.note_visit(request, response, league)
    return response
