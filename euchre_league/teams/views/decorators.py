"""The permission decorator and the render helpers for a competition's pages."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.views.decorators.http import require_http_methods

from euchre_league.base.live import live_page
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, View, league_page, show
from euchre_league.teams.models import Competition
from euchre_league.teams.selectors import find_competition, version_of


def competition_page(role: Role, *, to_post: Role | None = None) -> Callable[[View], View]:
    """Require `role`, or `to_post` for a POST. The pages that anyone may watch are live.

    The view gets `(request, access, competition, …)`.
    """

    def decorate(view: View) -> View:
        @require_http_methods(["GET", "HEAD", "POST"] if to_post else ["GET", "HEAD"])
        @league_page(role, to_post=to_post)
        @wraps(view)
        def guarded(
            request: HttpRequest, access: LeagueAccess, competition: int, **more: Any
        ) -> HttpResponseBase:
            found = find_competition(access.league, competition)
            draw = partial(view, request, access, found, **more)
            is_live = role == Role.WATCHER and request.method == "GET"
            return live_page(request, version_of(found), draw) if is_live else draw()

        return guarded

    return decorate


def show_page(
    access: LeagueAccess, competition: Competition, template: str, **context: object
) -> HttpResponse:
    refused = any(isinstance(each, forms.BaseForm) and each.errors for each in context.values())
    context = {"competition": competition, "tab": template, **context}
    return show(access, f"teams/{template}.html", context, 400 if refused else 200)


def sent_by(request: HttpRequest, *actions: str) -> Any:
    """Return the POST data if its button named one of these actions, or else None."""
    return request.POST if request.POST.get("action") in actions else None


def go_to(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=303)
