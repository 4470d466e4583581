"""What every page of a league shares: its guard, and its clock."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone

from euchre_league.leagues.access import Access, find_league
from euchre_league.leagues.models import League, Role

View = Callable[..., HttpResponseBase]


class Visit(Access):
    """A request's access to a whole league."""

    league: League


def league_page(role: Role, *, to_post: Role | None = None) -> Callable[[View], View]:
    """Guards a view at `l/<slug:slug>/…`, which gets `(request, visit, …)` in place of the slug."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **more: Any) -> HttpResponseBase:
            visit = Visit(request, find_league(slug))
            visit.require(role if request.method in ("GET", "HEAD") else to_post or role)
            with timezone.override(visit.league.zone):
                return view(request, visit, **more)

        return guarded

    return decorate


def show(
    access: Access, template: str, context: dict[str, Any] | None = None, status: int = 200
) -> HttpResponse:
    """Render a page with `league` and `access`, and with times in the league's zone."""
    context = {"league": access.league, "access": access, **(context or {})}
    with timezone.override(
        access.league.zone if access.league else timezone.get_current_timezone()
    ):
        return render(access.request, template, context, status=status)
