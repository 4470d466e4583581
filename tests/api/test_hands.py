from uuid import uuid4

import pytest

from euchre_league.games.models import Change, Game
from tests.support.making import FOUR

MADE = {"maker": 0, "tricks": 3}
LONER = {"maker": 0, "alone": True, "tricks": 5}
EUCHRED = {"maker": 0, "tricks": 2}


@pytest.fixture
def api(club):
    return club.scorekeeper


@pytest.fixture
def start(club):
    def start(*hands, **body):
        body = {"players": FOUR, "first_dealer": 0, "hands": hands, **body}
        return f"games/{club.scorekeeper.call('POST', club.path + 'games/', body)['id']}/"

    return start


def new_id():
    return str(uuid4())


def test_a_hand_comes_back_as_sent_with_its_number_dealer_points_and_scores(api, start):
    hand = {"id": new_id(), "maker": 1, "alone": False, "tricks": 5, "trump": "hearts"}
    answer = api.send("POST", start(MADE) + "hands/", hand)
    assert answer.status_code == 201
    game = answer.json()
    worked_out = {"kind": "played", "number": 2, "dealer": 1, "points": [0, 2], "scores": [1, 2]}
    assert game["hands"][1] == hand | worked_out
    assert (game["status"], game["scores"], game["next_dealer"]) == ("playing", [1, 2], 2)


def test_a_wrong_claim_is_refused_in_the_players_names(api, start):
    game = start(MADE, MADE)
    problem = api.refusal("POST", game + "hands/", {"maker": 0, "tricks": 5, "points": [4, 0]})
    assert problem == {
        "status": 400,
        "code": "wrong_points",
        "title": "Bad Request",
        "hand": 3,
        "field": "points",
        "expected": [2, 0],
        "detail": "Ana and Cy took all five tricks together, which scores 2, not 4.",
    }
    assert len(api.call("GET", game)["hands"]) == 2


def test_no_hand_follows_the_end(api, start):
    game = start(LONER, LONER, LONER)
    assert api.call("GET", game)["results"] == ["win", "loss"]
    problem = api.refusal("POST", game + "hands/", MADE)
    assert (problem["status"], problem["code"]) == (409, "game_over")


@pytest.mark.parametrize("since", ["nothing", "corrected", "removed", "finished", "abandoned"])
def test_a_retried_hand_is_recorded_once(api, start, since):
    game, hand = start(), {"id": new_id(), "number": 1, **LONER}
    stale = api.send("GET", game)["ETag"]
    api.call("POST", game + "hands/", hand)
    if since == "corrected":
        api.call("PUT", game + "hands/1/", EUCHRED)
    elif since == "removed":
        api.call("DELETE", game + "hands/1/")
    elif since == "finished":
        api.call("POST", game + "hands/", LONER)
        api.call("POST", game + "hands/", LONER)
    elif since == "abandoned":
        api.call("POST", game + "abandon/")
    before = api.call("GET", game)
    for headers in ({}, {"If_Match": stale}):
        again = api.send("POST", game + "hands/", hand, **headers)
        assert (again.status_code, again.json()) == (200, before)


def test_a_hand_of_a_whole_game_is_known_by_its_id_after_it_is_removed(api, start):
    hand = {"id": new_id(), **MADE}
    game = start(hand)
    api.call("DELETE", game + "hands/1/")
    assert api.call("POST", game + "hands/", hand)["hands"] == []


def test_a_known_id_on_another_hand_is_a_conflict(api, start):
    game, other, known = start(), start(), new_id()
    api.call("POST", game + "hands/", {"id": known, **MADE})
    for path, hand in [(game, LONER), (other, MADE)]:
        problem = api.refusal("POST", path + "hands/", {"id": known, **hand})
        assert (problem["status"], problem["code"], problem["field"]) == (409, "conflict", "id")
    assert api.call("GET", other)["hands"] == []


@pytest.mark.parametrize(
    ("second", "status"),
    [
        (MADE, 200),
        ({"maker": 0, "result": "made", "alone": False, "trump": "clubs", "dealer": 0}, 200),
        ({"points": [1, 0]}, 200),
        ({"maker": 2, "tricks": 3}, 409),
        ({"maker": 0, "tricks": 4}, 409),
        ({"maker": 0, "tricks": 3, "alone": True}, 409),
        ({"maker": 0, "tricks": 3, "dealer": 2}, 409),
        ({"kind": "redeal", "reason": "misdeal"}, 409),
    ],
)
def test_a_second_phone_gets_200_only_if_it_said_the_same(api, start, second, status):
    game = start(MADE)
    answer = api.send("POST", game + "hands/", {"id": new_id(), "number": 1, **second})
    assert answer.status_code == status
    assert [hand["tricks"] for hand in api.call("GET", game)["hands"]] == [3]


def test_a_conflict_says_what_holds_the_number(api, start):
    problem = api.refusal("POST", start(LONER) + "hands/", {"number": 1, **MADE})
    assert "Ana went alone" in problem["detail"]
    assert (problem["hand"], problem["expected"]) == (1, 2)


def test_a_number_that_skips_ahead_is_a_conflict(api, start):
    problem = api.refusal("POST", start() + "hands/", {"number": 2, **MADE})
    assert (problem["code"], problem["expected"]) == ("conflict", 1)


def test_a_second_phone_can_undo_by_its_own_id_and_its_retry_brings_nothing_back(api, start):
    game, hand = start(MADE), {"id": new_id(), "number": 1, **MADE}
    api.call("POST", game + "hands/", hand)
    assert api.call("DELETE", f"{game}hands/{hand['id']}/")["hands"] == []
    assert api.call("POST", game + "hands/", hand)["hands"] == []


def test_a_second_phones_late_undo_leaves_the_hand_that_play_went_on_from(api, start):
    game, hand = start(MADE, EUCHRED, MADE, MADE), {"id": new_id(), "number": 2, **EUCHRED}
    api.call("POST", game + "hands/", hand)
    assert len(api.call("DELETE", f"{game}hands/{hand['id']}/")["hands"]) == 4


def test_removing_by_id_is_safe_to_send_again(api, start):
    game = start(MADE, LONER)
    first = api.call("GET", game)["hands"][0]["id"]
    for _ in range(2):
        assert api.call("DELETE", f"{game}hands/{first.upper()}/")["scores"] == [4, 0]


@pytest.mark.parametrize(
    "which", ["0", "2", "-1", "x", "9" * 30, "228d4619-de8d-4cb2-854b-cd8dda4eec62"]
)
def test_a_hand_that_is_not_there_is_not_found(api, start, which):
    game = start(MADE)
    for method, ending, body in [
        ("PUT", "", MADE),
        ("DELETE", "", None),
        ("POST", "insert/", MADE),
    ]:
        assert api.refusal(method, f"{game}hands/{which}/{ending}", body)["status"] == 404


def test_correcting_the_last_hand_reopens_the_game_and_keeps_what_it_replaced(api, start, club):
    game = start(LONER, LONER, LONER)
    last = api.call("GET", game)["hands"][2]["id"]
    after = api.call("PUT", game + "hands/3/", EUCHRED)
    assert (after["status"], after["scores"], after["winner"]) == ("playing", [8, 2], None)
    assert after["hands"][2]["id"] == last
    started, corrected = api.call("GET", game + "history/")["results"]
    assert (started["action"], corrected["action"]) == ("started", "corrected")
    assert corrected["key"]["id"] == club.scorekeeper_key.pk
    assert corrected["replaced"] == {"id": last, "kind": "played", **LONER}


def test_a_correction_that_ends_the_game_sooner_asks_first(api, start):
    game = start(LONER, LONER, MADE, EUCHRED, EUCHRED)
    problem = api.refusal("PUT", game + "hands/3/", LONER)
    assert (problem["status"], problem["code"], problem["hands"]) == (409, "ends_earlier", [4, 5])
    assert len(api.call("GET", game)["hands"]) == 5
    after = api.call("PUT", game + "hands/3/?drop_later=true", LONER)
    assert (after["status"], after["scores"], len(after["hands"])) == ("finished", [12, 0], 3)
    assert len(api.call("GET", game + "history/")["results"][-1]["dropped"]) == 2


def test_an_inserted_hand_moves_the_dealers_along_and_is_safe_to_send_again(api, start):
    game, hand = start(MADE, EUCHRED), {"id": new_id(), **LONER}
    assert api.send("POST", game + "hands/2/insert/", hand).status_code == 201
    again = api.send("POST", game + "hands/2/insert/", hand)
    assert again.status_code == 200
    hands = again.json()["hands"]
    assert [each["scores"] for each in hands] == [[1, 0], [5, 0], [5, 2]]
    assert [each["dealer"] for each in hands] == [0, 1, 2]
    assert again.json()["next_dealer"] == 3


def test_removing_a_doubled_hand_moves_the_dealers_along(api, start):
    game = api.call("DELETE", start(MADE, MADE, EUCHRED) + "hands/2/")
    assert ([each["dealer"] for each in game["hands"]], game["next_dealer"]) == ([0, 1], 2)


def test_a_chosen_dealer_deals_the_next_hand_and_the_turn_goes_on_from_there(api, start):
    game, hand = start(MADE), {"id": new_id(), **EUCHRED}
    for _again in range(2):
        assert api.call("POST", game + "dealer/", {"seat": 3})["next_dealer"] == 3
    for _again in range(2):
        after = api.call("POST", game + "hands/", hand)
        assert ([each["dealer"] for each in after["hands"]], after["next_dealer"]) == ([0, 3], 0)
    actions = [each["action"] for each in api.call("GET", game + "history/")["results"]]
    assert actions == ["started", "dealer_chosen", "recorded"]


def test_a_chosen_dealer_follows_the_player_and_ends_with_an_undo(api, start):
    game = start(MADE)
    api.call("POST", game + "dealer/", {"seat": 3})
    assert api.call("PATCH", game, {"players": ["Ana", "Bo", "Di", "Cy"]})["next_dealer"] == 2
    assert api.call("DELETE", game + "hands/1/")["next_dealer"] == 0


def test_a_dealer_needs_a_seat_and_a_game_in_play(api, start):
    assert api.refusal("POST", start() + "dealer/", {"seat": 4})["code"] == "bad_seat"
    over = start(LONER, LONER, LONER)
    assert api.refusal("POST", over + "dealer/", {"seat": 1})["code"] == "game_over"


def test_a_change_to_a_game_that_has_moved_on_is_stale(api, start):
    game = start(MADE)
    etag = api.send("GET", game)["ETag"]
    assert api.send("GET", game, If_None_Match=f"W/{etag}").status_code == 304
    assert api.send("POST", game + "hands/", MADE, If_Match=f"W/{etag}").status_code == 201
    assert api.send("GET", game, If_None_Match=etag).status_code == 200
    for method, path, body in [("DELETE", "hands/1/", None), ("POST", "hands/", MADE)]:
        problem = api.refusal(method, game + path, body, If_Match=etag)
        assert (problem["status"], problem["code"]) == (412, "stale")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"maker": True, "tricks": 3}, "maker"),
        ({"maker": "0", "tricks": 3}, "maker"),
        ({"maker": 0, "tricks": 3.0}, "tricks"),
        ({"maker": 4, "tricks": 3}, "maker"),
        ({"maker": 0, "tricks": 10**40}, "tricks"),
        (b'{"maker": 0, "tricks": ' + b"9" * 9000 + b"}", "tricks"),
        ({**MADE, "alone": 1}, "alone"),
        ({**MADE, "id": 7}, "id"),
        ({**MADE, "number": True}, "number"),
        ({**MADE, "scores": [1, 0]}, "scores"),
        ({**MADE, "\ud800": 1}, "\ud800"),
        (b'{"maker": 0, "maker": 1, "tricks": 3}', "maker"),
        (b'{"maker": NaN}', "body"),
        (b'{"maker": 0,', "body"),
        (b"\xff\xfe", "body"),
        ([MADE], "body"),
    ],
    ids=lambda each: ascii(each)[:40],
)
def test_a_malformed_hand_is_refused_by_field_and_stores_nothing(api, start, body, field):
    problem = api.refusal("POST", start() + "hands/", body)
    assert (problem["status"], problem["field"]) == (400, field)
    assert (Game.objects.get().hands, Change.objects.count()) == ([], 1)


def test_recording_and_polling_take_a_fixed_number_of_queries(
    api, start, django_assert_num_queries
):
    game = start(*[MADE] * 40, rules={"target": 100})
    # The game, the key, two writes, the players, and the test's own savepoint and its release.
    with django_assert_num_queries(7):
        etag = api.send("POST", game + "hands/", {"id": new_id(), "number": 41, **MADE})["ETag"]
    with django_assert_num_queries(1):
        assert api.send("GET", game, If_None_Match=etag).status_code == 304
