from random import Random

import pytest

from scoring import VARIANTS, Hand, RuleError, read_game, read_hand
from tests.scoring.table import NAMES, error_of, score, told
from tests.support.random_games import random_game

WHOLE = "must be a whole number."


@pytest.mark.parametrize("value", [True, 1.0, "1", [1], {}, "Ana", float("nan")])
@pytest.mark.parametrize("field", ["maker", "dealer", "tricks", "bid"])
def test_a_number_is_a_whole_one(field, value):
    assert told(error_of(read_hand, {field: value})) == ("invalid", field, f"“{field}” {WHOLE}")


@pytest.mark.parametrize("value", [10_000, -(10**40)])
@pytest.mark.parametrize("field", ["maker", "dealer", "tricks", "bid"])
def test_a_number_is_a_small_one(field, value):
    sentence = f"“{field}” must be a whole number of four digits at most."
    assert told(error_of(read_hand, {field: value})) == ("invalid", field, sentence)


@pytest.mark.parametrize(
    ("hand", "code", "field", "sentence"),
    [
        ([], "invalid", "hand", "“hand” must be an object."),
        ({"trick": 3}, "unknown_field", "trick", "There is no field “trick” here."),
        ({"alone": 1}, "invalid", "alone", "“alone” must be true or false."),
        ({"points": "20"}, "invalid", "points", "“points” must be a list."),
        ({"points": [2, None]}, "invalid", "points", f"“points” {WHOLE}"),
        ({"kind": []}, "invalid", "kind", "“kind” must be played, passed, redeal or penalty."),
        ({"result": "won"}, "bad_tricks", "result", "“result” must be made, march or euchred."),
        (
            {"upcard": "low"},
            "bad_trump",
            "upcard",
            "“upcard” must be clubs, diamonds, hearts or spades.",
        ),
        ({"farmer": [1, 2]}, "invalid", "farmer", "“farmer” must be an object."),
        ({"farmer": {"nines": 3}}, "invalid", "farmer", "“farmer” needs a “seat”."),
        ({"farmer": {"seat": True}}, "invalid", "farmer", f"“seat” {WHOLE}"),
        ({"auction": [{"alone": True}]}, "invalid", "auction", "“auction” needs a “bid”."),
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
    games = [random_game(rng) for _ in range(80)]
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
                assert error.phrase.say(NAMES[: VARIANTS[variant].seats]).endswith(".")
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
