"""One member's card on the front page: their rank, their last night and their next match."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.events.hall import Place
from euchre_league.events.snapshots import snapshot
from euchre_league.front.selectors import News
from euchre_league.leagues.models import Player
from euchre_league.recaps import words
from euchre_league.recaps.matches import settled_on
from euchre_league.recaps.nights import NightRecap
from euchre_league.recaps.recap import Line
from euchre_league.standings.selectors.standings import GUEST, Standing
from euchre_league.standings.selectors.view import InView
from euchre_league.teams.fixtures import Fixture, Side
from euchre_league.teams.models import Team
from euchre_league.teams.schedule import Schedule


class Rank(NamedTuple):
    rank: int
    out_of: int
    figure: str
    movement: int | None = None
    # Whose rank it is, where that is not the player's own.
    name: str = ""


class MyMatch(NamedTuple):
    """A match as one of its teams sees it."""

    fixture: Fixture
    team: Team

    @property
    def against(self) -> Side:
        return self.fixture.away if self._is_home else self.fixture.home

    @property
    def day(self) -> date:
        return self.team.competition.league.day_of(self.fixture.row.starts_at)

    @property
    def outcome(self) -> str:
        """Such as "Won 10–4", with the team's own score first."""
        fixture = self.fixture
        if fixture.forfeited:
            return _("Won by forfeit") if fixture.winner == self.team else _("Lost by forfeit")
        if fixture.winner is None:
            said = _("Tied %(score)s")
        else:
            said = _("Won %(score)s") if fixture.winner == self.team else _("Lost %(score)s")
        score = (fixture.score or ())[:: 1 if self._is_home else -1]
        return (said % {"score": "–".join(map(figures.number, score))}).strip()

    @property
    def _is_home(self) -> bool:
        return self.fixture.home.team == self.team


class MyCard:
    """`rows` are those of the table on the same page, so that the two can't disagree."""

    def __init__(
        self,
        player: Player,
        news: News,
        view: InView,
        rows: Sequence[Standing],
        schedules: Sequence[Schedule],
    ) -> None:
        self.player, self.news, self.view, self.rows = player, news, view, rows
        self.row = next((each for each in rows if each.player == player), None)
        self.teams: list[tuple[Schedule, Team]] = [
            (schedule, team)
            for schedule in schedules
            for team in schedule.teams
            if player in team.squad
        ]

    @cached_property
    def rank(self) -> Rank | None:
        if self.row is None or self.row.rank is None:
            return None
        metric = self.view.ranking.metrics[0]
        figure = words.figure(metric, self.row.figures.get(metric))
        ranked = sum(each.rank is not None for each in self.rows)
        return Rank(self.row.rank, ranked, figure, self.row.movement)

    @property
    def why_unranked(self) -> str:
        if self.row is None:
            return _("No results yet") if self.view.up_to_date else _("Still counting")
        if self.row.unranked == GUEST:
            return _("Guest")
        return _("Too few nights") if self.view.ranking.by_nights else _("Too few games")

    @cached_property
    def team_rank(self) -> Rank | None:
        for schedule, team in self.teams:
            ranked = [row for row in schedule.table if row.rank]
            own = next((row for row in ranked if row.team == team), None)
            if own and own.rank and any(each.over for each in schedule.fixtures.values()):
                return Rank(own.rank, len(ranked), words.points(own.league_points), name=str(team))
        return None

    @cached_property
    def last_lines(self) -> list[Line]:
        """Everyone's result on the latest night or day, unless only teams played."""
        sections = self.news.result.results if self.news.result else []
        return [line for each in sections[:1] for line in each.lines if line.player]

    @cached_property
    def last_night(self) -> Rank | None:
        """The player's line in the latest result. A stand-in and their member share one."""
        result, own = self.news.result, [self.player]
        if isinstance(result, NightRecap):
            own += [each.member for each in result.places if each.stand_in == self.player]
        for line in self.last_lines:
            if line.player in own and line.rank:
                name = "" if line.name == self.player.name else line.name
                return Rank(line.rank, len(self.last_lines), line.figure, name=name)
        return None

    @cached_property
    def last_match(self) -> MyMatch | None:
        played = [
            (day, fixture.row.starts_at, MyMatch(fixture, team))
            for schedule, team in self.teams
            for fixture, day in settled_on(schedule)
            if team in fixture.teams and not fixture.by_withdrawal
        ]
        return max(played, key=lambda each: each[:2])[2] if played else None

    @cached_property
    def next_match(self) -> MyMatch | None:
        """The match under way, or else the next by date, or else one that is overdue."""
        to_play = [
            MyMatch(fixture, team)
            for schedule, team in self.teams
            for fixture in schedule.fixtures_of(team)
            if not fixture.over and not team.withdrawn
        ]
        return min(to_play, key=self._urgency, default=None)

    def _urgency(self, match: MyMatch) -> tuple[object, ...]:
        return not match.fixture.in_play, match.day < self.news.today, match.fixture.row.starts_at

    @cached_property
    def seat(self) -> Place | None:
        night = self.news.night
        if night is None or not self.news.is_on(night):
            return None
        return snapshot(night).next_place(self.player.pk)
