"""The calls, names and statuses that clients are written against. None may change."""

import pytest

from tests.support.making import FOUR, Api
from tests.support.sheets import CLEAN, upload

pytestmark = pytest.mark.sqlite

GAME = "id url variant rules players status scores winner results next_dealer hands"
STANDING = "player rank games wins losses ties points_for points_against rating"
STAT = (
    "player hands calls calls_made marches calls_euchred side_euchred euchres loners "
    "lone_marches stuck stuck_made"
)
MARCH = {"maker": 0, "tricks": 5}


def lacks(answer, names):
    return set(names.split()) - set(answer)


@pytest.mark.parametrize("key", [None, "not a key"])
def test_a_call_that_needs_no_key_accepts_one(db, key):
    api = Api(key)
    assert not lacks(api.call("GET", "variants/"), "results next")
    assert api.send("POST", "score/", {"hands": [MARCH]}).status_code == 200
    rounds = api.call("GET", "rotations/?players=5")["rounds"]
    assert len(rounds) == 5
    assert sorted([*rounds[0]["tables"][0], *rounds[0]["byes"]]) == [1, 2, 3, 4, 5]
    league, game = api.send("POST", "leagues/", {"name": "Ours"}), api.send("POST", "games/", {})
    assert (league.status_code, game.status_code) == (201, 201)
    assert not lacks(league.json(), "slug organiser_key scorekeeper_key")
    assert not lacks(game.json(), f"{GAME} scorekeeper_key")


def test_what_stores_something_new_answers_201_and_the_rest_200_with_the_game(club):
    made = club.scorekeeper.send("POST", f"{club.path}games/", {"players": FOUR, "first_dealer": 0})
    assert made.status_code == 201
    for method, path, body, status in [
        ("POST", "hands/", MARCH, 201),
        ("POST", "hands/1/insert/", MARCH, 201),
        ("PUT", "hands/1/", {"maker": 1, "result": "made"}, 200),
        ("DELETE", "hands/1/", None, 200),
        *(("POST", f"{end}/", None, 200) for end in ("call-time", "resume", "abandon", "resume")),
        ("DELETE", "", None, 200),
        ("POST", "restore/", None, 200),
        ("GET", "", None, 200),
    ]:
        answer = club.organiser.send(method, f"games/{made.json()['id']}/{path}", body)
        assert (answer.status_code, lacks(answer.json(), GAME)) == (status, set()), (method, path)
        assert answer.has_header("ETag")
    assert not lacks(answer.json()["hands"][0], "maker tricks number dealer points scores")
    assert set(answer.json()["players"][0]) == {"id", "name"}


@pytest.mark.parametrize(("table", "names"), [("standings", STANDING), ("stats", STAT)])
def test_standings_and_stats_have_their_columns_and_filters(club, run_background, table, names):
    club.play(final=[10, 4])
    club.play(variant="bid", rules={"target": 25}, final=[26, 4])
    assert club.stranger.call("GET", f"{club.path}{table}/")["up_to_date"] is False
    run_background()
    mixed = club.stranger.call("GET", f"{club.path}{table}/")
    assert (mixed["up_to_date"], lacks(mixed["rows"][0], names)) == (True, set())
    assert mixed["points_variant"] == "standard"
    query = "variant=bid&from=2000-01-01&to=2000-12-31"
    assert not any(
        row["games"] for row in club.stranger.call("GET", f"{club.path}{table}/?{query}")["rows"]
    )
    assert club.stranger.refusal("GET", f"{club.path}{table}/?season=Winter")["field"] == "season"


def test_an_import_has_its_counts_and_takes_an_export_back(club, run_background):
    made = upload(club, f"{CLEAN}2024-04-02,Ana & Cy,Bo & Di,ten,?\n", variant="standard")
    assert made.status_code == 201
    run_background()
    done = club.organiser.call("GET", f"{club.path}imports/{made.json()['id']}/")
    assert (done["status"], done["games_added"], done["games_skipped"]) == ("done", 3, 0)
    assert not lacks(done["problems"][0], "row message")
    export = club.organiser.send("GET", f"{club.path}export/").getvalue()
    again = upload(club, export, dry_run="true")
    assert (again.status_code, again.json()["games_skipped"]) == (200, 3)


def test_a_write_without_its_last_slash_is_not_turned_into_a_read(db, client):
    body = {"name": "Tuesday"}
    answer = client.post("/api/v1/leagues", body, content_type="application/json", follow=True)
    assert answer.redirect_chain == [("/api/v1/leagues/", 308)]
    assert (answer.status_code, answer.json()["name"]) == (201, "Tuesday")
