"""Two players, against each other and as partners."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from euchre_league.base.problems import invalid
from euchre_league.games.finding import with_players
from euchre_league.games.models import Game, Seat, Status
from euchre_league.leagues.models import Player
from euchre_league.standings import packing
from euchre_league.standings.reading.stats import StatLine, stat_line
from euchre_league.standings.reading.view import InView
from scoring.ranking import Record
from scoring.ratings import Rating
from scoring.tallies.lanes import record_in
from scoring.tallies.stats import Stats
from scoring.tallies.totals import Total

LATEST_GAMES = 6


class Rival(NamedTuple):
    line: StatLine  # over all the player's games in view
    rating: Rating | None


class HeadToHead(NamedTuple):
    rivals: tuple[Rival, Rival]
    # Both from the side of the first.
    against: Record
    together: Record
    mixed: bool
    latest: list[Game]


def head_to_head(view: InView, one: Player, other: Player) -> HeadToHead:
    if one == other:
        raise invalid("other", _("Choose two different players."))
    ids = [one.pk, other.pk]
    totals = view.add_up(ids, company=True)
    mine, theirs = (totals.get(who, Total()) for who in ids)
    played = [set(Stats(total.tally).variants) for total in (mine, theirs)]
    ratings = view.ratings_after(view.span.last, ids)
    against = record_in(mine.opponents.get(other.pk, 0))
    together = record_in(mine.partners.get(other.pk, 0))
    return HeadToHead(
        (
            Rival(stat_line(one, mine.tally), ratings.get(one.pk)),
            Rival(stat_line(other, theirs.tally), ratings.get(other.pk)),
        ),
        against,
        together,
        len(played[0] & played[1]) > 1,
        latest_games(view, one, other) if against.games or together.games else [],
    )


def latest_games(view: InView, player: Player, other: Player | None = None) -> list[Game]:
    """Of those in view that the player sat in, with `other` if given."""
    start, end = (view.moment_of(day) for day in (view.span.first, view.span.last + 1))
    seats = Seat.objects.filter(
        player=player,
        played_at__gte=packing.time_of(start),
        played_at__lt=packing.time_of(end),
        game__status=Status.FINISHED,
        game__counts=True,
        game__deleted_at=None,
    )
    if view.variant:
        seats = seats.filter(game__variant=view.variant)
    if other:
        seats = seats.filter(game__seats__player=other)
    latest = seats.select_related("game").order_by("-played_at", "-game")[:LATEST_GAMES]
    games = with_players(seat.game for seat in latest)
    for game in games:
        game.league = view.league
    return games
