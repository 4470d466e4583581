import pytest

from tests.support.organising import Desk

WINTER = {"name": "Winter", "starts_on": "2026-01-01", "ends_on": "2026-03-31"}
SPRING = {"name": "Spring", "starts_on": "2026-04-01", "ends_on": "2026-06-30"}


def test_a_season_is_added_changed_and_deleted_by_the_api(club):
    made = club.call("POST", "seasons/", WINTER)
    path = f"seasons/{made['id']}/"
    changed = club.call("PATCH", path, {"ends_on": "2026-04-15"})
    assert changed == club.call("GET", path) == made | {"ends_on": "2026-04-15"}
    assert club.call("DELETE", path) == changed
    assert club.call("GET", "seasons/")["results"] == []
    assert club.log()[0] == "The season from Jan. 1, 2026 to April 15, 2026 was deleted."


@pytest.mark.parametrize(
    ("wrong", "refusal"),
    [
        ({"starts_on": "2026-03-31"}, (409, "overlap", "starts_on")),
        ({"starts_on": "2025-01-01"}, (409, "overlap", "ends_on")),
        ({"name": "WINTER"}, (409, "name_taken", "name")),
        ({"ends_on": "2026-03-31"}, (400, "invalid", "ends_on")),
        ({"ends_on": "9999-12-31"}, (400, "invalid", "ends_on")),
        ({"starts_on": 5}, (400, "invalid", "starts_on")),
    ],
)
def test_a_season_that_cannot_be_is_refused(club, wrong, refusal):
    club.call("POST", "seasons/", WINTER)
    assert club.refusal("POST", "seasons/", SPRING | wrong) == refusal
    assert len(club.call("GET", "seasons/")["results"]) == 1


def test_the_pages_offer_the_next_day_and_explain_an_overlap(club):
    assert "Winter is saved." in club.submit("seasons", **WINTER)
    assert 'value="2026-04-01"' in club.phone.get(club.url("seasons")).text
    club.submit("seasons", **SPRING)
    winter = club.league.seasons.get(name="Winter").pk
    said = club.submit("season", winter, **WINTER | {"ends_on": "2026-04-01"})
    assert "Seasons can't overlap, and Spring runs from April 1, 2026 to June 30, 2026." in said
    assert "Its games stay." in club.submit("delete_season", winter)
    assert [season.name for season in club.league.seasons.all()] == ["Spring"]


def test_another_leagues_season_is_not_found(club):
    theirs = Desk().call("POST", "seasons/", WINTER)["id"]
    for wanted in (theirs, "9" * 30, "x"):
        assert club.refusal("DELETE", f"seasons/{wanted}/")[0] == 404
    for wanted in (theirs, "9" * 30):
        assert club.phone.post(club.url("delete_season", wanted)).status_code == 404
