"""Properties of seeded random games, in every variant and in one that we don't ship."""

import json
from random import Random

import pytest

from scoring import VARIANTS, Hand, read_game, replay, rules_for
from scoring.game_end import by_best_score
from scoring.reseat import reseated
from scoring.validate import judge
from tests.scoring.table import score
from tests.support.made_up_variant import VARIANT, made_up_variant  # noqa: F401
from tests.support.random_games import random_final, random_game, random_rules

pytestmark = [
    pytest.mark.parametrize("name", [*VARIANTS, VARIANT.name]),
    pytest.mark.usefixtures("made_up_variant"),
]


def games_of(name, count=25):
    rng = Random(name)
    return [read_game(random_game(rng, random_rules(rng, name))) for _ in range(count)]


def test_the_random_rules_vary_every_option_and_survive_json(name):
    rng = Random(name)
    drawn = [random_rules(rng, name) for _ in range(25)]
    assert {option for rules in drawn for option in rules.changed()} == set(drawn[0].as_dict())
    for rules in drawn:
        for options in (rules.as_dict(), rules.changed()):
            assert rules_for(name, json.loads(json.dumps(options))) == rules
        assert all(each.say().endswith(".") for each in rules.explain().values())


def test_turning_the_table_turns_the_scores(name):
    for game in games_of(name):
        order = [*range(1, game.rules.seats), 0]
        before, after = replay(game), replay(reseated(game, order))
        assert after.scores == (*before.scores[1:], before.scores[0])
        assert after.results == (*before.results[1:], before.results[0])


def test_the_search_for_a_card_finds_every_hand_that_is_scored_directly(name):
    for game in games_of(name, 10):
        for line in replay(game).lines:
            if line.hand.has_outcome:
                card = judge(game.rules, Hand(points=line.facts.points), line.dealer)
                assert card.maker_side in (None, line.facts.maker_side)


def test_a_renege_never_leaves_the_offender_ahead_of_another_side(name):
    for game in games_of(name):
        rules = game.rules
        for line in replay(game).lines:
            if line.hand.offender is not None:
                after = rules.points_of(tuple(rules.start[0] + each for each in line.facts.points))
                assert after[rules.side_of(line.hand.offender)] == min(after) <= 0


def test_only_bidders_who_go_out_win_without_the_best_score(name):
    for game in games_of(name):
        sheet = replay(game)
        if sheet.results != by_best_score(game.rules, sheet.scores):
            assert game.rules.as_dict()["both_out"] == "bidder"
            assert sheet.winner == sheet.lines[-1].facts.maker_side and sheet.why


def test_a_final_that_was_played_is_accepted(name):
    rng = Random(name)
    for _ in range(12):
        assert score(random_final(rng, random_rules(rng, name))).over
