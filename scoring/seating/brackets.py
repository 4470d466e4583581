"""A seeded knock-out, worked out afresh from who won each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from scoring.phrases import gettext_noop
from scoring.seating.exceptions import SeatingError, check_teams, within
from scoring.seating.fixtures import Team

# A match's round and its number in that round, both from 1.
MatchKey = tuple[int, int]
BEST_OF = (1, 3, 5)


@dataclass(frozen=True)
class Match(Generic[Team]):
    """A knock-out match.

    A team is None until it is known, or opposite a bye. `games` are the games' winners.
    """

    round: int
    number: int
    teams: tuple[Team | None, Team | None]
    games: tuple[Team, ...] = ()
    winner: Team | None = None
    is_bye: bool = False

    @property
    def key(self) -> MatchKey:
        return self.round, self.number


@dataclass(frozen=True)
class Bracket(Generic[Team]):
    rounds: tuple[tuple[Match[Team], ...], ...]

    def match(self, key: MatchKey) -> Match[Team]:
        if 1 <= key[0] <= len(self.rounds) and 1 <= key[1] <= len(self.rounds[key[0] - 1]):
            return self.rounds[key[0] - 1][key[1] - 1]
        template = gettext_noop("Round %(round)s has no match %(number)s.")
        raise SeatingError("no_such_match", "results", template, round=key[0], number=key[1])


def knockout(
    seeds: Sequence[Team],
    best_of: int = 1,
    results: Mapping[MatchKey, Sequence[Team]] | None = None,
) -> Bracket[Team]:
    """Return the bracket.

    `seeds` are the teams, best first. `results` gives each match's game winners, in order.
    """
    check_teams(seeds)
    if not within(best_of, 1, 5) or best_of not in BEST_OF:
        template = gettext_noop("A match is the best of 1, 3 or 5 games, not %(count)s.")
        raise SeatingError("best_of", "best_of", template, count=best_of)
    results = results or {}
    field = [seeds[seed] if seed < len(seeds) else None for seed in seed_order(len(seeds))]
    rounds: list[tuple[Match[Team], ...]] = []
    while len(field) > 1:
        matches = []
        for number, teams in enumerate(zip(field[::2], field[1::2], strict=True), 1):
            match = Match(len(rounds) + 1, number, teams, is_bye=not rounds and None in teams)
            matches.append(_decided(match, results.get(match.key, ()), best_of))
        rounds.append(tuple(matches))
        field = [match.winner for match in matches]
    bracket = Bracket(tuple(rounds))
    for key in results:
        bracket.match(key)
    return bracket


def seed_order(teams: int) -> list[int]:
    """Return the seeds, from 0, in bracket order, so that the best meet as late as they can."""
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
