"""A change of ranking leaves the seasons that have ended as they were."""

import pytest

from tests.support.figures import Counted, march
from tests.support.sheets import upload

pytestmark = pytest.mark.sqlite

BY_RATE = {"metrics": ["win_rate"]}
FORM = {"metric1": "win_rate", "win": 2, "tie": 1, "loss": 0, "min_games": 0}


@pytest.fixture
def league(two_nights):
    """Cy has most wins, and Ed the best rate."""
    two_nights.march = two_nights.add_season("March", "2025-03-01", "2025-03-31")["id"]
    return two_nights


def champions(league):
    return [each["name"] for each in league.get("champions/")["results"][-1]["champions"]]


def test_an_ended_season_keeps_its_table_through_any_number_of_changes(league):
    paths = ("standings/?season=March", "pairs/?season=March", "champions/")
    before = [league.get(path) for path in paths]
    for change in (BY_RATE, {"best_nights": 1}, {"min_games": 1}):
        league.call("PATCH", "ranking/", change)
        assert [league.get(path) for path in paths] == before
    assert league.profile("Cy", "?season=March")["rank"] == 1
    assert league.get("standings/")["ranked_by"] == ["win_rate"]
    said = league.words(f"?season={league.march}")
    assert "Champion · March Cy" in said
    assert "This season keeps the ranking that it ended with." in said


def test_an_ended_season_keeps_its_best_nights(league):
    for day in (18, 25):
        league.beat("Bo Di", "Ana Cy", played_at=march(day))
    league.call("PATCH", "ranking/?past_seasons=true", {"best_nights": 3})
    before = league.get("standings/?season=March")
    for number in (1, None):
        league.call("PATCH", "ranking/", {"best_nights": number})
        assert league.get("standings/?season=March") == before


def test_a_season_that_has_not_ended_follows_the_change(two_nights):
    two_nights.add_season("Long", "2025-03-01", "2999-01-01")
    two_nights.call("PATCH", "ranking/", BY_RATE)
    assert two_nights.column("standings/?season=Long", "rank")[0] == ("Ed", 1)


def test_past_seasons_change_when_asked_even_afterwards(league):
    league.call("PATCH", "ranking/", BY_RATE)
    assert champions(league) == ["Cy"]
    league.call("PATCH", "ranking/?past_seasons=true", BY_RATE)
    assert champions(league) == ["Ed"]
    league.call("PATCH", "ranking/", {"metrics": ["wins"]})
    assert champions(league) == ["Ed"]


def test_the_page_offers_the_same_choice(league):
    address = f"/l/{league.slug}/ranking/"
    assert "Rank the seasons that have ended this way too" in league.words(address)
    league.phone.post(address, FORM)
    assert champions(league) == ["Cy"]
    league.phone.post(address, FORM | {"past_seasons": "on"})
    assert champions(league) == ["Ed"]


def test_an_ended_seasons_ranking_travels_in_the_export(league, run_background):
    league.call("PATCH", "ranking/", BY_RATE)
    copy = Counted(run_background)
    upload(copy, league.page("export/league.json").getvalue())
    assert (champions(copy), copy.get("standings/")["ranked_by"]) == (["Cy"], ["win_rate"])
