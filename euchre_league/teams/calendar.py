"""A competition's matches as an iCalendar feed."""

from datetime import UTC, timedelta

from django.http import HttpRequest
from icalendar import Calendar, Event, vText

from euchre_league.base.addresses import shareable_url
from euchre_league.leagues.access import Access
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Visibility
from euchre_league.teams.describe import score_text
from euchre_league.teams.fixtures import Fixture
from euchre_league.teams.models import Competition, Team
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services import calendar_key

REFRESH = timedelta(hours=6)


def needs_key(competition: Competition) -> bool:
    return competition.league.visibility == Visibility.PRIVATE


def feed_address(access: Access, competition: Competition, team: Team | None = None) -> str | None:
    """Return the feed's address. A private one holds a key, so a watcher gets None."""
    query = [f"team={team.pk}"] if team else []
    if needs_key(competition):
        if not access.can_score:
            return None
        query.append(f"key={token_of(calendar_key(competition, access.key))}")
    path = f"{competition.url('feed')}?{'&'.join(query)}".removesuffix("?")
    return shareable_url(access.request, path)


def feed_of(request: HttpRequest, schedule: Schedule, team: Team | None = None) -> bytes:
    competition = schedule.competition
    name = _as_text(f"{team} · {competition.name}" if team else competition.name)
    feed = Calendar()
    feed.add("prodid", "-//Euchre League//EN")
    feed.add("version", "2.0")
    feed.add("name", name)
    feed.add("x-wr-calname", name)
    feed.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    # A second final that isn't needed stays in the whole feed, so that calendars cancel it.
    for fixture in schedule.fixtures_of(team) if team else schedule.fixtures.values():
        feed.add_component(_event(request, competition, fixture))
    return bytes(feed.to_ical())


def _event(request: HttpRequest, competition: Competition, fixture: Fixture) -> Event:
    row, event = fixture.row, Event()
    starts_at = row.starts_at.astimezone(UTC)
    score = score_text(fixture.score) if fixture.over and fixture.score else ""
    lines = [f"{competition.name} · {fixture.title}", fixture.result]
    event.add("uid", f"{competition.uuid}-{row}")
    # Teams may go by their players' names, so a rename changes the text too.
    event.add("sequence", competition.version + competition.league.roster_version)
    event.add("dtstamp", competition.updated_at.astimezone(UTC))
    event.add("dtstart", starts_at)
    event.add("dtend", starts_at + timedelta(minutes=competition.game_minutes * fixture.best_of))
    event.add("summary", _as_text(f"{fixture} ({score})" if score else str(fixture)))
    event.add("description", _as_text("\n".join(filter(None, lines))))
    event.add("status", "CANCELLED" if fixture.called_off else "CONFIRMED")
    event.add("url", shareable_url(request, row.get_absolute_url()))
    return event


def _as_text(text: str) -> vText:
    """Escape text for icalendar, which would take a backslash and an N for a line break."""
    return vText(text.replace("\\N", "\\\u2060N"))
