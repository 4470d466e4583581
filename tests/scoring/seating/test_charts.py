import doctest
import os
import subprocess
import sys
from collections import Counter
from math import comb

import pytest

import scoring.seating
from scoring.seating import MAX_ROUNDS, Round, SeatingError, chart, fairness
from scoring.seating.designs import stored
from tests.scoring.seating.counting import (
    Count,
    assert_seats_everyone_once,
    assert_turns_out_stay_even,
)


def counted(players, rounds=None, **options):
    night = chart(players, rounds, **options).rounds
    everyone = range(1, players + 1)
    assert rounds in (None, len(night))
    for each in night:
        assert_seats_everyone_once(each, everyone, **options)
    assert_turns_out_stay_even(night, everyone)
    return Count(night)


@pytest.mark.parametrize("players", [n for n in range(4, 42) if n % 4 < 2])
def test_a_full_cycle_of_4n_or_one_more_is_a_whist_tournament(players):
    count = counted(players)
    assert len(chart(players).rounds) == players - 1 + players % 4
    assert Counter(count.partners.values()) == {1: comb(players, 2)}
    assert Counter(count.opponents.values()) == {2: comb(players, 2)}
    assert list(count.byes.values()) == [1] * players * (players % 4)
    assert chart(players).fairness.whist


@pytest.mark.parametrize("players", [n for n in range(6, 40) if n % 4 > 1])
def test_other_full_cycles_have_no_opponents_more_than_twice(players):
    count = counted(players)
    assert len(chart(players).rounds) == players
    assert (count.most_partnered, count.most_opposed) == (1, 2)
    assert list(count.byes.values()) == [players % 4] * players


@pytest.mark.parametrize(
    ("players", "rounds"), [(16, 6), (20, 8), (24, 8), *((n, 8) for n in range(32, 51)), (40, 12)]
)
def test_the_usual_short_nights_have_no_opponents_twice(players, rounds):
    count = counted(players, rounds)
    assert (count.most_partnered, count.most_opposed) == (1, 1)


@pytest.mark.parametrize(
    ("players", "rounds", "most"), [(14, 6, 1), (27, 7, 1), (101, 9, 1), (63, 10, 1), (200, 12, 1)]
)
def test_other_short_nights_have_few_repeats(players, rounds, most):
    count = counted(players, rounds)
    assert count.most_partnered == 1
    assert count.most_opposed <= most


def test_every_count_has_a_stored_cycle():
    for players in range(4, 201):
        assert stored(players)[-1].length == players - (players % 4 == 0)


def test_larger_cycles_have_new_partners_and_even_byes():
    for players in [*range(42, 58), 101, 198, 200]:
        cycle = stored(players)[-1].rounds()
        assert {len(set(each.players)) for each in cycle} == {players}
        sides = [frozenset(table[s::2]) for each in cycle for table in each.tables for s in (0, 1)]
        assert len(set(sides)) == len(sides)
        assert Count(cycle).most_opposed <= 3
        # Each run of byes as long as the field names everyone once.
        byes = [player for each in cycle for player in each.byes]
        assert all(len(set(byes[at:][:players])) == players for at in range(0, len(byes), players))


@pytest.mark.parametrize(("players", "rounds"), [(12, 4), (16, 5), (22, 15), (40, 11)])
def test_fewer_rounds_are_as_fair_as_the_start_of_any_stored_design(players, rounds):
    def repeats(count):
        return count.most_opposed, sum(comb(times, 2) for times in count.opponents.values())

    starts = [design.rounds()[:rounds] for design in stored(players) if design.length >= rounds]
    assert repeats(counted(players, rounds)) <= min(repeats(Count(start)) for start in starts)


@pytest.mark.parametrize(
    ("players", "most"), [(4, 3), (5, 5), (6, 7), (7, 10), (10, 11), (11, 13), (14, 15), (39, 41)]
)
def test_partners_repeat_only_once_they_must_and_the_chart_says_so(players, most):
    assert counted(players, most).most_partnered == 1
    assert not chart(players, most).fairness.more_rounds_than_partners
    assert counted(players, most + 1).most_partnered == 2
    assert chart(players, most + 1).fairness.more_rounds_than_partners


def test_two_full_cycles_are_as_even_as_one():
    count = counted(8, 14)
    assert (set(count.partners.values()), set(count.opponents.values())) == ({2}, {4})


def test_the_longest_night_keeps_byes_even():
    assert counted(199, MAX_ROUNDS).most_partnered == 2


@pytest.mark.parametrize(("players", "rounds"), [(7, 7), (15, 6), (11, 20)])
def test_three_left_over_take_turns_to_play_three_handed(players, rounds):
    count = counted(players, rounds, three_handed=True)
    assert not count.byes
    assert count.most_partnered == (1 if rounds <= players else 2)


def test_one_or_two_left_over_still_have_byes():
    assert chart(14, 6, three_handed=True) == chart(14, 6)


def test_fairness_is_measured_from_the_rounds():
    measured = fairness([Round((tuple("ABCD"),), ("E",))] * 2 + [Round((tuple("ABE"),), ("C",))])
    assert vars(measured) == {
        "most_partnered": 2,
        "fewest_partnered": 0,
        "repeated_partners": 2,
        "most_opposed": 3,
        "fewest_opposed": 0,
        "repeated_opponents": 4,
        "never_met": 2,
        "most_byes": 2,
        "fewest_byes": 0,
        "most_three_handed": 1,
        "fewest_three_handed": 0,
        "more_rounds_than_partners": False,
        "whist": False,
    }


def test_another_process_gives_the_same_seats():
    script = (
        "from scoring.seating import *; names = [f'p{n}' for n in range(13)];"
        "print(chart(57, 7), reseat(reseat([], names[:11], 2), names[1:], 2, pins={'p3': 2}))"
    )

    def run(seed):
        env = {**os.environ, "PYTHONHASHSEED": seed}
        return subprocess.check_output([sys.executable, "-c", script], env=env, text=True)

    assert run("1") == run("2")


@pytest.mark.parametrize("players", [3, 201, -8, 10**30, "8", 8.0, None, True, [8]])
def test_a_count_of_players_outside_the_limits_is_refused(players):
    with pytest.raises(SeatingError, match="Seating needs 4 to 200 players, not") as refusal:
        chart(players)
    assert (refusal.value.code, refusal.value.field) == ("player_count", "players")


@pytest.mark.parametrize("rounds", [0, -1, 401, "6", 2.5, True])
def test_a_count_of_rounds_outside_the_limits_is_refused(rounds):
    with pytest.raises(SeatingError, match="Seating needs 1 to 400 rounds, not") as refusal:
        chart(8, rounds)
    assert (refusal.value.code, refusal.value.field) == ("round_count", "rounds")


def test_the_examples_in_the_docstring_hold():
    result = doctest.testmod(scoring.seating)
    assert result.attempted
    assert not result.failed
