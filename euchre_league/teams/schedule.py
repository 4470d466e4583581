"""A competition as it stands, worked out afresh from its teams, games and forfeits."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import not_found
from euchre_league.games.models import Game
from euchre_league.teams import describe
from euchre_league.teams.fixtures import Fixture, Side
from euchre_league.teams.models import Competition, Forfeit, Leg, Match, Stage, Team
from euchre_league.teams.selectors import teams_of
from euchre_league.teams.table import Row, table_of
from scoring import seating


@dataclass(frozen=True)
class Round:
    stage: str
    number: int
    title: str
    # In a knock-out's first round, a bye keeps its place between the matches.
    places: list[Fixture | Side]

    @property
    def fixtures(self) -> list[Fixture]:
        return [each for each in self.places if isinstance(each, Fixture)]

    @property
    def byes(self) -> list[Side]:
        return [each for each in self.places if isinstance(each, Side)]

    @property
    def starts_at(self) -> datetime:
        return self.fixtures[0].row.round_starts_at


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
        self.table: list[Row] = (
            table_of(self.teams, played, competition.game_rules) if competition.has_table else []
        )
        self.table_is_final = bool(played) and all(fixture.over for fixture in played)
        self.knockout = list(
            self._knockout({(r.round, r.number): r for r in rows if not r.home_id})
        )
        self.rounds = [*self.round_robin, *self.knockout]
        self.fixtures = {each.row.pk: each for one in self.rounds for each in one.fixtures}

    def fixture(self, match_id: int | None) -> Fixture:
        if match_id not in self.fixtures:
            raise not_found()
        return self.fixtures[match_id]

    def round(self, stage: str, number: int) -> Round:
        for each in self.rounds:
            if (each.stage, each.number) == (stage, number):
                return each
        raise not_found()

    def fixtures_of(self, team: Team | None) -> list[Fixture]:
        """Return a team's matches, or all matches for None."""
        return [each for each in self.fixtures.values() if team is None or team in each.teams]

    @property
    def champions(self) -> list[Team]:
        """The winners.

        Several only where a round robin with no play-off ends level on everything.
        """
        if self.knockout:
            return [team for each in self.knockout[-1].fixtures if (team := each.winner)]
        return [row.team for row in self.table if row.rank == 1 and self.table_is_final]

    @property
    def status(self) -> str:
        return "finished" if self.champions else "playing" if self.rounds else "entering"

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

    def _fixture(self, row: Match, title: str, home: Side, away: Side, best_of: int) -> Fixture:
        fixture = Fixture(row, title, (home, away), best_of)
        fixture.take(self._legs[row.pk], self._forfeits[row.pk])
        return fixture

    def _round_robin(self, rows: list[Match]) -> Iterator[Round]:
        sides: dict[int | None, Side] = defaultdict(lambda: Side(None))
        sides |= {team.pk: Side(team) for team in self.teams}
        for number, matches in groupby(rows, lambda row: row.round):
            title = describe.round_title(number)
            fixtures = [
                self._fixture(row, title, sides[row.home_id], sides[row.away_id], 1)
                for row in matches
            ]
            busy = {team for fixture in fixtures for team in fixture.teams}
            byes = [Side(team) for team in self.teams if team not in busy]
            yield Round(Stage.ROUND_ROBIN, number, title, [*fixtures, *byes])

    def _seeds(self) -> list[Side]:
        if not self.competition.has_table:
            return [Side(team, seed=seed) for seed, team in enumerate(self.teams, 1)]
        return [
            Side(
                row.team if self.table_is_final else None,
                _("No. %(place)s in the table") % {"place": place},
                place,
            )
            for place, row in enumerate(self.table[: self.competition.playoff_teams], 1)
        ]

    def _knockout(self, rows: dict[seating.MatchKey, Match]) -> Iterator[Round]:
        """Yield the bracket a round at a time, since games count only once the teams are known."""
        seeds, best_of = self._seeds(), self.competition.best_of
        # They differ before the draw, and to a reader who is overtaken by a new one.
        if not rows or len(rows) != len(seeds) - 1:
            return
        results: dict[seating.MatchKey, list[Side]] = {}
        titles: dict[seating.MatchKey, str] = {}
        count = len(seating.knockout(seeds).rounds)
        for number in range(1, count + 1):
            places: list[Fixture | Side] = []
            matches = seating.knockout(seeds, best_of, results).rounds[number - 1]
            real = [match for match in matches if not match.is_bye]
            for match in matches:
                if match.is_bye and match.winner:
                    places.append(match.winner)
                    continue
                place = real.index(match) + 1 if len(real) > 1 else None
                titles[match.key] = describe.knockout_match_title(count - number, place)
                home, away = (
                    side
                    or Side(None, describe.winner_of(titles[number - 1, 2 * match.number - back]))
                    for side, back in zip(match.teams, (1, 0), strict=True)
                )
                fixture = self._fixture(rows[match.key], titles[match.key], home, away, best_of)
                results[match.key] = _game_winners(fixture)
                places.append(fixture)
            yield Round(Stage.KNOCKOUT, number, describe.knockout_title(count - number), places)


def _game_winners(fixture: Fixture) -> list[Side]:
    """Return each game's winner. A forfeit counts as enough games to win the match."""
    if fixture.forfeited:
        through = [side for side in fixture.sides if side.team == fixture.winner]
        return through * (fixture.best_of // 2 + 1)
    return [fixture.sides[each.winner] for each in fixture.games if each.winner is not None]
