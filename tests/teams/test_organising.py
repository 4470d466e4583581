"""Teams through a merge, a forgetting and a deletion, and in the log."""

import pytest
from django.apps import apps
from django.test import Client

from euchre_league.base.exceptions import Problem
from euchre_league.leagues.access import Actor
from euchre_league.leagues.roster import find_players
from euchre_league.organiser import services
from euchre_league.organiser.services.purge import purge_now
from tests.support.teams import whole_season


def player(club, name):
    return find_players(club.league, [name])[name]


def merge(club, duplicate, kept):
    return services.merge_players(club.league, Actor(), player(club, duplicate), player(club, kept))


def pair(season, team):
    return [each["name"] for each in season.get(f"teams/{season.ids[team]}/")["players"]]


def test_a_team_follows_a_merge_and_its_undoing(club, contest):
    season = contest(3)
    club.play(["Anna", "W", "X", "Y"], final=[10, 0])
    season.play("Aces", "Bowers", (10, 3))
    merged = merge(club, "Ana", "Anna")
    assert pair(season, "Aces") == ["Anna", "Bo"]
    game = season.api.call("GET", season.play("Aces", "Clubs", (10, 3)))
    assert "Anna" in [each["name"] for each in game["players"]]
    season.do(f"teams/{season.ids['Aces']}/", {"substitutes": []}, "PATCH")
    services.undo_merge(club.league, Actor(), merged)
    assert (pair(season, "Aces"), season.table["Aces"]["wins"]) == (["Ana", "Bo"], 2)


def test_two_who_are_in_pairs_of_one_competition_are_not_merged(club, contest):
    season = contest(2)
    for other in ("Bo", "Cy"):
        with pytest.raises(Problem, match=f"Ana and {other} both play in Winter pairs"):
            merge(club, "Ana", other)
    merge(club, "Sam", "Ana")
    assert season.get(f"teams/{season.ids['Aces']}/")["substitutes"] == []


def test_a_forgotten_player_leaves_no_name_in_teams_pages_or_feeds(club, contest):
    teams = [{"name": "Zelda's lot", "players": ["Zelda", "Bo"]}, {"players": ["Cy", "Di"]}]
    season = contest(teams, name="The Zelda Cup")
    season.play("Zelda's lot", "Cy & Di", (10, 2))
    labels = [f"competition:{season.id}", f"team:{season.ids[teams[0]['name']]}"]
    services.forget_player(club.league, Actor(), player(club, "Zelda"), labels)
    assert season.champions == ["Anonymous 1's lot"]
    for page in ("", "teams/", f"matches/{season.matches[0]['id']}/", "calendar.ics"):
        text = Client().get(season.page + page).text
        assert "Anonymous 1" in text
        assert "Zelda" not in text


def test_deleting_a_league_leaves_nothing_of_its_teams(club):
    whole_season(club.organiser, club.slug)
    club.play(["Anna", "W", "X", "Y"], final=[10, 0])
    merge(club, "Ana", "Anna")
    models = list(apps.get_app_config("teams").get_models())
    assert all(model.objects.exists() for model in models)
    purge_now(club.league)
    assert not any(model.objects.exists() for model in models)


def test_a_deleted_competitions_games_can_be_restored_and_the_log_tells_it(club, contest):
    season = contest(3)
    game = season.play("Aces", "Bowers", (10, 2))
    season.forfeit("Clubs", "Aces")
    told = [line["text"] for line in club.organiser.call("GET", f"{club.path}log/")["results"]]
    assert "Winter pairs: the team Clubs was added." in told
    assert told[0] == "Winter pairs: a match was forfeited."
    season.do("", method="DELETE")
    assert season.api.refusal("GET", game)["status"] == 404
    assert season.api.call("POST", f"{game}restore/")["scores"] in ([10, 2], [2, 10])
    assert Client().get(f"/g/{game.split('/')[1]}/").status_code == 200
