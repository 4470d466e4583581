"""Two players, against each other and as partners."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.games.models import Game, Seat
from euchre_league.games.results import counts_in_league
from euchre_league.games.selectors import with_players
from euchre_league.leagues.models import Player
from euchre_league.standings.moments import time_of
from euchre_league.standings.selectors.points import RecordWithPoints
from euchre_league.standings.selectors.stats import StatLine, stat_line
from euchre_league.standings.selectors.view import InView
from scoring.ranking import Record
from scoring.ratings import Rating
from scoring.stats.counters import sum_of
from scoring.stats.stats import Stats, most_played
from scoring.stats.totals import NO_GAMES, Total, sum_records

LATEST_GAMES = 6


@dataclass(frozen=True)
class Rival(StatLine):
    """One of the two players, over all their games in view."""

    rating: Rating | None


class HeadToHead(NamedTuple):
    view: InView
    rivals: tuple[Rival, Rival]
    # The variant that the two met in most, which gives the points.
    points_variant: str | None
    # Both records are the first player's.
    against: RecordWithPoints
    together: RecordWithPoints
    latest: list[Game]


def head_to_head(view: InView, one: Player, other: Player) -> HeadToHead:
    if one == other:
        raise invalid("other", _("Choose two different players."))
    ids = [one.pk, other.pk]
    totals = view.add_up(ids, with_others=True)
    mine, theirs = (totals.get(who, Total()) for who in ids)
    played = Stats(sum_of([mine.counters, theirs.counters])).variants
    by_variant = {
        name: view.within(variant=name).add_up(ids, with_others=True) if len(played) > 1 else totals
        for name in played
    }
    met = {
        name: sum_records(_records_with(each.get(one.pk, Total()), other))
        for name, each in by_variant.items()
    }
    points_variant = most_played(
        {name: record.scored_games for name, record in met.items()},
        {name: record.games for name, record in met.items()},
        {name: sum(t.record.games for t in each.values()) for name, each in by_variant.items()},
    )
    scored = [by_variant.get(points_variant or "", {}).get(who, Total()) for who in ids]
    ratings = view.ratings_after(view.span.last, ids)
    against, together = _records_with(mine, other)
    scored_against, scored_together = _records_with(scored[0], other)
    return HeadToHead(
        view,
        (
            _rival(one, mine, scored[0], ratings.get(one.pk)),
            _rival(other, theirs, scored[1], ratings.get(other.pk)),
        ),
        points_variant,
        RecordWithPoints(against, scored_against),
        RecordWithPoints(together, scored_together),
        latest_games(view, one, other) if met else [],
    )


def _rival(player: Player, total: Total, scored: Total, rating: Rating | None) -> Rival:
    return Rival(**vars(stat_line(player, total.counters, scored.counters)), rating=rating)


def _records_with(total: Total, other: Player) -> tuple[Record, Record]:
    """A player's record against the other, and as their partner."""
    return total.opponents.get(other.pk, NO_GAMES), total.partners.get(other.pk, NO_GAMES)


def latest_games(view: InView, player: Player, other: Player | None = None) -> list[Game]:
    """The latest games in view that the player sat in, with `other` if given."""
    start, end = (view.start_of(day) for day in (view.span.first, view.span.last + 1))
    seats = Seat.objects.filter(
        Exists(view.rows().games().filter(game=OuterRef("game"))),
        player=player,
        played_at__gte=time_of(start),
        played_at__lt=time_of(end),
    )
    if other:
        seats = seats.filter(game__seats__player=other)
    latest = seats.select_related("game").order_by("-played_at", "-game")[:LATEST_GAMES]
    # Figures that are behind may hold a game that no longer counts.
    games = with_players(seat.game for seat in latest if counts_in_league(seat.game))
    for game in games:
        game.league = view.league
    return games
