"""One row of stats a player."""

from dataclasses import dataclass

from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.view import InView
from scoring.stats.counters import Counters
from scoring.stats.stats import Rate, Stats
from scoring.stats.totals import Total


@dataclass(frozen=True)
class StatLine:
    player: Player
    stats: Stats
    counts: dict[str, int | None]
    rates: dict[str, Rate]
    net_points_per_call: float | None


def stat_line(player: Player, counters: Counters, scored: Counters) -> StatLine:
    """A player's stats. `scored` has the counters of the games whose points count."""
    stats = Stats(counters)
    net_points = (stats if scored is counters else Stats(scored)).net_points_per_call
    return StatLine(player, stats, stats.counts(), stats.rates(), net_points)


def stat_lines(view: InView) -> list[StatLine]:
    """The stats of everyone who sat, in the order of their names."""
    return [
        stat_line(view.roster[who], total.counters, view.scored.get(who, Total()).counters)
        for who, total in view.totals.items()
    ]
