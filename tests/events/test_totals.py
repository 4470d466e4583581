"""A night that is only its cards' totals, by the API and by its page."""

import pytest

from euchre_league.events.models import Night
from euchre_league.events.results import results_table
from tests.support.nights import crowd, form_with


def put(night, **points):
    rows = [{"player": name, "points": each} for name, each in points.items()]
    return night.do("totals/", {"rows": rows}, "PUT")


def test_totals_check_players_in_and_give_the_prizes(evening):
    night = evening(0)
    rows = [("Ana", 54, 2), ("Bo", 61.5, 0), ("Cy", 54, None), ("Di", 0, 0)]
    rows = [dict(zip(("player", "points", "lone_marches"), each, strict=True)) for each in rows]
    for _ in range(2):
        assert night.do("totals/", {"rows": rows}, "PUT")["sum"] == 169.5
    assert night.do("finish/")["status"] == "finished"
    assert night.prizes == [
        ("First place", "Bo", 61.5),
        ("Second place", "Ana Cy", 54),
        ("Most loners made", "Ana", 2),
        ("Last place", "Di", 0),
    ]
    assert results_table(Night.objects.get())[1][1][:4] == [2, "Ana", 54, None]
    put(night, Ana=64, Bo=61.5, Ed=3)
    assert night.points == {"Ana": 64, "Bo": 61.5, "Ed": 3}
    assert list(night.ids) == ["Ana", "Bo", "Ed"]


def test_printed_cards_are_typed_back_and_a_missing_one_is_asked_about(evening):
    night = evening(5)
    night.do("draw/")
    seats = night.seats(2)
    put(night, Ana=20, Bo=21, Cy=22, Di=23)
    assert night.seats(2) == seats
    assert night.refusal("rounds/1/start/")["code"] == "has_totals"
    assert night.refusal("finish/")["detail"] == "No total has been typed for Ed."
    night.do("finish/?anyway=true")
    night.leave("Ed")
    assert night.points == {"Di": 23, "Cy": 22, "Bo": 21, "Ana": 20}


def test_the_api_names_every_wrong_row_and_stores_none(club, evening):
    night = evening(0)
    cards = [("Ana", 54), ("Bo", 10**40), ("ana", 50), ("", 3), ("Cy", 1.005)]
    rows = [{"player": name, "points": points} for name, points in cards]
    refusal = night.refusal("totals/", {"rows": rows}, "PUT")
    assert [each["index"] for each in refusal["problems"]] == [1, 2, 3, 4]
    assert not club.league.players.exists()


def test_started_rounds_give_way_to_totals_only_while_they_have_no_score(club, evening):
    night, browser = evening(4), club.browser()
    night.play(1, [9, 5])
    night.start(2)
    assert night.refusal("totals/", {"rows": []}, "PUT")["code"] == "has_games"
    browser.post(f"{night.page}totals/", {"take_back": ""})
    assert night.get()["current_round"] == 2
    night.do("rounds/1/scores/", {"scores": [{"table": 1, "final": None}]})
    browser.post(f"{night.page}totals/", {"take_back": ""})
    assert put(night, Ana=5)["sum"] == 5


@pytest.mark.parametrize(
    ("points", "marches", "doubted"),
    [(5, 0, True), (544, 0, True), (-54, 0, True), (40, 11, True), (30, 2, False), (80, 5, False)],
)
def test_a_likely_slip_is_pointed_out_and_kept(evening, points, marches, doubted):
    night = evening(0)
    usual = zip(crowd(7), [48, 52, 55, 55, 57, 61, 66], strict=True)
    rows = [{"player": name, "points": each} for name, each in usual]
    rows.append({"player": "Zed", "points": points, "lone_marches": marches})
    answer = night.do("totals/", {"rows": rows}, "PUT")
    assert [row["player"]["name"] for row in answer["rows"] if row["slip"]] == ["Zed"] * doubted
    assert answer["odd_sum"] == bool(points % 2)
    assert night.points["Zed"] == points


@pytest.fixture
def sheet(club, evening):
    """A new night in a league of five, and a function that saves a page with some boxes changed."""
    ids = evening(["Ana", "Bo", "Cy", "Di", "Hélène"]).ids
    night, browser = evening(0), club.browser()

    def save(page=None, **typed):
        fields = form_with(page or browser.get(f"{night.page}totals/"), "draft")
        for box, value in typed.items():
            row, kind = box.split("_")
            fields[f"p{ids[row]}-{kind}" if row in ids else f"{row}-{kind}"] = value
        return browser.post(f"{night.page}totals/", fields, follow=True)

    return night, save


def test_wrong_rows_keep_what_was_typed_and_the_others_are_saved(sheet):
    night, save = sheet
    wrong = {"Bo_points": "5o", "Cy_marches": "2", "n1_name": "Helene", "n1_points": "47"}
    page = save(Ana_points="54,5", Ana_marches="0", n0_name="Zed", n0_points="0", **wrong)
    assert (page.status_code, night.points) == (400, {"Ana": 54.5, "Zed": 0})
    assert "3 rows are not saved" in page.text
    assert {"5o", "Helene", "47"} <= set(form_with(page, "draft").values())
    [question] = page.context["sheet"].new[0].questions
    page = save(page, Bo_points="50", Cy_points="61", **{f"n1_{question.name}": "is:Hélène"})
    assert page.status_code == 200
    assert night.points == {"Cy": 61, "Ana": 54.5, "Bo": 50, "Hélène": 47, "Zed": 0}
    save(Bo_points="")
    assert "Bo" not in night.ids


def test_one_player_never_gets_two_cards(sheet):
    night, save = sheet
    page = save(Ana_points="54", n0_name="ana", n0_points="40", Bo_points="50")
    assert "Ana is listed twice." in page.text
    assert "Ana already has a total." in save(page).text
    assert night.points == {"Ana": 54, "Bo": 50}


def test_two_organisers_share_a_sheet_and_neither_overwrites_the_other_unasked(sheet):
    night, save = sheet
    old = save()
    save(Ana_points="54", Bo_points="50")
    page = save(old, Bo_points="60", Cy_points="61")
    assert "Someone changed this to “50” meanwhile." in page.text
    assert night.points == {"Cy": 61, "Ana": 54, "Bo": 50}
    save(page)
    assert night.points["Bo"] == 60


def test_totals_typed_while_a_round_was_started_stay_on_the_page(sheet):
    night, save = sheet
    old = save()
    night.check_in(*crowd(4))
    night.start(1)
    page = save(old, Ana_points="54")
    assert "This night has games" in page.text
    assert "54" in form_with(page, "draft").values()
