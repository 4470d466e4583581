"""What finished nights add to a season."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.db.models import QuerySet

from euchre_league.events.hall import Hall
from euchre_league.events.models import Night
from euchre_league.events.results import work_out_results
from euchre_league.leagues.models import League, Player


@dataclass(frozen=True)
class NightRow:
    """One player's night. Both players are as they are after any merges."""

    player: Player
    plays_for: Player | None
    # With byes and the adjustment.
    points: Fraction
    adjustment: Decimal
    # None if a typed card doesn't say.
    lone_marches: int | None
    # After the night's tie-breaks. Those still level share one: 1, 2, 2, 4.
    place: int
    # Whether the points are a typed total, so that no game holds these lone marches.
    typed: bool

    @property
    def member(self) -> Player:
        """The player whose season gets this night. No two rows of a night have the same."""
        return self.plays_for or self.player


def counted_nights(league: League) -> QuerySet[Night]:
    """Return the finished nights that count in the league, oldest first."""
    return league.nights.filter(finished=True, counts=True).order_by("day", "pk")


def night_rows(night: Night) -> list[NightRow]:
    """Return a night's rows, best first, with at most three queries."""
    return [
        NightRow(
            row.player,
            row.entry.plays_for,
            row.event_points,
            row.entry.adjustment,
            row.record.lone_marches if row.entry.total is None else row.entry.lone_marches,
            row.rank,
            typed=row.entry.total is not None,
        )
        for row in work_out_results(Hall(night)).rows
    ]
