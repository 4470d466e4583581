"""One row of stats a player."""

from typing import NamedTuple

from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.view import InView
from scoring.stats.stats import Rate, Stats
from scoring.stats.totals import Total


class StatLine(NamedTuple):
    player: Player
    stats: Stats
    counts: dict[str, int | None]
    rates: dict[str, Rate]
    net_points_per_call: float | None


def stat_line(player: Player, tally: int, scored: int) -> StatLine:
    """`scored` is the tally of the games whose points count."""
    stats = Stats(tally)
    net_points = (stats if scored == tally else Stats(scored)).net_points_per_call
    return StatLine(player, stats, stats.counts(), stats.rates(), net_points)


def stat_lines(view: InView) -> list[StatLine]:
    """By name."""
    return [
        stat_line(view.roster[who], total.tally, view.scored.get(who, Total()).tally)
        for who, total in view.totals.items()
    ]
