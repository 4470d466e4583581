"""A seeded knock-out, worked out afresh from who won each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from scoring.phrases import gettext_noop
from scoring.seating.errors import SeatingError, check_teams, within
from scoring.seating.fixtures import Team

# A match's round and its number in that round, both from 1.
MatchKey = tuple[int, int]
BEST_OF = (1, 3, 5)


@dataclass(frozen=True)
class Match(Generic[Team]):
    """A team is None until it is known, or opposite a bye. `games` are the games' winners."""

    round: int
    number: int
    teams: tuple[Team | None, Team | None]
    games: tuple[Team, ...] = ()
    winner: Team | None = None
    is_bye: bool = False

    @property
    def key(self) -> MatchKey:
        return self.round, self.number

    @property
    def wins(self) -> tuple[int, int]:
        return self.games.count(self.teams[0]), self.games.count(self.teams[1])

    @property
    def is_ready(self) -> bool:
        """Both teams are known, and neither is through."""
        return None not in self.teams and self.winner is None


@dataclass(frozen=True)
class Bracket(Generic[Team]):
    seeds: tuple[Team, ...]
    best_of: int
    rounds: tuple[tuple[Match[Team], ...], ...]

    @property
    def matches(self) -> tuple[Match[Team], ...]:
        return tuple(match for each in self.rounds for match in each)

    @property
    def champion(self) -> Team | None:
        return self.rounds[-1][0].winner

    def match(self, key: MatchKey) -> Match[Team]:
        for match in self.matches:
            if match.key == key:
                return match
        template = gettext_noop("Round %(round)s has no match %(number)s.")
        raise SeatingError("no_such_match", "results", template, round=key[0], number=key[1])

    def affected_by(self, key: MatchKey, games: Sequence[Team]) -> tuple[Match[Team], ...]:
        """The later matches, as they stand, that lose a team if this match's games become `games`.

        Any games that they hold no longer count.
        """
        match = self.match(key)
        if _decided(match, games, self.best_of).winner == match.winner:
            return ()
        affected = []
        while match.winner is not None and match.round < len(self.rounds):
            match = self.match((match.round + 1, (match.number + 1) // 2))
            affected.append(match)
        return tuple(affected)

    def corrected(self, key: MatchKey, games: Sequence[Team]) -> "Bracket[Team]":
        """The bracket with these games in one match, and none in the matches that this affects."""
        void = {match.key for match in self.affected_by(key, games)}
        results = {match.key: match.games for match in self.matches if match.key not in void}
        return knockout(self.seeds, self.best_of, {**results, key: games})


def knockout(
    seeds: Sequence[Team],
    best_of: int = 1,
    results: Mapping[MatchKey, Sequence[Team]] | None = None,
) -> Bracket[Team]:
    """`seeds` are the teams, best first. `results` gives each match's game winners, in order."""
    check_teams(seeds)
    if not within(best_of, 1, 5) or best_of not in BEST_OF:
        template = gettext_noop("A match is the best of 1, 3 or 5 games, not %(count)s.")
        raise SeatingError("best_of", "best_of", template, count=best_of)
    results = results or {}
    field = [seeds[seed] if seed < len(seeds) else None for seed in _draw(len(seeds))]
    rounds: list[tuple[Match[Team], ...]] = []
    while len(field) > 1:
        matches = []
        for number, teams in enumerate(zip(field[::2], field[1::2], strict=True), 1):
            match = Match(len(rounds) + 1, number, teams, is_bye=not rounds and None in teams)
            matches.append(_decided(match, results.get(match.key, ()), best_of))
        rounds.append(tuple(matches))
        field = [match.winner for match in matches]
    bracket = Bracket(tuple(seeds), best_of, tuple(rounds))
    for key in results:
        bracket.match(key)
    return bracket


def _draw(teams: int) -> list[int]:
    """Seeds from 0, down the bracket, so that the best meet as late as they can."""
    order = [0]
    while len(order) < teams:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def _decided(match: Match[Team], games: Sequence[Team], best_of: int) -> Match[Team]:
    winner = match.teams[0] if match.is_bye else None
    for count, team in enumerate(games, 1):
        if None in match.teams:
            code = "match_not_ready"
            template = gettext_noop("Match %(number)s of round %(round)s does not have two teams.")
        elif team not in match.teams:
            code = "not_in_match"
            template = gettext_noop("%(team)s is not in match %(number)s of round %(round)s.")
        elif winner is not None:
            code = "match_over"
            template = gettext_noop("Match %(number)s of round %(round)s is already won.")
        else:
            winner = team if games[:count].count(team) > best_of // 2 else None
            continue
        raise SeatingError(
            code, "results", template, team=team, round=match.round, number=match.number
        )
    return Match(match.round, match.number, match.teams, tuple(games), winner, match.is_bye)
