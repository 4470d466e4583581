"""A round robin's table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from euchre_league.teams.fixtures import Fixture
from euchre_league.teams.models import Competition, Team
from scoring import ranking

SETTLED = "organiser"
TIE_BREAKS = {
    "league_points": _("tie broken by league points"),
    "games_won": _("tie broken by games won"),
    ranking.HEAD_TO_HEAD: _("tie broken by who beat whom"),
    "point_difference": _("tie broken by point difference"),
    "points_for": _("tie broken by points scored"),
    SETTLED: _("tie broken by the organiser"),
}


class Column(NamedTuple):
    name: str
    label: StrOrPromise
    # Its heading in a spreadsheet, where that is not the label: programs find columns by it.
    sheet_label: StrOrPromise = ""


COLUMNS = (
    Column("league_points", _("League points")),
    Column("played", _("Matches played")),
    Column("wins", _("Wins")),
    Column("ties", _("Ties")),
    Column("losses", _("Losses")),
    Column("games_won", _("Games won")),
    Column("games_lost", _("Games lost")),
    Column("point_difference", _("Point difference")),
    Column("points_for", _("Points scored"), _("Points for")),
    Column("points_against", _("Points given up"), _("Points against")),
    Column("forfeits", _("Forfeits")),
)


def columns_of(competition: Competition) -> list[Column]:
    """Return the table's columns. Where a match is one game, games won would repeat the wins."""
    shows_games = competition.games_per_match > 1
    return [each for each in COLUMNS if shows_games or not each.name.startswith("games_")]


@dataclass
class Row:
    team: Team
    # None for a team that has withdrawn.
    rank: int | None = None
    league_points: int = 0
    wins: int = 0
    ties: int = 0
    losses: int = 0
    forfeits: int = 0
    games_won: int = 0
    games_lost: int = 0
    points_for: int = 0
    points_against: int = 0
    # What puts it above the next team, where they are level on the first metric.
    tie_break: str | None = None
    # Its rank before the organiser settled any tie.
    rank_by_results: int | None = None

    @property
    def played(self) -> int:
        return self.wins + self.ties + self.losses

    @property
    def point_difference(self) -> int:
        return self.points_for - self.points_against

    @property
    def figures(self) -> list[int]:
        return [getattr(self, column.name) for column in columns_of(self.team.competition)]

    @property
    def tie_break_in_words(self) -> str:
        return str(TIE_BREAKS[self.tie_break]) if self.tie_break else ""


@dataclass(frozen=True)
class DeadTie:
    """Teams that are level on everything, in their present order from `rank` down."""

    rank: int
    teams: list[Team]
    settled: bool


def table_of(
    competition: Competition,
    teams: Sequence[Team],
    fixtures: Iterable[Fixture],
    ranked: Sequence[Team],
    *,
    final: bool,
) -> list[Row]:
    """Return the table, best first, and then the teams that are not `ranked`.

    Teams level on everything share a rank, in order of seed, unless the table is `final` and the
    organiser has settled their order.
    """
    rows, metrics = {team: Row(team) for team in teams}, competition.ranked_by
    beat: Counter[tuple[Team | None, Team | None]] = Counter()
    for fixture in fixtures:
        if not fixture.over or fixture.void:
            continue
        for side, team in enumerate(fixture.teams):
            if team:
                _count(rows[team], fixture, side, competition)
            beat[team, fixture.teams[1 - side]] += team == fixture.winner
    figures = {
        team: {name: getattr(rows[team], name) for name in metrics if name != ranking.HEAD_TO_HEAD}
        for team in ranked
    }
    places = ranking.rank(figures, metrics, lambda one, other: beat[one, other] - beat[other, one])
    for place in places:
        row = rows[place.who]
        row.rank = row.rank_by_results = place.rank
        row.tie_break = None if place.ahead_by == metrics[0] else place.ahead_by
    table = []
    for rank, level in groupby(places, lambda place: place.rank):
        orders = competition.settled_ties if final else []
        table += _settled([rows[place.who] for place in level], rank, orders)
    return table + [row for row in rows.values() if row.rank is None]


def dead_ties_in(table: Sequence[Row]) -> list[DeadTie]:
    groups = ((rank, list(rows)) for rank, rows in groupby(table, lambda row: row.rank_by_results))
    return [
        DeadTie(rank, [row.team for row in rows], settled=rows[-1].rank != rank)
        for rank, rows in groups
        if rank and len(rows) > 1
    ]


def _settled(level: list[Row], rank: int, orders: Iterable[list[int]]) -> list[Row]:
    """Return rows that share a rank in the organiser's order, if one names them all."""
    by_seed = {row.team.seed: row for row in level}
    for order in orders:
        if by_seed.keys() <= set(order):
            level = [by_seed[seed] for seed in order if seed in by_seed]
            for place, row in enumerate(level):
                row.rank = rank + place
            for row in level[:-1]:
                row.tie_break = SETTLED
    return level


def _count(row: Row, fixture: Fixture, side: int, competition: Competition) -> None:
    won, worth = row.team == fixture.winner, competition.points
    if won:
        row.wins += 1
    elif fixture.winner or fixture.forfeited:
        row.losses += 1
    else:
        row.ties += 1
    if fixture.forfeited:
        row.forfeits += not won
        row.games_won += fixture.best_of * won
        row.games_lost += fixture.best_of * (not won)
    else:
        row.games_won += fixture.wins[side]
        row.games_lost += fixture.wins[1 - side]
        for scores in filter(None, (each.scores for each in fixture.games)):
            points = competition.game_rules.points_of(scores)
            row.points_for += points[side]
            row.points_against += points[1 - side]
    row.league_points = (
        row.wins * worth["win"] + row.ties * worth["tie"] + row.games_won * worth["game"]
    )
