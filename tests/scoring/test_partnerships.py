from itertools import permutations
from random import Random

import pytest

from scoring.partnerships import even_partnerships
from scoring.ratings import Rating


def turnout(count, seed=0):
    random = Random(seed)
    return {player: Rating(random.gauss(1500, 70), 60) for player in range(count)}


def gap(ratings, a, b, c, d):
    return (ratings[a].mu + ratings[b].mu - ratings[c].mu - ratings[d].mu) ** 2


def test_the_best_of_four_partners_the_worst():
    ratings = {"Ana": Rating(1650), "Bo": Rating(1520), "Cy": Rating(1400), "Di": Rating(1480)}
    (table,), sitting_out = even_partnerships(ratings)
    assert table.sides == (("Cy", "Ana"), ("Di", "Bo"))
    assert table.chance == pytest.approx(0.534, abs=0.001)
    assert sitting_out == []


@pytest.mark.parametrize("count", [5, 6, 7, 8])
def test_no_other_seating_of_a_small_turnout_is_more_even(count):
    ratings = turnout(count, seed=count)
    seats = count - count % 4
    best = min(
        sum(gap(ratings, *order[first : first + 4]) for first in range(0, seats, 4))
        for order in permutations(ratings, seats)
    )
    tables = even_partnerships(ratings).tables
    assert sum(gap(ratings, *one, *other) for (one, other), _ in tables) == pytest.approx(best)


@pytest.mark.parametrize("count", [9, 14, 15, 41, 199, 200])
def test_everyone_has_one_place_at_an_even_table_or_sits_out(count):
    tables, sitting_out = even_partnerships(turnout(count))
    seated = [player for table in tables for side in table.sides for player in side]
    assert sorted(seated + sitting_out) == list(range(count))
    assert len(sitting_out) == count % 4
    assert max(abs(table.chance - 0.5) for table in tables) < 0.01


def test_a_large_turnout_pairs_its_star_with_its_novice():
    ratings = turnout(22) | {"star": Rating(2100), "novice": Rating(900)}
    sides = [side for table in even_partnerships(ratings).tables for side in table.sides]
    assert ("novice", "star") in sides


def test_the_order_of_arrival_changes_nothing():
    ratings = turnout(24)
    assert even_partnerships(dict(reversed(ratings.items()))) == even_partnerships(ratings)


@pytest.mark.parametrize("count", [6, 10, 18])
def test_among_newcomers_the_last_named_sit_out(count):
    seating = even_partnerships(dict.fromkeys(range(count), Rating()))
    assert seating.sitting_out == [count - 2, count - 1]


@pytest.mark.parametrize("count", [0, 3, 201])
def test_too_few_or_too_many_are_refused(count):
    with pytest.raises(ValueError, match="4 to 200 players"):
        even_partnerships(turnout(count))
