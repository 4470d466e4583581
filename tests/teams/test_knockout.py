"""A knock-out, alone or as a play-off, and the corrections that reach into it."""

import pytest

from tests.support.teams import OpenForm, sides_of

LONER = {"maker": 0, "alone": True, "tricks": 5}


@pytest.mark.sqlite
def test_six_teams_give_byes_to_the_top_two_seeds(contest):
    cup = contest(6, format="knockout")
    rounds = cup.get("rounds/?stage=knockout")["results"]
    assert [each["title"] for each in rounds] == ["Quarter-finals", "Semi-finals", "Final"]
    assert [(bye["seed"], bye["name"]) for bye in rounds[0]["byes"]] == [
        (1, "Aces"),
        (2, "Bowers"),
    ]
    assert cup.bracket == [
        ("Dealers", "Euchres"),
        ("Clubs", "Farmers"),
        ("Aces", "Winner: Quarter-final 1"),
        ("Bowers", "Winner: Quarter-final 2"),
        ("Winner: Semi-final 1", "Winner: Semi-final 2"),
    ]
    assert cup.refusal(f"matches/{cup.matches[2]['id']}/games/")["code"] == "match_not_ready"


@pytest.mark.parametrize("count", [2, 7])
@pytest.mark.sqlite
def test_any_number_of_teams_comes_down_to_one(club, contest, count):
    cup = contest(count, format="knockout")
    for match in cup.matches:
        cup.do(f"matches/{match['id']}/games/", {"final": [10, 9]})
    assert (cup.champions, club.league.games.count()) == (["Aces"], count - 1)


@pytest.mark.parametrize(("best_of", "won"), [(1, "B"), (3, "ABB"), (3, "BB"), (5, "AABBB")])
@pytest.mark.sqlite
def test_a_match_ends_when_a_team_has_won_most_of_its_games(contest, best_of, won):
    cup = contest(2, format="knockout", best_of=best_of)
    for team in won:
        assert cup.champions == []
        cup.play("Aces", "Bowers", (10, 5) if team == "A" else (5, 10))
    assert (cup.champions, cup.matches[0]["wins"]) == (["Bowers"], list(map(won.count, "AB")))
    assert cup.refusal(f"matches/{cup.matches[0]['id']}/games/")["code"] == "match_over"


@pytest.mark.sqlite
def test_a_tied_game_plays_on_until_one_side_leads(contest):
    cup = contest(2, format="knockout", rules={"hands": 2, "target": None})
    games = f"matches/{cup.matches[0]['id']}/games/"
    assert cup.refusal(games, {"final": [1, 1]})["code"] == "bad_final"
    game = cup.start("Aces", "Bowers")
    for maker in (0, 1):
        level = cup.api.call("POST", f"{game}hands/", {"maker": maker, "tricks": 3})
    assert (level["status"], level["scores"]) == ("playing", [1, 1])
    assert cup.api.refusal("POST", f"{game}call-time/")["code"] == "level"
    cup.api.call("POST", f"{game}hands/", {"maker": 1, "tricks": 3})
    assert cup.champions == ["Bowers"]


def test_a_correction_that_changes_who_went_through_names_the_later_games_and_asks(
    club, contest, run_background
):
    cup = contest(5, format="knockout")
    first = cup.play("Dealers", "Euchres", (10, 8))
    cup.play("Bowers", "Clubs", (10, 1))
    later = [cup.play("Aces", "Dealers", (4, 10)), cup.play("Dealers", "Bowers", (10, 7))]
    before = cup.matches
    assert cup.api.call("PATCH", first, {"final": [10, 6]})["scores"] == [10, 6]

    asked = cup.api.refusal("PATCH", first, {"final": [8, 10]})
    assert (asked["status"], asked["code"]) == (409, "affects_later")
    assert asked["detail"] == (
        "This changes who went through, which affects: "
        "Semi-final 1, Aces – Dealers (game 1 at 4–10); Final, Dealers – Bowers (game 1 at 10–7). "
        "Those games would stay in the league, but no longer count here."
    )
    assert [f"games/{each}/" for each in asked["games"]] == later
    assert asked["matches"] == [before[1]["id"], before[3]["id"]]
    assert cup.api.refusal("DELETE", first)["games"] == asked["games"]
    assert (cup.api.call("GET", first)["scores"], cup.champions) == ([10, 6], ["Dealers"])

    cup.api.call("PATCH", f"{first}?drop_later=true", {"final": [8, 10]})
    semi, _other, final = cup.matches[1:]
    assert (sides_of(semi), semi["games"], semi["status"]) == (("Aces", "Euchres"), [], "ready")
    assert sides_of(final) == ("Winner: Semi-final 1", "Bowers")
    assert semi["set_aside"] + final["set_aside"] == asked["games"]
    run_background()
    rows = club.stranger.call("GET", f"{club.path}standings/")["rows"]
    assert sum(row["games"] for row in rows) == 4 * club.league.games.count() == 16

    assert cup.api.refusal("PATCH", first, {"final": [10, 8]})["games"] == []
    cup.api.call("PATCH", f"{first}?drop_later=true", {"final": [10, 8]})
    assert cup.matches == before


def test_undoing_or_correcting_a_hand_asks_too_and_only_once(contest):
    cup = contest(3, format="knockout", rules={"target": 5})
    game = cup.start("Bowers", "Clubs")
    for hand in (LONER, {"maker": 1, "tricks": 3}, LONER | {"maker": 1}):
        cup.api.call("POST", f"{game}hands/", hand)
    final = cup.start("Aces", "Clubs").split("/")[1]
    assert cup.api.refusal("DELETE", f"{game}hands/3/")["games"] == [final]
    both = cup.api.refusal("PUT", f"{game}hands/2/", LONER)
    assert (both["code"], both["hands"], both["games"]) == ("ends_earlier", [3], [final])
    cup.api.call("PUT", f"{game}hands/2/?drop_later=true", LONER)
    assert cup.bracket[-1] == ("Aces", "Bowers")


@pytest.mark.sqlite
def test_a_correction_that_settles_a_match_sooner_asks_about_its_last_game(contest):
    cup = contest(2, format="knockout", best_of=3)
    second = cup.play("Aces", "Bowers", (10, 1), (2, 10))
    cup.play("Aces", "Bowers", (10, 3))
    asked = cup.api.refusal("PATCH", second, {"final": [10, 2]})
    assert "a game too many in its match: Final, Aces – Bowers (game 3 at 10–3)" in asked["detail"]
    cup.api.call("PATCH", f"{second}?drop_later=true", {"final": [10, 2]})
    assert (cup.matches[0]["wins"], cup.matches[0]["set_aside"]) == ([2, 0], asked["games"])


def test_a_correction_in_the_round_robin_asks_only_if_it_changes_the_play_off(contest):
    season = contest(3, playoff_teams=2)
    assert season.bracket == [("No. 1 in the table", "No. 2 in the table")]
    top, bottom = season.play("Aces", "Bowers", (10, 5)), season.play("Bowers", "Clubs", (10, 5))
    season.play_round_robin()
    final = season.play("Aces", "Bowers", (6, 10))

    def reverse(game):
        return {"final": season.api.call("GET", game)["scores"][::-1]}

    season.api.call("PATCH", top, reverse(top))
    assert (season.bracket, season.champions) == ([("Bowers", "Aces")], ["Bowers"])
    assert season.matches[-1]["games"][0]["scores"] == [10, 6]
    season.api.call("PATCH", top, reverse(top))
    assert season.api.refusal("PATCH", bottom, reverse(bottom))["games"] == [final.split("/")[1]]


def test_a_forfeit_sends_the_other_team_through_and_taking_it_back_asks(contest):
    cup = contest(3, format="knockout", best_of=5)
    cup.play("Bowers", "Clubs", (10, 0))
    path = f"matches/{cup.forfeit('Bowers', 'Clubs')['id']}/forfeit/"
    cup.play("Aces", "Clubs", (10, 4))
    assert cup.refusal(path, method="DELETE")["code"] == "affects_later"
    assert cup.bracket[-1] == ("Aces", "Clubs")
    assert cup.do(f"{path}?drop_later=true", method="DELETE")["wins"] == [1, 0]


@pytest.mark.sqlite
def test_when_both_teams_are_absent_both_are_out_and_the_next_team_walks_through(club, contest):
    cup = contest(4, format="knockout")
    page = f"{cup.page}matches/{cup.matches[0]['id']}/"
    assert OpenForm(club.browser(), page, "who").send(who="both").status_code == 303
    assert (cup.matches[2]["status"], cup.matches[2]["home"]["vacant"]) == ("waiting", True)
    semi = cup.play("Bowers", "Clubs", (10, 3))
    assert (cup.bracket[-1], cup.champions) == (("No team", "Bowers"), ["Bowers"])
    assert cup.refusal(f"matches/{cup.matches[2]['id']}/games/")["code"] == "match_over"

    cup.api.call("DELETE", f"{semi}?drop_later=true")
    both = {"teams": [cup.ids["Bowers"], cup.ids["Clubs"]]}
    cup.do(f"matches/{cup.matches[1]['id']}/forfeit/", both, "PUT")
    assert (cup.get()["status"], cup.champions) == ("finished", [])
    cup.do(f"matches/{cup.matches[0]['id']}/forfeit/", method="DELETE")
    assert [each["status"] for each in cup.matches] == ["ready", "forfeited", "waiting"]


def test_a_games_seats_can_be_put_right_only_within_its_teams(contest):
    cup = contest(2, format="knockout")
    game = cup.play("Aces", "Bowers", (10, 4))
    for players in (["Ana", "Cy", "Zed", "Di"], ["Ana", "Sam", "Cy", "Di"]):
        assert cup.api.refusal("PATCH", game, {"players": players})["code"] == "not_in_team"
    cup.api.call("PATCH", game, {"players": ["Ana", "Cy", "Sam", "Di"]})
    assert cup.api.call("PATCH", game, {"players": ["Di", "Ana", "Cy", "Sam"]})["scores"] == [4, 10]
    assert (cup.champions, cup.matches[0]["games"][0]["scores"]) == (["Aces"], [10, 4])
    # Those who stay take their score along, also when another player is replaced.
    cup.api.call("PATCH", game, {"players": ["Ana", "Di", "Bo", "Cy"]})
    assert (cup.champions, cup.matches[0]["games"][0]["scores"]) == (["Aces"], [10, 4])
