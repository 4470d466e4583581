from functools import cache
from operator import add
from random import Random

import pytest

from benchmarks.luck.costs import lost_at_edges
from benchmarks.luck.odds import misses_by_tenth
from benchmarks.luck.tables import STYLES, play
from scoring import VARIANTS, Hand, Sheet, read_game, replay, rules_for
from scoring.game_end import results_after
from scoring.odds import Odds, count_hands, odds_model
from scoring.odds.coverage import can_model
from scoring.odds.solver import solve


def by_recursion(model, scores, dealer, deals):
    """Each side's chance and a tie's, by trying every run of hands on the game's own rules."""
    rules, (moves, passed) = model
    sides = rules.sides

    @cache
    def chances(scores, dealer, scored, deals):
        total = [0.0] * (sides + 1)
        if not deals:
            return total
        left = (dealer + 1) % sides
        branches = [(passed, chances(scores, left, scored, deals - 1))] if passed else []
        for move, share in moves:
            points = [move.points[(side - dealer) % sides] for side in range(sides)]
            makers = None if move.maker_side is None else (move.maker_side + dealer) % sides
            after = tuple(map(add, scores, points))
            count = scored + 1 if rules.as_dict()["hands"] else 0
            results = results_after(rules, after, move._replace(maker_side=makers), count)
            if results is None:
                then = chances(after, left, count, deals - 1)
            else:
                then = [*(result == "win" for result in results), "tie" in results]
            branches.append((share * (1 - passed), then))
        return [sum(share * then[each] for share, then in branches) for each in range(sides + 1)]

    return chances(scores, dealer % sides, 0, deals)


def test_at_nine_all_the_next_hand_decides():
    # The dealer's side calls 57% of hands, and makers are euchred in 17%.
    odds = odds_model(rules_for("standard")).at((9, 9), dealer=3)
    assert odds.wins[1] == pytest.approx(0.57 * 0.83 + 0.43 * 0.17)
    assert odds.tie == 0


@pytest.mark.parametrize(
    ("variant", "options", "scores", "deals"),
    [
        ("standard", {}, (0, 0), 19),
        ("standard", {"lone_march_points": 10, "defend_alone": "always"}, (-3, 6), 22),
        ("standard", {"win_by": 2, "stick_the_dealer": False}, (9, 8), 26),
        ("standard", {"win_by": 2}, (41, 40), 24),
        ("standard", {"hands": 8}, (0, 3), 8),
        ("standard", {"hands": 5, "target": 6, "stick_the_dealer": False}, (1, 0), 11),
        ("standard", {"hands": 4, "target": 500}, (2, 0), 4),
        ("standard", {"target": 500}, (495, 492), 12),
        ("three_handed", {}, (7, 4, 8), 14),
        ("three_handed", {"win_by": 2, "euchre_goes_to": "most_tricks"}, (9, 9, 7), 19),
        ("three_handed", {"hands": 4, "stick_the_dealer": False}, (0, 2, 1), 9),
        ("bid", {}, (30, 28), 7),
        ("bid", {"target": 5, "both_out": "higher", "lone_set": "double"}, (-4, 2), 7),
        ("bid", {"target": 4, "must_bid_to_win": True, "lone_bids": "off"}, (6, 1), 10),
        ("bid", {"hands": 3, "defenders_score": False}, (-5, 0), 8),
        ("two_handed", {"euchred_lose": 1, "hands": 5}, (0, 1), 5),
        ("six_handed", {"sides": 3}, (8, 6, 9), 10),
        ("bid", {"target": 6, "lose_at": -5, "shut_out": "bid"}, (-2, 1), 8),
        ("bid", {"hands": 3, "lose_at": -6, "stick_the_dealer": True}, (-3, -1), 3),
        ("bid_house", {"seats": 6, "hands": 2, "after_pass": "same"}, (0, 3), 2),
        ("bid_double", {"hands": 2, "target": 52, "after_pass": "same"}, (44, 46), 2),
    ],
)
def test_the_odds_are_those_of_every_run_of_hands(variant, options, scores, deals):
    model = odds_model(rules_for(variant, options))
    expected = by_recursion(model, scores, 1, deals)
    unfinished = 1 - sum(expected)
    assert unfinished < 0.002
    odds = model.at(scores, dealer=1)
    assert [*odds.wins, odds.tie] == pytest.approx(expected, abs=unfinished + 0.0001)


def test_an_unknown_dealer_is_equally_likely_to_be_anyone():
    model = odds_model(rules_for("three_handed"))
    each = [model.at((9, 8, 5), dealer).wins[0] for dealer in range(3)]
    assert max(each) - min(each) > 0.01
    assert model.at((9, 8, 5)).wins[0] == pytest.approx(sum(each) / 3, abs=1e-5)


def test_a_sheet_has_odds_before_its_first_hand_and_after_every_line():
    sheet = Sheet(rules_for("standard", {"hands": 2, "stick_the_dealer": False}), first_dealer=0)
    model = odds_model(sheet.rules)
    expected = [model.now(sheet)]
    for hand in (Hand(maker=0, tricks=3), Hand("passed"), Hand(maker=1, tricks=3)):
        sheet.add(hand)
        expected.append(model.now(sheet))
        assert model.along(sheet) == expected
    assert expected[2] == model.at((1, 0), dealer=2, scored_hands=1) != expected[1]
    assert expected[3] == Odds((0, 0), tie=1)


def test_a_game_that_is_only_a_final_score_is_certain():
    sheet = replay(read_game({"final": [7, 10]}))
    assert odds_model(sheet.rules).along(sheet) == [Odds((0, 1))]


@pytest.mark.parametrize("variant", [name for name in VARIANTS if can_model(rules_for(name))])
def test_a_usual_game_is_worked_out_once(variant):
    rules = rules_for(variant)
    sheet = play(rules, STYLES[1], Random(1))
    counts = count_hands(sheet)
    solve.cache_clear()
    for line in sheet.lines[:-1]:
        odds = odds_model(rules, counts).at(line.scores, line.dealer)
        assert sum(odds.wins) == pytest.approx(1)
    assert solve.cache_info().misses == 1


def test_a_side_far_below_zero_still_has_odds():
    model = odds_model(rules_for("bid"))
    assert 0 < model.at((-30, -5)).wins[0] < model.at((-20, -5)).wins[0] < 0.5


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_too_long_to_work_out_has_no_odds(variant):
    rules = rules_for(variant, {"target": 500})
    assert odds_model(rules).along(Sheet(rules)) == [None]


def test_a_start_far_out_of_the_ordinary_has_no_odds():
    assert odds_model(rules_for("bid")).at((-(10**9), 0)) is None


def test_a_league_that_is_always_set_has_no_odds_because_its_games_need_not_end():
    sheet = Sheet(rules_for("bid"))
    for maker in [0, 1] * 100:
        sheet.add(Hand(maker=maker, bid=6, tricks=5))
    assert odds_model(sheet.rules, count_hands(sheet)).at((0, 0)) is None


@pytest.mark.parametrize("options", [{}, {"hands": 12}, {"target": 15, "must_bid_to_win": True}])
def test_the_edges_of_the_grid_cost_under_a_tenth_of_a_point(options):
    assert lost_at_edges(rules_for("bid", options)) < 0.001


@pytest.mark.parametrize("variant", ["standard", "three_handed", "bid"])
def test_each_tenth_of_the_odds_is_within_three_points_of_what_happens(variant):
    assert max(misses_by_tenth(rules_for(variant), learnt=100, judged=600)) < 3
