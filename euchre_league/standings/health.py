"""How far behind standings are, for the health page."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from euchre_league.games.models import Game
from euchre_league.leagues.models import League
from euchre_league.standings.validity import VERSION


class Failing(NamedTuple):
    """A league whose standings fail. It goes by its id, since its name may be private."""

    league_id: int
    failures: int
    error: str  # the exception's class; the log has the rest
    retry_at: datetime


class Backlog(NamedTuple):
    behind: int  # leagues
    seconds: float  # the longest that any of them has waited
    failing: list[Failing]


def leagues_behind() -> QuerySet[League]:
    # An alias, since in the filter it would make an inner join and lose new leagues.
    leagues = League.objects.alias(reached=Coalesce("progress__revision", 0))
    waiting = Q(revision__gt=F("reached")) | Q(progress__draft__isnull=False)
    uncounted = Q(revision__gt=0, progress__snapshot__isnull=True)
    outdated = Q(progress__snapshot__version__lt=VERSION) | Q(
        progress__snapshot__version__gt=VERSION
    )
    return leagues.filter(waiting | uncounted | outdated, deleted_at=None)


def backlog() -> Backlog:
    """The leagues that are behind, and those that fail, read in one query."""
    # With no worker running, only the first game that waits says since when.
    waiting = Game.objects.filter(
        league=OuterRef("pk"), revision__gt=Coalesce(OuterRef("progress__revision"), 0)
    )
    lately = waiting.filter(
        updated_at__gte=Coalesce(OuterRef("progress__stepped_at"), F("updated_at"))
    )
    first = Subquery(lately.order_by("revision").values("updated_at")[:1])
    rows = leagues_behind().annotate(since=Coalesce("progress__behind_since", first))
    trouble = ("progress__failures", "progress__error", "progress__retry_at")
    found = list(rows.order_by("pk").values_list("since", "pk", *trouble))
    now = timezone.now()
    return Backlog(
        len(found),
        max(((now - row[0]).total_seconds() for row in found if row[0]), default=0.0),
        [Failing(*row[1:]) for row in found if row[2]],
    )
