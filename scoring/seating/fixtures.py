"""Round robin fixtures: every team plays every other, once or twice."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from scoring.seating.exceptions import check_teams

Team = TypeVar("Team", bound=Hashable)


@dataclass(frozen=True)
class Fixtures(Generic[Team]):
    """One round: each match as (home, away), and the team that rests if the count is odd."""

    matches: tuple[tuple[Team, Team], ...]
    bye: Team | None = None


def round_robin(teams: Sequence[Team], *, double: bool = False) -> tuple[Fixtures[Team], ...]:
    """Return the rounds. Home and away alternate, and a second half reverses the first."""
    check_teams(teams)
    # The circle method: an odd number of teams turn, and any other plays the one left over.
    circle = len(teams) - 1 + len(teams) % 2
    rounds = []
    for turn in range(circle):
        matches = []
        if circle < len(teams):
            matches.append((teams[-1], teams[turn]) if turn % 2 else (teams[turn], teams[-1]))
        for step in range(1, circle // 2 + 1):
            ahead, behind = teams[(turn + step) % circle], teams[(turn - step) % circle]
            matches.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(Fixtures(tuple(matches), teams[turn] if circle == len(teams) else None))
    if double:
        rounds += [Fixtures(tuple((b, a) for a, b in each.matches), each.bye) for each in rounds]
    return tuple(rounds)
