"""Importing the file in which a phone saved the hands that it could not send."""

import json
from functools import partial
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from euchre_league.games.models import Game
from tests.support.imports import imported
from tests.support.making import FOUR, Api, Club
from tests.support.sheets import upload

MADE, MARCH = {"maker": 0, "result": "made"}, {"maker": 0, "result": "march"}
EUCHRED = {"maker": 0, "result": "euchred"}
NEW = {"players": FOUR, "first_dealer": 0, "rules": {"target": 5}}


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def bring(club, run_background):
    return partial(imported, club, run_background)


@pytest.fixture
def game(club):
    """A game in play, as its phone last saw it."""
    return club.scorekeeper.call("POST", f"{club.path}games/", NEW | {"hands": [MADE]})


def waiting(*hands):
    return [{"id": str(uuid4()), "hand": hand, "waiting": "key"} for hand in hands]


def file_of(game, lines, verbs=()):
    saved = [{"id": hand["id"], "hand": hand} for hand in game["hands"]]
    games = [{"game": game, "lines": saved + lines, "verbs": list(verbs)}]
    return json.dumps({"format": "euchre-league-waiting-hands", "version": 1, "games": games})


def send(club, game, lines):
    for number, line in enumerate(lines, len(game["hands"]) + 1):
        body = line["hand"] | {"id": line["id"], "number": number}
        club.scorekeeper.call("POST", f"games/{game['id']}/hands/", body)


def counts(made):
    return tuple(made[f"games_{name}"] for name in ("added", "corrected", "differing"))


def stored(club):
    return [(each.status, each.scores, len(each.hands)) for each in club.league.games.all()]


@pytest.mark.parametrize("sent_first", [0, 1, 2])
def test_the_file_and_the_phone_give_one_game_in_any_order(club, bring, game, sent_first):
    lines = waiting(MARCH, MARCH)
    send(club, game, lines[:sent_first])
    assert counts(bring(file_of(game, lines))) == (0, int(sent_first < 2), 0)
    send(club, game, lines)
    assert counts(bring(file_of(game, lines))) == (0, 0, 0)
    assert counts(bring(file_of(game, lines[:1]))) == (0, 0, 0)
    assert stored(club) == [("finished", [5, 0], 3)]
    ids = [game["hands"][0]["id"], *(line["id"] for line in lines)]
    pairs = zip(ids, [MADE, MARCH, MARCH], strict=True)
    assert Game.objects.get().hands == [
        {"id": id_, "kind": "played", **hand} for id_, hand in pairs
    ]


def test_another_phones_hand_is_not_replaced_unasked(club, bring, game):
    send(club, game, waiting(EUCHRED))
    content = file_of(game, waiting(MARCH, MARCH))
    assert counts(bring(content)) == (0, 0, 1)
    assert stored(club) == [("playing", [1, 2], 2)]
    bring(content, corrections="apply")
    assert stored(club) == [("finished", [5, 0], 3)]


@pytest.mark.parametrize(
    ("verbs", "status"),
    [(["call-time"], "finished"), (["abandon"], "abandoned"), (["abandon", "resume"], "playing")],
)
def test_a_game_that_was_stopped_on_the_phone_is_stopped(club, bring, game, verbs, status):
    bring(file_of(game, waiting(MARCH), verbs))
    assert stored(club) == [(status, [3, 0], 2)]


def test_a_game_that_the_server_never_had_is_there_when_its_phone_starts_it(club, bring, game):
    Game.objects.all().delete()
    game, lines = game | {"hands": []}, waiting(MADE, MARCH, MARCH)
    assert counts(bring(file_of(game, lines))) == (1, 0, 0)
    start = NEW | {"id": game["id"], "played_at": game["played_at"]}
    assert club.scorekeeper.send("POST", f"{club.path}games/", start).status_code == 200
    send(club, game, lines)
    assert stored(club) == [("finished", [5, 0], 3)]


def test_a_rematch_that_came_in_a_file_is_the_one_that_its_phone_then_asks_for(club, bring, game):
    send(club, game, waiting(MARCH, MARCH))
    rematch, lines = game | {"id": str(uuid4()), "hands": []}, waiting(EUCHRED)
    bring(file_of(rematch, lines))
    asked = club.scorekeeper.call("POST", f"games/{game['id']}/rematch/", {"id": rematch["id"]})
    send(club, rematch, lines)
    assert asked["id"] == club.scorekeeper.call("GET", f"games/{game['id']}/")["rematch"]
    assert sorted(stored(club)) == [("finished", [5, 0], 3), ("playing", [0, 2], 1)]


def test_the_phone_can_still_send_its_hands_after_the_import_is_undone(
    club, bring, game, run_background
):
    lines = waiting(MARCH, MARCH)
    made = bring(file_of(game, lines))
    club.organiser.call("POST", f"{club.path}imports/{made['id']}/undo/")
    run_background()
    assert stored(club) == [("playing", [1, 0], 1)]
    send(club, game, lines)
    assert stored(club) == [("finished", [5, 0], 3)]


def test_a_quick_game_is_copied_once_and_then_cannot_join_as_well(club, bring):
    game = Api().call("POST", "games/", {"rules": {"target": 5}, "hands": [MADE]})
    keeper = Api(game.pop("scorekeeper_key"))
    content = file_of(game, waiting(MARCH, MARCH))
    assert [counts(bring(content)) for _ in range(2)] == [(1, 0, 0), (0, 0, 0)]
    assert keeper.call("GET", f"games/{game['id']}/")["scores"] == [1, 0]
    assert all(player.guest for player in club.league.players.all())
    body = {"league": club.slug, "players": FOUR, "league_key": club.scorekeeper.key}
    assert "from a file" in keeper.refusal("POST", f"games/{game['id']}/join/", body)["detail"]


def test_another_leagues_game_is_never_changed(club, game, run_background):
    other = Club("Other")
    imported(other, run_background, file_of(game | {"league": other.slug}, waiting(MARCH, MARCH)))
    assert (stored(club), stored(other)) == ([("playing", [1, 0], 1)], [("finished", [5, 0], 3)])


def test_a_damaged_file_is_refused_with_its_cause(club, game):
    whole = file_of(game, waiting(MARCH))
    cases = {whole[:-9]: "damaged", whole + " " * 2**20: "1 MB"}
    cases[file_of(game, waiting({"maker": 9, "result": "made"}))] = "seat"
    for name in game:
        cases[file_of(game | {name: [{}]} if name != "hands" else game, [{}])] = "can't be read"
    for content, cause in cases.items():
        answer = upload(club, content)
        assert answer.status_code in (400, 413) and cause in answer.text, answer.text
    assert stored(club) == [("playing", [1, 0], 1)]


def test_the_preview_says_what_the_file_is_and_what_it_will_do(club, game):
    file = SimpleUploadedFile("euchre.json", file_of(game, waiting(MARCH, MARCH)).encode())
    page = club.browser().post(f"/l/{club.slug}/imports/", {"file": file}, follow=True).text
    assert "Ana and Cy beat Bo and Di, 5–0" in page and "It is brought up to date" in page
    assert "none is counted twice" in page
