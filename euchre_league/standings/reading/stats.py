"""One row of stats a player."""

from typing import NamedTuple

from euchre_league.leagues.models import Player
from euchre_league.standings.reading.view import InView
from scoring.tallies.stats import Rate, Stats


class StatLine(NamedTuple):
    player: Player
    stats: Stats
    counts: dict[str, int | None]
    rates: dict[str, Rate]
    net_points_per_call: float | None


def stat_line(player: Player, tally: int, mixed: bool = False) -> StatLine:
    stats = Stats(tally)
    net_points = None if mixed else stats.net_points_per_call
    return StatLine(player, stats, stats.counts(), stats.rates(), net_points)


def stat_lines(view: InView) -> list[StatLine]:
    """By name."""
    totals = view.totals
    return [stat_line(view.roster[who], totals[who].tally, view.mixed) for who in totals]
