"""Merging, forgetting, the log and the settings, with substitutes, notes and presets."""

import scoring
from euchre_league.games.services import delete_preset, save_preset
from euchre_league.leagues.access import Actor
from tests.organiser.test_forgetting import tables_that_hold


def game_with_substitute(club, name):
    game = club.call("POST", "games/", {"players": ["Ana", "Bo", "Cy", "Di"], "first_dealer": 0})
    path = f"games/{game['id']}/"
    club.organiser.call("POST", f"{path}hands/", {"maker": 0, "tricks": 3})
    club.organiser.call("POST", f"{path}substitutions/", {"seat": 1, "player": name})
    return path


def substitute_in(club, game):
    return club.organiser.call("GET", game)["substitutions"][0]["player"]["name"]


def test_a_merge_and_its_undoing_move_a_substitute(club):
    game = game_with_substitute(club, "Joe")
    club.call("POST", "players/", {"name": "Joseph"})
    joe = club.player("Joe").pk
    assert "are two people" in club.submit("merge", joe, kept=club.player("Bo").pk)
    club.submit("merge", joe, kept=club.player("Joseph").pk)
    assert substitute_in(club, game) == "Joseph"
    club.submit("undo_merge", club.league.players.get(pk=joe).merge.pk)
    assert substitute_in(club, game) == "Joe"


def test_forgetting_reaches_a_substitute_a_note_and_a_preset(club):
    game = game_with_substitute(club, "Zebulon")
    adjustment = {"kind": "adjustment", "points": [1, 0], "note": "Zebulon peeked"}
    club.organiser.call("POST", f"{game}hands/", adjustment)
    club.organiser.call("PUT", f"{game}hands/2/", adjustment | {"note": "Zebulon peeked twice"})
    save_preset(club.league, Actor(), "Zebulon's", scoring.rules_for("bid"), "As Zebulon plays")
    path = f"players/{club.player('Zebulon').pk}/forget/"
    labels = [each["id"] for each in club.call("GET", path)["labels"]]
    club.call("POST", path, {"labels": labels})
    assert tables_that_hold(["Zebulon"]) == set()
    assert substitute_in(club, game) == "Anonymous 1"
    assert club.organiser.call("GET", game)["hands"][1]["note"] == "Anonymous 1 peeked twice"


def test_the_log_tells_of_substitutes_and_presets(club):
    game_with_substitute(club, "Joe")
    preset, _new = save_preset(club.league, Actor(), "Ours", scoring.rules_for("bid"))
    delete_preset(club.league, Actor(), preset.pk)
    deleted, saved, substituted = club.log()[:3]
    assert (deleted, saved) == ("A set of saved rules was deleted.", "A set of rules was saved.")
    assert "Joe" in substituted


def test_any_variant_can_be_the_usual_one(club):
    for variant in scoring.VARIANTS:
        fields = {"name": "Club", "visibility": "unlisted", "time_zone": "UTC", "variant": variant}
        assert "The settings are saved." in club.submit("settings", **fields)
        assert club.call("GET")["variant"] == variant


def test_going_private_says_once_how_members_get_back_in(club):
    fields = {"name": "Club", "visibility": "private", "time_zone": "UTC", "variant": "standard"}
    said = club.submit("settings", **fields)
    assert "Give them a watcher's link" in said
    assert "Make a new link" in said
    assert "Give them a watcher's link" not in club.submit("settings", **fields)
