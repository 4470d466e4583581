import pytest

from tests.support.organising import words

pytestmark = pytest.mark.sqlite

FORM = {"metric1": "win_rate", "win": 3, "tie": 1, "loss": 0, "min_games": 2}


def test_the_organiser_orders_the_metrics_on_a_page(two_nights):
    address = f"/l/{two_nights.slug}/ranking/"
    assert 'value="point_difference" selected' in two_nights.page(address).text
    page = two_nights.phone.post(address, FORM | {"metric7": "points_for"}, follow=True)
    assert "Ranked by: Win rate. Ties are broken by: Points scored." in words(page)
    assert two_nights.call("GET", "ranking/") == {
        "metrics": ["win_rate", "points_for"],
        "points": {"win": 3, "tie": 1, "loss": 0},
        "min_games": 2,
        "best_nights": None,
        "drop_worst": None,
        "places": [],
        "attendance_points": 0,
        "variant": None,
    }
    assert two_nights.log()[0].startswith("The way players are ranked was changed. Now: ")


def test_a_faulty_form_says_why_and_changes_nothing(counted):
    before = counted.call("GET", "ranking/")
    for fault, said in [
        ({"metric1": ""}, "Choose at least one thing to rank by."),
        ({"metric2": "win_rate"}, "Choose each thing to rank by only once."),
        ({"loss": 3}, "A win must be worth more than a loss"),
        ({"best_nights": 0}, "greater than or equal to 1"),
    ]:
        page = counted.phone.post(f"/l/{counted.slug}/ranking/", FORM | fault)
        assert (page.status_code, said in words(page)) == (400, True)
    assert counted.call("GET", "ranking/") == before


def test_a_faulty_call_names_its_field_and_changes_nothing(counted):
    before = counted.call("GET", "ranking/")
    for field, value in [
        *(("metrics", each) for each in ([], ["luck"], ["wins", "wins"], "wins", [["wins"]])),
        *(("points", each) for each in ({"win": 3}, {"win": 1, "tie": 2, "loss": 0}, None)),
        *(("min_games", each) for each in (-1, True, "4", 10**30)),
        ("best_nights", 0),
        ("colour", "red"),
    ]:
        status, _code, named = counted.refusal("PATCH", "ranking/", {field: value})
        assert (status, named) == (400, field)
    assert counted.call("GET", "ranking/") == before
