"""Two players, against each other and as partners."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.games.models import Game, Seat
from euchre_league.games.results import counts_in_league
from euchre_league.games.selectors import with_players
from euchre_league.leagues.models import Player
from euchre_league.standings import packing
from euchre_league.standings.selectors.stats import StatLine, stat_line
from euchre_league.standings.selectors.view import InView
from scoring.ranking import Record
from scoring.ratings import Rating
from scoring.stats.lanes import record_in
from scoring.stats.stats import Stats, most_played
from scoring.stats.totals import Total

LATEST_GAMES = 6


class Rival(NamedTuple):
    line: StatLine  # over all the player's games in view
    rating: Rating | None


class HeadToHead(NamedTuple):
    rivals: tuple[Rival, Rival]
    # Both from the side of the first.
    against: Record
    together: Record
    # The variant that they met in most, and the same two records in it, for their points.
    points_variant: str | None
    scored_against: Record
    scored_together: Record
    latest: list[Game]


def head_to_head(view: InView, one: Player, other: Player) -> HeadToHead:
    if one == other:
        raise invalid("other", _("Choose two different players."))
    ids = [one.pk, other.pk]
    totals = view.add_up(ids, company=True)
    mine, theirs = (totals.get(who, Total()) for who in ids)
    played = Stats(mine.tally + theirs.tally).games_by_variant
    by_variant = {
        name: view.within(variant=name).add_up(ids, company=True) if len(played) > 1 else totals
        for name in played
    }
    met = {
        name: sum(record.games for record in _records_with(each.get(one.pk, Total()), other))
        for name, each in by_variant.items()
    }
    points_variant = most_played(met) or most_played(played)
    scored = [by_variant.get(points_variant or "", {}).get(who, Total()) for who in ids]
    ratings = view.ratings_after(view.span.last, ids)
    return HeadToHead(
        (
            Rival(stat_line(one, mine.tally, scored[0].tally), ratings.get(one.pk)),
            Rival(stat_line(other, theirs.tally, scored[1].tally), ratings.get(other.pk)),
        ),
        *_records_with(mine, other),
        points_variant,
        *_records_with(scored[0], other),
        latest_games(view, one, other) if any(met.values()) else [],
    )


def _records_with(total: Total, other: Player) -> tuple[Record, Record]:
    """A player's record against the other, and as their partner."""
    return record_in(total.opponents.get(other.pk, 0)), record_in(total.partners.get(other.pk, 0))


def latest_games(view: InView, player: Player, other: Player | None = None) -> list[Game]:
    """Of those in view that the player sat in, with `other` if given."""
    start, end = (view.moment_of(day) for day in (view.span.first, view.span.last + 1))
    seats = Seat.objects.filter(
        Exists(view.shelf().entries().filter(game=OuterRef("game"))),
        player=player,
        played_at__gte=packing.time_of(start),
        played_at__lt=packing.time_of(end),
    )
    if other:
        seats = seats.filter(game__seats__player=other)
    latest = seats.select_related("game").order_by("-played_at", "-game")[:LATEST_GAMES]
    # Figures that are behind may hold a game that no longer counts.
    games = with_players(seat.game for seat in latest if counts_in_league(seat.game))
    for game in games:
        game.league = view.league
    return games
