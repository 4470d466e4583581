import re
from uuid import uuid4

import scoring
from euchre_league.games import services
from euchre_league.games.models import Game
from tests.support.organising import Desk, words

MARCH = {"maker": 0, "tricks": 5}


def status_of(game):
    return Game.objects.get(pk=game.pk).status


def test_games_left_open_are_listed_to_finish_or_abandon(club):
    one, other = club.play(hands=[MARCH]), club.play(["Ed", "Flo", "Gus", "Hal"])
    club.play(["Ivy", "Jo", "Kit", "Lu"], final=[10, 0])
    listed = club.read("open_games")
    assert [name in listed for name in ("Ana", "Flo", "Ivy")] == [True, True, False]
    club.submit("finish", one.uuid, seen=one.etag)
    assert "No game is left open" in club.submit("abandon", other.uuid)
    assert (status_of(one), status_of(other)) == ("finished", "abandoned")


def test_a_game_that_was_taken_up_again_is_not_ended_unseen(club):
    game = club.play(hands=[MARCH])
    seen = game.etag
    services.record_hand(game, services.HandInput(scoring.read_hand(MARCH)), services.Edit())
    assert "has changed since you last saw it" in club.submit("finish", game.uuid, seen=seen)
    assert status_of(game) == "playing"


def test_a_refusal_is_explained(club):
    game = club.play(final=[10, 0])
    assert "can't be abandoned" in club.submit("abandon", game.uuid)


def test_a_deleted_game_is_restored_and_counts_again(club, run_background):
    game = club.play(final=[10, 0])
    for _twice in range(2):
        assert "Ana and Cy" in club.submit("delete", game.uuid)
    run_background()
    assert club.call("GET", "standings/")["rows"] == []
    assert "No game has been deleted" in club.submit("restore", game.uuid)
    run_background()
    assert len(club.call("GET", "standings/")["rows"]) == 4


def test_another_leagues_game_is_not_touched(club):
    theirs = Desk().play()
    assert club.phone.post(club.url("abandon", theirs.uuid)).status_code == 404
    assert status_of(theirs) == "playing"


def test_a_deleted_game_can_be_looked_at_only_by_those_who_may_restore_it(club):
    game, sheet_of = club.play(hands=[MARCH]), "/g/{}/sheet/".format
    as_played = words(club.phone.get(sheet_of(game.uuid)))
    club.submit("delete", game.uuid)
    address = club.url("deleted_game", game.uuid)
    for leads_there in (club.url("deleted_games"), club.url("log"), sheet_of(game.uuid)):
        assert f'href="{address}"' in club.phone.get(leads_there).text
    page = club.phone.get(address)
    hands = re.search(r"What happened\?.*?\+2", as_played)[0]
    assert hands in words(page) and "Restore the game" in words(page)
    assert f"/g/{game.uuid}/" not in page.text  # Each of those would be a dead end.

    scorer = club.browser(club.scorekeeper_key)
    assert scorer.get(address).status_code == 403
    assert scorer.get(sheet_of(game.uuid)).content == scorer.get(sheet_of(uuid4())).content
    other = Desk()
    assert other.phone.get(other.url("deleted_game", game.uuid)).status_code == 404
    club.submit("restore", game.uuid)
    assert club.phone.get(address)["Location"] == sheet_of(game.uuid)
