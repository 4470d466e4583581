"""Which dates a game may have, and keeping a game's day when its league's time zone changes."""

from collections import defaultdict
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.dates import date_format
from euchre_league.base.exceptions import invalid
from euchre_league.games.models import Game, Seat, Status
from euchre_league.leagues.models import League
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY

# Allows for a wrong clock or time zone.
SLACK = timedelta(days=1)
IDS_A_QUERY = 500


def check_played_at(moment: datetime) -> None:
    if not FIRST_DAY.year < moment.year < LAST_DAY.year:
        detail = _("A game's date must be after %(first)s and before %(last)s.")
        raise invalid("played_at", detail % {"first": FIRST_DAY.year, "last": LAST_DAY.year})


def check_not_future(moment: datetime, *, day_only: bool = False) -> None:
    """Refuse the date of a finished game if it is more than a day ahead."""
    earliest = moment.replace(hour=0) if day_only else moment
    if earliest > timezone.now() + SLACK:
        detail = _("A finished game can't be dated in the future. Correct its date, %(day)s.")
        raise invalid("played_at", detail % {"day": date_format(moment.date())})


def check_not_ahead(game: Game, before: Game | None = None) -> None:
    """Refuse a finished game in the future. One that was stored so can still be changed."""
    if game.status != Status.FINISHED:
        return
    if before is None or (before.status, before.played_at) != (game.status, game.played_at):
        check_not_future(game.played_at.astimezone(game.zone), day_only=game.day_only)


def stands_for_a_day(league: League, moment: datetime) -> bool:
    """Whether a time is one that is given to a game with only a day: noon, or a bare date's.

    The rounds of a night that is typed in later are a millisecond apart.
    """
    clock = moment.astimezone(league.zone).time()
    return clock == time.min or time(12) <= clock < time(12, 0, 1)


def keep_days(league: League, old_zone: ZoneInfo) -> None:
    """Move the games that have only a day to that day in the league's new time zone.

    The caller holds the league's lock, and has its standings rebuilt.
    """
    by_moment = defaultdict(list)
    for pk, moment in league.games.filter(day_only=True).values_list("pk", "played_at"):
        by_moment[moment].append(pk)
    for moment, ids in by_moment.items():
        moved = moment.astimezone(old_zone).replace(tzinfo=league.zone)
        for start in range(0, len(ids), IDS_A_QUERY):
            batch = ids[start : start + IDS_A_QUERY]
            Game.objects.filter(pk__in=batch).update(played_at=moved, version=F("version") + 1)
            Seat.objects.filter(game__in=batch).update(played_at=moved)
