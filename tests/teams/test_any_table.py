"""Fixed teams with other variants, substitutions, and unchecked or forgotten scores."""

import pytest

from tests.support.organising import words
from tests.support.teams import OpenForm


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"variant": "buck"}, "each player scores alone"),
        ({"variant": "bid_house", "rules": {"sides": 4}}, "each player scores alone"),
        ({"variant": "bid_house", "rules": {"seats": 6}}, "is for 6 players"),
        ({"variant": "six_handed"}, "is for 6 players"),
    ],
)
def test_rules_that_two_pairs_cant_play_are_refused_with_the_reason(club, settings, reason):
    problem = club.organiser.refusal("POST", f"{club.path}competitions/", settings)
    assert problem["status"] == 400 and reason in problem["detail"]


def test_the_page_says_why_a_game_is_not_offered(club):
    form = OpenForm(club.browser(), f"/l/{club.slug}/teams/new/", "variant")
    assert "each player scores alone" in words(form.send(variant="buck"))
    assert form.send(variant="bid_house").status_code == 303


def test_pairs_play_the_house_bid_game(contest):
    season = contest(2, variant="bid_house")
    season.play("Aces", "Bowers", (33, 20))
    assert season.table["Aces"]["points_for"] == 33 and season.champions == ["Aces"]


def test_a_winner_with_no_score_takes_the_match_and_no_points(club, contest):
    season = contest(2, playoff_teams=2, best_of=3)
    match = season.match("Aces", "Bowers")
    games, body = f"matches/{match['id']}/games/", {"number": 1, "winner": 1}
    assert season.do(games, body)["id"] == season.do(games, body)["id"]
    assert season.refusal(games, body | {"winner": 0})["code"] == "conflict"
    row = season.table[match["away"]["name"]]
    assert (row["rank"], row["wins"], row["points_for"], row["points_against"]) == (1, 1, 0, 0)
    page = f"{season.page}matches/{season.matches[-1]['id']}/"
    for _game in range(2):
        assert OpenForm(club.browser(), page, "final0").send(winner="0").status_code == 303
    assert season.champions == [match["away"]["name"]]
    assert "Game 2: no score" in words(club.browser().get(page))
    assert club.browser().get(f"{season.page}calendar.ics").status_code == 200


def test_an_impossible_score_is_kept_only_when_told_and_is_marked(club, contest):
    season = contest(2)
    form = OpenForm(club.browser(), f"{season.page}matches/{season.matches[0]['id']}/", "final0")
    assert "marked as unchecked" in words(form.send(final0="19", final1="3"))
    assert form.send(unchecked="on").status_code == 303
    assert season.matches[0]["games"][0]["unchecked"]
    assert [row["points_for"] for row in season.table.values()] == [19, 3]
    assert "Unchecked" in words(club.browser().get(f"{season.page}matches/"))


def test_only_a_teams_own_substitute_comes_in_and_the_team_keeps_the_result(club, contest):
    season = contest(2)
    game, api = season.start("Aces", "Bowers", first_dealer=0), club.organiser
    seat = [each["name"] for each in api.call("GET", game)["players"]].index("Ana")
    march = {"maker": seat, "alone": True, "tricks": 5}
    api.call("POST", f"{game}hands/", march)
    for wrong in ({"seat": seat, "player": "Zoe"}, {"seat": seat + 1, "player": "Sam"}):
        assert api.refusal("POST", f"{game}substitutions/", wrong)["code"] == "not_in_team"
    api.call("POST", f"{game}substitutions/", {"seat": seat, "player": "Sam"})
    for _hand in range(2):
        api.call("POST", f"{game}hands/", march)
    assert season.champions == ["Aces"]
    page = club.browser().get(f"{season.page}matches/{season.matches[0]['id']}/")
    assert "Ana/Sam & Bo" in words(page)
