"""A team that leaves, and comes back."""

import pytest

from tests.support.organising import words
from tests.support.teams import OpenForm


def standing(season):
    names = ("rank", "played", "league_points")
    return [(team, *map(row.get, names)) for team, row in season.table.items()]


def test_a_team_that_leaves_has_no_rank_or_seat_whether_its_results_stay_or_go(contest):
    season = contest(4, playoff_teams=2)
    season.play("Aces", "Bowers", (10, 0))
    season.play("Aces", "Clubs", (10, 0))
    before = season.get("table/"), season.matches

    assert season.withdraw("Aces") == season.withdraw("Aces")
    match = season.match("Aces", "Dealers")
    assert (match["status"], match["winner"]["name"]) == ("forfeited", "Dealers")
    assert season.refusal(f"matches/{match['id']}/games/")["code"] == "match_over"
    assert season.refusal(f"matches/{match['id']}/forfeit/", method="DELETE")["status"] == 409
    assert season.come_back("Aces")["withdrawn"] is None
    assert (season.get("table/"), season.matches) == before

    season.withdraw("Aces")
    season.play("Bowers", "Clubs", (10, 9))
    season.play("Bowers", "Dealers", (9, 10))
    season.play("Clubs", "Dealers", (10, 0))
    kept = [("Dealers", 1, 3, 4), ("Bowers", 2, 3, 2), ("Clubs", 3, 3, 2), ("Aces", None, 3, 4)]
    assert (standing(season), season.bracket) == (kept, [("Dealers", "Bowers")])
    assert season.withdraw("Aces", "void")["withdrawn"] == "void"
    void = [("Clubs", 1, 2, 2), ("Bowers", 2, 2, 2), ("Dealers", 3, 2, 2), ("Aces", None, 0, 0)]
    assert (standing(season), season.bracket) == (void, [("Clubs", "Bowers")])
    assert season.match("Aces", "Bowers")["status"] == "void"

    final = season.play("Clubs", "Bowers", (10, 1)).split("/")[1]
    path = f"teams/{season.ids['Aces']}/withdraw/"
    assert season.refusal(path, method="DELETE")["games"] == [final]
    assert season.refusal(path, {"results": "keep"})["games"] == [final]
    assert season.champions == ["Clubs"]


@pytest.mark.sqlite
def test_its_seat_goes_to_the_next_team_until_the_play_off_has_begun(contest):
    season = contest(5, playoff_teams=4)
    season.play_round_robin()
    season.withdraw("Aces")
    assert season.bracket[:2] == [("Bowers", "Euchres"), ("Clubs", "Dealers")]
    season.withdraw("Euchres")
    assert season.bracket[::2] == [("Bowers", "No team"), ("Bowers", "Winner: Semi-final 2")]
    season.come_back("Euchres")

    season.play("Clubs", "Dealers", (10, 2))
    season.withdraw("Bowers")
    assert season.bracket[1:] == [("Clubs", "Dealers"), ("Euchres", "Clubs")]
    assert season.table["Bowers"]["rank"] is None


@pytest.mark.sqlite
def test_a_team_that_went_through_on_a_withdrawal_keeps_that_win_when_it_leaves_too(contest):
    cup = contest(5, format="knockout")
    cup.withdraw("Euchres")
    cup.play("Aces", "Dealers", (2, 10))
    cup.withdraw("Dealers")
    cup.play("Bowers", "Clubs", (10, 2))
    winners = [match["winner"]["name"] for match in cup.matches]
    assert winners == ["Dealers", "Dealers", "Bowers", "Bowers"]


@pytest.mark.sqlite
def test_the_page_asks_about_a_game_in_play_and_takes_the_withdrawal_back(club, contest):
    early = contest(2, drawn=False)
    path = f"teams/{early.ids['Aces']}/withdraw/"
    assert early.refusal(path, {"results": "keep"})["code"] == "not_drawn"
    season, browser = contest(2), club.browser()
    game, page = season.start("Aces", "Bowers"), f"{season.page}teams/{season.ids['Aces']}/"
    form = OpenForm(browser, page, "results")
    assert "It would be abandoned." in words(form.send(results="keep"))
    assert (season.champions, season.api.call("GET", game)["status"]) == ([], "playing")
    form.send(drop_later="on")
    assert (season.champions, season.api.call("GET", game)["status"]) == (["Bowers"], "abandoned")
    assert "This team has withdrawn." in words(browser.get(page))
    browser.post(page, {"action": "come_back"})
    assert season.matches[0]["status"] == "ready"
