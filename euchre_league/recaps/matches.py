"""A day's matches between fixed teams, and the teams' table as they left it."""

from collections import Counter
from datetime import date

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.recaps import mentions, words
from euchre_league.recaps.recap import Line, Mention, Section
from euchre_league.teams.fixtures import Fixture
from euchre_league.teams.models import Competition, Leg, Stage, Team
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.table import Row, table_of


class Schedules:
    """Works out each competition once, however many days ask for it."""

    def __init__(self) -> None:
        self._known: dict[int, Schedule] = {}

    def of_games(self, games: list[int]) -> list[Schedule]:
        legs = Leg.objects.filter(game__in=games)
        wanted = set(legs.values_list("match__competition", flat=True))
        if missing := wanted - self._known.keys():
            for each in Competition.objects.filter(pk__in=missing).select_related("league"):
                self._known[each.pk] = Schedule(each)
        return [self._known[pk] for pk in sorted(wanted)]


def settled_on(schedule: Schedule) -> list[tuple[Fixture, date]]:
    """Each match that is over, with the day of its last game. One with no game has its own date."""
    day_of = schedule.competition.league.day_of
    return [
        (each, day_of(max((it.game.played_at for it in each.games), default=each.row.starts_at)))
        for each in schedule.fixtures_of(None)
        if each.over and not each.void and not each.walkover
    ]


def won_on(schedule: Schedule) -> date | None:
    """The day of the final, or else the last day of play, in a competition that has champions."""
    played = [(fixture, day) for fixture, day in settled_on(schedule) if fixture.games]
    final = [day for fixture, day in played if fixture is schedule.bracket.decider]
    days = final or [day for _fixture, day in played]
    return max(days, default=None) if schedule.champions else None


class MatchDay:
    """One day of one competition."""

    def __init__(self, schedule: Schedule, day: date) -> None:
        self.schedule, self.competition, self.day = schedule, schedule.competition, day
        self.settled = settled_on(schedule)
        self.fixtures = [fixture for fixture, on in self.settled if on == day]

    @property
    def games(self) -> list[int]:
        """The ids of all the competition's games."""
        return [it.game.pk for each in self.schedule.fixtures.values() for it in each.games]

    @property
    def wins(self) -> Counter[Team]:
        return Counter(each.winner for each in self.fixtures if each.winner)

    @property
    def champions(self) -> list[Line]:
        teams = self.schedule.champions if won_on(self.schedule) == self.day else []
        return [Line(1, str(team), self.competition.name) for team in teams]

    @cached_property
    def results(self) -> list[Section]:
        lines = [_line_of(each) for each in self.fixtures]
        rounds = ", ".join(dict.fromkeys(each.title for each in self.fixtures))
        path = self.competition.get_absolute_url()
        return [Section(self.competition.name, rounds, lines, path)] if lines else []

    @cached_property
    def tables(self) -> list[Section]:
        if not any(each.row.stage == Stage.ROUND_ROBIN for each in self.fixtures):
            return []
        before = {row.team: row.rank for row in self._table(self.day.toordinal() - 1)}
        lines = [
            Line(
                row.rank,
                str(row.team),
                words.points(row.league_points),
                movement=was - row.rank if (was := before.get(row.team)) else None,
            )
            for row in self._table(self.day.toordinal())
            if row.rank
        ]
        path = self.competition.get_absolute_url()
        return [Section(_("The teams"), self.competition.name, lines, path)]

    @property
    def moves(self) -> list[Mention]:
        return [move for table in self.tables for move in mentions.moves(table.lines)]

    def _table(self, day: int) -> list[Row]:
        """The table at the end of a day. It has no rows before the first match."""
        league, teams = self.competition.league, self.schedule.teams
        round_robin = [pair for pair in self.settled if pair[0].row.stage == Stage.ROUND_ROBIN]
        if all(on.toordinal() <= day for fixture, on in round_robin if fixture.games) and (
            self.schedule.table_is_final
        ):
            return self.schedule.table
        played = [fixture for fixture, on in round_robin if on.toordinal() <= day]
        still_in = [
            team
            for team in teams
            if not team.withdrawn_at or league.day_of(team.withdrawn_at).toordinal() > day
        ]
        return table_of(self.competition, teams, played, still_in, final=False) if played else []


def _line_of(fixture: Fixture) -> Line:
    away_won = fixture.winner is not None and fixture.winner == fixture.away.team
    one, other = fixture.sides[::-1] if away_won else fixture.sides
    score = fixture.score or ()
    said = "–".join(map(figures.number, score[::-1] if away_won else score))
    if fixture.winner:
        name = _("%(one)s beat %(other)s") % {"one": one, "other": other}
        return Line(None, name, _("by forfeit") if fixture.forfeited else said)
    if fixture.forfeited:
        return Line(None, str(fixture), fixture.result)
    return Line(None, _("%(one)s tied with %(other)s") % {"one": one, "other": other}, said)
