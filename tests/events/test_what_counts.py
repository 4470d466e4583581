"""What a night's results are made of, whatever happens between the rounds."""

import json

import pytest

from tests.support.making import Api, Club
from tests.support.nights import Evening, form_with
from tests.support.sheets import upload

MARCH = {"maker": 0, "tricks": 5}
LONER = MARCH | {"alone": True}


def names_in(club, game):
    return " ".join(each["name"] for each in club.organiser.call("GET", game)["players"])


def test_a_bye_scores_when_its_rounds_scores_are_in(evening):
    night = evening(9, bye_rule="fixed", bye_points=20)
    night.play(1, [9, 5])
    assert (night.points["Ivy"], night.rows["Ivy"]["by_round"]) == (0, [None])
    night.score(1, None, [6, 6])
    before = night.points
    assert before["Ivy"] == 20
    night.start(2)
    assert night.points == before
    night.do("finish/?anyway=true")
    assert night.points == before


def test_a_bye_is_not_lost_to_a_score_that_never_comes(evening):
    night = evening(9, bye_rule="fixed", bye_points=20)
    night.play(1, [9, 5])
    night.do("finish/?anyway=true")
    assert night.points["Ivy"] == 20


@pytest.mark.parametrize(
    ("method", "path"), [("POST", "abandon/"), ("DELETE", ""), ("POST", "call-time/")]
)
def test_a_game_with_no_result_is_a_missing_score_until_one_is_typed(club, evening, method, path):
    night, browser = evening(8), club.browser()
    night.play(1, [9, 5])
    club.organiser.call(method, night.game(1, 2) + path)
    assert (night.rows["Ed"]["games"], night.rows["Ed"]["ties"]) == (0, 0)
    assert night.refusal("finish/")["tables"] == night.refusal("rounds/2/start/")["tables"] == [2]
    grid = form_with(browser.get(f"{night.page}rounds/1/"), "t2-s0")
    browser.post(f"{night.page}rounds/1/", grid | {"t2-s0": 4, "t2-s1": 8})
    night.do("finish/")
    assert night.points["Flo"] == 8


@pytest.mark.parametrize("by_page", [False, True])
@pytest.mark.parametrize(("typed", "kept"), [(None, [1, 0]), ([0, 1, 0, 0], [0, 1])])
def test_a_corrected_total_keeps_lone_marches_unless_others_are_typed(
    club, evening, by_page, typed, kept
):
    night, browser = evening(4, rules={"hands": 3}), club.browser()
    night.start(1)
    for hand in (LONER, MARCH, {"maker": 1, "tricks": 3}):
        club.organiser.call("POST", night.game(1, 1) + "hands/", hand)
    if by_page:
        grid = form_with(browser.get(f"{night.page}rounds/1/"), "t1-s0")
        assert grid["t1-m0"] == "1"
        marches = {f"t1-m{seat}": count for seat, count in enumerate(typed or ())}
        browser.post(f"{night.page}rounds/1/", grid | marches | {"t1-s1": 4, "t1-replace": "on"})
    else:
        night.score(1, [6, 4], replace_hands=True, **({"lone_marches": typed} if typed else {}))
    assert night.points["Bo"] == 4
    assert [night.rows[name]["lone_marches"] for name in ("Ana", "Bo")] == kept


@pytest.mark.parametrize("leaver", ["Ana", "Ed"])
def test_a_game_or_a_bye_that_has_scored_stays_with_the_player_who_is_replaced(evening, leaver):
    night = evening(5, bye_rule="fixed", bye_points=9)
    night.play(1, [9, 5])
    night.do(f"players/{night.ids[leaver]}/replace/", {"by": "Zed", "this_round": True})
    assert (night.points[leaver], night.seats(1)) == (9, ["Ana Bo Cy Di", "Ed"])
    assert "Zed" in str(night.seats(2))


def test_someone_who_checked_in_after_the_leaver_left_can_take_over_the_game(club, evening):
    night = evening(4)
    night.start(1)
    night.leave("Bo")
    night.check_in("Zed")
    body = {"by": {"id": night.ids["Zed"]}, "this_round": True}
    night.do(f"players/{night.ids['Bo']}/replace/", body)
    assert names_in(club, night.game(1, 1)) == "Ana Zed Cy Di"


def test_a_round_started_during_a_merge_agrees_with_its_game_once_that_is_undone(club, evening):
    club.play(["Annie", "W", "X", "Y"], final=[10, 0])
    night, merges = evening(4), f"{club.path}merges/"
    merge = club.organiser.call("POST", merges, {"duplicate": "Ana", "kept": "Annie"})
    night.start(1)
    club.organiser.call("DELETE", f"{merges}{merge['id']}/")
    assert names_in(club, night.game(1, 1)) == night.seats(1)[0] == "Ana Bo Cy Di"
    Api(night.key(1)).call("PATCH", night.game(1, 1), {"final": [9, 5]})
    assert night.points["Ana"] == 9


def copy_of(club, run_background, edit=lambda export: None):
    """Another league that has imported this one's export, and its first night."""
    export = json.loads(b"".join(club.organiser.send("GET", f"{club.path}export/")))
    edit(export)
    upload(other := Club("Other"), json.dumps(export).encode())
    run_background()
    [night] = other.organiser.call("GET", f"{other.path}nights/")["results"]
    return other, Evening.of(other.organiser, other.slug, night["id"])


@pytest.mark.parametrize("both_came", [False, True])
def test_a_merge_undone_after_an_export_leaves_night_and_games_agreeing(
    club, evening, run_background, both_came
):
    club.play(["Annie", "W", "X", "Y"], final=[10, 0])
    night = evening(4, round_count=2)
    night.play(1, [9, 5])
    if both_came:
        night.leave("Ana")
        night.check_in("Annie")
    night.play(2, [6, 6])
    before = night.points
    club.organiser.call("POST", f"{club.path}merges/", {"duplicate": "Ana", "kept": "Annie"})
    other, copy = copy_of(club, run_background)
    [merge] = other.organiser.call("GET", f"{other.path}merges/")["results"]
    other.organiser.call("DELETE", f"{other.path}merges/{merge['id']}/")
    assert copy.points == before
    for number in (1, 2):
        assert names_in(other, copy.game(number, 1)) == copy.seats(number)[0]


@pytest.fixture
def level_night(evening):
    """Finished. Ana, Cy, Ed and Gus have 9: Ed and Gus won, and Ana has a lone march."""
    night = evening(8, round_count=1)
    night.start(1)
    night.score(1, [9, 10], lone_marches=[1, 0, 0, 0])
    night.score(1, None, [9, 2])
    night.do("finish/")
    assert ("Third place", "Ed Gus", 9) in night.prizes
    return night


def rank_by_lone_marches(club):
    path = f"{club.path}ranking/"
    club.organiser.call("PATCH", path, {"metrics": ["lone_marches"]})


def test_a_finished_night_keeps_its_tie_breaks_until_it_is_reopened(club, level_night):
    before = level_night.get("results/")
    rank_by_lone_marches(club)
    assert level_night.get("results/") == before
    level_night.do("reopen/")
    assert ("Third place", "Ana", 9) in level_night.prizes


def test_a_finished_nights_tie_breaks_travel_in_the_export(club, level_night, run_background):
    rank_by_lone_marches(club)
    assert copy_of(club, run_background)[1].prizes == level_night.prizes


def test_a_night_from_an_older_export_keeps_that_leagues_tie_breaks(
    club, level_night, run_background
):
    rank_by_lone_marches(club)
    other, copy = copy_of(club, run_background, lambda export: export["nights"][0].pop("ranking"))
    other.organiser.call("PATCH", f"{other.path}ranking/", {"metrics": ["wins"]})
    assert ("Third place", "Ana", 9) in copy.prizes


def test_the_winners_move_up_even_with_the_lower_score(evening):
    night = evening(8, variant="bid", rules={"target": 32}, movement="winners_up")
    night.play(1, [40, 0])
    night.score(1, None, [33, 32], winner=1)
    night.start(2)
    assert sorted(night.seats(2)[0].split()) == ["Ana", "Cy", "Flo", "Hal"]


def test_a_night_played_before_its_day_can_finish_its_games(evening):
    night = evening(4, day="2899-01-01")
    night.play(1, [9, 5])
    assert night.points["Ana"] == 9


def test_choosing_bid_euchre_keeps_the_length_and_shows_it(club):
    browser, path = club.browser(), f"/l/{club.slug}/nights/new/"
    fields = form_with(browser.get(path), "variant")
    assert (fields["bid-hands"], fields["bid-target"]) == ("8", "")
    page = browser.post(path, fields | {"variant": "bid"}, follow=True)
    assert "Bid euchre · 8 hands" in page.text
    [night] = club.organiser.call("GET", f"{club.path}nights/")["results"]
    assert (night["variant"], night["rules"]["hands"], night["rules"]["target"]) == ("bid", 8, None)
