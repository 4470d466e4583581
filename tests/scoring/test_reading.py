from random import Random

import pytest

from scoring import VARIANTS, Hand, RuleError, read_game, read_hand
from scoring.labels import FIELD_LABELS
from tests.scoring.table import NAMES, error_of, score, told
from tests.support.random_games import random_game, random_rules

WHOLE = "must be a whole number."


@pytest.mark.parametrize("value", [True, 1.0, "1", [1], {}, "Ana", float("nan")])
@pytest.mark.parametrize("field", ["maker", "dealer", "tricks", "bid"])
def test_a_number_is_a_whole_one(field, value):
    assert told(error_of(read_hand, {field: value})) == (
        "invalid",
        field,
        f"“{FIELD_LABELS[field]}” {WHOLE}",
    )


@pytest.mark.parametrize("value", [10_000, -(10**40)])
@pytest.mark.parametrize("field", ["maker", "dealer", "tricks", "bid"])
def test_a_number_is_a_small_one(field, value):
    sentence = f"“{FIELD_LABELS[field]}” must be a whole number of four digits at most."
    assert told(error_of(read_hand, {field: value})) == ("invalid", field, sentence)


@pytest.mark.parametrize(
    ("hand", "code", "field", "sentence"),
    [
        ([], "invalid", "hand", "“The hand” must be an object."),
        ({"trick": 3}, "unknown_field", "trick", "There is no field “trick” here."),
        ({"alone": 1}, "invalid", "alone", "“Going alone” must be true or false."),
        ({"points": "20"}, "invalid", "points", "“The hand's points” must be a list."),
        ({"points": [2, None]}, "invalid", "points", f"“The hand's points” {WHOLE}"),
        (
            {"kind": []},
            "invalid",
            "kind",
            "“Kind of hand” must be played, passed, redeal, penalty or adjustment.",
        ),
        (
            {"result": "won"},
            "bad_tricks",
            "result",
            "“How the hand went” must be made, march or euchred.",
        ),
        (
            {"upcard": "low"},
            "bad_trump",
            "upcard",
            "“Card turned up” must be clubs, diamonds, hearts, spades or joker.",
        ),
        ({"farmer": [1, 2]}, "invalid", "farmer", "“Farmer's hand” must be an object."),
        (
            {"farmer": {"nines": 3}},
            "invalid",
            "farmer",
            "“Farmer's hand” needs “The player's seat”.",
        ),
        ({"farmer": {"seat": True}}, "invalid", "farmer", f"“The player's seat” {WHOLE}"),
        ({"auction": [{"alone": True}]}, "invalid", "auction", "“The bidding” needs “Tricks bid”."),
    ],
)
def test_a_malformed_hand_is_refused_by_its_field_and_number(hand, code, field, sentence):
    error = error_of(read_game, {"hands": [{}, hand]})
    assert (*told(error), error.hand) == (code, field, sentence, 2)


@pytest.mark.parametrize(
    ("game", "field"),
    [
        (None, "game"),
        ({"rules": []}, "rules"),
        ({"hands": {}}, "hands"),
        ({"final": 10}, "final"),
        ({"time_called": "yes"}, "time_called"),
        ({"first_dealer": False}, "first_dealer"),
    ],
)
def test_a_malformed_game_is_refused_by_its_field(game, field):
    assert told(error_of(read_game, game))[:2] == ("invalid", field)


def test_null_is_the_same_as_a_field_left_out():
    assert read_hand(dict.fromkeys(Hand._fields)) == Hand()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_muddled_hand_is_scored_or_refused_in_a_sentence(variant):
    rng = Random(variant)
    games = [random_game(rng, random_rules(rng, name)) for name in (*VARIANTS, *[variant] * 12)]
    fields = [pair for game in games for hand in game["hands"] for pair in hand.items()]
    fields += [
        (field, junk) for field in Hand._fields for junk in (None, -1, 0, 7, "", [], [9] * 3)
    ]
    codes = set()
    for game in (each for each in games if each["variant"] == variant):
        for hand in game["hands"] * 15:
            try:
                score(game | {"hands": [hand | dict(rng.sample(fields, rng.randint(1, 3)))]})
            except RuleError as error:
                assert error.phrase.say(NAMES).endswith(".")
                assert (error.hand, error.field in Hand._fields) == (1, True)
                codes.add(error.code)
    assert codes >= {
        "invalid",
        "wrong_points",
        "wrong_dealer",
        "bad_tricks",
        "bad_trump",
        "bad_hand",
    }
