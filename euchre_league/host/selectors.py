"""What the host's pages read. A league's last use is worked out from its history, never stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, F, Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone
from django.utils.text import slugify

from euchre_league.events.models import Night
from euchre_league.games.models import Change, Game
from euchre_league.leagues.models import Key, League, LogEntry, Player
from euchre_league.organiser.selectors import live_keys

LINK_SHOWN_FOR = timedelta(hours=1)
ORDERS = {"recent": ("-last_used", "-id"), "idle": ("last_used", "id"), "name": ("slug",)}


@dataclass(frozen=True)
class Summary:
    league: League
    games: int
    nights: int
    players: int
    last_used: datetime


def search_leagues(words: str, order: str, *, only_deleted: bool) -> QuerySet[League]:
    """Return the leagues whose name, address or contact has each of the words."""
    leagues = League.objects.alias(last_used=_last_used())
    for word in words.split():
        # SQLite would not take é for É, but a slug has neither case nor accents.
        in_slug = Q(slug__contains=plain) if (plain := _slug_in(word)) else Q(pk__in=[])
        leagues = leagues.filter(Q(name__icontains=word) | Q(contact__icontains=word) | in_slug)
    if only_deleted:
        leagues = leagues.exclude(deleted_at=None)
    return leagues.order_by(*ORDERS[order])


def summaries(leagues: Sequence[League]) -> list[Summary]:
    """Return the size and the last use of each league, with one query."""
    rows = League.objects.filter(pk__in=[each.pk for each in leagues]).values_list(
        "pk",
        _count(Game.objects.filter(deleted_at=None)),
        _count(Night.objects.all()),
        _count(Player.objects.filter(merged_into=None)),
        _last_used(),
    )
    figures = {pk: rest for pk, *rest in rows}
    return [Summary(each, *figures[each.pk]) for each in leagues if each.pk in figures]


def link_just_made(league: League) -> Key | None:
    """Return the organiser's key that the host made in the last hour, to pass on."""
    made = league.log.filter(
        action__in=["host_made_league", "host_made_link"], at__gt=timezone.now() - LINK_SHOWN_FOR
    )
    entry = made.order_by("id").last()
    return live_keys(league).filter(pk=entry.details["key"]).first() if entry else None


def _slug_in(word: str) -> str:
    """The word as a slug has it, or the slug itself if the word is a league's address."""
    return slugify(word.partition("/l/")[2].partition("/")[0] or word)


def _count(rows: QuerySet[Any]) -> Coalesce:
    by_league = rows.filter(league=OuterRef("pk")).order_by().values("league")
    return Coalesce(Subquery(by_league.annotate(count=Count("pk")).values("count")), 0)


def _last_used() -> Func:
    """The latest change to a game, or by an organiser. What the host does is not use."""
    latest = [
        Subquery(rows.filter(league=OuterRef("pk")).order_by("-id").values("at")[:1])
        for rows in (Change.objects.all(), LogEntry.objects.exclude(key=None))
    ]
    return Greatest(*(Coalesce(each, F("created_at")) for each in latest))
