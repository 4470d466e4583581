"""The most even partnerships for those who turned up."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, product
from typing import Generic, NamedTuple, TypeVar

from scoring.ratings import Rating, win_chances

Player = TypeVar("Player")
Group = tuple[int, ...]  # places in the order of rating, lowest first

SEATS = 4
MOST_PLAYERS = 200
MOST_TRIED_IN_FULL = 14
MOST_PASSES = 4


class Table(NamedTuple, Generic[Player]):
    sides: tuple[tuple[Player, Player], tuple[Player, Player]]
    chance: float  # that the first pair wins

    @property
    def in_seats(self) -> list[Player]:
        """The players by seat, with partners across from each other."""
        return [player for across in zip(*self.sides, strict=True) for player in across]


class Seating(NamedTuple, Generic[Player]):
    tables: list[Table[Player]]
    sitting_out: list[Player]


def even_partnerships(ratings: Mapping[Player, Rating]) -> Seating[Player]:
    """Seat 4 to 200 players so that the squared gaps between opposing pairs add up to least.

    Among equal ratings the mapping's order decides, and the last named sit out.
    """
    if not SEATS <= len(ratings) <= MOST_PLAYERS:
        raise ValueError(f"Partnerships need {SEATS} to {MOST_PLAYERS} players")
    players = sorted(ratings, key=lambda player: ratings[player].mu)
    skills = [ratings[player].mu for player in players]
    search = _best_of_all if len(players) <= MOST_TRIED_IN_FULL else _best_by_swaps
    fours = [[players[place] for place in four] for four in sorted(search(skills))]
    seated = {player for four in fours for player in four}
    return Seating(
        [_table(four, ratings) for four in fours],
        [player for player in ratings if player not in seated],
    )


def _table(four: Sequence[Player], ratings: Mapping[Player, Rating]) -> Table[Player]:
    sides = (four[0], four[3]), (four[1], four[2])
    return Table(sides, win_chances([[ratings[player] for player in side] for side in sides])[0])


def _unevenness(skills: Sequence[float], group: Group) -> float:
    """The squared gap at a table's most even split: its best and worst against the other two."""
    if len(group) < SEATS:
        return 0.0
    worst, low, high, best = group
    return (skills[worst] + skills[best] - skills[low] - skills[high]) ** 2


def _best_of_all(skills: Sequence[float]) -> list[Group]:
    @cache
    def seat(left: Group) -> tuple[float, list[Group]]:
        if len(left) < SEATS:
            return 0.0, []
        choices = []
        for others in combinations(left[1:], SEATS - 1):
            four = (left[0], *others)
            cost, fours = seat(tuple(place for place in left if place not in four))
            choices.append((cost + _unevenness(skills, four), [four, *fours]))
        if len(left) % SEATS:
            choices.append(seat(left[1:]))
        return min(choices)

    return seat(tuple(range(len(skills))))[1]


def _best_by_swaps(skills: Sequence[float]) -> list[Group]:
    """Start from tables of neighbours in rating, and swap two players while that helps."""
    places = tuple(range(len(skills)))
    groups = [places[first : first + SEATS] for first in places[::SEATS]]
    for _ in range(MOST_PASSES):
        before = list(groups)
        for one, other in combinations(range(len(groups)), 2):
            groups[one], groups[other] = _best_swap(skills, groups[one], groups[other])
        if groups == before:
            break
    return [group for group in groups if len(group) == SEATS]


def _best_swap(skills: Sequence[float], one: Group, other: Group) -> tuple[Group, Group]:
    swaps = [(_with(one, a, b), _with(other, b, a)) for a, b in product(one, other)]
    return min(
        [(one, other), *swaps],
        key=lambda pair: _unevenness(skills, pair[0]) + _unevenness(skills, pair[1]),
    )


def _with(group: Group, leaving: int, joining: int) -> Group:
    return tuple(sorted([joining if place == leaving else place for place in group]))
