"""After a merge is undone, teams and their games name the same people."""

import pytest

from tests.support.organising import Desk
from tests.support.sheets import upload
from tests.support.teams import Contest


@pytest.fixture
def club(db):
    club = Desk()
    club.play(["Anna", "Annie", "Yan", "Zed"])
    return club


def merge(club, duplicate, kept):
    return club.call("POST", "merges/", {"duplicate": duplicate, "kept": kept})["id"]


def undo(club, merge_id):
    club.call("DELETE", f"merges/{merge_id}/")


def seated(season, game):
    return {each["name"] for each in season.api.call("GET", game)["players"]}


def aces(season):
    team = season.get()["teams"][0]
    return [each["name"] for each in team["players"] + team["substitutes"]]


def test_games_since_the_merge_go_to_the_teams_player(club):
    season = Contest(club.organiser, club.slug, 4)
    games = [season.play("Aces", "Bowers", (10, 4))]
    made = merge(club, "Ana", "Anna")
    games += [season.play("Aces", "Clubs", (10, 4)), season.start("Aces", "Dealers")]
    friendly = club.play(["Anna", "Bo", "Cy", "Di"])
    undo(club, made)
    assert aces(season) == ["Ana", "Bo", "Sam"]
    assert [seated(season, game) & {"Ana", "Anna"} for game in games] == [{"Ana"}] * 3
    assert "Anna" in seated(season, f"games/{friendly.uuid}/")


def test_what_the_kept_player_played_in_their_own_right_stays(club):
    season = Contest(club.organiser, club.slug, 4)
    for team in ("Aces", "Bowers"):
        season.do(f"teams/{season.ids[team]}/", {"substitutes": ["Anna"]}, "PATCH")
    season.do(
        f"teams/{season.ids['Aces']}/", {"players": ["Anna", "Bo"], "substitutes": []}, "PATCH"
    )
    own = [season.play("Aces", "Clubs", (10, 4))]
    season.do(
        f"teams/{season.ids['Aces']}/", {"players": ["Ana", "Bo"], "substitutes": ["Anna"]}, "PATCH"
    )
    made = merge(club, "Ana", "Anna")
    season.do(f"teams/{season.ids['Aces']}/", {"name": "Kings"}, "PATCH")
    side = "home" if season.match("Bowers", "Clubs")["home"]["name"] == "Bowers" else "away"
    own.append(season.play("Bowers", "Clubs", (10, 4), **{side: ["Cy", "Anna"]}))
    undo(club, made)
    assert aces(season) == ["Ana", "Bo", "Anna"]
    assert [seated(season, game) & {"Ana", "Anna"} for game in own] == [{"Anna"}] * 2


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_chain_of_merges_is_undone_in_any_order(club, order):
    season = Contest(club.organiser, club.slug, 4)
    club.call("POST", "players/", {"name": "Nan"})
    merges, games = [], []
    for duplicate, kept, other in (("Ana", "Anna", "Bowers"), ("Anna", "Nan", "Clubs")):
        merges.append(merge(club, duplicate, kept))
        games.append(season.play("Aces", other, (10, 4)))
    for place in order:
        undo(club, merges[place])
        assert all(aces(season)[0] in seated(season, game) for game in games)
    assert aces(season)[0] == "Ana"


def test_a_merge_is_undone_in_a_league_that_was_imported(club, run_background):
    Contest(club.organiser, club.slug, 2).play("Aces", "Bowers", (10, 4))
    merge(club, "Ana", "Anna")
    copy = Desk()
    upload(copy, club.phone.get(f"/l/{club.slug}/export/league.json").getvalue())
    run_background()
    undo(copy, copy.call("GET", "merges/")["results"][0]["id"])
    season = f"competitions/{copy.league.competitions.get().pk}/"
    game = copy.call("GET", f"{season}matches/")["results"][0]["games"][0]["id"]
    pair = copy.call("GET", season)["teams"][0]["players"]
    assert [each["name"] for each in pair] == ["Ana", "Bo"]
    assert pair[0] in copy.organiser.call("GET", f"games/{game}/")["players"]
