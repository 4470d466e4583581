"""The pictures that `og:image` names.

Each request works out the summary afresh, after the usual check of who may look. Only the drawing
is kept, by its summary, so no address can give an old result or a forgotten name.
"""

import threading
from collections.abc import Callable
from datetime import date
from functools import lru_cache, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.http import quote_etag
from django.views.decorators.http import require_safe

from euchre_league.base.exceptions import not_found
from euchre_league.events.views.decorators import NightPage, watchers_page
from euchre_league.games.models import Game
from euchre_league.games.views.decorators import READ, game_page
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, View, league_page
from euchre_league.previews import selectors
from euchre_league.previews.summary import Summary, version_of
from euchre_league.previews.views.language import use_language_of_address
from euchre_league.teams.selectors import find_competition

PICTURES_KEPT = 128
# A font is not safe to share between threads, and crawlers ask for one picture all at once.
_drawing = threading.Lock()


@lru_cache(maxsize=PICTURES_KEPT)
def _drawn(summary: Summary) -> bytes:
    from euchre_league.previews import picture  # Pillow is slow to import.

    return picture.draw(summary)


def as_picture(view: Callable[..., Summary]) -> View:
    """Answer with the picture of the summary that the view returns."""

    @wraps(view)
    def answer(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        use_language_of_address(request)
        summary = view(request, *args, **kwargs)
        etag = quote_etag(version_of(summary))
        response = get_conditional_response(request, etag)
        if response is None:
            with _drawing:
                response = HttpResponse(_drawn(summary), "image/png")
        response["ETag"] = etag
        return response

    return answer


@require_safe
@as_picture
def site(request: HttpRequest) -> Summary:
    return selectors.of_the_site()


@game_page(Role.WATCHER, READ)
@as_picture
def game(request: HttpRequest, access: Access, game: Game) -> Summary:
    return selectors.of_game(game)


@watchers_page
@as_picture
def night(request: HttpRequest, page: NightPage) -> Summary:
    return selectors.of_night(page.night).shortened()


@require_safe
@league_page(Role.WATCHER)
@as_picture
def league(request: HttpRequest, access: LeagueAccess) -> Summary:
    return selectors.of_league(access.league).shortened()


@require_safe
@league_page(Role.WATCHER)
@as_picture
def day(request: HttpRequest, access: LeagueAccess, day: date) -> Summary:
    return selectors.of_day(access.league, day).shortened()


@require_safe
@league_page(Role.WATCHER)
@as_picture
def season(request: HttpRequest, access: LeagueAccess, season: int) -> Summary:
    if (found := access.league.seasons.filter(pk=season).first()) is None:
        raise not_found()
    return selectors.of_season(access.league, found).shortened()


@require_safe
@league_page(Role.WATCHER)
@as_picture
def competition(request: HttpRequest, access: LeagueAccess, competition: int) -> Summary:
    return selectors.of_competition(find_competition(access.league, competition)).shortened()
