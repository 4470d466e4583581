import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from benchmarks.luck.tables import STYLES, play
from scoring import VARIANTS, Hand, Sheet, read_game, replay, rules_for
from scoring.odds import count_hands, odds_model
from scoring.odds.counts import cases_of
from scoring.odds.coverage import can_model

STANDARD = rules_for("standard")


def counted(rules, hands, dealer=None, times=1):
    counts = Counter()
    for hand in hands:
        sheet = Sheet(rules, first_dealer=dealer)
        sheet.add(hand)
        counts.update({key: count * times for key, count in count_hands(sheet).items()})
    return counts


def share(rules, counts, *points):
    moves = odds_model(rules, counts).frequencies.moves
    return sum(share for move, share in moves if move.points in points)


def test_stored_keys_keep_their_form():
    sheet = Sheet(rules_for("standard", {"stick_the_dealer": False}), first_dealer=1)
    for hand in (
        Hand(maker=3, alone=True, tricks=5),
        Hand("passed"),
        Hand("redeal", reason="misdeal"),
        Hand(points=(2, 0)),
        Hand("penalty", offender=0),
    ):
        sheet.add(hand)
    assert json.loads(json.dumps(count_hands(sheet))) == {
        "0|march|1|||0||1": 1,
        "||||||0,2|1": 1,
        "passed": 1,
        "not_passed": 2,
    }


def test_a_hundred_hands_weigh_as_much_as_the_prior():
    counts = counted(STANDARD, [Hand(maker=1, alone=True, tricks=5)], dealer=1, times=100)
    assert share(STANDARD, {}, (4, 0)) == pytest.approx(0.57 * 0.1 * 0.4)
    assert share(STANDARD, counts, (4, 0)) == pytest.approx((1 + 0.57 * 0.1 * 0.4) / 2)


def test_hands_with_no_dealer_teach_results_but_not_the_worth_of_the_deal():
    counts = counted(STANDARD, [Hand(maker=1, alone=True, tricks=5)], times=9900)
    assert share(STANDARD, counts, (4, 0)) == pytest.approx(0.57, abs=0.01)
    assert share(STANDARD, counts, (0, 4)) == pytest.approx(0.43, abs=0.01)


def test_cards_with_only_points_teach_their_true_shares():
    hands = [Hand(points=(1, 0)), Hand(points=(2, 0)), Hand(points=(0, 2)), Hand(points=(0, 2))]
    counts = counted(STANDARD, hands, times=10_000)
    assert share(STANDARD, counts, (2, 0), (0, 2)) == pytest.approx(0.75, abs=0.005)


def test_a_bid_card_with_only_points_teaches_those_points():
    rules = rules_for("bid")
    counts = counted(rules, [Hand(points=(-4, 3))], dealer=1, times=10_000)
    assert share(rules, counts, (3, -4)) > 0.99


def test_counts_carry_over_to_other_house_rules():
    counts = counted(STANDARD, [Hand(maker=0, alone=True, tricks=5)], dealer=0, times=100)
    assert share(rules_for("standard", {"lone_march_points": 5}), counts, (5, 0)) > 0.5
    no_loners = rules_for("standard", {"going_alone": False})
    assert share(no_loners, counts, (2, 0)) == pytest.approx(share(no_loners, {}, (2, 0)))


def test_passed_hands_are_learnt_where_they_move_the_deal():
    counts = {"passed": 45, "not_passed": 55}
    assert odds_model(rules_for("bid"), counts).frequencies.deal_moves_on == 0.25
    for options in ({"after_pass": "same"}, {"stick_the_dealer": True}):
        assert odds_model(rules_for("bid", options), counts).frequencies.deal_moves_on == 0


def test_zeros_and_strange_keys_teach_nothing():
    counts = {"0|march|1|||0||1": 0, "": 3, "a|b": 2}
    assert odds_model(STANDARD, counts) == odds_model(STANDARD)


@pytest.mark.parametrize("variant", [name for name in VARIANTS if can_model(rules_for(name))])
def test_the_order_in_which_counts_were_summed_changes_nothing(variant):
    rules = rules_for(variant)
    counts = count_hands(play(rules, STYLES[3], Random(2)))
    model = odds_model(rules, counts)
    assert model == odds_model(rules, dict(reversed(counts.items()))) != odds_model(rules)


def test_a_real_club_night_is_read_whole_and_lies_near_the_prior(reference_data):
    games = (reference_data / "club-night" / "games.jsonl").read_text(encoding="utf-8")
    bodies = [json.loads(line) for line in games.splitlines()]
    sheets = [
        replay(read_game({"rules": body["rules"], "hands": body["hands"]}))
        for body in bodies
        if "hands" in body
    ]
    counts = sum(map(Counter, map(count_hands, sheets)), Counter())
    assert sum(count for key, count in counts.items() if cases_of(STANDARD, key)) == 35 * 12
    prior, learnt = (odds_model(STANDARD, each) for each in ({}, counts))
    for scores in product(range(10), repeat=2):
        assert learnt.at(scores).wins == pytest.approx(prior.at(scores).wins, abs=0.03)
