import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from scoring.seating import SeatingError, knockout, knockout_layout, round_robin


@pytest.mark.parametrize("count", [*range(2, 14), 50])
def test_a_round_robin_has_each_pair_once_with_homes_and_byes_shared(count):
    rounds = round_robin(range(count))
    matches = [match for each in rounds for match in each.matches]
    assert sorted(tuple(sorted(match)) for match in matches) == list(combinations(range(count), 2))
    for each in rounds:
        busy = [team for match in each.matches for team in match]
        assert sorted([*busy, *[each.bye] * (count % 2)]) == list(range(count))
    homes = Counter(home for home, _ in matches)
    assert {homes[team] for team in range(count)} <= {(count - 1) // 2, count // 2}


@pytest.mark.parametrize("count", [2, 5, 6])
def test_a_double_round_robin_has_each_pair_at_home_and_away(count):
    matches = [match for each in round_robin(range(count), double=True) for match in each.matches]
    assert sorted(matches) == list(permutations(range(count), 2))


def test_six_seeds_give_byes_to_the_top_two():
    first, second, _ = knockout(range(1, 7)).rounds
    assert [match.teams for match in first] == [(1, None), (4, 5), (2, None), (3, 6)]
    assert [match.is_bye for match in first] == [True, False, True, False]
    assert [(match.teams, match.is_bye) for match in second] == [
        ((1, None), False),
        ((2, None), False),
    ]


@pytest.mark.parametrize("count", [*range(2, 18), 33])
def test_when_favourites_win_each_round_holds_the_best_seeds(count):
    results = {}
    for number in range((count - 1).bit_length()):
        matches = knockout(range(count), 1, results).rounds[number]
        results |= {match.key: [min(match.teams)] for match in matches if not match.is_bye}
    cup = knockout(range(count), 1, results)
    assert (len(cup.rounds[-1]), len(results)) == (1, count - 1)
    byes = sorted(match.winner for match in cup.rounds[0] if match.is_bye)
    assert byes == list(range(2 * len(cup.rounds[0]) - count))
    for each in cup.rounds:
        assert sorted(match.winner for match in each) == list(range(len(each)))


def play_out(count, pick):
    """Each match of a double knock-out as (place, winner, loser), less a needless second final."""
    results = {}
    for place in knockout_layout(count, double=True):
        if not place.is_match:
            continue
        teams = [s if isinstance(s, int) else results[s.match][not s.won] for s in place.sources]
        if place.part == "final":
            unbeaten = teams[0]
        elif place.part == "second_final" and teams[1] == unbeaten:
            return
        winner = pick(teams)
        results[place.key] = winner, sum(teams) - winner
        yield place, *results[place.key]


@pytest.mark.parametrize("count", [*range(2, 35), 100, 255, 256])
def test_a_double_knock_out_beats_every_team_but_one_exactly_twice(count):
    for seed in range(5):
        losses, busy = Counter(), set()
        for place, winner, loser in play_out(count, random.Random(seed).choice):
            before = {"winners": [0, 0], "final": [0, 1]}.get(place.part, [1, 1])
            assert sorted([losses[winner], losses[loser]]) == before
            now = {(place.round, winner), (place.round, loser)}
            assert not busy & now
            busy |= now
            losses[loser] += 1
        assert [team for team in range(1, count + 1) if losses[team] != 2] == [winner]
        assert {number for number, _team in busy} == set(range(1, place.round + 1))


@pytest.mark.parametrize("count", [8, 13, 16, 32])
def test_the_first_to_drop_to_the_losers_side_meet_new_teams(count):
    for seed in range(20):
        played = play_out(count, random.Random(seed).choice)
        early = [frozenset(teams) for place, *teams in played if place.round <= 3]
        assert len(set(early)) == len(early)


@pytest.mark.parametrize(
    ("best_of", "games", "winner"),
    [(1, "B", "B"), (3, "AB", None), (3, "ABB", "B"), (5, "AABB", None), (5, "AAA", "A")],
)
def test_a_match_goes_to_whoever_wins_most_of_its_games(best_of, games, winner):
    assert knockout("AB", best_of, {(1, 1): list(games)}).match((1, 1)).winner == winner


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: round_robin(["A"]), "team_count"),
        (lambda: round_robin("ABA"), "listed_twice"),
        (lambda: knockout(range(257)), "team_count"),
        (lambda: knockout("AB", 2), "best_of"),
        (lambda: knockout("AB", True), "best_of"),
        (lambda: knockout("AB", 1, {(2, 1): ["A"]}), "no_such_match"),
        (lambda: knockout("AB", 1, {(1, 1): ["C"]}), "not_in_match"),
        (lambda: knockout("AB", 3, {(1, 1): list("AAB")}), "match_over"),
        (lambda: knockout("ABC", 1, {(1, 1): ["A"]}), "match_not_ready"),
        (lambda: knockout("ABC", 1, {(2, 1): ["A"]}), "match_not_ready"),
    ],
)
def test_fixtures_that_cannot_be_are_refused(call, code):
    with pytest.raises(SeatingError) as refusal:
        call()
    assert refusal.value.code == code
    assert "%" not in str(refusal.value)
