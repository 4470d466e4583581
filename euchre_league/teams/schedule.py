"""A competition as it stands, worked out afresh from its teams, games and forfeits."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import not_found
from euchre_league.games.models import Game
from euchre_league.teams import describe
from euchre_league.teams.fixtures import Fixture, Round, Side, nobody
from euchre_league.teams.knockout import Knockout
from euchre_league.teams.models import Competition, Forfeit, Leg, Match, Stage, Team
from euchre_league.teams.selectors import teams_of
from euchre_league.teams.table import DeadTie, Row, dead_ties_in, table_of


class Schedule:
    """A competition's rounds, table and bracket.

    `instead` replaces the stored game of its id, to show how things were before a change.
    """

    def __init__(self, competition: Competition, instead: Game | None = None) -> None:
        self.competition = competition
        self.teams = teams_of(competition)
        self._read_games_and_forfeits(instead)
        rows = list(competition.matches.all())
        self.round_robin = list(self._round_robin([r for r in rows if r.home_id]))
        played = [fixture for each in self.round_robin for fixture in each.fixtures]
        self.table_is_final = bool(played) and all(fixture.over for fixture in played)
        self.table = self._table(played, [team for team in self.teams if not team.withdrawn])
        self._seeding = self.table
        if any(team.withdrawn and team.can_be_seeded for team in self.teams):
            self._seeding = self._table(played, [each for each in self.teams if each.can_be_seeded])
        places = {(row.round, row.number): row for row in rows if not row.home_id}
        self.bracket = Knockout(competition, self._seeds(), places, self._filled)
        self.knockout = self.bracket.rounds
        # A second final that isn't needed is listed nowhere, but a correction can bring it back.
        self.all_rounds = [*self.round_robin, *self.knockout]
        self.rounds = [each for each in self.all_rounds if each.needed]
        self.fixtures = {each.row.pk: each for one in self.all_rounds for each in one.fixtures}

    def fixture(self, match_id: int | None) -> Fixture:
        if match_id not in self.fixtures:
            raise not_found()
        return self.fixtures[match_id]

    def round(self, stage: str, number: int) -> Round:
        for each in self.all_rounds:
            if (each.stage, each.number) == (stage, number):
                return each
        raise not_found()

    def fixtures_of(self, team: Team | None) -> list[Fixture]:
        """Return a team's matches, or all matches for None."""
        needed = (each for each in self.fixtures.values() if each.needed)
        return [each for each in needed if team is None or team in each.teams]

    @property
    def champions(self) -> list[Team]:
        """The winners.

        Several only where a round robin with no play-off ends level on everything.
        """
        if decider := self.bracket.decider:
            return [decider.winner] if decider.winner and not decider.winner.withdrawn else []
        return [row.team for row in self.table if row.rank == 1 and self.table_is_final]

    @property
    def status(self) -> str:
        decider = self.bracket.decider
        finished = decider.over if decider else self.table_is_final
        return "finished" if finished else "playing" if self.rounds else "entering"

    @property
    def knockout_has_begun(self) -> bool:
        return any(each.games or each.forfeited for one in self.knockout for each in one.fixtures)

    @property
    def in_playoff(self) -> list[Team]:
        """The teams that hold the play-off's seats, or would if the round robin ended now."""
        return [row.team for row in self._seeding[: self.competition.playoff_teams] if row.rank]

    @property
    def dead_ties(self) -> list[DeadTie]:
        """The groups of teams that ended the round robin level on everything."""
        return dead_ties_in(self._seeding) if self.table_is_final else []

    @property
    def ties_to_settle(self) -> list[DeadTie]:
        """The unsettled ties that bear on a play-off still to begin, or else on first place."""
        last = 0 if self.knockout_has_begun else self.competition.playoff_teams or 1
        return [tie for tie in self.dead_ties if tie.rank <= last and not tie.settled]

    def _read_games_and_forfeits(self, instead: Game | None) -> None:
        self._legs: dict[int, list[Leg]] = defaultdict(list)
        self._forfeits: dict[int, list[Forfeit]] = defaultdict(list)
        legs = Leg.objects.filter(match__competition=self.competition).select_related("game")
        for leg in legs.defer("game__rules"):
            if instead and leg.game_id == instead.pk:
                leg.game = instead
            self._legs[leg.match_id].append(leg)
        for forfeit in Forfeit.objects.filter(match__competition=self.competition):
            self._forfeits[forfeit.match_id].append(forfeit)

    def _filled(self, fixture: Fixture) -> Fixture:
        fixture.take(self._legs[fixture.row.pk], self._forfeits[fixture.row.pk])
        return fixture

    def _round_robin(self, rows: list[Match]) -> Iterator[Round]:
        sides: dict[int | None, Side] = defaultdict(lambda: Side(None))
        sides |= {team.pk: Side(team) for team in self.teams}
        games = self.competition.games_per_match
        for number, matches in groupby(rows, lambda row: row.round):
            title = describe.round_title(number)
            fixtures = [
                self._filled(Fixture(row, title, (sides[row.home_id], sides[row.away_id]), games))
                for row in matches
            ]
            busy = {team for fixture in fixtures for team in fixture.teams}
            byes = [Side(team) for team in self.teams if team not in busy and not team.withdrawn]
            yield Round(Stage.ROUND_ROBIN, number, title, [*fixtures, *byes])

    def _table(self, played: list[Fixture], ranked: list[Team]) -> list[Row]:
        if not self.competition.has_table:
            return []
        return table_of(self.competition, self.teams, played, ranked, final=self.table_is_final)

    def _seeds(self) -> list[Side]:
        if not self.competition.has_table:
            return [Side(team, seed=seed) for seed, team in enumerate(self.teams, 1)]
        seeds = []
        for place, row in enumerate(self._seeding[: self.competition.playoff_teams], 1):
            awaited = _("No. %(place)s in the table") % {"place": place}
            side = Side(row.team if self.table_is_final else None, awaited, place)
            seeds.append(side if row.rank else nobody(place))
        return seeds
