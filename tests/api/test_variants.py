"""Every variant through the API, from two players to eight."""

import json
import random
import re

import jsonschema_rs
import pytest
from schemathesis.specs.openapi.converter import to_json_schema

import scoring
from api.reference import document
from scoring.outcomes import legal_outcomes
from tests.support.made_up_variant import made_up_variant  # noqa: F401
from tests.support.making import Api
from tests.support.nights import crowd

MOON = {"special_calls": [{"name": "Moon", "wins": 14}], "conceding": True}
AUCTION = [{"bid": 4}, {"call": "Moon"}, None, None]
EIGHT = [1, 2, 1, 2, 1, 2, 2, 5]
# A variant and its rules, its seats and sides, and hands with the points that they score.
TABLES = [
    ("standard", {"benny": True}, 4, 2, [({"maker": 0, "upcard": "joker", "tricks": 5}, [2, 0])]),
    ("two_handed", {}, 2, 2, [({"maker": 1, "tricks": 2}, [2, 0])]),
    ("three_handed", {}, 3, 3, [({"maker": 2, "tricks": 5}, [0, 0, 3])]),
    (
        "call_partner",
        {},
        5,
        5,
        [
            ({"maker": 0, "partner": 2, "tricks": 3}, [1, 0, 1, 0, 0]),
            ({"maker": 1, "tricks": 5}, [0, 5, 0, 0, 0]),
            ({"maker": 3, "partner": 4, "tricks": 1}, [2, 2, 2, 0, 0]),
        ],
    ),
    ("six_handed", {"sides": 3}, 6, 3, [({"maker": 4, "tricks": 2}, [2, 0, 2])]),
    (
        "bid",
        MOON,
        4,
        2,
        [
            ({"auction": AUCTION, "maker": 2, "call": "Moon", "tricks": 6}, [14, 0]),
            ({"maker": 1, "call": "Moon", "tricks": 5}, [1, -14]),
            ({"maker": 1, "bid": 4, "conceded": True}, [0, 4]),
        ],
    ),
    ("bid_double", {}, 4, 2, [({"maker": 0, "bid": 7, "tricks": 8}, [8, 4])]),
    (
        "bid_house",
        {"seats": 8, "sides": 8, "tricks": 16},
        8,
        8,
        [({"maker": 7, "bid": 4, "tricks_by_side": EIGHT}, EIGHT)],
    ),
    (
        "buck",
        {},
        4,
        4,
        [
            ({"maker": 0, "tricks_by_side": [3, None, 2, 0]}, [-3, 0, -2, 5]),
            ({"tricks_by_side": [1, 1, 1, 2]}, [-1, -1, -1, -2]),
        ],
    ),
]


def assert_fits(name, value):
    """The value is as the OpenAPI document says, and has no field that it leaves out."""
    schemas = document()["components"]["schemas"]
    converted = {
        each: to_json_schema(schema, "nullable", is_response_schema=True)
        for each, schema in schemas.items()
    }
    jsonschema_rs.Draft4Validator(
        converted[name] | {"components": {"schemas": converted}}
    ).validate(value)
    assert set(value) <= set(schemas[name]["properties"])


@pytest.mark.parametrize(
    ("variant", "rules", "seats", "sides", "hands"), TABLES, ids=[each[0] for each in TABLES]
)
def test_hands_are_scored_one_by_one_or_whole(club, variant, rules, seats, sides, hands):
    body = {"variant": variant, "rules": rules, "players": crowd(seats), "first_dealer": 0}
    path = f"games/{club.scorekeeper.call('POST', f'{club.path}games/', body)['id']}/"
    for hand, points in hands:
        assert_fits("HandRequest", hand)
        game = club.scorekeeper.call("POST", f"{path}hands/", hand)
        assert game["hands"][-1]["points"] == points
        assert set(hand) <= set(game["hands"][-1])
        assert_fits("ScoredHand", game["hands"][-1])
    assert (game["seats"], game["sides"], len(game["players"])) == (seats, sides, seats)
    assert club.stranger.call("GET", path) == game
    assert_fits("Game", game)

    # What an answer holds can be sent back, as a hand or as a whole game.
    said = [{k: v for k, v in each.items() if k != "scores"} for each in game["hands"]]
    assert club.scorekeeper.call("PUT", f"{path}hands/1/", said[0])["scores"] == game["scores"]
    scored = Api().call("POST", "score/", body | {"rules": game["rules"], "hands": said})
    assert (scored["hands"], scored["scores"]) == (game["hands"], game["scores"])
    assert_fits("Score", scored)


def play_to_the_end(club, name):
    """Plays a variant as `variants/` lists it, and checks the end against `scoring`."""
    [listed] = [each for each in Api().call("GET", "variants/")["results"] if each["name"] == name]
    rules, rng = scoring.rules_for(name, {"hands": 3}), random.Random(1)
    body = {"variant": name, "rules": {"hands": 3}, "players": crowd(listed["seats"])}
    game = club.scorekeeper.call("POST", f"{club.path}games/", body)
    sheet, outcomes = scoring.Sheet(rules), list(legal_outcomes(rules))
    while not sheet.over:
        hand = sheet.add(rng.choice(outcomes).as_hand()).hand
        game = club.scorekeeper.call("POST", f"games/{game['id']}/hands/", hand.as_dict())
    assert (game["status"], game["sides"]) == ("finished", listed["sides"])
    assert (game["scores"], game["results"]) == (list(sheet.scores), list(sheet.results))
    assert club.stranger.call("GET", f"{club.path}games/?variant={name}")["results"] == [game]
    assert club.organiser.call("PATCH", club.path, {"variant": name})["rules"] == listed["defaults"]


@pytest.mark.parametrize("name", scoring.VARIANTS)
def test_each_variant_is_played_to_its_end(club, name):
    play_to_the_end(club, name)


def test_a_variant_that_is_added_needs_no_change_to_the_api(club, made_up_variant):  # noqa: F811
    play_to_the_end(club, made_up_variant.name)


def test_the_lowest_score_wins_at_buck_and_the_answer_says_why():
    hands = [{"maker": 2, "tricks_by_side": [1, 0, 4]}]
    body = {"variant": "buck", "rules": {"seats": 3, "target": 4}, "players": crowd(3)}
    game = Api().call("POST", "score/", body | {"hands": hands})
    assert (game["start"], game["scores"], game["winner"]) == ([4, 4, 4], [3, 9, 0], 2)
    assert "lowest" in game["why"].lower()


def test_every_listed_option_takes_the_values_that_it_lists():
    for variant in Api().call("GET", "variants/")["results"]:
        assert_fits("Variant", variant)
        assert_fits("Rules", variant["defaults"])
        assert {each["name"]: each["default"] for each in variant["options"]} == variant["defaults"]
        options = {each.name: each for each in scoring.VARIANTS[variant["name"]].options}
        for listed in variant["options"]:
            if listed["kind"] == "calls":
                assert set(listed["item"]["properties"]) == {
                    *["name", "wins", "loses", "others", "alone"]
                }
                continue
            values = listed.get("values") or [listed["min"], listed["max"]]
            assert all(map(options[listed["name"]].allows, values))


@pytest.mark.parametrize(
    ("schema", "field"),
    [("Game", "variant"), ("NewGameRequest", "variant"), ("ScoredHand", "kind")],
)
def test_sets_that_will_grow_are_open_in_the_schema(schema, field):
    described = document()["components"]["schemas"][schema]["properties"][field]
    assert "enum" not in described
    assert {"buck", "adjustment"} & set(described["x-extensible-enum"])


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("players", [[], crowd(5)])
@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"first_dealer": 5}, "bad_seat"),
        ({"hands": [{"maker": 7, "tricks": 3}]}, "bad_seat"),
        ({"hands": [{"maker": 0, "partner": 0, "tricks": 3}]}, "bad_seat"),
        ({"hands": [{"kind": "penalty", "offender": 9}]}, "bad_seat"),
        ({"first_dealer": 0, "hands": [{"dealer": 1, "maker": 0, "tricks": 3}]}, "wrong_dealer"),
        ({"first_dealer": 0, "hands": [{"kind": "passed"}]}, "dealer_must_call"),
        ({"substitutions": [{"seat": 5, "player": "Joe", "from_hand": 1}]}, "bad_seat"),
        ({"winner": 5}, None),
    ],
)
def test_no_refusal_counts_seats_from_zero(fault, code, players, language):
    body = {"variant": "call_partner", "players": players or None} | fault
    problem = Api().refusal("POST", "score/", body, Accept_Language=language)
    assert (problem["status"], problem["code"]) == (400, code or problem["code"])
    assert not re.search(r"\b0\b", problem["detail"]), problem["detail"]


def test_other_tables_games_score_the_same_through_the_api(reference_data):
    files = sorted((reference_data / "tables").glob("*.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert len(cases) == 91
    for case in cases:
        game = Api().call("POST", "score/", case["game"])
        assert [hand["points"] for hand in game["hands"]] == case["expected"]["points"]
        if "scores" in case["expected"]:
            assert game["scores"] == case["expected"]["scores"]
