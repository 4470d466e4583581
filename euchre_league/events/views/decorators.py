"""The permission decorator and the render helpers for a night's pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from euchre_league.events.models import Night
from euchre_league.events.selectors import open_night
from euchre_league.events.snapshots import polled
from euchre_league.leagues import pages
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role

Context = dict[str, Any]


@dataclass(frozen=True)
class NightPage:
    request: HttpRequest
    night: Night
    access: Access

    def show(self, template: str, context: Context, status: int = 200) -> HttpResponse:
        # A table's key must not make the header offer the league's "New game".
        whole_league = Access(self.request, self.night.league)
        context = {"night": self.night, **context}
        return pages.show(whole_league, f"events/{template}.html", context, status)

    def part(self, template: str, context: Context, *, forms: bool = False) -> str:
        """Render a partial template. Without `forms` it holds nothing of this request."""
        request = self.request if forms else None
        context = {"night": self.night, **context}
        return render_to_string(f"events/parts/{template}.html", context, request)

    def live(
        self, template: str, part: Callable[[], str], context: Callable[[], Context], *tag: object
    ) -> HttpResponseBase:
        """Render the page, or with `?live` only the part that its script refreshes."""
        if "live" not in self.request.GET:
            return self.show(template, {"part": part(), **context()})
        response = polled(self.request, self.night, lambda: HttpResponse(part()), *tag)
        response["Night-Finished"] = int(self.night.finished)
        return response

    def go_to(self, page: str, *more: object) -> HttpResponse:
        return HttpResponseRedirect(self.night.url(page, *more), status=303)


def night_page(role: Role, *, to_post: Role | None = None) -> Callable[[pages.View], pages.View]:
    """Require `role`, or `to_post` for a POST, and call the view with `(request, page, …)`."""

    def decorate(view: pages.View) -> pages.View:
        @require_http_methods(["GET", "HEAD", "POST"] if to_post else ["GET", "HEAD"])
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, night: int, **more: Any) -> HttpResponseBase:
            needed = to_post if to_post and request.method == "POST" else role
            found, access = open_night(request, slug, night, needed, more.get("table"))
            with timezone.override(found.league.zone):
                return view(request, NightPage(request, found, access), **more)

        return guarded

    return decorate


watchers_page = night_page(Role.WATCHER)
organisers_page = night_page(Role.ORGANISER, to_post=Role.ORGANISER)


def number_from(text: str | None) -> int:
    """Parse an id or a table's number. Anything else gives 0, which matches no row."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 16 else 0
