import re

import pytest


def names(club):
    return [player["name"] for player in club.call("GET", "players/")["results"]]


def test_a_pasted_list_adds_each_name_once(club):
    assert "3 players were added." in club.submit("players", name="Zoe\r\n\r\n Émile \nzoe\nFay")
    assert names(club) == ["Émile", "Fay", "Zoe"]


@pytest.mark.parametrize("pasted", ["1. Ana\n2. Bo", "• Ana,\n• Bo", "Ana, Bo"])
def test_a_pasted_list_is_read_as_at_check_in(club, pasted):
    club.submit("players", name=pasted)
    assert names(club) == ["Ana", "Bo"]


def test_a_list_with_a_known_name_adds_nobody(club):
    club.submit("players", name="Ana")
    assert "already has a player called Ana" in club.submit("players", name="Bo\nANA")
    assert names(club) == ["Ana"]


def test_a_renamed_player_is_still_found_by_the_old_name(club):
    game = club.play(final=[10, 2])
    etag = club.stranger.send("GET", f"games/{game.uuid}/")["ETag"]
    renamed = club.call("PATCH", f"players/{game.players[0].pk}/", {"name": "Ana Lopez"})
    assert renamed["other_names"] == ["Ana"]
    seen = club.stranger.send("GET", f"games/{game.uuid}/", If_None_Match=etag)
    assert seen.json()["players"][0]["name"] == "Ana Lopez"
    assert club.play(final=[10, 2]).names[0] == "Ana Lopez"
    assert club.log() == ["Ana was renamed Ana Lopez."]


def test_a_player_can_change_case_and_go_back_to_an_old_name(club):
    path = f"players/{club.call('POST', 'players/', {'name': 'ana'})['id']}/"
    assert club.call("PATCH", path, {"name": "Ana"})["other_names"] == []
    club.call("PATCH", path, {"name": "Annie"})
    assert club.call("PATCH", path, {"name": "Ana"})["other_names"] == ["Annie"]


@pytest.mark.parametrize("name", ["bob", "Bo"])
def test_nobody_takes_another_players_name_old_or_new(club, name):
    ana, bo, *_ = club.play(final=[10, 2]).players
    club.call("PATCH", f"players/{bo.pk}/", {"name": "Bob"})
    refusal = club.refusal("PATCH", f"players/{ana.pk}/", {"name": name, "guest": True})
    assert refusal == (409, "name_taken", "name")
    assert not club.player("Ana").guest


def test_a_guest_is_not_ranked_and_a_retired_player_keeps_their_results(club, run_background):
    ana, bo, *_ = club.play(final=[10, 2]).players
    club.submit("player", ana.pk, name="Ana", guest="on")
    club.submit("player", bo.pk, name="Bo", retired="on")
    run_background()
    ranks = {row["player"]["name"]: row["rank"] for row in club.call("GET", "standings/")["rows"]}
    assert (ranks.get("Ana"), ranks["Cy"], ranks["Bo"]) == (None, 1, 2)
    assert "Ana Guest 1 game Cy 1 game Di 1 game Bo Retired 1 game" in club.read("players")


def test_two_hundred_players_are_paged_and_searched_by_any_name(club):
    club.submit("players", name="\n".join(["Émile", *(f"Player {n:03}" for n in range(199))]))
    club.submit("player", club.player("Émile").pk, name="Milo")
    assert "Player 198" in club.read("players", page=4)
    found = club.read("players", q="emi")
    assert "Milo" in found
    assert "Player 000" not in found


@pytest.mark.parametrize(("answer", "added"), [("is:Hélène", []), ("new", ["Helene"])])
def test_a_near_miss_is_asked_about(club, answer, added):
    club.submit("players", name="Hélène")
    pasted = {"name": "1. Bob Smith, Jr.\n2. Dealers - Gus & Helene"}
    asked = club.phone.post(club.url("players"), pasted)
    assert names(club) == ["Hélène"]
    question = re.search(r'name="(meant-\w+)"', asked.text)[1]
    club.submit("players", **pasted, **{question: answer})
    assert names(club) == ["Bob Smith, Jr.", "Gus", *added, "Hélène"]
