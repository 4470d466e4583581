"""The iCalendar feed, and the page that hands out its address."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_league.base.exceptions import not_found
from euchre_league.events.views.decorators import number_from
from euchre_league.leagues.access import Access, find_league
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess
from euchre_league.teams import services
from euchre_league.teams.calendar import feed_address, feed_of, needs_key
from euchre_league.teams.models import Competition, Team
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.selectors import find_competition, team_among, teams_of
from euchre_league.teams.views.decorators import competition_page, go_to, sent_by, show_page


@never_cache
@competition_page(Role.WATCHER, to_post=Role.ORGANISER)
def calendar(request: HttpRequest, access: LeagueAccess, competition: Competition) -> HttpResponse:
    if sent_by(request, "renew"):
        services.renew_calendar_key(competition, access.actor)
        messages.success(request, _("The calendar has a new address. The old one has stopped."))
        return go_to(competition.url("calendar"))
    teams = teams_of(competition)
    team = _team_asked_for(request, teams)
    address = feed_address(access, competition, team)
    links = {"address": address, "subscribe": address and re.sub("^https?", "webcal", address)}
    private = needs_key(competition)
    return show_page(
        access, competition, "calendar", teams=teams, team=team, private=private, **links
    )


@require_safe
@never_cache
def feed(request: HttpRequest, slug: str, competition: int) -> HttpResponse:
    found = find_competition(find_league(slug), competition)
    token = request.GET.get("key") or None
    access = Access(request, found.league, found.calendar_scope, token=token)
    access.require(Role.WATCHER)
    # Addresses end up on calendar servers, so a key that opens more than the feed is no use here.
    if token and needs_key(found) and access.key and not access.key.scope:
        raise not_found()
    schedule = Schedule(found)
    body = feed_of(request, schedule, _team_asked_for(request, schedule.teams))
    headers = {"Content-Disposition": 'attachment; filename="matches.ics"'}
    return HttpResponse(body, "text/calendar; charset=utf-8", headers=headers)


def _team_asked_for(request: HttpRequest, teams: list[Team]) -> Team | None:
    wanted = request.GET.get("team")
    return team_among(teams, number_from(wanted)) if wanted else None
