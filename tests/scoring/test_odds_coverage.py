from collections import Counter
from random import Random

import pytest

from benchmarks.luck.odds import misses_by_tenth
from scoring import Hand, Sheet, rules_for
from scoring.made_up import made_up_sheet
from scoring.odds import count_hands, is_reliable, odds_model
from scoring.odds.coverage import LEAST_HANDS, can_model
from scoring.presets import PRESETS

AT_ONCE = {"standard", "tournament", "british", "bid", "three_handed"}
ONCE_PLAYED = {
    "bid_double",
    "two_handed",
    "bid_2",
    "six_handed",
    "six_handed_pairs",
    "eight_handed_bid",
}


def counts_of(rules, hand, times):
    sheet = Sheet(rules, first_dealer=0)
    sheet.add(hand)
    return {key: count * times for key, count in count_hands(sheet).items()}


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.key)
def test_a_preset_has_odds_at_once_or_once_played_or_never(preset):
    rules, rng, counts = preset.rules, Random(1), Counter()
    assert is_reliable(rules, {}) == (preset.key in AT_ONCE)
    for _ in range(80):
        counts.update(count_hands(made_up_sheet(rules, rng)))
    odds = odds_model(rules, counts).at(rules.start, dealer=0)
    assert is_reliable(rules, counts) == bool(odds) == (preset.key in AT_ONCE | ONCE_PLAYED)
    if odds:
        assert odds.wins == pytest.approx([(1 - odds.tie) / rules.sides] * rules.sides, abs=0.07)


@pytest.mark.parametrize("sides", range(3, 9))
def test_a_bid_game_of_more_than_two_sides_has_no_odds(sides):
    rules = rules_for("bid_house", {"seats": sides, "sides": sides})
    sheet = made_up_sheet(rules, Random(1))
    assert count_hands(sheet) == {}
    assert set(odds_model(rules).along(sheet)[:-1]) == {None}


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("bid", {"conceding": True}),
        ("bid", {"stuck_bid": 2, "stick_the_dealer": True}),
        ("standard", {"super_euchre_points": 4}),
    ],
)
def test_an_option_that_counts_do_not_record_leaves_no_odds(variant, options):
    assert not can_model(rules_for(variant, options))


def test_only_played_hands_make_odds_reliable():
    rules, hand = rules_for("bid_double"), Hand(maker=0, bid=7, tricks=8)
    assert is_reliable(rules, counts_of(rules, hand, LEAST_HANDS))
    assert not is_reliable(rules, counts_of(rules, hand, LEAST_HANDS - 1) | {"passed": 900})


@pytest.mark.parametrize("options", [{"tricks": 12}, {"seats": 6}, {"least_bid": 4}])
def test_hands_at_one_table_teach_nothing_of_another(options):
    usual, other = rules_for("bid_house"), rules_for("bid_house", options)
    for played, asked in ((usual, other), (other, usual)):
        counts = counts_of(played, Hand(maker=0, bid=5, tricks=6), LEAST_HANDS)
        assert (is_reliable(played, counts), is_reliable(asked, counts)) == (True, False)
        assert odds_model(asked, counts) == odds_model(asked)


def test_double_deck_odds_are_within_three_points_of_what_happens_when_first_shown():
    assert max(misses_by_tenth(rules_for("bid_double"), learnt=None, judged=400)) < 3
