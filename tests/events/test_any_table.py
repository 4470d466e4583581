"""Nights with other variants, and with results that are unchecked or have no score."""

import pytest

from euchre_league.events.models import Table
from tests.support.nights import form_with
from tests.support.organising import words
from tests.support.teams import OpenForm

BUCK = {"variant": "buck", "rules": {}}


def type_in(browser, night, **typed):
    form = OpenForm(browser, f"{night.page}rounds/1/", "t1-was")
    return form.send(**{f"t1-{name}": value for name, value in typed.items()})


@pytest.mark.parametrize(
    ("settings", "field", "reason"),
    [
        ({"variant": "six_handed"}, "variant", "is for 6 players, but these tables seat 4"),
        ({"variant": "two_handed"}, "variant", "is for 2 players"),
        ({"variant": "buck", "rules": {"seats": 5}}, "rules", "is for 5 players"),
        ({"variant": "whist"}, "variant", "There is no such game"),
    ],
)
def test_rules_for_another_table_are_refused_with_the_reason(club, settings, field, reason):
    problem = club.organiser.refusal("POST", f"{club.path}nights/", settings)
    assert (problem["status"], problem["field"]) == (400, field) and reason in problem["detail"]


def test_the_page_names_the_games_that_dont_fit_and_says_why(club):
    browser, page = club.browser(), f"/l/{club.slug}/nights/new/"
    shown = browser.get(page)
    assert "Not offered, since a night's tables seat four" in words(shown)
    refused = browser.post(page, form_with(shown, "round_count") | {"variant": "six_handed"})
    assert refused.status_code == 400 and "is for 6 players" in words(refused)


@pytest.mark.parametrize(("variant", "sides"), [("call_partner", 4), ("buck", 4), ("bid_house", 2)])
def test_a_variant_of_several_sizes_is_set_for_four(club, evening, variant, sides):
    browser, page = club.browser(), f"/l/{club.slug}/nights/new/"
    made = browser.post(page, form_with(browser.get(page), "round_count") | {"variant": variant})
    assert made.status_code == 303
    night = evening(7, variant=variant, three_handed=True)
    night.start(1)
    four, three = (club.organiser.call("GET", night.game(1, table)) for table in (1, 2))
    assert (four["seats"], four["sides"], three["seats"], three["sides"]) == (4, sides, 3, 3)
    for path in ("", "board/", "rounds/1/", "paper/sheets/", "paper/cards/", "paper/chart/"):
        assert browser.get(night.page + path).status_code == 200


@pytest.mark.parametrize(("usual", "played"), [("buck", "buck"), ("six_handed", "standard")])
def test_a_first_night_plays_the_leagues_usual_game_if_it_fits(club, usual, played):
    club.organiser.call("PATCH", club.path, {"variant": usual})
    night = club.organiser.call("POST", f"{club.path}nights/", {})
    assert (night["variant"], night["rules"]["hands"]) == (played, 8)


def test_where_low_wins_a_player_scores_how_far_they_came_down(club, evening):
    night = evening(5, **BUCK)
    night.start(1)
    night.score(1, [7, 0, 27, 12], unchecked=True)
    assert night.points == {"Bo": 25, "Ana": 18, "Di": 13, "Ed": 0, "Cy": -2}
    assert [row["wins"] for row in night.rows.values()] == [1, 0, 0, 0, 0]
    assert night.rows["Ana"]["points_for"] == 18
    seat = night.get(f"players/{night.ids['Ana']}/")["seats"][0]
    assert (seat["partner"], len(seat["opponents"]), seat["points"]) == (None, 3, 18)
    for path in ("paper/chart/", "paper/cards/", f"seat/?player={night.ids['Ana']}"):
        page = words(club.browser().get(night.page + path))
        assert "Partners" not in page and "hree-handed" not in page and "Ana & Cy" not in page


def test_where_each_seat_is_a_side_the_best_two_move_up(evening):
    night = evening(8, movement="winners_up", **BUCK)
    night.start(1)
    assert night.seats(1)[:2] == ["Ana Bo Cy Di", "Ed Flo Gus Hal"]
    night.score(1, [0, 4, 9, 20], [20, 9, 3, -1], unchecked=True)
    night.start(2)
    assert set(night.seats(2)[0].split()) == {"Ana", "Bo", "Gus", "Hal"}


def test_the_grid_takes_four_scores(club, evening):
    night = evening(4, variant="call_partner", rules={})
    night.start(1)
    assert type_in(club.browser(), night, s0="10", s1="7", s2="5", s3="4").status_code == 303
    assert night.points == {"Ana": 10, "Bo": 7, "Cy": 5, "Di": 4}


def test_the_grid_keeps_an_impossible_score_only_when_told_and_marks_it(club, evening):
    night, browser = evening(4, rules={}), club.browser()
    night.start(1)
    refused = type_in(browser, night, s0="19", s1="3")
    assert refused.status_code == 400 and "marked as unchecked" in words(refused)
    assert type_in(browser, night, s0="19", s1="3", unchecked="on").status_code == 303
    assert night.points["Ana"] == 19 and night.get("tables/1/")["game"]["unchecked"]
    assert "the score is unchecked" in words(browser.get(night.page + "results/"))
    assert type_in(browser, night, m0="1").status_code == 303
    assert type_in(browser, night, s0="18").status_code == 400
    assert type_in(browser, night, s0="10").status_code == 303
    assert not night.get("tables/1/")["game"]["unchecked"]


def test_a_winner_with_no_score_wins_and_moves_up_but_adds_no_points(club, evening):
    night, browser = evening(8, movement="winners_up", rules={}), club.browser()
    night.start(1)
    assert type_in(browser, night, winner="1").status_code == 303
    night.do("rounds/1/scores/", {"scores": [{"table": 2, "winner": 1}]})
    assert night.get("tables/1/")["status"] == "finished"
    assert night.refusal("rounds/1/take-back/")["code"] == "round_played"
    bo = night.rows["Bo"]
    assert (bo["wins"], bo["event_points"], bo["by_round"], bo["rank"]) == (1, 0, [None], 1)
    assert "adds no points" in words(browser.get(night.page + "results/"))
    night.start(2)
    assert set(night.seats(2)[0].split()) == {"Bo", "Di", "Flo", "Hal"}
    assert type_in(browser, night, winner="").status_code == 303
    assert night.rows["Bo"]["games"] == 0


def test_a_game_with_no_score_is_left_out_of_a_byes_average(evening):
    night = evening(5, rules={})
    for number, score in enumerate([{"winner": 0}, {"final": [10, 8]}, {"final": [10, 8]}], 1):
        night.start(number)
        night.do(f"rounds/{number}/scores/", {"scores": [{"table": 1, **score}]})
    row = night.rows[night.seats(2)[-1]]
    assert row["by_round"][0] is None and row["bye_points"] == row["by_round"][2] >= 8


def test_a_winner_from_a_tables_phone_waits_to_be_confirmed(club, evening, games_in_league):
    night = evening(4, rules={}, confirm_scores=True)
    night.start(1)
    club.scorekeeper.call("PATCH", night.game(1, 1), {"winner": 0})
    assert night.get("tables/1/")["status"] == "unconfirmed" and not games_in_league()
    assert "stays out of the league" in night.refusal("finish/")["detail"]
    confirm, bo = "rounds/1/tables/1/confirm/", night.ids["Bo"]
    assert night.refusal(confirm, {"scores": None, "winner": 1, "player": bo})["code"] == "stale"
    browser, page = club.browser(), f"{night.page}rounds/1/tables/1/"
    browser.post(page, form_with(browser.get(page), "mark") | {"player": bo})
    assert games_in_league()["Ana"] == 1
    club.scorekeeper.call("PATCH", night.game(1, 1), {"winner": 1})
    assert night.get("tables/1/")["status"] == "unconfirmed"


def test_a_substitution_is_refused_with_the_way_to_replace_a_player(club, evening):
    night = evening(4)
    night.start(1)
    body = {"seat": 1, "player": "Zoe"}
    problem = club.organiser.refusal("POST", f"{night.game(1, 1)}substitutions/", body)
    assert problem["code"] == "night_seats" and "open Players" in problem["detail"]
    assert not club.league.players.filter(name="Zoe").exists()


def test_a_table_whose_game_was_removed_takes_a_typed_score(club, evening):
    night = evening(8, rules={})
    night.start(1)
    for table in Table.objects.all():
        table.game.delete()
    night.score(1, None, [10, 6])
    assert type_in(club.browser(), night, s0="4", s1="10").status_code == 303
    assert (night.points["Ana"], night.points["Ed"]) == (4, 10)


def test_swaps_that_go_when_fewer_than_four_are_left_are_reported(club, evening):
    night = evening(4)
    night.start(1)
    night.do("rounds/3/swap/", {"players": [night.ids["Ana"], night.ids["Bo"]]})
    night.leave("Di")
    assert night.get("players/")["swaps_undone"] == [3]
    assert "Fewer than four are left" in words(club.browser().get(night.page + "players/"))
    night.check_in("Ed")
    assert night.get("players/")["swaps_undone"] == [3] and night.get("rounds/3/")["swap_undone"]
    night.do("rounds/3/swap/", {"players": [night.ids["Ana"], night.ids["Bo"]]})
    assert night.get("players/")["swaps_undone"] == []
