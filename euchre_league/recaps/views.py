"""The recaps' pages. Each needs the right to see the whole league, as it shows the standings."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import not_found
from euchre_league.events.selectors import find_night
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.leagues.periods import LAST_DAY
from euchre_league.recaps.days import DayRecap
from euchre_league.recaps.nights import NightRecap
from euchre_league.recaps.noticeboard import sheet_of
from euchre_league.recaps.recap import Recap
from euchre_league.recaps.seasons import SeasonRecap
from euchre_league.recaps.selectors import latest_results
from euchre_league.recaps.text import as_text
from euchre_league.standings.selectors.view import InView

DAYS_A_PAGE = 10


@league_page(Role.WATCHER)
@require_safe
def results(request: HttpRequest, access: LeagueAccess, to: date = LAST_DAY) -> HttpResponse:
    view = InView(access.league)
    recaps, earlier = latest_results(view, DAYS_A_PAGE, to)
    context = {"view": view, "recaps": recaps, "earlier": earlier, "league_tab": "standings"}
    return show(access, "recaps/list.html", context)


@league_page(Role.WATCHER)
@require_safe
def night(
    request: HttpRequest, access: LeagueAccess, night_id: int, to_print: bool = False
) -> HttpResponse:
    found = find_night(access.league, night_id)
    return _show(access, NightRecap(InView(access.league), found), to_print, night=found)


@league_page(Role.WATCHER)
@require_safe
def day(
    request: HttpRequest, access: LeagueAccess, day: date, to_print: bool = False
) -> HttpResponse:
    recap = DayRecap(InView(access.league), day)
    if not recap.games and (held := access.league.nights.filter(day=day).first()):
        instead = NightRecap(recap.view, held)
        return redirect(instead.print_path if to_print else instead.path)
    return _show(access, recap, to_print, day=day)


@league_page(Role.WATCHER)
@require_safe
def season(
    request: HttpRequest, access: LeagueAccess, season_id: int, to_print: bool = False
) -> HttpResponse:
    if (found := access.league.seasons.filter(pk=season_id).first()) is None:
        raise not_found()
    return _show(access, SeasonRecap(InView(access.league), found), to_print, season=found)


def _show(access: LeagueAccess, recap: Recap, to_print: bool, **subject: object) -> HttpResponse:
    # The page's own address, which holds no key.
    link = shareable_url(access.request, recap.path)
    context = {"recap": recap, "view": recap.view, "link": link, **subject}
    if to_print and recap.results:
        return show(access, "recaps/noticeboard.html", context | {"sheet": sheet_of(recap)})
    text = f"{as_text(recap)}\n\n{link}" if recap.results else ""
    return show(access, "recaps/recap.html", context | {"text": text})
