"""Keeps games, nights and matches on their days when a league's time zone changes."""

from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from django.db.models import F
from django.utils import timezone

from euchre_league.events.models import Night
from euchre_league.games.models import Game, Seat
from euchre_league.games.services import keep_days
from euchre_league.leagues.models import League
from euchre_league.teams.models import Match


def keep_days_in_new_zone(league: League, old_zone: ZoneInfo) -> None:
    """Move games and matches so that they keep their days.

    Call with the league locked and its new zone set, and have its standings rebuilt.
    """
    keep_days(league, old_zone)
    for night in league.nights.all():
        _keep_on_its_day(league, night, old_zone)
    # A match's time was read off the club's clock, whichever zone the league was set to.
    matches = Match.objects.filter(competition__league=league)
    for rows, column in [
        (league.competitions.all(), "starts_at"),
        (matches, "starts_at"),
        (matches, "round_starts_at"),
    ]:
        for pk, moment in list(rows.values_list("pk", column)):
            rows.filter(pk=pk).update(**{column: _same_clock(moment, old_zone, league)})
    league.competitions.update(version=F("version") + 1, updated_at=timezone.now())


def _keep_on_its_day(league: League, night: Night, old_zone: ZoneInfo) -> None:
    """Move all of a night's games if any would leave its day, so that they stay in order."""
    games = league.games.filter(source__startswith=night.scope, day_only=False)
    rounds = defaultdict(list)
    for pk, played_at in games.values_list("pk", "played_at"):
        rounds[played_at].append(pk)
    if any(at.astimezone(old_zone).date() == night.day != league.day_of(at) for at in rounds):
        for played_at, ids in rounds.items():
            moved = _same_clock(played_at, old_zone, league)
            Game.objects.filter(pk__in=ids).update(played_at=moved, version=F("version") + 1)
            Seat.objects.filter(game__in=ids).update(played_at=moved)


def _same_clock(moment: datetime, old_zone: ZoneInfo, league: League) -> datetime:
    return moment.astimezone(old_zone).replace(tzinfo=league.zone)
