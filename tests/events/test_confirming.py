"""A game waits for its confirmation before it is in the league, and a table's key has limits."""

import pytest

from tests.support.making import Api, Club
from tests.support.sheets import upload

MARCH = {"maker": 0, "tricks": 5}
ALL_FOUR = {"Ana": 1, "Bo": 1, "Cy": 1, "Di": 1}


@pytest.fixture
def night(evening):
    """Its one game was kept on the table's phone, has ended 2–0, and is not confirmed."""
    night = evening(4, rules={"hands": 1}, confirm_scores=True)
    night.start(1)
    night.table = Api(night.key(1))
    night.table.call("POST", night.game(1, 1) + "hands/", MARCH)
    return night


def confirm(night, scores=(2, 0)):
    body = {"scores": scores, "player": night.ids["Bo"]}
    night.table.call("POST", f"{night.path}rounds/1/tables/1/confirm/", body)


def test_a_game_is_in_the_league_only_while_its_score_is_confirmed(night, games_in_league):
    assert games_in_league() == {}
    confirm(night)
    assert games_in_league() == ALL_FOUR
    night.table.call("PUT", night.game(1, 1) + "hands/1/", MARCH | {"alone": True})
    assert games_in_league() == {}
    night.score(1, [4, 0])
    assert games_in_league() == ALL_FOUR


def test_the_setting_applies_to_games_that_have_ended(night, games_in_league):
    night.do("", {"confirm_scores": False}, "PATCH")
    assert games_in_league() == ALL_FOUR
    night.do("", {"confirm_scores": True}, "PATCH")
    assert games_in_league() == {}


def test_a_game_still_waits_after_the_night_has_ended(night, games_in_league):
    night.do("finish/?anyway=true")
    assert games_in_league() == {}
    night.do("rounds/1/tables/1/confirm/", {"scores": [2, 0]})
    assert games_in_league() == ALL_FOUR


def test_ending_the_night_warns_of_a_game_that_nobody_confirmed(night):
    assert "table 1 stays out of the league until confirmed" in night.refusal("finish/")["detail"]


def test_an_abandoned_game_offers_no_score_to_confirm(club, evening):
    night = evening(4, confirm_scores=True)
    night.start(1)
    page = night.game(1, 1).replace("games/", "/g/")
    assert "Confirm the score" in club.browser().get(page).text
    club.organiser.call("POST", night.game(1, 1) + "abandon/")
    assert "Confirm the score" not in club.browser().get(page).text


def test_a_game_that_the_organiser_timed_out_waits(club, evening, games_in_league):
    night = evening(4, confirm_scores=True)
    night.start(1)
    club.organiser.call("POST", night.game(1, 1) + "hands/", MARCH)
    night.do("rounds/1/call-time/")
    assert games_in_league() == {}


@pytest.mark.parametrize(("who", "counted"), [("organiser", ALL_FOUR), ("scorekeeper", {})])
def test_only_the_organisers_final_needs_no_confirming(
    club, evening, games_in_league, who, counted
):
    night = evening(4, confirm_scores=True)
    night.start(1)
    getattr(club, who).call("PATCH", night.game(1, 1), {"final": [9, 5]})
    assert games_in_league() == counted


def test_a_game_restored_after_its_night_was_deleted_counts(club, night, games_in_league):
    game = night.game(1, 1)
    night.do("", method="DELETE")
    club.organiser.call("POST", game + "restore/")
    assert games_in_league() == ALL_FOUR


@pytest.mark.parametrize("confirmed", [False, True])
def test_an_export_keeps_a_game_waiting(club, night, games_in_league, confirmed):
    if confirmed:
        confirm(night)
    other = Club("Other")
    upload(other, b"".join(club.organiser.send("GET", f"{club.path}export/")))
    assert games_in_league(other) == (ALL_FOUR if confirmed else {})


def test_a_tables_key_cannot_change_who_won_a_confirmed_game(club, night, games_in_league):
    confirm(night)
    game, partners_changed = night.game(1, 1), {"players": ["Ana", "Cy", "Bo", "Di"]}
    for path in (game, game + "?drop_later=true"):
        assert night.table.refusal("PATCH", path, partners_changed)["status"] == 403
    night.table.call("PATCH", game, {"players": ["Bo", "Cy", "Di", "Ana"]})
    assert (night.get("tables/1/")["status"], night.points["Cy"]) == ("finished", 2)
    club.scorekeeper.call("PATCH", game + "?drop_later=true", partners_changed)
    assert (night.get("tables/1/")["status"], games_in_league()) == ("unconfirmed", {})


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "", {"final": None}),
        ("PATCH", "", {"final": [5, 9]}),
        ("PATCH", "", {"lone_marches": [0, 1, 0, 0]}),
        ("PATCH", "", {"players": ["Ana", "Cy", "Bo", "Di"]}),
        ("POST", "abandon/", None),
        ("POST", "resume/", None),
    ],
)
def test_a_tables_key_cannot_touch_a_score_that_the_organiser_typed(evening, method, path, body):
    night = evening(4)
    night.play(1, [9, 5])
    before = night.rows
    assert Api(night.key(1)).refusal(method, night.game(1, 1) + path, body)["status"] in (403, 409)
    assert night.rows == before


def test_a_tables_key_scores_again_once_a_typed_score_is_taken_back(evening):
    night = evening(4, rules={"hands": 1})
    night.play(1, [2, 0])
    night.do("rounds/1/scores/", {"scores": [{"table": 1, "final": None}]})
    table = Api(night.key(1))
    table.call("POST", night.game(1, 1) + "hands/", MARCH)
    table.call("DELETE", night.game(1, 1) + "hands/1/")


def test_a_tables_key_scores_no_open_game_while_the_night_is_over(club, evening):
    night = evening(4)
    night.start(1)
    table, game = Api(night.key(1)), night.game(1, 1)
    night.do("finish/?anyway=true")
    assert table.refusal("POST", game + "hands/", MARCH)["code"] == "round_over"
    assert table.refusal("PATCH", game, {"final": [9, 5]})["code"] == "round_over"
    assert table.refusal("POST", game + "abandon/")["code"] == "round_over"
    club.organiser.call("POST", game + "hands/", MARCH)
    night.do("reopen/")
    assert table.call("POST", game + "hands/", MARCH)["scores"] == [4, 0]
