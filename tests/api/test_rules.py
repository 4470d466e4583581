"""The calls that need no league: variants, score, and the reference."""

import json

import pytest

import scoring
from api.games.serializers import HandSerializer, NewGameSerializer
from api.reference import document
from euchre_league.games.stored import TERMS
from tests.support.making import FOUR, Api


def test_variants_come_with_their_options_and_defaults():
    variants = {each["name"]: each for each in Api().call("GET", "variants/")["results"]}
    assert list(variants)[:4] == ["standard", "three_handed", "bid", "bid_double"]
    assert {name: each["defaults"]["target"] for name, each in variants.items()} == {
        **dict.fromkeys(["standard", "two_handed", "three_handed"], 10),
        **dict.fromkeys(["call_partner", "six_handed"], 10),
        **{"bid": 32, "bid_double": 52, "bid_house": 32, "buck": 25},
    }
    assert variants["buck"]["seat_counts"] == [3, 4, 5, 6]
    target = variants["bid"]["options"][0]
    assert (target["name"], target["min"], target["max"]) == ("target", 1, 500)


def test_scoring_touches_no_database():
    body = {"variant": "bid", "players": FOUR, "hands": [{"maker": 1, "bid": 4, "tricks": 3}]}
    game = Api().call("POST", "score/", body)
    assert (game["status"], game["scores"], game["players"][1]["name"]) == (
        "playing",
        [3, -4],
        "Bo",
    )


def test_scoring_keeps_each_player_in_their_seat_when_some_have_no_name():
    some = Api().call("POST", "score/", {"players": ["", "Bo", "", "Di"]})["players"]
    assert [each["name"] for each in some] == ["Player 1", "Bo", "Player 3", "Di"]
    assert Api().call("POST", "score/", {})["players"] == []


def test_a_refusal_follows_accept_language():
    body = {"players": FOUR, "first_dealer": 0, "hands": [{"kind": "passed"}]}
    problem = Api().refusal("POST", "score/", body, Accept_Language="fr-CA")
    assert (problem["code"], problem["hand"]) == ("dealer_must_call", 1)
    assert problem["detail"] == "Cette table force le donneur\u00a0: Ana doit prendre."


def test_the_engines_games_score_the_same_through_the_api(reference_data):
    files = sorted((reference_data / "engines").glob("*.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert len(cases) == 200
    for case in cases:
        game = Api().call("POST", "score/", case["game"])
        assert [hand["points"] for hand in game["hands"]] == case["expected"]["points"]
        assert game["scores"] == case["expected"]["scores"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"variant": "' + b"x" * 2**20 + b'"}', "too_large"),
        (b'{"hands":' + b"[" * 20 + b"]" * 20 + b"}", "too_deep"),
        (b"[" * 100_000, "too_deep"),
    ],
    ids=["long", "deep", "very deep"],
)
def test_a_body_past_a_limit_gets_413(body, code):
    problem = Api().refusal("POST", "score/", body)
    assert (problem["status"], problem["code"]) == (413, code)


def test_a_wrong_method_media_type_or_address_is_a_problem_too(client):
    assert Api().refusal("PUT", "score/", {})["status"] == 405
    assert Api().refusal("GET", "nothing/")["status"] == 404
    assert client.post("/api/v1/score/", {"variant": "bid"}).json()["status"] == 415


def test_the_document_describes_the_fields_that_the_rules_read():
    assert set(HandSerializer().fields) == {"id", "number", "players", *scoring.Hand._fields}
    more = {"id", "variant", "rules", "players", "played_at", "hands"}
    assert set(NewGameSerializer().fields) == more | set(TERMS)


def test_every_call_is_in_the_reference_page_which_loads_nothing_from_elsewhere(client):
    assert client.get("/api/v1/schema/").json() == document()
    page = client.get("/api/v1/docs/").text
    for route in document()["paths"]:
        assert route.removeprefix("/api/v1/") in page
    assert 'src="http' not in page
    assert 'href="http' not in page
