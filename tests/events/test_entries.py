"""Stand-ins, adjustments and fees, and what else can be put right after a night."""

from datetime import timedelta

import pytest
from django.utils import timezone

from euchre_league.events.models import Attendee, Night
from euchre_league.events.results import results_table
from euchre_league.games.models import Seat
from euchre_league.leagues.access import Actor
from euchre_league.organiser.services.forget import forget_player, labels_of
from tests.support.making import Api, Club
from tests.support.nights import Evening, form_with
from tests.support.sheets import upload


def note(night, name, **changes):
    return night.do(f"players/{night.ids[name]}/", changes, "PATCH")


def add(club, name):
    return club.organiser.call("POST", f"{club.path}players/", {"name": name})["id"]


@pytest.fixture
def night(club, evening):
    """A finished night of totals, at which Carol played for Marg and Bo lost two points."""
    night = evening(0)
    rows = [{"player": n, "points": p} for n, p in [("Ana", 54), ("Bo", 55), ("Carol", 61)]]
    night.do("totals/", {"rows": rows}, "PUT")
    night.do("finish/")
    night.marg = add(club, "Marg")
    note(night, "Carol", plays_for=night.marg, paid=True)
    note(night, "Bo", adjustment=-2, adjustment_reason="Reneged on Ana")
    return night


def test_the_results_show_the_stand_in_and_the_adjustment(night, client):
    assert night.points == {"Carol": 61, "Ana": 54, "Bo": 53}
    assert night.prizes[0] == ("First place", "Carol", 61)
    page = client.get(f"{night.page}results/").text
    assert "Carol (for Marg)" in page
    assert "Adjusted by −2 · Reneged on Ana" in page
    rows = results_table(Night.objects.get())[1]
    assert [row[-3:] for row in rows[::2]] == [["Marg", None, None], [None, -2, "Reneged on Ana"]]


def test_the_page_changes_only_what_was_typed(club, night):
    browser, path = club.browser(), f"{night.page}players/{night.ids['Bo']}/"
    old = form_with(browser.get(path), "entry") | {"action": "entry"}
    note(night, "Bo", adjustment_reason="Late")
    browser.post(path, old | {"entry-adjustment": "−1,5"})
    assert (night.points["Bo"], night.rows["Bo"]["adjustment_reason"]) == (53.5, "Late")
    browser.post(
        path, form_with(browser.get(path), "entry") | {"action": "entry", "entry-adjustment": ""}
    )
    assert (night.points["Bo"], night.rows["Bo"]["adjustment_reason"]) == (55, "")


def test_no_member_gets_one_night_twice(club, night):
    path = f"players/{night.ids['Ana']}/"
    for member, code in [(night.marg, "has_stand_in"), (night.ids["Bo"], "not_absent")]:
        assert night.refusal(path, {"plays_for": member}, "PATCH")["code"] == code
    rows = [{"player": "Marg", "points": 1}, {"player": "Carol", "points": 2}]
    assert night.refusal("totals/", {"rows": rows}, "PUT")["code"] == "has_stand_in"
    for one, other in [("Marg", "Ana"), ("Carol", "Marg"), ("Ana", "Bo")]:
        merge = {"duplicate": one, "kept": other}
        assert club.organiser.refusal("POST", f"{club.path}merges/", merge)["code"] == "same_night"


def test_only_an_organiser_is_told_who_has_paid(club, night):
    for path in ("players/", f"players/{night.ids['Carol']}/"):
        theirs = club.organiser.send("GET", night.path + path)
        watchers = Api().send("GET", night.path + path)
        assert '"paid":true' in theirs.text.replace(" ", "")
        assert "paid" not in watchers.text
        assert theirs["ETag"] != watchers["ETag"]


def test_fees_are_counted_at_check_in_and_a_leavers_is_kept(club, evening):
    night, browser = evening(4), club.browser()
    Night.objects.update(purse={"fee": 500, "payouts": [100]})
    ids, path = night.ids, f"{night.page}players/"
    assert (
        "3 of 4 paid, $15"
        in browser.post(path, {"paid": ",".join([*ids.values()][:3])}, follow=True).text
    )
    assert "3 of 4 paid, $15" in browser.post(path, {"leave": ids["Ana"]}, follow=True).text
    assert "2 of 3 paid, $10" in browser.post(path, {"unpaid": ids["Ana"]}, follow=True).text


def test_it_all_follows_merges_travels_in_the_export_and_can_be_unmerged(
    club, night, run_background
):
    for duplicate, kept in [("Marg", "Margaret"), ("Bo", "Robert")]:
        add(club, kept)
        club.organiser.call("POST", f"{club.path}merges/", {"duplicate": duplicate, "kept": kept})
    assert night.rows["Carol"]["plays_for"]["name"] == "Margaret"
    other = Club("Other")
    upload(other, b"".join(club.organiser.send("GET", f"{club.path}export/")))
    run_background()
    moved = Evening.of(other.organiser, other.slug, other.league.nights.get().pk)
    assert results_table(other.league.nights.get()) == results_table(club.league.nights.get())
    assert [each["paid"] for each in moved.get("players/")["results"]] == [False, True, False]
    for merge in other.organiser.call("GET", f"{other.path}merges/")["results"]:
        other.organiser.call("DELETE", f"{other.path}merges/{merge['id']}/")
    assert (moved.points["Bo"], moved.rows["Carol"]["plays_for"]["name"]) == (53, "Marg")


def test_forgetting_offers_a_reason_that_names_the_player_and_clears_their_own(club, night):
    note(night, "Ana", adjustment=1, adjustment_reason="Her birthday")
    path = f"/l/{club.slug}/organise/players/{night.ids['Ana']}/forget/"
    browser = club.browser()
    assert "Reneged on Ana" in browser.get(path).text
    ana = club.league.players.get(name="Ana")
    forget_player(club.league, Actor(), ana, [each.id for each in labels_of(club.league, ana)])
    reasons = Attendee.objects.values_list("adjustment_reason", flat=True)
    assert set(reasons) == {"", "Reneged on Anonymous 1"}
    assert night.points["Anonymous 1"] == 55


def test_a_new_date_takes_the_games_with_it_in_order(club, evening, run_background):
    night = evening(4)
    for number in (1, 2, 3):
        night.play(number, [9, 5])
    night.do("finish/")
    run_background()
    today = club.league.day_of(timezone.now())
    for day in (today - timedelta(days=400), today):
        night.do("", {"day": day.isoformat()}, "PATCH")
        games = list(club.league.games.order_by("played_at", "-pk"))
        assert [game.night_table.round.number for game in games] == [1, 2, 3]
        assert {club.league.day_of(game.played_at) for game in games} == {day}
        assert {s.played_at for s in Seat.objects.all()} == {game.played_at for game in games}
        run_background()
        rows = club.organiser.call("GET", f"{club.path}standings/?from={day}&to={day}")["rows"]
        assert [row["games"] for row in rows] == [3] * 4
    assert night.refusal("", {"day": str(today + timedelta(days=1))}, "PATCH")["field"] == "day"


def test_a_byes_average_can_be_rounded_and_a_half_goes_up(evening):
    night = evening(5)
    for number, final in enumerate([[6, 6], [7, 7], [8, 8]], 1):
        night.play(number, final)
    byes = lambda: sorted(row["bye_points"] for row in night.rows.values())  # noqa: E731
    assert byes() == [0, 0, 6.5, 7, 7.5]
    night.do("", {"round_byes": True}, "PATCH")
    assert byes() == [0, 0, 7, 7, 8]


def test_the_season_follows_a_corrected_total_and_a_new_date(club, night, run_background):
    def season(query=""):
        run_background()
        rows = club.organiser.call("GET", f"{club.path}standings/{query}")["rows"]
        return {row["player"]["name"]: row["night_points"] for row in rows if row["nights"]}

    club.organiser.call("PATCH", f"{club.path}ranking/", {"metrics": ["night_points"]})
    assert season() == {"Marg": 61, "Ana": 54, "Bo": 53}
    rows = [{"player": "Bo", "points": 45}, {"player": "Carol", "points": 62}]
    night.do("totals/", {"rows": rows}, "PUT")
    assert season("?to=2020-12-31") == {}
    night.do("", {"day": "2020-03-06"}, "PATCH")
    assert season("?to=2020-12-31") == {"Marg": 62, "Bo": 43}
