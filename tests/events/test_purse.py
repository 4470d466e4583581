"""A night's purse and a season's pot, and who may see them."""

import gzip
import json

import pytest

from euchre_league.events import services
from euchre_league.leagues.access import Actor
from tests.guards.routes import READABLE
from tests.support.imports import imported
from tests.support.making import Api, Club
from tests.support.nights import Evening, form_with

# No other figure on a page or in an answer looks like these.
PURSE = {"fee": 7300, "costs": 4100, "season_share": 10, "payouts": [50, 30, 20], "round_to": 100}
POINTS = {"Ana": 60, "Bo": 55, "Cy": 55, "Di": 40, "Ed": 30}
SEASON = {"name": "Fall", "starts_on": "2025-09-01", "ends_on": "2025-12-31"}


def held(club, points=POINTS, day="2025-10-02", finish=True, **settings):
    """A night of totals at which Di made two lone marches, and all but Ed paid."""
    night = Evening(club.organiser, club.slug, 0, day=day, **settings)
    totals = [services.Total(name, each, 2 * (name == "Di")) for name, each in points.items()]
    services.store_totals(club.league.nights.get(pk=night.id), totals, Actor())
    for name, player in night.ids.items():
        tick(club, night, player, name != "Ed")
    if finish:
        night.do("finish/")
    return night


def tick(club, night, player, paid=True):
    services.change_attendee(
        club.league.nights.get(pk=night.id), int(player), {"paid": paid}, Actor()
    )


def paid(answer):
    return {each["player"]["name"]: each["amount"] for each in answer["payouts"]}


def test_the_results_say_what_goes_in_each_envelope(club):
    night = held(club, purse=PURSE)
    results = night.get("results/")
    assert night.get("")["purse"] == PURSE
    assert paid(results) == {"Ana": 11200, "Bo": 5600, "Cy": 5600}
    assert results["purse"] == {
        "collected": 29200,
        "costs": 4100,
        "paid_out": 22400,
        "to_season": 2700,
    }
    for address in ("results/", "purse/"):
        page = club.browser().get(night.page + address).text
        assert all(said in page for said in ("$112", "Places 2 to 3, shared", "$27", "paid: Ed."))

    sums = {"fee": 500, "amounts": [2000, 1000], "prizes": {"lone_marches": 300, "last": 200}}
    night.do("", {"purse": sums}, method="PATCH")
    assert paid(night.get("results/")) == {"Ana": 1000, "Bo": 250, "Cy": 250, "Di": 300, "Ed": 200}
    assert "scaled down" in club.browser().get(f"{night.page}results/").text
    night.do("", {"purse": None}, method="PATCH")
    assert (night.get("results/")["payouts"], night.get("results/")["purse"]) == ([], None)


@pytest.mark.parametrize("purse", [{"payouts": [60, 50]}, {"fee": 1.5}, {"prizes": {"x": 1}}, 5])
def test_a_faulty_purse_is_refused(club, purse):
    answer = club.organiser.send("POST", f"{club.path}nights/", {"purse": purse})
    assert (answer.status_code, answer.json()["field"]) == (400, "purse")
    assert not club.league.nights.exists()


def test_the_form_takes_dollars_and_a_new_night_offers_them_again(club):
    night, browser = held(club), club.browser()
    address = f"{night.page}purse/"
    form = form_with(browser.get(address), "fee") | {"round_to": "100", "fee": "12.50", "last": "5"}
    assert "more than 100" in browser.post(address, form | {"place4": "10"}).text
    assert browser.post(address, form).status_code == 303
    purse = night.get("")["purse"]
    assert (purse["fee"], purse["payouts"], purse["prizes"]) == (1250, [50, 30, 20], {"last": 500})

    new = f"/l/{club.slug}/nights/new/"
    for money, right in (("same", purse), ("none", None)):
        page = browser.get(new)
        assert "As last time: $12.50 each" in page.text
        assert browser.post(new, form_with(page, "money") | {"money": money}).status_code == 303
        assert club.league.nights.first().purse == right


def test_the_pot_grows_night_by_night_and_is_shared_out(club, run_background):
    club.organiser.call("PATCH", f"{club.path}ranking/", {"metrics": ["night_points"]})
    season = club.organiser.call("POST", f"{club.path}seasons/", SEASON)["id"]
    first = held(club, purse=PURSE)
    held(club, {"Ana": 10, "Bo": 70, "Cy": 15}, "2025-10-09", purse={"fee": 1000, "costs": 500})
    held(club, day="2025-10-16", finish=False)
    held(club, day="2026-01-08")
    run_background()
    path = f"{club.path}seasons/{season}/purse/"
    rules = {"costs": 200, "payouts": [60, 40], "prizes": {"best_night": 600, "lone_marches": 400}}

    pot = club.organiser.call("PUT", path, rules)

    assert [(each["day"], each["pot"]) for each in pot["nights"]] == [
        ("2025-10-02", 2700),
        ("2025-10-09", 5200),
    ]
    assert paid(pot) == {"Bo": 3000, "Ana": 800, "Cy": 800, "Di": 400}
    assert pot["purse"] == {"collected": 5200, "costs": 200, "paid_out": 5000, "left_over": 0}
    page = club.browser().get(f"/l/{club.slug}/seasons/{season}/purse/").text
    assert all(said in page for said in ("$52", "First place · Best night", "has not ended"))

    copy = Club("Copy")
    export = club.organiser.send("GET", f"{club.path}export/")
    imported(copy, run_background, export.getvalue())
    there = copy.organiser.call("GET", f"{copy.path}seasons/{copy.league.seasons.get().pk}/purse/")
    assert (there["rules"], there["purse"], paid(there)) == (rules, pot["purse"], paid(pot))

    tick(club, first, first.ids["Ed"])
    assert club.organiser.call("GET", path)["purse"]["collected"] == 6000


def everything_read(club, night, season, key):
    """Every route of the night, its season and its league's tables and exports, with this key."""
    ids = {"l": [club.slug], "leagues": [club.slug], "nights": [night.id], "seasons": [season]}
    ids |= {"players": [night.ids["Ana"]], "rounds": [1], "tables": [1], "extension": ["csv"]}
    ids |= {"spreadsheet": ["standings"]}
    league, browser = type("Ids", (), {"ids": ids}), Api().client
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    if key:
        browser.get(f"/k/{key}/")
    for route in READABLE:
        try:
            address = route.address(league)
        except AssertionError:  # It is about something else, such as a team.
            continue
        for query in ("", "?live=1") if "nights/*" in route.pattern and not route.is_api else ("",):
            if club.slug in address:
                answer = browser.get(address + query, headers=headers)
                body = answer.getvalue()
                yield (
                    address + query,
                    (gzip.decompress(body) if body[:2] == b"\x1f\x8b" else body).decode(
                        errors="replace"
                    ),
                )


def test_only_organisers_see_money_unless_the_prizes_are_published(club, run_background):
    season = club.organiser.call("POST", f"{club.path}seasons/", SEASON)["id"]
    night = Evening(club.organiser, club.slug, 4, day="2025-10-02", round_count=1, purse=PURSE)
    for player in night.ids.values():
        tick(club, night, player)
    night.play(1, [9, 4])
    night.do("finish/")
    pot = f"{club.path}seasons/{season}/purse/"
    club.organiser.call("PUT", pot, {"amounts": [1300, 1300]})
    run_background()
    keys = night.get("keys/")

    def showing(key, *signs):
        read = everything_read(club, night, season, key)
        return {
            address.partition(club.slug)[2]
            for address, text in read
            if any(s in text for s in signs)
        }

    private = (
        "$73",
        "$41",
        "$292",
        "$27",
        ":7300",
        ": 7300",
        '"collected"',
        '"paid"',
        "of 4 paid",
        '"fee"',
    )
    prizes = ("$90", "$13", '"amount"')
    assert {f"/nights/{night.id}/", "/nights/", "/export/"} <= showing(club.organiser.key, *private)
    for key in (None, club.scorekeeper.key, keys["watcher"]["key"], keys["tables"][0]["key"]):
        assert showing(key, *private, *prizes) == set()

    night.do("", {"purse": PURSE | {"published": True}}, method="PATCH")
    club.organiser.call("PUT", pot, {"amounts": [1300, 1300], "published": True})
    assert showing(None, *private) == set()
    pages = [
        f"/nights/{night.id}/{page}/{live}"
        for page in ("results", "board")
        for live in ("", "?live=1")
    ]
    assert showing(None, *prizes) == {*pages, f"/seasons/{season}/purse/"}


@pytest.mark.parametrize("path", ["", "results/", "players/"])
def test_an_organisers_copy_is_not_kept_for_a_watcher(club, path):
    address = f"/api/v1/{held(club, purse=PURSE).path}{path}"
    client = club.stranger.client
    own = client.get(address, headers={"Authorization": f"Bearer {club.organiser.key}"})
    answer = client.get(address, headers={"If-None-Match": own.get("ETag", "")})
    assert answer.status_code == 200
    assert not {"purse", "payouts"} & json.loads(answer.content).keys()


def test_the_seasons_last_place_is_among_those_who_came_to_nights(club, run_background):
    club.organiser.call("PATCH", f"{club.path}ranking/", {"metrics": ["night_points"]})
    season = club.organiser.call("POST", f"{club.path}seasons/", SEASON)["id"]
    held(club, purse=PURSE)
    game = {"players": ["W", "X", "Y", "Z"], "final": [10, 4], "played_at": "2025-10-03"}
    club.organiser.call("POST", f"{club.path}games/", game)
    run_background()
    pot = club.organiser.call(
        "PUT", f"{club.path}seasons/{season}/purse/", {"prizes": {"last": 200}}
    )
    assert paid(pot) == {"Ed": 200}


def test_the_results_name_whoever_paid_and_has_no_score(club):
    night = held(club, purse=PURSE, finish=False)
    night.do("players/", {"players": ["Zoe"]})
    tick(club, night, night.ids["Zoe"])
    night.do("finish/?anyway=true")
    assert "with no score: Zoe." in club.browser().get(f"{night.page}results/").text
