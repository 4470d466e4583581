"""Giving a seat to another player in mid-game."""

import pytest

from euchre_league.games.models import Game
from euchre_league.games.services import game_key
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Player, Role
from tests.support.making import FOUR, Api

HAND = {"maker": 1, "tricks": 3}
JOE = {"seat": 1, "player": "Joe"}


@pytest.fixture
def path(club):
    return f"games/{club.play(hands=[HAND] * 3).uuid}/"


def in_seat_one(game):
    return [hand["players"][1]["name"] for hand in game["hands"]]


def test_a_substitute_comes_in_at_the_next_hand_and_a_retry_changes_nothing(club, path):
    first, again = (club.scorekeeper.send("POST", f"{path}substitutions/", JOE) for _ in "12")
    assert (first.status_code, again.status_code) == (201, 200)
    assert (first.json(), first["ETag"]) == (again.json(), again["ETag"])
    game = club.scorekeeper.call("POST", f"{path}hands/", HAND)
    joe = {"id": str(Player.objects.get(name="Joe").pk), "name": "Joe"}
    assert game["substitutions"] == [{"seat": 1, "player": joe, "from_hand": 4}]
    assert [each["name"] for each in game["players"]] == FOUR
    assert in_seat_one(game) == ["Bo", "Bo", "Bo", "Joe"]


def test_a_substitution_can_be_dated_back_and_taken_back(club, path):
    game = club.scorekeeper.call("POST", f"{path}substitutions/", JOE | {"from_hand": 3})
    assert in_seat_one(game) == ["Bo", "Bo", "Joe"]
    assert club.stranger.call("GET", f"{club.path}games/?player=Joe")["results"] == [game]
    for _time in range(2):
        game = club.scorekeeper.call("DELETE", f"{path}substitutions/1/3/")
        assert game["substitutions"] == []
        assert "players" not in game["hands"][0]
    history = club.scorekeeper.call("GET", f"{path}history/")["results"]
    assert [each["action"] for each in history[1:]] == ["substituted", "substitution_removed"]


def test_a_hand_that_says_who_sat_can_be_sent_back_corrected(club, path):
    game = club.scorekeeper.call("POST", f"{path}substitutions/", JOE | {"from_hand": 3})
    hand = {k: v for k, v in game["hands"][2].items() if k not in ("points", "scores")}
    game = club.scorekeeper.call("PUT", f"{path}hands/3/", hand | {"tricks": 5})
    assert (game["scores"], in_seat_one(game)) == ([0, 4], ["Bo", "Bo", "Joe"])


def test_hands_that_are_undone_and_entered_again_keep_their_players(club, path):
    call = club.scorekeeper.call
    call("POST", f"{path}substitutions/", JOE)
    call("POST", f"{path}hands/", HAND)
    for number in (4, 3, 2):
        call("DELETE", f"{path}hands/{number}/")
    call("PUT", f"{path}hands/1/", HAND | {"tricks": 4})
    for _hand in range(3):
        game = call("POST", f"{path}hands/", HAND)
    assert in_seat_one(game) == ["Bo", "Bo", "Bo", "Joe"]


def test_a_substitute_who_waits_for_an_undone_hand_can_come_in_at_once(club, path):
    call = club.scorekeeper.call
    call("POST", f"{path}substitutions/", JOE)
    call("DELETE", f"{path}hands/3/")
    game = call("POST", f"{path}substitutions/", JOE)
    assert [each["from_hand"] for each in game["substitutions"]] == [3]


def test_a_whole_game_takes_its_substitutions(club):
    body = {"players": FOUR, "hands": [HAND] * 3, "substitutions": [JOE | {"from_hand": 2}]}
    game = club.scorekeeper.call("POST", f"{club.path}games/", body)
    assert in_seat_one(game) == ["Bo", "Joe", "Joe"]
    assert in_seat_one(Api().call("POST", "games/", body)) == ["Bo", "Joe", "Joe"]
    assert Api().call("POST", "score/", body)["scores"] == [0, 3]
    problem = Api().refusal("POST", "score/", body | {"substitutions": [JOE]})
    assert (problem["code"], problem["field"]) == ("required", "substitutions")
    too_late = body | {"substitutions": [JOE | {"from_hand": 5}]}
    assert Api().refusal("POST", "games/", too_late)["code"] == "bad_substitution"


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"seat": 4}, "bad_seat", "seat"),
        ({"seat": -1}, "bad_seat", "seat"),
        ({"seat": "1"}, "invalid", "seat"),
        ({"from_hand": 0}, "bad_substitution", "from_hand"),
        ({"from_hand": 5}, "bad_substitution", "from_hand"),
        ({"player": "ana"}, "bad_players", "player"),
        ({"player": " "}, "invalid", "player"),
        ({"player": {"id": "999999"}}, "unknown_player", "player"),
        ({"player": {"id": "Joe"}}, "unknown_player", "player"),
    ],
)
def test_a_wrong_substitution_is_refused_and_adds_no_player(club, path, change, code, field):
    problem = club.scorekeeper.refusal("POST", f"{path}substitutions/", JOE | change)
    assert (problem["status"], problem["code"], problem["field"]) == (400, code, field)
    assert Player.objects.count() == 4


def test_a_key_to_one_game_of_a_league_brings_in_nobody(club, path):
    narrow = Api(token_of(game_key(Game.objects.get(), Role.SCOREKEEPER)))
    assert narrow.refusal("POST", f"{path}substitutions/", JOE)["code"] == "forbidden"
    assert club.stranger.refusal("POST", f"{path}substitutions/", JOE)["code"] == "key_needed"
