"""Setting a competition up: its settings, its teams and its draw."""

from uuid import uuid4

import pytest

from euchre_league.teams.models import Competition
from tests.support.teams import entries, sides_of


def seeds(season):
    return [(team["seed"], team["name"]) for team in season.get("teams/")["results"]]


def test_teams_are_entered_renamed_reseeded_and_removed(contest):
    season = contest(2, drawn=False)
    made = season.do("teams/", {"players": ["Zoé", "Yan"], "substitutes": ["sam"], "seed": 1})
    assert [each["name"] for each in made["substitutes"]] == ["Sam"]
    assert seeds(season) == [(1, "Zoé & Yan"), (2, "Aces"), (3, "Bowers")]
    season.do(f"teams/{made['id']}/", {"name": " Zebras ", "seed": 3}, "PATCH")
    season.do(f"teams/{season.ids['Aces']}/", method="DELETE")
    assert seeds(season) == [(1, "Bowers"), (2, "Zebras")]
    assert season.get(f"teams/{made['id']}/")["players"] == made["players"]


def test_a_team_that_cannot_be_is_refused_and_adds_nobody(club, contest):
    season = contest(2, drawn=False)
    for body, code, field in [
        ({"players": ["New", "ana"]}, "already_paired", "players"),
        ({"players": ["New", "NEW"]}, "bad_players", "players"),
        ({"players": ["New"]}, "invalid", "players"),
        ({"players": ["New", {"id": "999999"}]}, "unknown_player", "players"),
        ({"players": ["New", "a\0b"]}, "invalid", "players"),
        ({"players": ["New", "Old"], "name": "ACES"}, "name_taken", "name"),
        ({"players": ["New", "Old"], "substitutes": ["Old"]}, "bad_players", "substitutes"),
        ({"players": ["New", "Old"], "seed": 4}, "invalid", "seed"),
    ]:
        refusal = season.refusal("teams/", body)
        assert (refusal["code"], refusal["field"]) == (code, field)
    assert (len(seeds(season)), club.league.players.count()) == (2, 5)


def test_settings_that_cannot_be_are_refused_and_store_nothing(club):
    for body, field in [
        ({"name": " "}, "name"),
        ({"best_of": 2}, "best_of"),
        ({"best_of": 2**70}, "best_of"),
        ({"playoff_teams": 1}, "playoff_teams"),
        ({"variant": "three_handed"}, "variant"),
        ({"rules": {"target": 0}}, "target"),
        ({"starts_at": "9999-01-01T00:00"}, "starts_at"),
        ({"teams": entries(51)}, "teams"),
        ({"teams": entries(2) + entries(1)}, "name"),
    ]:
        assert club.organiser.refusal("POST", f"{club.path}competitions/", body)["field"] == field
    assert (Competition.objects.count(), club.league.players.count()) == (0, 0)


def test_making_and_drawing_are_safe_to_send_again(club, contest):
    uuid = str(uuid4())
    first = contest(4, uuid=uuid)
    matches = first.matches
    assert contest(4, uuid=uuid).matches == matches
    assert len(club.stranger.call("GET", f"{club.path}competitions/")["results"]) == 1


@pytest.mark.parametrize(
    ("teams", "settings", "code"),
    [
        (1, {}, "team_count"),
        (1, {"format": "knockout"}, "team_count"),
        (3, {"playoff_teams": 4}, "invalid"),
    ],
)
@pytest.mark.sqlite
def test_a_draw_needs_enough_teams(contest, teams, settings, code):
    season = contest(teams, drawn=False, **settings)
    assert season.refusal("draw/")["code"] == code
    assert (season.get()["status"], season.matches) == ("entering", [])


def test_the_draw_can_be_taken_back_until_play_begins(contest):
    season = contest(2)
    aces = f"teams/{season.ids['Aces']}/"
    for refused in [
        ("teams/", {"players": ["Yan", "Zoé"]}),
        (aces, {"seed": 2}, "PATCH"),
        (aces, None, "DELETE"),
        ("", {"format": "knockout"}, "PATCH"),
    ]:
        assert season.refusal(*refused)["code"] == "under_way"
    game = season.play("Aces", "Bowers", (10, 2))
    assert season.refusal("draw/", method="DELETE")["code"] == "under_way"
    assert season.refusal("", {"rules": {"target": 5}}, "PATCH")["field"] == "rules"
    season.api.call("DELETE", game)
    assert season.do("draw/", method="DELETE")["status"] == "entering"
    season.do("teams/", {"name": "Late", "players": ["Yan", "Zoé"]})
    season.do("draw/")
    assert len(season.matches) == 3


def test_a_play_off_can_be_added_or_changed_until_it_begins(contest):
    season = contest(3)
    season.play_round_robin()
    assert season.champions == ["Aces"]
    assert season.refusal("", {"playoff_teams": 4}, "PATCH")["field"] == "playoff_teams"
    assert season.do("", {"playoff_teams": 2, "best_of": 3}, "PATCH")["champions"] == []
    final = season.matches[-1]
    assert (sides_of(final), final["starts_at"][:10]) == (("Aces", "Bowers"), "2026-01-27")
    season.play("Aces", "Bowers", (10, 2))
    assert season.refusal("", {"best_of": 1}, "PATCH")["code"] == "under_way"


@pytest.mark.sqlite
def test_each_call_needs_its_role_and_its_own_league(club, contest):
    season, other = contest(2), contest(2)
    match = f"matches/{season.matches[0]['id']}/"
    assert club.stranger.refusal("POST", f"{season.path}{match}games/")["status"] == 401
    for method, path in [("PUT", f"{match}forfeit/"), ("PATCH", match), ("DELETE", "draw/")]:
        assert club.scorekeeper.refusal(method, season.path + path)["status"] == 403
    assert club.scorekeeper.send("POST", f"{season.path}{match}games/").status_code == 201
    for path in (match, f"teams/{season.ids['Aces']}/", "matches/x/", "rounds/knockout/1/"):
        assert other.refusal(path, method="GET")["status"] == 404
