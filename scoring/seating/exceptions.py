"""The limits of seating, and the checks that raise `SeatingError`."""

from collections.abc import Hashable, Iterable, Sequence

from scoring.exceptions import RuleError
from scoring.phrases import gettext_noop

MIN_PLAYERS = 4
MAX_PLAYERS = 200
MAX_ROUNDS = 400
MIN_TEAMS = 2
MAX_TEAMS = 256


class SeatingError(RuleError):
    """A chart, fixture list or bracket that cannot be made."""


def within(value: object, least: int, most: int) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and least <= value <= most


def check_players(players: int) -> None:
    template = gettext_noop("Seating needs %(least)s to %(most)s players, not %(count)s.")
    _check_count("player_count", "players", template, players, MIN_PLAYERS, MAX_PLAYERS)


def check_rounds(rounds: int, least: int = 1) -> None:
    template = gettext_noop("Seating needs %(least)s to %(most)s rounds, not %(count)s.")
    _check_count("round_count", "rounds", template, rounds, least, MAX_ROUNDS)


def check_teams(teams: Sequence[Hashable]) -> None:
    template = gettext_noop("Fixtures need %(least)s to %(most)s teams, not %(count)s.")
    _check_count("team_count", "teams", template, len(teams), MIN_TEAMS, MAX_TEAMS)
    check_distinct(teams, "teams")


def check_distinct(listed: Iterable[Hashable], field: str = "players") -> None:
    seen = set()
    for who in listed:
        if who in seen:
            template = gettext_noop("%(who)s is listed twice.")
            raise SeatingError("listed_twice", field, template, who=who)
        seen.add(who)


def _check_count(code: str, field: str, template: str, count: int, least: int, most: int) -> None:
    if not within(count, least, most):
        raise SeatingError(code, field, template, count=count, least=least, most=most)
