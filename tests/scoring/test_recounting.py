"""A finished game that is counted without a sheet comes to what its sheet does."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from scoring import VARIANTS, Hand, read_game, replay, rules_for
from scoring.game import Game
from scoring.odds import count_hands
from scoring.stats.games import tally_game
from scoring.stats.recounting import recount
from tests.support.random_games import random_final, random_game, random_rules


def assert_as_on_its_sheet(game):
    sheet, (tallied, keys) = replay(game), recount(game)
    assert tallied == tally_game(sheet, game.lone_marches)
    assert dict(Counter(keys)) == count_hands(sheet)


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_game_counts_the_same(variant):
    rng = Random(variant)
    for make in [random_game] * 150 + [random_final] * 5:
        game = read_game(make(rng, random_rules(rng, variant)))
        assert_as_on_its_sheet(game)


def test_a_knock_out_game_that_played_on_past_a_tie():
    hands = tuple(Hand(maker=maker, tricks=3) for maker in (0, 1, 1))
    game = Game(rules_for("standard", {"hands": 2}), hands, no_ties=True)
    assert_as_on_its_sheet(game)
    assert recount(game)[0].results == "LW"
    assert recount(replace(game, hands=hands[:2], no_ties=False))[0].results == "TT"


def test_the_bidder_wins_from_behind_when_both_go_out():
    rules = rules_for("bid", {"target": 10, "both_out": "bidder"})
    game = Game(rules, (Hand(maker=1, bid=3, tricks=3),), start=(9, 7))
    assert_as_on_its_sheet(game)
    assert recount(game)[0][:2] == ("LW", (12, 10))
