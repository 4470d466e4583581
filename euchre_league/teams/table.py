"""A round robin's table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from euchre_league.teams.fixtures import Fixture
from euchre_league.teams.models import Team
from scoring import Rules, ranking

# Not the league's own, since a change to those would reseed a play-off that is under way.
METRICS = ("league_points", ranking.HEAD_TO_HEAD, "point_difference", "points_for")
TIE_BREAKS = {
    ranking.HEAD_TO_HEAD: _("ahead on head-to-head"),
    "point_difference": _("ahead on point difference"),
    "points_for": _("ahead on points scored"),
}


class Column(NamedTuple):
    name: str
    title: StrOrPromise
    short: StrOrPromise


COLUMNS = (
    Column("league_points", _("League points"), pgettext_lazy("league points", "Pts")),
    Column("played", _("Matches played"), pgettext_lazy("matches played", "P")),
    Column("wins", _("Wins"), pgettext_lazy("wins", "W")),
    Column("ties", _("Ties"), pgettext_lazy("ties", "T")),
    Column("losses", _("Losses"), pgettext_lazy("losses", "L")),
    Column("point_difference", _("Point difference"), "+/−"),
    Column("points_for", _("Points for"), pgettext_lazy("points for", "For")),
    Column("points_against", _("Points against"), pgettext_lazy("points against", "Against")),
    Column("forfeits", _("Forfeits"), _("Forfeits")),
)


@dataclass
class Row:
    team: Team
    rank: int = 0
    wins: int = 0
    ties: int = 0
    losses: int = 0
    forfeits: int = 0
    points_for: int = 0
    points_against: int = 0
    # What puts it above the next team, where their league points are level.
    tie_break: str | None = None

    @property
    def played(self) -> int:
        return self.wins + self.ties + self.losses

    @property
    def point_difference(self) -> int:
        return self.points_for - self.points_against

    @property
    def league_points(self) -> int:
        return self.wins * ranking.USUAL_POINTS.win + self.ties * ranking.USUAL_POINTS.tie

    @property
    def figures(self) -> list[int]:
        return [getattr(self, column.name) for column in COLUMNS]

    @property
    def tie_break_in_words(self) -> str:
        return str(TIE_BREAKS[self.tie_break]) if self.tie_break else ""


def table_of(teams: Sequence[Team], fixtures: Iterable[Fixture], rules: Rules) -> list[Row]:
    """Return the table, best first. Teams level on everything share a rank, in order of seed."""
    rows = {team: Row(team) for team in teams}
    beat: Counter[tuple[Team | None, Team | None]] = Counter()
    for fixture in fixtures:
        if not fixture.over:
            continue
        for side, team in enumerate(fixture.teams):
            if team:
                _count(rows[team], fixture, side, rules)
            beat[team, fixture.teams[1 - side]] += team == fixture.winner
    figures = {
        team: {name: getattr(row, name) for name in METRICS if name != ranking.HEAD_TO_HEAD}
        for team, row in rows.items()
    }
    places = ranking.rank(figures, METRICS, lambda one, other: beat[one, other] - beat[other, one])
    for place in places:
        rows[place.who].rank = place.rank
        rows[place.who].tie_break = None if place.ahead_by == METRICS[0] else place.ahead_by
    return [rows[place.who] for place in places]


def _count(row: Row, fixture: Fixture, side: int, rules: Rules) -> None:
    if row.team == fixture.winner:
        row.wins += 1
    elif fixture.winner or fixture.forfeited:
        row.losses += 1
    else:
        row.ties += 1
    row.forfeits += row.team in fixture.forfeited
    if fixture.score:
        points = rules.points_of(fixture.score)
        row.points_for += points[side]
        row.points_against += points[1 - side]
