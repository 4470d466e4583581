from collections import Counter
from random import Random

import pytest

from scoring import VARIANTS, replay, rules_for
from scoring.made_up import made_up_game, made_up_sheet
from scoring.presets import PRESETS
from tests.support.random_games import random_rules


def test_a_made_up_game_is_legal_finished_and_the_same_for_a_seed():
    for seed in range(200):
        rules = random_rules(Random(seed))
        game = made_up_game(rules, Random(seed))
        assert replay(game).over
        assert game == made_up_game(rules, Random(seed))


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.key)
def test_a_made_up_game_of_a_preset_fits_an_evening(preset):
    rng = Random(1)
    assert max(len(made_up_game(preset.rules, rng).hands) for _ in range(10)) < 60


@pytest.mark.parametrize("variant", VARIANTS)
def test_most_calls_are_made_and_some_march_or_fail(variant):
    rng, rules = Random(1), rules_for(variant)
    lines = [line for _ in range(100) for line in made_up_sheet(rules, rng).lines]
    results = Counter(line.facts.result for line in lines)
    assert 0.55 < results["made"] / len(lines) < 0.75
    assert 0.03 < results["march"] / len(lines) < 0.2
    assert 0.1 < results["euchred"] / len(lines) < 0.3


@pytest.mark.parametrize("variant", ["standard", "bid", "bid_double"])
def test_the_better_pair_wins_more_often_but_not_always(variant):
    rng, rules = Random(1), rules_for(variant)
    winners = [made_up_sheet(rules, rng, [0, 1, 0, 1]).winner for _ in range(200)]
    assert 120 < winners.count(1) < 180
