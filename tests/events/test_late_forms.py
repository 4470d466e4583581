"""A page that was left open acts only on what it showed."""

import pytest

from tests.support.making import Api
from tests.support.nights import form_with

MARCH = {"maker": 0, "tricks": 5}


@pytest.fixture
def browser(club):
    return club.browser()


def restart(night, number=1):
    night.do(f"rounds/{number}/take-back/")
    night.start(number)


def test_an_old_settings_page_changes_only_what_its_user_changed(evening, browser):
    night = evening(4)
    path = f"{night.page}settings/"
    old = form_with(browser.get(path), "round_count")
    theirs = {"counts": False, "variant": "bid", "round_count": 5, "three_handed_factor": 1.5}
    night.do("", theirs, "PATCH")
    assert browser.post(path, old | {"name": "Saturday"}).status_code == 303
    assert night.get().items() >= (theirs | {"name": "Saturday"}).items()
    clash = browser.post(path, old | {"round_count": 9})
    assert "Someone changed this to “5” meanwhile." in clash.text
    browser.post(path, form_with(clash, "round_count"))
    assert night.get().items() >= (theirs | {"round_count": 9}).items()


def test_rules_typed_before_the_night_started_are_refused_and_not_ignored(evening, browser):
    night = evening(4)
    path = f"{night.page}settings/"
    old = form_with(browser.get(path), "round_count")
    night.start(1)
    assert browser.post(path, old | {"standard-hands": 12}).status_code == 400
    assert browser.post(path, old | {"top_places": 5}).status_code == 303
    assert (night.get()["rules"]["hands"], night.get()["top_places"]) == (8, 5)


@pytest.fixture
def grid(evening, browser):
    """A started night, and a function that sends its grid as first shown, with 9–5 at table 2."""
    night = evening(8)
    night.start(1)
    path = f"{night.page}rounds/1/"
    typed = form_with(browser.get(path), "t1-s0") | {"t2-s0": 9, "t2-s1": 5}
    return night, lambda fields=typed: browser.post(path, fields, follow=True)


def test_an_open_grid_gives_no_score_to_other_players(grid):
    night, send = grid
    night.do("rounds/1/take-back/")
    night.do("rounds/1/swap/", {"players": [night.ids["Ana"], night.ids["Ed"]]})
    night.start(1)
    page = send()
    assert "The seats here have changed since you typed “9–5”." in page.text
    send(form_with(page, "t1-s0"))
    assert not night.points


def test_an_open_grid_still_serves_the_same_people_in_a_new_game(grid):
    night, send = grid
    restart(night)
    send()
    assert night.points["Ed"] == 9


@pytest.mark.parametrize("started_again", [False, True])
def test_an_open_grid_says_what_it_could_not_save(grid, started_again):
    night, send = grid
    night.do("rounds/1/take-back/")
    if started_again:
        night.leave("Ed")
        night.start(1)
    assert "nothing was saved. You typed: Table 2: 9–5." in send().text


def test_a_version_seen_before_a_round_was_taken_back_is_stale(evening):
    night = evening(4)
    seen = night.start(1)["tables"][0]["game"]["version"]
    restart(night)
    scores = [{"table": 1, "final": [9, 5], "seen": seen}]
    assert night.refusal("rounds/1/scores/", {"scores": scores})["code"] == "stale"


@pytest.mark.parametrize(
    "action",
    ["start", "take_back", "call_time", "finish", "run_clock", "pause_clock", "stop_clock"],
)
def test_an_old_button_does_nothing_to_a_round_that_was_started_again(evening, browser, action):
    night = evening(4, round_minutes=20)
    night.start(1)
    old = form_with(browser.get(night.page), action) | {"action": action, "anyway": "on"}
    restart(night)
    before = night.get(), night.get("chart/")
    assert "The night has moved on" in browser.post(night.page, old, follow=True).text
    assert (night.get(), night.get("chart/")) == before
    fresh = form_with(browser.get(night.page), action) | {"action": action, "anyway": "on"}
    browser.post(night.page, fresh)
    assert (night.get(), night.get("chart/")) != before


def test_going_on_anyway_does_not_end_a_night_that_has_moved_on(evening, browser):
    night = evening(4)
    night.start(1)
    finish = {"action": "finish"}
    asked = browser.post(night.page, form_with(browser.get(night.page), "finish") | finish)
    night.do("rounds/2/start/?anyway=true")
    browser.post(night.page, form_with(asked, "anyway") | finish)
    assert night.get()["status"] == "playing"


def test_a_confirmation_is_for_the_players_that_it_showed(club, evening, browser):
    night = evening(8, rules={"hands": 1}, confirm_scores=True)
    night.start(1)
    club.organiser.call("POST", night.game(1, 1) + "hands/", MARCH)
    path = f"{night.page}rounds/1/tables/1/"
    old = form_with(browser.get(path), "score") | {"score": [2, 0]}
    night.do("rounds/1/swap/?anyway=true", {"players": [night.ids["Ana"], night.ids["Ed"]]})
    assert "The seats have changed" in browser.post(path, old, follow=True).text
    assert night.get("tables/1/")["status"] == "unconfirmed"


def test_a_players_page_acts_only_on_what_it_showed(evening, browser):
    night = evening(8)
    night.start(1)
    bo = f"players/{night.ids['Bo']}/"
    page = browser.get(night.page + bo)
    keep = form_with(page, "keep") | {"action": "keep"}
    replace = form_with(page, "replace") | {"action": "replace", "name": "Zed"}
    night.do(bo, {"kept_at": 2}, "PATCH")
    browser.post(night.page + bo, keep)
    assert night.get(bo)["kept_at"] == 2
    night.do("rounds/2/start/?anyway=true")
    assert "has moved on" in browser.post(night.page + bo, replace | {"this_round": "on"}).text
    night.do(bo + "replace/", {"by": "Yan"})
    assert "Bo has left or been replaced meanwhile" in browser.post(night.page + bo, replace).text
    assert "Zed" not in night.ids


def test_a_phone_on_a_game_that_was_taken_back_is_sent_to_the_new_one(evening):
    night = evening(8)
    night.start(1)
    table, old = Api(night.key(2)), night.game(1, 2)
    night.do("rounds/1/take-back/")
    assert "moved_to" not in table.refusal("GET", old)
    night.start(1)
    restart(night)
    moved_to = table.refusal("POST", old + "hands/", MARCH)["moved_to"]
    assert f"games/{moved_to}/" == night.game(1, 2)


def test_a_new_night_gets_the_rules_that_its_page_showed(club, evening, browser):
    last, path = evening(0), f"/l/{club.slug}/nights/new/"
    shown = form_with(browser.get(path), "variant")
    last.do("", {"rules": {"hands": 12}}, "PATCH")
    assert "· 8 hands" in browser.post(path, shown, follow=True).text
