"""What a league holds, so that its pages' menu can leave out what is empty."""

from functools import cache

from django.apps import apps
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.db.models.lookups import IsNull

from euchre_league.leagues.models import League


@cache
def with_contents() -> QuerySet[League]:
    """Leagues, with `has_games` and `has_events` read in the same query. Filter it before use."""
    # By name, since those apps import this one.
    games, nights, competitions = (
        apps.get_model(name).objects.filter(league=OuterRef("pk"))
        for name in ("games.Game", "events.Night", "teams.Competition")
    )
    # In order, or PostgreSQL scans the table for one.
    first_game = games.filter(deleted_at=None).order_by("played_at").values("pk")[:1]
    leagues: QuerySet[League] = League.objects.annotate(  # type: ignore[no-redef]
        has_games=IsNull(Subquery(first_game), False),
        has_events=Exists(nights) | Exists(competitions),
    )
    return leagues
